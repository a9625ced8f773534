// What a program needs of an implementation.
#pragma once

#include "spec/language/clause.hpp"
#include "spec/language/program.hpp"

namespace gradspec {

FeatureSet features_of(const Program& program);
// With those that no statement shows, but only the clauses that the program exercises.
FeatureSet features_of(const Program& program, const ClauseSet& exercised);
FeatureSet features_of_decorator(const Wrapper& decorator);

// The name of a guard that is entered once and never left, to set the mode that a case starts in.
// Any guard can do that, so it needs no `guard_objects`.
inline constexpr std::string_view kStartGuard = "mode_at_start";

// Whether any function has the `compile` decorator.
bool has_compile_decorator(const Program& program);

// The same program without `compile` and `graph_break`, which are nothing in eager mode.
Program without_compile_marks(Program program);

}  // namespace gradspec
