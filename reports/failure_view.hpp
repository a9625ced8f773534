// What a cause, a failed case and a finding have in common, so that reports show them alike.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "harness/results/results.hpp"

namespace gradspec {

// It points into its results.
struct FailureView {
  std::string_view id;     // Of the cause or the finding. Empty for a case that has no cause.
  std::string_view title;  // Empty if the file has none.
  CauseStatus cause_status = CauseStatus::Bug;
  Outcome outcome = Outcome::Fail;
  BlamedClause blame;
  const Excuse* known = nullptr;
  std::string_view reason;
  const Evidence* evidence = nullptr;
  std::string_view rerun;
};

FailureView failure_of(const Finding& finding);

// `cause` is the case's own, or null.
FailureView failure_of(const RunResults& results, const CaseResult& result, const Cause* cause);

bool is_intended(const FailureView& failure);

// From the hardest to notice in a real program to the easiest.
enum class Harm : std::uint8_t { WrongGradientOrMode, OtherWrongValue, Lost, Loud };

Harm harm_of(const FailureView& failure);

// What goes wrong. Empty if the file says no more than which rule is blamed.
std::string title_of(const FailureView& failure);

// "generator.resume (required)". Empty unless the trace was wrong.
std::string rule_of(const FailureView& failure);

// The title, or else the rule with its own title.
std::string headline_of(const FailureView& failure, const std::vector<ClauseText>& clauses);

// The text of the blamed clause, if the file has it and the failure is about it. An unexpected
// error is blamed on whichever clause came next, which is innocent.
const ClauseText* broken_clause(const FailureView& failure, const std::vector<ClauseText>& clauses);

// "known", "in the baseline", "intended" or "won't fix". Empty if it is not known.
std::string_view standing_of(const FailureView& failure);

}  // namespace gradspec
