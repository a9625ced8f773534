// One process of the implementation at work: it runs batches, and turns failures into findings.
#pragma once

#include "fuzz/mutation/mutator.hpp"
#include "fuzz/night/night.hpp"
#include "fuzz/night/recent.hpp"
#include "fuzz/night/triage.hpp"

namespace gradspec::fuzz {

using Batch = std::vector<std::unique_ptr<Specimen>>;

struct JobTotals {
  ClauseSet covered;
  std::uint64_t errors = 0;
  std::string first_error;
  std::uint64_t in_baseline = 0;
  std::vector<Unrepeatable> unrepeatable;
  std::vector<Reach> reach;  // For each listed cause.
};

class Job {
 public:
  Job(Tester tester, Night& night, std::vector<const ListedCause*> listed);

  void run(Batch batch);

  const JobTotals& totals() const { return totals_; }
  Implementation& tested() { return tester_.tested(); }

 private:
  bool is_compiler() const { return tester_.tested().is_compiler(); }
  void catch_up();
  void count(const Trial& trial, const Facts& facts, const Verdict& verdict);
  void add_error(const std::string& reason);
  bool has_time_for(const Failure& failure, bool looks_known) const;
  void investigate(const Failure& failure);
  void show_cause(std::size_t cause, const Failure& failure);
  void look_for_history(const Failure& failure);
  Finding new_finding(Form& form, Witness witness = Witness::Run);

  Tester tester_;
  Night& night_;
  std::vector<const ListedCause*> listed_;
  KnownRules known_;
  Triage triage_;
  Recent recent_;
  JobTotals totals_;
  std::uint64_t searched_ = 0;  // Programs from the mutator.
  std::uint64_t doubted_ = 0;   // Programs spent on failures that looked known.
  int batches_ = 0;
  int histories_sought_ = 0;
  bool has_history_ = false;
  bool has_unjudged_ = false;
};

}  // namespace gradspec::fuzz
