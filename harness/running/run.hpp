// Running a list of cases.
#pragma once

#include <functional>

#include "harness/running/tester.hpp"
#include "spec/language/case.hpp"

namespace gradspec {

// A case that ran. It points into the run.
struct Judged {
  const Trial* trial = nullptr;
  Verdict verdict;
};

struct RunOptions {
  Builds builds;
  bool strict = false;
  bool require_all = false;
  int jobs = 1;
  bool bundled = true;  // Otherwise the command that runs a case again must name its file.
  bool placed = false;  // The user asked for placements.
  std::function<void(std::size_t done, std::size_t all)> progress;
  // Whether a failure is listed just as it is, and so needs no clean start to confirm it.
  std::function<bool(const Identity&, const CaseResult&)> is_listed;
  // Called while the implementation still runs, with an item for each of the results' cases.
  std::function<void(RunResults&, std::span<const Judged>, Tester&)> explain;
};

// Everything but the provenance, known deviations and causes. Throws InputError and RunError.
RunResults run_cases(const std::vector<Case>& cases, const Profile& profile,
                     const RunOptions& options);

}  // namespace gradspec
