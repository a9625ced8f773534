// One process of the implementation at work: it runs batches, and turns failures into findings.
#pragma once

#include <atomic>
#include <chrono>

#include "fuzz/mutation/mutator.hpp"
#include "fuzz/night/ledger.hpp"
#include "fuzz/night/triage.hpp"

namespace gradspec::fuzz {

using Batch = std::vector<std::unique_ptr<Specimen>>;

// What the jobs of one night share.
struct Night {
  Ledger& ledger;
  double seconds = 0;
  bool strict = false;
  std::size_t max_findings = 0;  // Zero for no limit.

  std::chrono::steady_clock::time_point started = std::chrono::steady_clock::now();
  std::atomic<std::uint64_t> programs = 0;
  std::atomic<bool> cut_short = false;

  double elapsed() const {
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - started).count();
  }
  bool is_over() const;
};

class Job {
 public:
  Job(std::unique_ptr<Implementation> implementation, Night& night)
      : implementation_(std::move(implementation)), night_(night) {}

  void run(Batch batch);

  ClauseSet covered;
  std::uint64_t errors = 0;
  std::string first_error;
  std::uint64_t unconfirmed = 0;  // Failures that did not happen again from a clean start.

 private:
  void note_unconfirmed(const Verdict& verdict);
  void investigate(const Failure& failure);

  std::unique_ptr<Implementation> implementation_;
  Night& night_;
  Triage triage_;
  std::uint64_t searched_ = 0;  // Programs from the mutator.
  std::uint64_t doubted_ = 0;   // Programs spent on reducing failures that looked known.
};

}  // namespace gradspec::fuzz
