// Running a list of cases.
#pragma once

#include <functional>

#include "harness/running/implementation.hpp"
#include "spec/language/case.hpp"

namespace gradspec {

struct RunOptions {
  Target target;
  bool strict = false;
  bool require_all = false;
  int jobs = 1;
  bool bundled = true;  // Otherwise the command that runs a case again must name its file.
  std::function<void(std::size_t done, std::size_t all)> progress;
};

// Everything but the provenance and known deviations. Throws InputError and RunError.
RunResults run_cases(const std::vector<Case>& cases, const Profile& profile,
                     const RunOptions& options);

}  // namespace gradspec
