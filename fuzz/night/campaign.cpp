#include "fuzz/night/campaign.hpp"

// Without interruptions the queue needs only its headers.
#define BOOST_THREAD_DONT_PROVIDE_INTERRUPTIONS
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <boost/thread/lock_guard.hpp>  // The queue's header lacks it.
//
#include <boost/thread/concurrent_queues/sync_bounded_queue.hpp>
#include <future>
#include <list>
#include <thread>

#include "fuzz/mutation/encoding.hpp"
#include "fuzz/mutation/selector.hpp"
#include "fuzz/night/job.hpp"
#include "fuzz/night/listing.hpp"
#include "fuzz/night/recheck.hpp"
#include "harness/causes/deviations.hpp"
#include "harness/suite/bundled.hpp"

namespace gradspec::fuzz {
namespace {

using namespace std::chrono_literals;

constexpr double kSecondsBetweenSaves = 60;
constexpr double kSecondsBetweenUpdates = 0.25;

// None of this may depend on the clock, or a seed would not give the same programs.
struct Pace {
  std::size_t batch;
  int candidates;
};

Pace pace_for(const Profile& profile) {
  if (profile.is_tracer()) return {4, 10};  // Few programs suit one, so each takes longer to make.
  return profile.is_compiler() ? Pace{4, 100} : Pace{100, 2};
}

std::vector<std::string> load_seeds(Archive& archive, bool no_seeds) {
  std::vector<std::string> seeds;
  if (!no_seeds) {
    for (const Case& each : bundled_cases()) seeds.push_back(encode(each.program));
  }
  std::ranges::move(archive.corpus(), std::back_inserter(seeds));
  return seeds;
}

template <typename Items>
void append(Items& to, const Items& more) {
  to.insert(to.end(), more.begin(), more.end());
}

void add_totals(FuzzResults& results, const std::list<Job>& jobs) {
  ClauseSet covered;
  for (const Job& job : jobs) {
    const JobTotals& totals = job.totals();
    covered |= totals.covered;
    results.in_baseline += totals.in_baseline;
    add_errors(results, totals.errors, totals.first_error);
    append(results.unrepeatable, totals.unrepeatable);
    results.rules.resize(totals.reach.size());
    for (std::size_t i = 0; i < totals.reach.size(); ++i)
      add_reach(results.rules[i], totals.reach[i]);
  }
  std::erase_if(results.rules, [](const Reach& each) { return each.matched == 0; });
  for (const ClauseRow& row : kClauses) {
    if (covered[index_of(row.clause)]) results.covered.emplace_back(row.id);
  }
}

void add_recheck(FuzzResults& results, const Recheck& recheck, const Ledger& ledger) {
  for (const Finding& finding : recheck.in_baseline) {
    if (!ledger.has_form(finding.id)) results.findings.push_back(finding);
  }
  for (const StoredFinding& each : recheck.fixed) {
    Finding& finding = results.fixed.emplace_back(each.finding);
    finding.is_new = false;
    finding.found_after_s = 0;
    finding.known.reset();
  }
  for (const std::string& reason : recheck.unjudged) add_errors(results, 1, reason);
  results.stale = recheck.stale;
  append(results.remarks, recheck.remarks);
}

// This thread makes the programs, and a thread for each job runs them.
class Campaign {
 public:
  Campaign(const Profile& profile, const CampaignOptions& options)
      : profile_(profile),
        options_(options),
        strict_(options.strict || profile.is_compiler() || !options.builds.baseline.empty()),
        archive_(State(options.state, profile.name), options.builds.flags() + " --strict"),
        ledger_(archive_, profile.is_compiler(), options.announce),
        night_{ledger_, archive_, options.seconds, strict_,
               static_cast<std::size_t>(options.max_findings)},
        batches_(2 * static_cast<std::size_t>(options.jobs)) {}

  void run() {
    std::vector<std::future<Tester>> starting(options_.jobs);
    for (auto& each : starting) {
      each = std::async(std::launch::async, [&] {
        return start_tester(profile_, options_.builds, FeatureSet().set());
      });
    }
    std::vector<std::string> seeds = load_seeds(archive_, options_.no_seeds);
    std::vector<Tester> testers;
    for (auto& each : starting) testers.push_back(each.get());

    const Handshake handshake = testers.front().tested().handshake();
    const std::optional<Identity> baseline = testers.front().baseline_identity();
    Selector selector({testers.front().features(), profile_.is_compiler(), profile_.is_tracer()},
                      options_.seed, std::move(seeds), pace_for(profile_).candidates);
    Recheck earlier = recheck(testers.front(), options_.deviations, archive_.findings(), ledger_);
    for (Tester& each : testers)
      jobs_.emplace_back(std::move(each), night_,
                         causes_for(options_.deviations, handshake.identity));
    night_.started = std::chrono::steady_clock::now();
    search(selector);
    const double seconds = night_.elapsed();
    archive_.add_to_corpus(selector.take_discoveries());
    for (const Form& form : earlier.unwitnessed) {
      if (!interrupted()) ledger_.renew(finding_for(jobs_.front().tested(), form, Witness::Run));
    }

    // A finding of tonight may have the id of one whose own program now passes.
    std::erase_if(earlier.fixed,
                  [&](const StoredFinding& each) { return ledger_.has_form(each.finding.id); });
    for (const StoredFinding& each : earlier.fixed) earlier.outdated.insert(each.finding.id);
    if (!options_.publish(
            results(handshake, baseline, earlier, seconds),
            update_deviations(options_.earlier, ledger_.catalogue(), earlier.outdated, handshake)))
      return;
    for (const StoredFinding& each : earlier.fixed) archive_.mark_fixed(each);
  }

 private:
  void search(Selector& selector) {
    std::vector<std::future<void>> working;
    // However this thread or a job leaves, the others must stop.
    const auto stopping = [&](const std::function<void()>& work) {
      try {
        work();
      } catch (...) {
        night_.cut_short = true;
        batches_.close();
        throw;
      }
    };
    for (Job& job : jobs_)
      working.push_back(std::async(std::launch::async, stopping, [&] { consume(job); }));
    stopping([&] { produce(selector); });
    batches_.close();
    for (auto& each : working) each.get();
  }

  void consume(Job& job) {
    std::shared_ptr<Batch> batch;
    while (batches_.wait_pull_front(batch) == boost::queue_op_status::success && !night_.is_over())
      job.run(std::move(*batch));
  }

  void produce(Selector& selector) {
    double saved = 0;
    double shown = 0;
    while (!night_.is_over()) {
      // It must not block: a job can take minutes over one failure.
      if (batches_.full()) {
        std::this_thread::sleep_for(2ms);
      } else {
        auto batch = std::make_shared<Batch>(pace_for(profile_).batch);
        for (auto& specimen : *batch) specimen = selector.next();
        batches_.wait_push_back(batch);
      }
      const double now = night_.elapsed();
      if (now - shown > kSecondsBetweenUpdates) {
        options_.progress({now, night_.programs, selector.corpus_size(), ledger_.count_new(true)});
        shown = now;
      }
      if (now - saved > kSecondsBetweenSaves) {
        archive_.add_to_corpus(selector.take_discoveries());
        saved = now;
      }
    }
  }

  FuzzResults results(const Handshake& handshake, const std::optional<Identity>& baseline,
                      const Recheck& recheck, double seconds) const {
    FuzzResults results{.implementation = handshake.identity,
                        .strict = strict_,
                        .interrupted = interrupted(),
                        .seed = options_.seed,
                        .programs = night_.programs,
                        .seconds = seconds,
                        .clauses = bundled_clauses(),
                        .remarks = doubts_about(options_.builds),
                        .findings = ledger_.findings(),
                        .baseline = baseline,
                        .unresolved = handshake.unresolved};
    append(results.findings, lost_features(options_.deviations, handshake));
    add_recheck(results, recheck, ledger_);
    add_totals(results, jobs_);
    archive_.report(results);
    if (auto notice = notice_of_versions(options_.deviations, handshake.identity))
      results.remarks.push_back(std::move(*notice));
    if (!handshake.features.all()) {
      results.remarks.push_back(fmt::format("Not fuzzed, for lack of the feature: {}.",
                                            fmt::join(names_of_missing(handshake.features), ", ")));
    }
    return results;
  }

  const Profile& profile_;
  const CampaignOptions& options_;
  bool strict_;
  Archive archive_;
  Ledger ledger_;
  Night night_;
  boost::sync_bounded_queue<std::shared_ptr<Batch>> batches_;
  std::list<Job> jobs_;
};

}  // namespace

void run_campaign(const Profile& profile, const CampaignOptions& options) {
  Campaign(profile, options).run();
}

}  // namespace gradspec::fuzz
