// A night's findings, and the causes that it knows. Jobs share one ledger.
#pragma once

#include <functional>
#include <map>
#include <mutex>
#include <set>

#include "fuzz/reduction/finding.hpp"
#include "fuzz/state/state.hpp"
#include "harness/causes/deviations_file.hpp"

namespace gradspec::fuzz {

class Ledger {
 public:
  // `run_flags` are those with which `gradspec run` repeats a finding.
  Ledger(State state, bool compiler, std::string run_flags,
         std::function<void(const Finding&)> announce)
      : state_(std::move(state)),
        compiler_(compiler),
        run_flags_(std::move(run_flags)),
        announce_(std::move(announce)) {}

  // Runs the listed findings and the state's open ones again, to see which are still there.
  void recheck(Implementation& implementation, const Deviations& deviations);

  // The known cause that explains a reduced failure.
  std::optional<Signature> explanation(const Signature& cause) const;
  std::optional<Signature> explanation(const Failure& failure) const {
    return explanation(cause_of(failure.program, failure.verdict, compiler_));
  }

  // Writes a confirmed, reduced failure as a new finding, unless another job was first.
  void add(Implementation& implementation, const Failure& failure, double seconds);

  // Only once the results are safe, or a kill could swallow the news.
  void store_fixed() const;

  // Fills in the findings, those that are fixed or could not be judged, and the stale deviations.
  void report(FuzzResults& results) const;

  std::size_t count_new(bool strict) const;

 private:
  // Such a finding stays in the state, and is reported again if it outlasts the plainer one.
  bool has_plainer_form(const Finding& finding) const;
  std::optional<Verdict> run_again(Implementation& implementation, const Case& subject);
  void recheck_listed(Implementation& implementation, const Deviation& deviation,
                      const std::vector<StoredFinding>& stored);
  void recheck_stored(Implementation& implementation, const StoredFinding& stored);

  State state_;
  bool compiler_;
  std::string run_flags_;
  std::function<void(const Finding&)> announce_;

  mutable std::mutex mutex_;
  std::vector<Signature> causes_;
  std::vector<std::pair<Signature, Excuse>> listed_;
  std::map<std::string, Signature> unlisted_;  // By the finding's id.
  std::vector<Finding> findings_;
  std::vector<StoredFinding> fixed_;
  std::set<std::string> listed_unjudged_;  // The ids of listed findings that cannot run tonight.
  std::vector<std::string> unjudged_;      // The others, with the reasons.
  std::vector<std::string> stale_;
  Engine engine_;
};

// The list that excuses exactly these findings. What `earlier` says of cases and of other versions
// stays, as does the reason for whatever is still there.
Deviations update_deviations(const FuzzResults& results, Deviations earlier);

}  // namespace gradspec::fuzz
