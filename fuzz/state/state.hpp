// The folder that keeps a corpus and findings between nights. docs/fuzzing.md has its layout.
//
// Every file is replaced in one step, and a finding exists once its finding.json does, so a kill at
// any moment leaves a state that opens. Nothing is ever deleted but a `fixed` marker.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "harness/results/results.hpp"
#include "spec/language/case.hpp"

namespace gradspec::fuzz {

struct StoredFinding {
  Finding finding;
  Case subject;
  bool fixed = false;
  std::filesystem::file_time_type saved;
};

// One implementation's part of a state.
class State {
 public:
  // Makes the folder if it is missing. Throws InputError for one of a later format, and RunError.
  State(std::filesystem::path folder, const std::string& implementation);

  // The parts that an existing state has. Throws InputError if it is not one.
  static std::vector<State> parts_of(const std::filesystem::path& folder);
  // The same implementation's part of another state.
  State counterpart_in(const std::filesystem::path& folder) const;

  // As encoded programs.
  std::vector<std::string> corpus() const;
  void add_to_corpus(const std::vector<std::string>& programs) const;

  std::vector<StoredFinding> findings() const;
  // Writes its case, reproducer and record, and fills in their paths and the command that runs it.
  void save(Finding& finding, const std::string& run_flags) const;
  // Unless another run has found it still there since `last_saved`.
  void mark_fixed(const std::string& id, std::filesystem::file_time_type last_saved =
                                             std::filesystem::file_time_type::max()) const;

 private:
  State() = default;

  std::filesystem::path folder_;
  std::string part_;
};

}  // namespace gradspec::fuzz
