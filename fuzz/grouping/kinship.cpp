#include "fuzz/grouping/kinship.hpp"

#include <algorithm>

#include "fuzz/grouping/prevalence.hpp"
#include "spec/language/statements.hpp"

namespace gradspec::fuzz {
namespace {

// A part that no more of the suite uses is unlikely to have two bugs at once.
constexpr double kRareShare = 0.05;

enum class Family : std::uint8_t { Flags, Values, Metadata, Other };

Family family_of(const Symptom& symptom) {
  if (symptom.is_flag()) return Family::Flags;
  if (symptom.is_metadata()) return Family::Metadata;
  // The specification's errors are about the state of tensors.
  return symptom.field && !symptom.is_foreign_error() ? Family::Values : Family::Other;
}

// The statements, options and decorators that it needs.
Facts parts_of(const Form& form) {
  Facts parts = telling_facts(form.failure, false);
  std::erase_if(parts, [](const std::string& fact) {
    // `grad` is only a way to read a gradient.
    return find_clause(stem_of(fact)) || stem_of(fact) == row_of(Op::Grad).key() ||
           fact == kRaises || share_in_suite(fact) == 0;
  });
  return parts;
}

Facts rare_parts(const Form& form) {
  Facts parts = parts_of(form);
  std::erase_if(parts, [](const std::string& fact) { return share_in_suite(fact) > kRareShare; });
  return parts;
}

bool share_a_rare_part(const Form& left, const Form& right) {
  const Facts parts = rare_parts(left);
  return std::ranges::any_of(rare_parts(right),
                             [&](const auto& part) { return parts.contains(part); });
}

// These run a user's code on terms of their own, so their bugs show in whatever that code does.
bool runs_users_code(const std::string& part) {
  const auto is_its_key = [&](Op op) { return row_of(op).key() == part; };
  return std::ranges::any_of(
             std::array{Op::Checkpoint, Op::CheckpointUnder, Op::ModuleHook, Op::GuardClass},
             is_its_key) ||
         std::ranges::count(row_of(Op::Transform).find(Slot::Word)->choices, part) > 0;
}

bool share_a_rare_caller(const Form& left, const Form& right) {
  return std::ranges::any_of(rare_parts(left), [&](const std::string& part) {
    return runs_users_code(part) && right.failure.facts.contains(part);
  });
}

// A cure that mends one leaves the other as it is, or has nothing in it to change.
bool cure_parts_them(const Form& cured, const Form& other) {
  return std::ranges::any_of(cured.cures, [&](const auto& each) {
    const auto& [name, helps] = each;
    const auto tried = other.cures.find(name);
    if (tried != other.cures.end()) return helps && !tried->second;
    return helps && (name != "fresh-guard" || !other.failure.facts.contains("make"));
  });
}

bool needs_error(const Form& form) { return form.failure.facts.contains(kRaises); }

// Closing a generator raises an error in it, so such a form may need one or not.
bool agree_on_errors(const Form& left, const Form& right) {
  const auto closes = [](const Form& form) {
    return form.failure.facts.contains(row_of(Op::Close).key());
  };
  return needs_error(left) == needs_error(right) || closes(needs_error(left) ? right : left);
}

// The clauses on setting the mode answer for whatever has no other rule.
bool is_telling(Clause clause) { return !id_of(clause).starts_with("mode."); }

// Where the framework runs only its own code, no probe fits, and a wrong mode shows in the tensors.
bool shows_in_values(const Form& of_mode, const Form& other) {
  const Clause clause = of_mode.failure.verdict.clause;
  return family_of(of_mode.failure.symptom) == Family::Flags &&
         family_of(other.failure.symptom) == Family::Values && is_telling(clause) &&
         other.failure.facts.contains(id_of(clause)) && share_a_rare_part(of_mode, other);
}

// A user's class that derives from the guards' base has the bugs that all guards have. It sets no
// flag, so they show as its methods running when they should not.
bool shows_in_users_guard(const Form& of_mode, const Form& other) {
  const Clause clause = of_mode.failure.verdict.clause;
  const Symptom& symptom = other.failure.symptom;
  const Facts& facts = other.failure.facts;
  // Around a generator, such a class answers to clauses of its own.
  const bool does_the_same = facts.contains(id_of(clause)) ||
                             (clause == Clause::GeneratorResume && facts.contains(kGenerator));
  return of_mode.any_guard && is_telling(clause) && !symptom.is_foreign_error() &&
         (symptom.what == kWrongEvents || symptom.field == Field::Error) &&
         facts.contains(row_of(Op::GuardClass).key()) && does_the_same;
}

}  // namespace

bool show_alike(const Form& left, const Form& right) {
  return family_of(left.failure.symptom) == family_of(right.failure.symptom);
}

bool leak_alike(const Form& left, const Form& right) {
  const auto leaks = [](const Form& form) {
    return form.failure.symptom.is_flag() && needs_error(form) &&
           !form.failure.facts.contains(kGuard);
  };
  if (!leaks(left) || !leaks(right)) return false;
  const auto is_within = [](const Facts& inner, const Facts& outer) {
    return !inner.empty() && std::ranges::includes(outer, inner);
  };
  const Facts ours = parts_of(left);
  const Facts theirs = parts_of(right);
  return is_within(ours, theirs) || is_within(theirs, ours) || share_a_rare_part(left, right);
}

bool is_special_case(const Form& form, const Form& plainest) {
  if (shows_in_users_guard(plainest, form)) return true;
  const auto is_of_control = [](const Symptom& symptom) {
    return symptom.is_flag() || symptom.what == kWrongEvents;
  };
  if (is_of_control(plainest.failure.symptom) && is_of_control(form.failure.symptom) &&
      share_a_rare_caller(plainest, form))
    return true;
  const Clause clause = plainest.failure.verdict.clause;
  return plainest.guards.empty() && plainest.failure.symptom.is_flag() &&
         form.failure.symptom.is_flag() && is_telling(clause) &&
         form.failure.verdict.clause == clause && needs_error(form) == needs_error(plainest) &&
         !cure_parts_them(plainest, form) && !cure_parts_them(form, plainest);
}

bool are_kin_on_compiler(const Form& left, const Form& right) {
  const Symptom& symptom = left.failure.symptom;
  return !symptom.raised_in.empty() && symptom == right.failure.symptom &&
         share_a_rare_part(left, right);
}

bool are_kin(const Form& left, const Form& right) {
  if (shows_in_users_guard(left, right) || shows_in_users_guard(right, left)) return true;
  const Family family = family_of(left.failure.symptom);
  if (family == Family::Other || cure_parts_them(left, right) || cure_parts_them(right, left))
    return false;
  if (family != family_of(right.failure.symptom))
    return shows_in_values(left, right) || shows_in_values(right, left);
  // The same few guards go wrong, and the others do not.
  if (family == Family::Flags && !(left.guards.empty() && right.guards.empty()))
    return left.guards == right.guards && agree_on_errors(left, right);

  const Clause clause = left.failure.verdict.clause;
  if (clause == right.failure.verdict.clause && is_telling(clause)) return true;
  return family != Family::Flags && share_a_rare_part(left, right);
}

}  // namespace gradspec::fuzz
