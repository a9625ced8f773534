// The folder that keeps a corpus and findings between nights. docs/fuzzing.md has its layout.
//
// Every file is replaced in one step, and a finding exists once its finding.json does, so a kill at
// any moment leaves a state that opens. Nothing is ever deleted but a `fixed` marker, and
// the unreduced program of a crash or a hang once it has been reduced.
#pragma once

#include <filesystem>
#include <functional>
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

// Told of each damaged file, which is then passed over. `loses_finding` if it held a finding.
using OnDamage = std::function<void(const std::string& warning, bool loses_finding)>;

// One implementation's part of a state.
class State {
 public:
  // Throws InputError for a file, and for a state of a later format.
  State(std::filesystem::path folder, const std::string& implementation);
  // Makes the folder if it is missing. This and all that writes throw RunError.
  void create() const;

  // The parts that an existing state has. Throws InputError if it is not one.
  static std::vector<State> parts_of(const std::filesystem::path& folder);
  // The same implementation's part of another state.
  State counterpart_in(const std::filesystem::path& folder) const;

  // As encoded programs.
  std::vector<std::string> corpus(const OnDamage& on_damage) const;
  void add_to_corpus(const std::vector<std::string>& programs) const;

  std::vector<StoredFinding> findings(const OnDamage& on_damage) const;
  // Writes its case, reproducer and record, and fills in their paths and the command that runs it.
  void save(Finding& finding, const std::string& run_flags) const;
  void forget(const std::string& id) const;
  // For a program that is no finding. Gives the file's path inside the state.
  std::string keep_in(std::string_view folder, const std::string& program) const;
  // Unless another run has found it still there since `last_saved`.
  void mark_fixed(const std::string& id, std::filesystem::file_time_type last_saved =
                                             std::filesystem::file_time_type::max()) const;

 private:
  State() = default;

  std::filesystem::path folder_;
  std::string part_;
};

// The text itself if it is plain, and otherwise a plain name that no other text has.
std::string file_name_for(const std::string& text);

}  // namespace gradspec::fuzz
