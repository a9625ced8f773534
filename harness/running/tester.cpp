#include "harness/running/tester.hpp"

#include <algorithm>
#include <cstdlib>
#include <future>

#include "harness/judging/baseline.hpp"
#include "spec/input/words.hpp"

namespace gradspec {
namespace {

bool has_interpreter(const Profile& profile) {
  return profile.kind == Profile::Kind::Python ||
         std::ranges::any_of(profile.command, [](const std::string& word) {
           return word.find("{python}") != std::string::npos;
         });
}

std::unique_ptr<Implementation> start_baseline(const Profile& profile, const Builds& builds,
                                               const FeatureSet& wanted) {
  try {
    return start(profile, {builds.tested.impl, builds.baseline}, wanted);
  } catch (const RunError& error) {
    throw RunError(std::string("--baseline: ") + error.what());
  }
}

}  // namespace

std::string Builds::flags() const {
  return tested.flags() + (baseline.empty() ? "" : " --baseline " + shell_word(baseline));
}

std::optional<Identity> Tester::baseline_identity() const {
  return baseline_ ? std::optional(baseline_->handshake().identity) : std::nullopt;
}

FeatureSet Tester::features() const {
  return tested_->handshake().features | (baseline_ ? baseline_->handshake().features : 0);
}

std::vector<Verdict> Tester::run(Trials trials, Start start) {
  std::vector<Verdict> verdicts = run_and_judge(*tested_, trials, start);
  programs_ += verdicts.size();
  for (std::size_t i = 0; baseline_ && i < verdicts.size(); ++i) {
    if (verdicts[i].outcome == Outcome::Pass || verdicts[i].outcome == Outcome::Error) continue;
    if (const std::optional<Verdict> accepted = run_and_judge(*baseline_, *trials[i], start)) {
      compare_with_baseline(verdicts[i], *trials[i], *accepted);
    } else {
      verdicts.resize(i);
    }
  }
  return verdicts;
}

std::optional<Verdict> Tester::run(const Trial& trial, Start start) {
  std::vector<Verdict> verdicts = run(std::array{&trial}, start);
  return verdicts.empty() ? std::nullopt : std::optional(std::move(verdicts.front()));
}

std::vector<Verdict> Tester::run_on_both(Trials trials) {
  if (!baseline_) return run(trials, Start::Warm);
  auto running = std::async(std::launch::async,
                            [&] { return run_and_judge(*baseline_, trials, Start::Warm); });
  std::vector<Verdict> verdicts = run_and_judge(*tested_, trials, Start::Warm);
  const std::vector<Verdict> accepted = running.get();
  verdicts.resize(std::min(verdicts.size(), accepted.size()));
  programs_ += verdicts.size();
  for (std::size_t i = 0; i < verdicts.size(); ++i)
    compare_with_baseline(verdicts[i], *trials[i], accepted[i]);
  return verdicts;
}

void Tester::start_over() {
  tested_->start_over();
  if (baseline_) baseline_->start_over();
}

void Tester::set_patience(double share) {
  tested_->set_patience(share);
  if (baseline_) baseline_->set_patience(share);
}

Tester start_tester(const Profile& profile, const Builds& builds, const FeatureSet& wanted) {
  if (builds.baseline.empty()) return Tester(start(profile, builds.tested, wanted));
  if (!has_interpreter(profile)) {
    throw InputError("--baseline replaces the interpreter, and " + printable(profile.name) +
                     " uses none; a profile's 'command' can name it as {python}");
  }
  auto baseline =
      std::async(std::launch::async, [&] { return start_baseline(profile, builds, wanted); });
  std::unique_ptr<Implementation> tested = start(profile, builds.tested, wanted);
  return Tester(std::move(tested), baseline.get());
}

std::vector<std::string> doubts_about(const Builds& builds) {
  if (builds.baseline.empty()) return {};
  if (builds.baseline == builds.tested.python)
    return {"--baseline names the interpreter under test, so the two can hardly differ."};
  const char* path = std::getenv("PYTHONPATH");
  if (path == nullptr || *path == '\0') return {};
  return {"The baseline sees PYTHONPATH too. If the build under test is there, both run it."};
}

}  // namespace gradspec
