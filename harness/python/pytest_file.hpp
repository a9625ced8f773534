// Cases as a file that needs only pytest and the framework.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "harness/protocol/adapter.hpp"
#include "harness/python/runtime.hpp"
#include "spec/language/case.hpp"

namespace gradspec::python {

// How every such file starts.
inline constexpr std::string_view kExportedHeader = R"("""Written by `gradspec export`)";

struct ExportedTest {
  const Case* subject = nullptr;
  std::span<const Event> expected;
  std::vector<Clause> clauses;
  std::string skip;          // Why it is unsupported, or nothing.
  std::string xfail;         // The title of the cause that lists it, or nothing.
  bool ends_pytest = false;  // By a crash, a hang or a KeyboardInterrupt.
};

// Lower-case letters, digits and underscores, for the name of a test or of its file.
std::string snake_case(std::string_view text);

std::string pytest_file(const Runtime& runtime, const Handshake& handshake,
                        std::span<const ExportedTest> tests);

}  // namespace gradspec::python
