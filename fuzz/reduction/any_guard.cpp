#include "fuzz/reduction/any_guard.hpp"

#include <algorithm>

#include "spec/language/walk.hpp"
#include "spec/language/wrappers.hpp"

namespace gradspec::fuzz {
namespace {

using Kind = Wrapper::Kind;

// How many guards it replaced.
int replace_guards(Program& program, const Wrapper& replacement) {
  int replaced = 0;
  const auto replace = [&](Wrapper& wrapper) {
    if (!wrapper.is_guard()) return;
    wrapper = replacement;
    replaced += 1;
  };
  for_each_statement(program.body, [&](Statement& each) { for_each_wrapper(each, replace); });
  return replaced;
}

// For a guard that turns grad on, where the program was written for one that turns it off.
Program mirrored(Program program) {
  for_each_statement(program.body, [](Statement& statement) {
    if (statement.op == Op::SetGradEnabled) statement.enabled = !statement.enabled;
  });
  program.body.insert(program.body.begin(), {.op = Op::SetGradEnabled});
  return program;
}

}  // namespace

bool fails_with_any_guard(Implementation& implementation, const Program& program, Start start) {
  const bool has_inference = implementation.handshake().features[index_of(Feature::InferenceMode)];
  const Wrapper& third = plainest(has_inference ? Kind::InferenceMode : Kind::SetGradEnabled);
  Engine engine;
  const auto fails = [&](const Program& variant) {
    const std::optional<Verdict> verdict = try_program(implementation, engine, variant, start);
    return verdict && verdict->outcome == Outcome::Fail;
  };
  return std::ranges::all_of(std::array{Wrapper{Kind::EnableGrad}, third, Wrapper{Kind::NoGrad}},
                             [&](const Wrapper& guard) {
                               Program variant = program;
                               return replace_guards(variant, guard) > 0 &&
                                      (fails(variant) || fails(mirrored(variant)));
                             });
}

}  // namespace gradspec::fuzz
