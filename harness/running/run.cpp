#include "harness/running/run.hpp"
#include "harness/suite/bundled.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <future>
#include <map>
#include <mutex>
#include <utility>

#include "harness/protocol/interrupt.hpp"
#include "harness/running/trials.hpp"
#include "spec/input/words.hpp"
#include "spec/language/needs.hpp"

namespace gradspec {
namespace {

// Small enough for progress and for sharing between jobs, and large enough to hide the round trip.
constexpr std::size_t kBatch = 16;

std::string as_glob(const std::string& id) {
  std::string glob;
  for (const char c : id) {
    if (std::string_view("*?[\\").find(c) != std::string_view::npos) glob += '\\';
    glob += c;
  }
  return glob;
}

std::string rerun_command(const Case& subject, const RunOptions& options) {
  return fmt::format("gradspec run {}{}{} --filter {}",
                     options.bundled ? "" : shell_word(subject.location.file) + " ",
                     options.target.flags(), options.strict ? " --strict" : "",
                     shell_word(as_glob(subject.id)));
}

std::vector<Group> group_by_clause(const std::vector<CaseResult>& cases) {
  std::map<std::pair<Level, std::string>, std::multimap<std::size_t, std::string>> failures;
  for (const CaseResult& result : cases) {
    if (result.outcome != Outcome::Fail || !result.evidence) continue;
    const Evidence& evidence = *result.evidence;
    failures[{evidence.level, evidence.clause}].emplace(evidence.source.size(), result.id);
  }
  std::vector<Group> groups;
  for (const auto& [key, by_length] : failures) {
    Group& group = groups.emplace_back(Group{key.second, key.first});
    for (const auto& [length, id] : by_length) group.cases.push_back(id);
  }
  std::ranges::stable_sort(groups, {}, [](const Group& group) {
    return std::pair(group.level, -std::ssize(group.cases));
  });
  return groups;
}

// Jobs take batches from it until none is left.
class Queue {
 public:
  Queue(const std::vector<Case>& cases, const RunOptions& options)
      : options_(options), trials_(prepare_trials(cases)), results_(cases.size()) {
    for (const Trial& trial : trials_) {
      order_.push_back(&trial);
      features_ |= features_of(trial.program());
    }
  }

  const FeatureSet& features() const { return features_; }

  void work(Implementation& implementation) {
    std::optional<std::size_t> last_passed;
    for (std::size_t first = take(); first < order_.size() && !interrupted(); first = take()) {
      const Trials batch = Trials(order_).subspan(first, std::min(kBatch, order_.size() - first));
      const std::vector<Verdict> verdicts = run_and_confirm(implementation, batch);
      for (std::size_t i = 0; i < verdicts.size(); ++i) {
        results_[first + i] = result_of(implementation, *batch[i], verdicts[i]);
        if (verdicts[i].outcome == Outcome::Pass) last_passed = first + i;
      }
      const std::scoped_lock lock(mutex_);
      done_ += verdicts.size();
      if (options_.progress) options_.progress(done_, order_.size());
    }
    if (const std::string fault = implementation.finish(); !fault.empty() && last_passed)
      results_[*last_passed] =
          result_of(implementation, *order_[*last_passed], {Outcome::Error, fault});
  }

  std::vector<CaseResult> take_results() {
    std::vector<CaseResult> results;
    for (std::optional<CaseResult>& result : results_) {
      if (result) results.push_back(std::move(*result));
    }
    return results;
  }

 private:
  std::size_t take() {
    const std::scoped_lock lock(mutex_);
    return std::exchange(next_, next_ + kBatch);
  }

  CaseResult result_of(const Implementation& implementation, const Trial& trial,
                       const Verdict& verdict) const {
    const Case& subject = *trial.subject;
    CaseResult result{.id = subject.id,
                      .about = subject.about,
                      .outcome = verdict.outcome,
                      .reason = verdict.reason};
    for (const Clause clause : subject.clauses) result.clauses.emplace_back(id_of(clause));
    if (verdict.deviates() || verdict.outcome == Outcome::Error) {
      result.evidence = gather_evidence(implementation, trial, verdict);
      result.evidence->rerun = rerun_command(subject, options_);
    }
    return result;
  }

  const RunOptions& options_;
  std::vector<Trial> trials_;
  std::vector<const Trial*> order_;
  FeatureSet features_;
  std::vector<std::optional<CaseResult>> results_;
  std::mutex mutex_;
  std::size_t next_ = 0;
  std::size_t done_ = 0;
};

}  // namespace

RunResults run_cases(const std::vector<Case>& cases, const Profile& profile,
                     const RunOptions& options) {
  const auto started = std::chrono::steady_clock::now();
  Queue queue(cases, options);
  const auto job = [&] {
    const auto implementation = start(profile, options.target, queue.features());
    queue.work(*implementation);
    return implementation->handshake().identity;
  };
  std::vector<std::future<Identity>> others;
  for (std::size_t i = 1; std::cmp_less(i, options.jobs) && i * kBatch < cases.size(); ++i) {
    others.push_back(std::async(std::launch::async, job));
  }
  RunResults results{.implementation = job(),
                     .strict = options.strict || profile.is_compiler(),
                     .require_all = options.require_all};
  for (auto& other : others) other.get();

  results.clauses = bundled_clauses();
  results.cases = queue.take_results();
  results.interrupted = results.cases.size() < cases.size();
  results.groups = group_by_clause(results.cases);
  results.seconds =
      std::chrono::duration<double>(std::chrono::steady_clock::now() - started).count();
  return results;
}

}  // namespace gradspec
