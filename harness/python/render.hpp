// A program as plain Python, in a framework's spellings.
#pragma once

#include <functional>
#include <set>
#include <span>

#include "harness/python/runtime.hpp"
#include "spec/language/print.hpp"

namespace gradspec::python {

// The program alone, without imports and helpers.
Listing render(const Runtime& runtime, const Program& program);

// How a script or a test departs from the Python that the worker runs in eager mode.
struct Dialect {
  // What to write for a statement with no block, given its usual expression: any number of lines.
  std::function<std::string(const Statement&, const std::string& expression)> rewrite;
  std::function<std::string(bool fullgraph)> compile;  // The decorator, or nothing.
  std::string run_thread;                              // Runs `thread_body`, and waits for it.
  std::vector<std::string> shared;                     // Its own names, which other modules need.
  // If the statements go into a function, the names that it must not keep to itself.
  const std::set<std::string_view>* globals = nullptr;
};

// Some of a program's top-level statements.
std::string render(const Runtime& runtime, const Program& program,
                   std::span<const Statement* const> statements, const Dialect& dialect);
// What must come before all of them, and what must start a function that they go into.
std::string recursion_counters(const Runtime& runtime, const Program& program);
std::string declarations(const Runtime& runtime, const Program& program, const Dialect& dialect);

}  // namespace gradspec::python
