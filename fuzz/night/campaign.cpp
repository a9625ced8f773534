#include "fuzz/night/campaign.hpp"

#include <fmt/format.h>

#include <future>
#include <list>

#include "fuzz/mutation/encoding.hpp"
#include "fuzz/mutation/selector.hpp"
#include "fuzz/night/channel.hpp"
#include "fuzz/night/job.hpp"
#include "harness/protocol/interrupt.hpp"
#include "harness/suite/bundled.hpp"

namespace gradspec::fuzz {
namespace {

using namespace std::chrono_literals;

constexpr double kSecondsBetweenSaves = 60;
constexpr double kSecondsBetweenUpdates = 0.25;
constexpr std::uint64_t kManyUnconfirmed = 10;

// None of this may depend on the clock, or a seed would not give the same programs.
struct Pace {
  std::size_t batch;
  int candidates;
};

Pace pace_for(const Profile& profile) {
  return profile.is_compiler() ? Pace{4, 100} : Pace{100, 2};
}

std::vector<std::string> load_seeds(const State& state, bool no_seeds) {
  std::vector<std::string> seeds;
  if (!no_seeds) {
    for (const Case& each : bundled_cases()) seeds.push_back(encode(each.program));
  }
  std::ranges::move(state.corpus(), std::back_inserter(seeds));
  return seeds;
}

void add_unconfirmed(FuzzResults& results, std::uint64_t unconfirmed) {
  if (unconfirmed == 0) return;
  const std::string what = "failed after other programs, but not from a clean start";
  results.remarks.push_back(fmt::format("{} of the programs {}.", unconfirmed, what));
  // A few are chance. More mean that programs affect each other, and may hide real failures.
  if (unconfirmed < kManyUnconfirmed || 100 * unconfirmed < results.programs) return;
  results.errors += unconfirmed;
  if (results.first_error.empty()) results.first_error = "it " + what;
}

void add_missing_features(FuzzResults& results, const FeatureSet& features) {
  std::vector<std::string_view> missing;
  for (std::size_t i = 0; i < kFeatureCount; ++i) {
    if (!features[i]) missing.push_back(to_string(static_cast<Feature>(i)));
  }
  if (!missing.empty())
    results.remarks.push_back(
        fmt::format("Not fuzzed, for lack of the feature: {}.", fmt::join(missing, ", ")));
}

// This thread makes the programs, and a thread for each job runs them.
class Campaign {
 public:
  Campaign(const Profile& profile, const CampaignOptions& options)
      : profile_(profile),
        options_(options),
        strict_(options.strict || profile.is_compiler()),
        state_(options.state, profile.name),
        ledger_(state_, profile.is_compiler(), options.target.flags() + " --strict",
                options.announce),
        night_{ledger_, options.seconds, strict_, static_cast<std::size_t>(options.max_findings)},
        batches_(2 * static_cast<std::size_t>(options.jobs)) {}

  void run() {
    std::vector<std::future<std::unique_ptr<Implementation>>> starting(options_.jobs);
    for (auto& each : starting)
      each = std::async(std::launch::async,
                        [&] { return start(profile_, options_.target, FeatureSet().set()); });
    std::vector<std::string> seeds = load_seeds(state_, options_.no_seeds);
    std::vector<std::unique_ptr<Implementation>> implementations;
    for (auto& each : starting) implementations.push_back(each.get());

    const Handshake handshake = implementations.front()->handshake();
    ledger_.recheck(*implementations.front(), options_.deviations);
    for (auto& each : implementations) jobs_.emplace_back(std::move(each), night_);
    Selector selector({handshake.features, profile_.is_compiler()}, options_.seed, std::move(seeds),
                      pace_for(profile_).candidates);
    night_.started = std::chrono::steady_clock::now();
    search(selector);

    options_.publish(results(handshake));
    ledger_.store_fixed();
    state_.add_to_corpus(selector.take_discoveries());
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
    for (auto batch = batches_.take(); batch && !night_.is_over(); batch = batches_.take())
      job.run(std::move(*batch));
  }

  void produce(Selector& selector) {
    double saved = 0;
    double shown = 0;
    while (!night_.is_over()) {
      if (batches_.wait_for_room(50ms)) {
        Batch batch(pace_for(profile_).batch);
        for (auto& specimen : batch) specimen = selector.next();
        batches_.put(std::move(batch));
      }
      const double now = night_.elapsed();
      if (now - shown > kSecondsBetweenUpdates) {
        options_.progress({now, night_.programs, selector.corpus_size(), ledger_.count_new(true)});
        shown = now;
      }
      if (now - saved > kSecondsBetweenSaves) {
        state_.add_to_corpus(selector.take_discoveries());
        saved = now;
      }
    }
  }

  FuzzResults results(const Handshake& handshake) const {
    FuzzResults results{.implementation = handshake.identity,
                        .strict = strict_,
                        .interrupted = interrupted(),
                        .seed = options_.seed,
                        .programs = night_.programs,
                        .seconds = night_.elapsed(),
                        .clauses = bundled_clauses()};
    ledger_.report(results);
    ClauseSet covered;
    std::uint64_t unconfirmed = 0;
    for (const Job& job : jobs_) {
      unconfirmed += job.unconfirmed;
      covered |= job.covered;
      results.errors += job.errors;
      if (results.first_error.empty()) results.first_error = job.first_error;
    }
    for (const ClauseRow& row : kClauses) {
      if (covered[index_of(row.clause)]) results.covered.emplace_back(row.id);
    }
    add_unconfirmed(results, unconfirmed);
    add_missing_features(results, handshake.features);
    return results;
  }

  const Profile& profile_;
  const CampaignOptions& options_;
  bool strict_;
  State state_;
  Ledger ledger_;
  Night night_;
  Channel<Batch> batches_;
  std::list<Job> jobs_;
};

}  // namespace

void run_campaign(const Profile& profile, const CampaignOptions& options) {
  Campaign(profile, options).run();
}

}  // namespace gradspec::fuzz
