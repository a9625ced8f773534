// A case as the body of a test function.
#pragma once

#include <span>
#include <string>

#include "harness/python/runtime.hpp"
#include "spec/language/program.hpp"

namespace gradspec::python {

// The names that test bodies make up, which the runtime must keep from programs.
inline constexpr std::string_view kNamesInTests = "ending seen ThreadPoolExecutor";

// It fails unless the program leaves these events. The runtime has the helpers of exported.py.
std::string test_body(const Runtime& runtime, const Program& program,
                      std::span<const Event> expected);

}  // namespace gradspec::python
