// One run of the fuzzer, from starting the implementation to its results.
#pragma once

#include <filesystem>
#include <functional>

#include "harness/causes/deviations_file.hpp"
#include "harness/running/implementation.hpp"

namespace gradspec::fuzz {

struct Progress {
  double seconds = 0;
  std::uint64_t programs = 0;
  std::size_t corpus = 0;
  std::size_t new_findings = 0;
};

struct CampaignOptions {
  Target target;
  double seconds = 0;
  std::uint64_t seed = 0;
  int jobs = 1;
  int max_findings = 0;  // Zero for no limit.
  bool strict = false;
  bool no_seeds = false;
  std::filesystem::path state;
  Deviations deviations;

  std::function<void(const Progress&)> progress = [](const Progress& /*progress*/) {};
  std::function<void(const Finding&)> announce = [](const Finding& /*finding*/) {
  };  // From any thread.
  // Called with the results, all but their provenance, before the state forgets what is fixed.
  std::function<void(FuzzResults)> publish;
};

// Once in a process. Throws InputError and RunError.
void run_campaign(const Profile& profile, const CampaignOptions& options);

}  // namespace gradspec::fuzz
