#include "fuzz/night/archive.hpp"

namespace gradspec::fuzz {

Archive::Archive(State state, std::string run_flags)
    : state_(std::move(state)), run_flags_(std::move(run_flags)) {
  attempt([&] { state_.create(); });
}

bool Archive::attempt(const std::function<void()>& write) {
  try {
    write();
    return true;
  } catch (const RunError& error) {
    const std::scoped_lock lock(mutex_);
    if (first_failed_write_.empty()) first_failed_write_ = error.what();
    return false;
  }
}

OnDamage Archive::on_damage() {
  return [this](const std::string& warning, bool loses_finding) {
    const std::scoped_lock lock(mutex_);
    (loses_finding ? lost_findings_ : warnings_).push_back(warning);
  };
}

std::vector<std::string> Archive::corpus() { return state_.corpus(on_damage()); }

std::vector<StoredFinding> Archive::findings() { return state_.findings(on_damage()); }

void Archive::add_to_corpus(const std::vector<std::string>& programs) {
  attempt([&] { state_.add_to_corpus(programs); });
}

void Archive::save(Finding& finding) {
  if (attempt([&] { state_.save(finding, run_flags_); })) return;
  finding.case_file.clear();
  finding.reproducer.reset();
  finding.evidence.rerun.clear();
}

void Archive::mark_fixed(const StoredFinding& stored) {
  attempt([&] { state_.mark_fixed(stored.finding.id, stored.saved); });
}

void Archive::keep(Unrepeatable& failure) {
  attempt([&] { failure.case_file = state_.keep_in("unrepeatable", failure.program); });
}

void Archive::keep_unjudged(const std::string& program) {
  attempt([&] {
    const std::string file = state_.keep_in("unjudged", program);
    const std::scoped_lock lock(mutex_);
    warnings_.push_back("A program that could not be judged is in the state, as " + file + ".");
  });
}

void Archive::report(FuzzResults& results) const {
  const std::scoped_lock lock(mutex_);
  results.remarks.insert(results.remarks.end(), warnings_.begin(), warnings_.end());
  for (const std::string& lost : lost_findings_) add_errors(results, 1, lost);
  if (first_failed_write_.empty()) return;
  results.remarks.push_back("The state could not be saved: " + first_failed_write_);
  add_errors(results, 1, first_failed_write_);
}

void add_errors(FuzzResults& results, std::uint64_t count, const std::string& first) {
  if (results.errors == 0 && count > 0) results.first_error = first;
  results.errors += count;
}

}  // namespace gradspec::fuzz
