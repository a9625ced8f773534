// The build under test, and beside it the baseline: a build that its team already accepts.
#pragma once

#include "harness/running/trials.hpp"

namespace gradspec {

// What --impl, --python and --baseline ask for.
struct Builds {
  Target tested;
  std::string baseline;  // An interpreter, or empty.

  // The flags that ask for them again, as a shell would read them.
  std::string flags() const;
};

class Tester {
 public:
  explicit Tester(std::unique_ptr<Implementation> tested,
                  std::unique_ptr<Implementation> baseline = nullptr)
      : tested_(std::move(tested)), baseline_(std::move(baseline)) {}

  Implementation& tested() const { return *tested_; }
  std::optional<Identity> baseline_identity() const;
  // What either build has. A feature that only the baseline has must not go untried.
  FeatureSet features() const;

  // Only what does not pass runs on the baseline. After an interrupt there may be fewer verdicts.
  std::vector<Verdict> run(Trials trials, Start start);
  std::optional<Verdict> run(const Trial& trial, Start start);
  // Everything runs on both, which shows what was fixed and gives both the same history.
  std::vector<Verdict> run_on_both(Trials trials);

  void start_over();
  void set_patience(double share);

  // How many it has run on the tested build.
  std::uint64_t programs() const { return programs_; }

 private:
  std::unique_ptr<Implementation> tested_;
  std::unique_ptr<Implementation> baseline_;
  std::uint64_t programs_ = 0;
};

// Throws InputError if the profile has no interpreter that a baseline could replace, and RunError.
Tester start_tester(const Profile& profile, const Builds& builds, const FeatureSet& wanted);

// Why a comparison with the baseline may show less than it seems to, a line each.
std::vector<std::string> doubts_about(const Builds& builds);

}  // namespace gradspec
