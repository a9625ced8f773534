// Results, grouped and ordered so that one bug is read once, and the worst first.
#pragma once

#include <string>
#include <vector>

#include "harness/results/results.hpp"
#include "reports/failure_view.hpp"
#include "reports/rating.hpp"

namespace gradspec {

// Cases that are shown as one. It points into its run.
struct Section {
  const Cause* cause = nullptr;
  FailureView failure;  // With the cause's smallest program, or else that of the first case.
  Status status = Status::Fail;
  std::vector<const CaseResult*> cases;  // The shortest first, of those that count if any does.
};

// Every case that neither passes nor is merely unsupported is in exactly one section: that of its
// cause. Without a cause, failures share one by their clause and the others by their last words.
// Sections that count come first and known ones last. Among equals, silent harm comes first.
std::vector<Section> sections_of(const RunResults& results);

// In the same order.
std::vector<const Finding*> ordered_findings(const FuzzResults& results);

struct Gap {
  std::string reason;
  std::size_t cases = 0;
};

// Unsupported cases that are not lost, by their reason, the most common first.
std::vector<Gap> gaps_of(const RunResults& results);

}  // namespace gradspec
