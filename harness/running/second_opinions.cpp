#include "harness/running/second_opinions.hpp"

#include <array>

#include "harness/judging/compiler_verdict.hpp"
#include "harness/python/runtime.hpp"

namespace gradspec {
namespace {

Reply or_interrupted(std::optional<Reply> reply) {
  return reply ? std::move(*reply)
               : Reply{.outcome = Outcome::Error, .reason = "interrupted before it was judged"};
}

std::optional<Reply> run_one(Implementation& compiler, const Program& program, Start start) {
  std::vector<Reply> replies = compiler.run(std::array{&program}, start);
  return replies.empty() ? std::nullopt : std::optional(std::move(replies.front()));
}

}  // namespace

Verdict judge_compiled(Implementation& compiler, const Trial& trial, Reply reply, Start start) {
  SecondOpinions opinions;
  const bool is_tracer = compiler.runtime() != nullptr && compiler.runtime()->profile().is_tracer();
  if (const auto variant = (is_tracer ? variant_for_tracer : variant_to_try)(trial, reply))
    opinions.variant = or_interrupted(run_one(compiler, *variant, start));
  Verdict verdict = compiler_verdict(trial, reply, opinions);
  if (!verdict.deviates()) return verdict;

  opinions.uncompiled = or_interrupted(compiler.run_uncompiled(trial.program(), start));
  verdict = compiler_verdict(trial, reply, opinions);
  if (verdict.outcome != Outcome::Unsupported || start == Start::Fresh) return verdict;

  // What earlier programs have done to eager mode is no excuse.
  opinions.uncompiled = or_interrupted(compiler.run_uncompiled(trial.program(), Start::Fresh));
  return compiler_verdict(trial, std::move(reply), opinions);
}

}  // namespace gradspec
