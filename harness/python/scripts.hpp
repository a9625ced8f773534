// Whole Python files around a rendered program, which need only the framework.
#pragma once

#include <string>

#include "harness/python/runtime.hpp"
#include "harness/results/results.hpp"
#include "spec/language/program.hpp"

namespace gradspec::python {

// The program after its helpers. It prints its events.
std::string plain_script(const Runtime& runtime, const std::string& source);

// Exits 1 while the difference (or, with none, the crash or the hang) is there, 0 once it is gone,
// and 125 if it cannot run, as `git bisect run` wants.
std::string reproducer(const Runtime& runtime, const Program& program, const Evidence& evidence);

}  // namespace gradspec::python
