#include "reports/failure_view.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "reports/shown_code.hpp"
#include "reports/wording.hpp"

namespace gradspec {
namespace {

bool is_gradient_or_mode(Field field) {
  return row_of(field).about == FieldRow::About::Thread ||
         row_of(field).about == FieldRow::About::Tensor;
}

bool is_unexpected_error(const FailureView& failure) {
  return failure.evidence != nullptr && is_unexpected_error(*failure.evidence);
}

const ClauseText* find_clause(const std::string& id, const std::vector<ClauseText>& clauses) {
  const auto found = std::ranges::find(clauses, id, &ClauseText::id);
  return found != clauses.end() ? &*found : nullptr;
}

}  // namespace

FailureView failure_of(const Finding& finding) {
  return {.id = finding.id,
          .title = finding.title,
          .cause_status = finding.status,
          .outcome = finding.outcome,
          .blame = {finding.evidence.clause, finding.evidence.level},
          .known = finding.known ? &*finding.known : nullptr,
          .reason = finding.reason,
          .evidence = &finding.evidence,
          .rerun = finding.evidence.rerun};
}

FailureView failure_of(const RunResults& results, const CaseResult& result, const Cause* cause) {
  FailureView failure{.outcome = result.outcome, .reason = result.reason};
  if (result.outcome == Outcome::Fail) failure.blame = blame_of(results, result);
  if (result.known && result.outcome != Outcome::Error && !result.lost) {
    failure.known = &*result.known;
  }
  if (result.evidence) {
    failure.evidence = &*result.evidence;
    failure.rerun = result.evidence->rerun;
  }
  if (cause != nullptr) {
    failure.id = cause->id;
    failure.title = cause->title;
    failure.cause_status = cause->status;
  }
  return failure;
}

bool is_intended(const FailureView& failure) {
  return failure.known != nullptr && failure.cause_status == CauseStatus::Intended;
}

Harm harm_of(const FailureView& failure) {
  if (failure.outcome == Outcome::Unsupported) return Harm::Lost;
  if (failure.outcome != Outcome::Fail || is_unexpected_error(failure)) return Harm::Loud;
  if (failure.evidence == nullptr || !failure.evidence->difference) return Harm::OtherWrongValue;
  const std::optional<Field>& field = failure.evidence->difference->field;
  return field && is_gradient_or_mode(*field) ? Harm::WrongGradientOrMode : Harm::OtherWrongValue;
}

std::string title_of(const FailureView& failure) {
  if (!failure.title.empty()) return on_one_line(failure.title);
  switch (failure.outcome) {
    case Outcome::Crash: return "the implementation's process died";
    case Outcome::Timeout: return "the implementation did not answer in time";
    case Outcome::Error: return "the adapter could not run the program";
    case Outcome::Unsupported: return "it is newly unsupported";
    case Outcome::Pass:
    case Outcome::Fail: break;
  }
  const bool is_located = is_unexpected_error(failure) && failure.evidence->raised_at > 0;
  return is_located ? "the program " + symptom_of(*failure.evidence) : "";
}

std::string rule_of(const FailureView& failure) {
  if (failure.outcome != Outcome::Fail) return "";
  const auto& [clause, level] = failure.blame;
  return fmt::format("{} ({})", clause.empty() ? "expectation" : clause, to_string(level));
}

std::string headline_of(const FailureView& failure, const std::vector<ClauseText>& clauses) {
  if (std::string title = title_of(failure); !title.empty()) return title;
  const ClauseText* clause = find_clause(failure.blame.clause, clauses);
  return rule_of(failure) +
         (clause == nullptr || clause->title.empty() ? "" : ": " + clause->title);
}

const ClauseText* broken_clause(const FailureView& failure,
                                const std::vector<ClauseText>& clauses) {
  if (failure.outcome != Outcome::Fail) return nullptr;
  if (is_unexpected_error(failure) && !title_of(failure).empty()) return nullptr;
  return find_clause(failure.blame.clause, clauses);
}

std::string_view standing_of(const FailureView& failure) {
  if (failure.known == nullptr) return "";
  if (failure.cause_status == CauseStatus::Intended) return "intended";
  if (failure.known->in_baseline) return "in the baseline";
  return failure.cause_status == CauseStatus::WontFix ? "won't fix" : "known";
}

}  // namespace gradspec
