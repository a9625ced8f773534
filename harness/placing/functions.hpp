// Ways to put a program's statements into one function that is marked `compile`. They go by the
// text alone, so the result may mean something else.
#pragma once

#include <optional>

#include "spec/language/program.hpp"

namespace gradspec {

// Only its first tensors stay outside, as captured values. Nothing if it defines nothing.
std::optional<Program> with_definitions_inside(const Program& program);

// Its tensors are the parameters, and the caller sets the mode that it starts in. What only a
// caller does, such as a backward pass, comes after the call and gets the results. Nothing if no
// statement is left for the function.
std::optional<Program> as_function_of_tensors(const Program& program);

// The same, and then a call in the other mode, and one whose inputs do not require grad.
std::optional<Program> called_again(const Program& program);

// Whether a statement belongs to the caller of a graph: it differentiates, or prepares for that.
bool is_for_caller(const Statement& statement);

}  // namespace gradspec
