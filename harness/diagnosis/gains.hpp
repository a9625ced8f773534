// What a profile lacks, and how many cases each addition would let it run.
#pragma once

#include <string>
#include <vector>

#include "harness/profile/profile.hpp"
#include "spec/language/case.hpp"

namespace gradspec {

// With those that only its clauses show.
FeatureSet features_of(const Case& subject);

struct Gain {
  std::string addition;       // Spellings that work only together, an option, or a feature.
  std::size_t gained = 0;     // The cases that lack nothing else.
  std::size_t needed_by = 0;  // With those that also lack something else.
};

// The largest gain first. `there` are the features of the installed version. What the profile
// turns off under `features` is not proposed.
std::vector<Gain> gains_for(const Profile& profile, const FeatureSet& there,
                            const std::vector<Case>& cases);

// A table with a heading.
std::string to_string(const std::vector<Gain>& gains);

}  // namespace gradspec
