// One run of the fuzzer, from starting the implementation to its results.
#pragma once

#include <filesystem>
#include <functional>

#include "harness/causes/listed.hpp"
#include "harness/running/tester.hpp"

namespace gradspec::fuzz {

struct Progress {
  double seconds = 0;
  std::uint64_t programs = 0;
  std::size_t corpus = 0;
  std::size_t new_findings = 0;
};

struct CampaignOptions {
  Builds builds;
  double seconds = 0;
  std::uint64_t seed = 0;
  int jobs = 1;
  int max_findings = 0;  // Zero for no limit.
  bool strict = false;
  bool no_seeds = false;
  std::filesystem::path state;
  Deviations deviations;
  Deviations earlier;  // What the list that excuses this night starts from.

  std::function<void(const Progress&)> progress = [](const Progress& /*progress*/) {};
  // From any thread.
  std::function<void(const Finding&)> announce = [](const Finding& /*finding*/) {};
  // Called with the results, all but their provenance, and with that list. Only if it says that
  // they are safe does the state forget what is fixed.
  std::function<bool(FuzzResults, const Deviations&)> publish;
};

// Once in a process. Throws InputError and RunError.
void run_campaign(const Profile& profile, const CampaignOptions& options);

}  // namespace gradspec::fuzz
