#include "fuzz/reduction/lab.hpp"

#include "fuzz/mutation/encoding.hpp"
#include "harness/protocol/interrupt.hpp"

namespace gradspec::fuzz {

Failure failure_of(Program program, Verdict verdict) {
  thread_local Engine engine;
  Symptom symptom = symptom_of(program, verdict);
  Facts facts = after_running(facts_of(program, engine.run(program)), verdict);
  return {std::move(program), std::move(verdict), std::move(symptom), std::move(facts)};
}

bool Lab::is_stopping() const { return interrupted() || must_stop_(); }

const Verdict* Lab::judge(const Program& program) {
  if (is_stopping() || program.body.empty() || find_problem(program)) return nullptr;
  std::string bytes = encode(program);
  if (const auto seen = verdicts_.find(bytes); seen != verdicts_.end()) return &seen->second;
  const Case subject{.program = program};
  const Trial trial{&subject, engine_.run(subject.program)};
  if (trial.prediction.trap) return nullptr;
  std::optional<Verdict> verdict = tester_.run(trial, start_);
  if (!verdict) return nullptr;
  return &verdicts_.emplace(std::move(bytes), std::move(*verdict)).first->second;
}

std::optional<Failure> Lab::failure(Program program) {
  const Verdict* verdict = judge(program);
  if (verdict == nullptr || !verdict->is_news()) return std::nullopt;
  Failure found = failure_of(std::move(program), *verdict);
  return overlooks(found) ? std::nullopt : std::optional(std::move(found));
}

}  // namespace gradspec::fuzz
