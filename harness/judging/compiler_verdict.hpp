// Whether a compiler is to blame for what it answered. docs/compilers.md has the rules.
#pragma once

#include <optional>

#include "harness/judging/judge.hpp"

namespace gradspec {

// A verdict's reason, before the compiler's own error.
constexpr std::string_view kBrokeDown = "the compiler broke down: ";
// The same, before why a program with the right trace ran eagerly.
constexpr std::string_view kNotCompiled = "not compiled: ";
// In a trace, before the kind of a program's error that the compiler raised while it compiled.
constexpr std::string_view kForesaw = "foresaw: ";

// Whether an error in a verdict's trace stands for a compiler's refusal.
bool is_refusal(std::string_view error);

// What came of running a program in other ways. Each is there if it was worth asking for.
struct SecondOpinions {
  std::optional<Reply> variant;     // The compiler's answer for variant_to_try().
  std::optional<Reply> uncompiled;  // The same source, with nothing compiled.
};

// The program without what may be the only cause of a refusal, if that would change the verdict.
std::optional<Program> variant_to_try(const Trial& trial, const Reply& reply);

// The same, and for an error of a tracer's, the program with no probe in its custom functions.
std::optional<Program> variant_for_tracer(const Trial& trial, const Reply& reply);

// Without `uncompiled`, whatever goes wrong is held against the compiler.
Verdict compiler_verdict(const Trial& trial, Reply reply, const SecondOpinions& opinions);

}  // namespace gradspec
