#include <algorithm>

#include "fuzz/grouping/form.hpp"
#include "fuzz/grouping/recognition.hpp"
#include "fuzz/reduction/finding.hpp"
#include "fuzz/reduction/guard_swaps.hpp"
#include "spec/language/wrappers.hpp"

namespace gradspec::fuzz {
namespace {

// Each variant that hangs would cost the whole time limit. A result is confirmed with all of it.
class Impatience {
 public:
  Impatience(Tester& tester, const Failure& failure) : tester_(tester) {
    tester.set_patience(failure.verdict.outcome == Outcome::Timeout ? 0.025 : 0.2);
  }
  ~Impatience() { tester_.set_patience(1); }
  Impatience(const Impatience&) = delete;
  Impatience& operator=(const Impatience&) = delete;

 private:
  Tester& tester_;
};

bool names_a_guard_of(const Trigger& trigger, const Facts& facts) {
  const auto is_its_guard = [&](const std::string& fact) {
    const std::optional<Wrapper> wrapper = find_wrapper(fact);
    return wrapper && wrapper->is_guard() && facts.contains(fact);
  };
  return std::ranges::any_of(
      trigger.has, [&](const AnyOf& need) { return std::ranges::any_of(need, is_its_guard); });
}

// A variant with another guard may fail only for a known fault of that guard. A cause that the
// program's own guard has too is not that, and may well be the program's.
bool is_fault_of_other_guard(const Failure& variant, const Facts& own, const KnownRules& known) {
  return std::ranges::any_of(known, [&](const KnownTrigger& each) {
    return each.resembles(variant) && !each.trigger.holds_for(own) &&
           std::ranges::none_of(known, [&](const KnownTrigger& other) {
             return other.cause == each.cause && names_a_guard_of(other.trigger, own);
           });
  });
}

}  // namespace

Finding finding_for(Implementation& implementation, const Form& form, Witness witness) {
  const Case subject = case_of(form.failure, form.id);
  Finding finding = finding_of(implementation, subject, form.failure.verdict);
  if (form.any_guard && finding.reason.empty()) finding.reason = kAnyGuard;
  if (witness == Witness::Run && form.failure.symptom.what != kNeedsHistory)
    add_witness(finding, implementation, subject);
  return finding;
}

Diagnosis diagnose(Tester& tester, const Failure& failure, const KnownRules& known,
                   const std::function<bool()>& must_stop) {
  const auto recognise_from = [&](Start start, const Failure& each) {
    const Impatience impatience(tester, each);
    Lab lab(tester, start, must_stop);
    return recognise(lab, each, known);
  };
  Lab clean(tester, Start::Fresh);
  Recognition found = recognise_from(Start::Warm, failure);
  if (found.cause) return {found.cause, {}, found.needed};

  // A wrong trace from a clean start does not account for a crash or a hang.
  const auto confirm = [&](Program program) {
    std::optional<Failure> again = clean.failure(std::move(program));
    const bool is_milder = again && !failure.verdict.difference && failure.verdict.deviates() &&
                           again->verdict.outcome != failure.verdict.outcome;
    return is_milder ? std::nullopt : again;
  };
  std::optional<Failure> confirmed = confirm(tidied(found.failure.program));
  if (!confirmed) {
    // The warm process may have led the reducer astray.
    confirmed = confirm(failure.program);
    if (!confirmed) return {};
    if (confirmed->verdict.outcome != Outcome::Timeout) {
      tester.start_over();
      found = recognise_from(Start::Fresh, *confirmed);
      if (found.cause) return {found.cause, {}, found.needed};
      confirmed = confirm(tidied(found.failure.program)).value_or(found.failure);
    }
  }
  const Impatience impatience(tester, *confirmed);
  Lab lab(tester);
  lab.overlook([&, own = confirmed->facts](const Failure& variant) {
    return is_fault_of_other_guard(variant, own, known);
  });
  return {{}, draft_form(lab, std::move(*confirmed)), found.needed};
}

}  // namespace gradspec::fuzz
