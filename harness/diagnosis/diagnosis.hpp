// Tells the author of an adapter or a profile what is wrong with it, one step at a time. It does
// not judge the framework, so a feature passes as soon as one case shows that it works.
#pragma once

#include <functional>
#include <string>

#include "harness/running/implementation.hpp"

namespace gradspec {

struct DiagnosisStep {
  std::string name;
  Outcome outcome = Outcome::Pass;  // Unsupported: it could not be checked.
  std::string detail;               // What was seen, in one line or more.
  std::string advice;               // What to change.
  bool is_tip = false;              // Nothing is wrong, but the advice is worth reading.
};

// Reports each step when it is done, and gives the exit code. An interrupt throws RunError.
int diagnose_adapter(const Profile& profile, const Target& target,
                     const std::function<void(const DiagnosisStep&)>& report);

std::string to_string(const DiagnosisStep& step);

}  // namespace gradspec
