// A night's use of its state. A full disk or a damaged file must not cost the night its results, so
// what goes wrong here is kept for the report. Any thread may call it.
#pragma once

#include <mutex>

#include "fuzz/state/state.hpp"

namespace gradspec::fuzz {

class Archive {
 public:
  // `run_flags` are those with which `gradspec run` repeats a finding.
  Archive(State state, std::string run_flags);

  std::vector<std::string> corpus();
  std::vector<StoredFinding> findings();

  void add_to_corpus(const std::vector<std::string>& programs);
  // Fills in its paths, if it could be written.
  void save(Finding& finding);
  void forget(const std::string& id) const { state_.forget(id); }
  void mark_fixed(const StoredFinding& stored);
  void keep(Unrepeatable& failure);
  void keep_unjudged(const std::string& program);

  // Adds its warnings. What could not be written or read again counts as an error.
  void report(FuzzResults& results) const;

 private:
  bool attempt(const std::function<void()>& write);
  OnDamage on_damage();

  State state_;
  std::string run_flags_;
  mutable std::mutex mutex_;
  std::vector<std::string> warnings_;
  std::vector<std::string> lost_findings_;
  std::string first_failed_write_;
};

// Counts something that keeps a night from being whole.
void add_errors(FuzzResults& results, std::uint64_t count, const std::string& first);

}  // namespace gradspec::fuzz
