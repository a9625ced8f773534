#include "harness/running/run.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <future>
#include <map>
#include <mutex>
#include <utility>

#include "harness/protocol/interrupt.hpp"
#include "harness/running/suite_job.hpp"
#include "harness/suite/bundled.hpp"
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

// A word that starts with a dash would be taken for an option.
std::string rerun_command(const std::vector<const Trial*>& trials, const RunOptions& options) {
  std::vector<std::string> files;
  std::string filters;
  for (const Trial* trial : trials) {
    const std::string& path = trial->subject->location.file;
    const std::string file = shell_word(path.starts_with('-') ? "./" + path : path) + " ";
    if (!options.bundled && std::ranges::count(files, file) == 0) files.push_back(file);
    const std::string& id = trial->subject->id;
    filters +=
        fmt::format(" --filter{}{}", id.starts_with('-') ? "=" : " ", shell_word(as_glob(id)));
  }
  return fmt::format("gradspec run {}{}{}{}{}", fmt::join(files, ""), options.builds.flags(),
                     options.strict ? " --strict" : "", options.placed ? " --placements" : "",
                     filters);
}

CaseResult result_of(const SuiteJob::Done& done, const Implementation& implementation,
                     const RunOptions& options) {
  const Case& subject = *done.trial->subject;
  const Verdict& verdict = done.verdict;
  CaseResult result{
      .id = subject.id,
      .about = subject.about,
      .outcome = verdict.outcome,
      .reason = verdict.reason,
      .baseline = verdict.baseline,
      .lost = verdict.is_lost(),
      .lacks = names_of_missing(implementation.handshake().features, done.trial->features())};
  if (verdict.outcome == Outcome::Unsupported) result.needs = names_of(done.trial->features());
  if (verdict.in_baseline) result.known = baseline_excuse();
  for (const Clause clause : subject.clauses) result.clauses.emplace_back(id_of(clause));
  if (!verdict.deviates() && verdict.outcome != Outcome::Error) return result;

  result.evidence = gather_evidence(implementation, *done.trial, verdict);
  std::vector<const Trial*> needed;
  if (done.history) {
    add_history(*result.evidence, *done.history);
    needed = done.history->earlier;
  }
  needed.push_back(done.trial);
  result.evidence->rerun = rerun_command(needed, options);
  return result;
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
class Batches {
 public:
  Batches(const std::vector<Case>& cases, const RunOptions& options)
      : options_(options), trials_(prepare_trials(cases)) {
    for (const Trial& trial : trials_) {
      order_.push_back(&trial);
      features_ |= trial.features();
    }
  }

  SuiteJob work(const Profile& profile) {
    SuiteJob job(start_tester(profile, options_.builds, features_));
    const auto is_expected = [&](const SuiteJob::Done& done) {
      const Implementation& tested = job.tester().tested();
      return options_.is_listed &&
             options_.is_listed(tested.handshake().identity, result_of(done, tested, options_));
    };
    for (Trials batch = take(0); !batch.empty() && !interrupted(); batch = take(batch.size()))
      job.run(batch, is_expected);
    job.find_histories();
    return job;
  }

 private:
  Trials take(std::size_t just_done) {
    const std::scoped_lock lock(mutex_);
    done_ += just_done;
    if (options_.progress && just_done > 0) options_.progress(done_, order_.size());
    const Trials batch = Trials(order_).subspan(next_, std::min(kBatch, order_.size() - next_));
    next_ += batch.size();
    return batch;
  }

  const RunOptions& options_;
  std::vector<Trial> trials_;
  std::vector<const Trial*> order_;
  FeatureSet features_;
  std::mutex mutex_;
  std::size_t next_ = 0;
  std::size_t done_ = 0;
};

// Nonsense after an adapter's last reply puts that reply in doubt.
void finish(SuiteJob& job, RunResults& results) {
  const std::string fault = job.tester().tested().finish();
  if (fault.empty()) return;
  for (auto done = job.done().rbegin(); done != job.done().rend(); ++done) {
    const auto result = std::ranges::find(results.cases, done->trial->subject->id, &CaseResult::id);
    if (result->outcome != Outcome::Pass) continue;
    result->outcome = Outcome::Error;
    result->reason = fault;
    return;
  }
}

}  // namespace

RunResults run_cases(const std::vector<Case>& cases, const Profile& profile,
                     const RunOptions& options) {
  const auto started = std::chrono::steady_clock::now();
  Batches batches(cases, options);
  std::vector<std::future<SuiteJob>> others;
  for (std::size_t i = 1; std::cmp_less(i, options.jobs) && i * kBatch < cases.size(); ++i)
    others.push_back(std::async(std::launch::async, [&] { return batches.work(profile); }));
  std::deque<SuiteJob> jobs;
  jobs.push_back(batches.work(profile));
  for (auto& other : others) jobs.push_back(other.get());

  Tester& tester = jobs.front().tester();
  const Handshake& handshake = tester.tested().handshake();
  RunResults results{
      .implementation = handshake.identity,
      .strict = options.strict || profile.is_compiler() || !options.builds.baseline.empty(),
      .require_all = options.require_all,
      .clauses = bundled_clauses(),
      .baseline = tester.baseline_identity(),
      .notices = doubts_about(options.builds),
      .unresolved = handshake.unresolved,
      .lacks = names_of_missing(handshake.features)};

  std::map<const Trial*, const SuiteJob::Done*> in_order;  // The trials are in one array.
  for (SuiteJob& job : jobs) {
    for (const SuiteJob::Done& done : job.done()) in_order[done.trial] = &done;
  }
  std::vector<Judged> judged;
  for (const auto& [trial, done] : in_order) {
    results.cases.push_back(result_of(*done, tester.tested(), options));
    judged.push_back({trial, done->verdict});
  }
  results.interrupted = results.cases.size() < cases.size();
  results.groups = group_by_clause(results.cases);
  results.seconds =
      std::chrono::duration<double>(std::chrono::steady_clock::now() - started).count();
  if (options.explain) options.explain(results, judged, tester);
  for (SuiteJob& job : jobs) finish(job, results);
  return results;
}

}  // namespace gradspec
