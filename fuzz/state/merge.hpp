// Joining the states of several machines.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace gradspec::fuzz {

struct Merged {
  std::size_t programs = 0;
  std::size_t findings = 0;
  std::vector<std::string> warnings;  // Of damaged files.
  bool is_whole = true;               // None of them held a finding.
};

// Adds to the target the findings that it lacks, and the programs that show something new.
Merged merge(const std::vector<std::filesystem::path>& sources,
             const std::filesystem::path& target);

}  // namespace gradspec::fuzz
