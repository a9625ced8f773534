#include "fuzz/reduction/guard_swaps.hpp"

#include <algorithm>

#include "spec/language/walk.hpp"
#include "spec/language/wrappers.hpp"

namespace gradspec::fuzz {
namespace {

using Kind = Wrapper::Kind;

// Those that are `from`, or all if that is empty.
Program with_guard(Program program, const std::string& from, const Wrapper& to) {
  for_each_statement(program.body, [&](Statement& statement) {
    for_each_wrapper(statement, [&](Wrapper& each) {
      if (!each.is_guard() || (!from.empty() && fact_of(each) != from)) return;
      const bool bare = each.bare && row_of(to.kind).may_be_bare && to == plainest(to.kind);
      each = to;
      each.bare = bare;
    });
  });
  return program;
}

// For a guard that turns grad on, where the program was written for one that turns it off.
Program mirrored(Program program) {
  for_each_statement(program.body, [](Statement& statement) {
    if (statement.op == Op::SetGradEnabled) statement.enabled = !statement.enabled;
  });
  program.body.insert(program.body.begin(), {.op = Op::SetGradEnabled});
  return program;
}

// A guard that fails to restore leaves whatever mode its body set, so it can be wrong either way.
Program overruled(Program program) {
  for_each_statement(program.body, [](Statement& each) {
    if (each.op != Op::With || !each.guard.is_guard()) return;
    each.body.insert(each.body.begin(),
                     {.op = Op::SetGradEnabled, .enabled = each.guard.kind != Kind::EnableGrad});
  });
  return program;
}

bool is_alike(const Symptom& left, const Symptom& right) {
  if (left.field == Field::Error) return left == right;
  return left.what == right.what || (left.is_flag() && right.is_flag());
}

std::set<std::string> guards_in(const Program& program) {
  std::set<std::string> guards;
  for_each_statement(program.body, [&](const Statement& statement) {
    for_each_wrapper(statement, [&](const Wrapper& each) {
      if (each.is_guard()) guards.insert(fact_of(each));
    });
  });
  return guards;
}

bool sets_grad(const WrapperRow& row) {
  return std::ranges::any_of(
      row.flags, [](Flag flag) { return flag == Flag::Grad || flag == Flag::Inference; });
}

// The forms of any other guard, such as autocast, are not tried one by one, and count as one.
std::string family_of(const std::string& guard) {
  const Kind kind = find_wrapper(guard).value_or(Wrapper{}).kind;
  return sets_grad(row_of(kind)) ? guard : fact_of(plainest(kind));
}

}  // namespace

std::vector<Wrapper> guards_to_try(const Lab& lab) {
  std::vector<Wrapper> guards;
  for (const WrapperForm& form : wrapper_forms()) {
    const WrapperRow& row = row_of(form.wrapper.kind);
    if (row.is_guard && sets_grad(row) && !form.wrapper.bare &&
        lab.features()[index_of(row.feature)] && std::ranges::count(guards, form.wrapper) == 0)
      guards.push_back(form.wrapper);
  }
  return guards;
}

std::vector<Swap> failing_swaps(Lab& lab, const Failure& failure) {
  std::vector<Swap> swaps;
  for (const std::string& from : guards_in(failure.program)) {
    for (const Wrapper& to : guards_to_try(lab)) {
      const Program swapped = with_guard(failure.program, from, to);
      std::vector<Program> variants = {swapped, mirrored(swapped)};
      if (fact_of(to) == from && failure.symptom.field == Field::Grad)
        variants.push_back(overruled(variants.back()));
      for (const Program& variant : variants) {
        std::optional<Failure> same = lab.failure(variant);
        if (same && is_alike(failure.symptom, same->symptom))
          swaps.push_back({from, fact_of(to), std::move(*same)});
      }
    }
  }
  return swaps;
}

std::set<std::string> guards_that_fail(Lab& lab, const Failure& failure) {
  std::map<std::string, std::set<std::string>> by_place;
  for (const std::string& own : guards_in(failure.program)) by_place[own] = {family_of(own)};
  for (const Swap& swap : failing_swaps(lab, failure)) by_place[swap.from].insert(swap.to);
  // A guard that any other can replace only provides a mode. The fussiest is the one at fault.
  const auto fussiest =
      std::ranges::min_element(by_place, {}, [](const auto& each) { return each.second.size(); });
  return fussiest != by_place.end() ? fussiest->second : std::set<std::string>{};
}

bool fails_with_any_guard(Lab& lab, const Program& program) {
  const bool has_inference = lab.features()[index_of(Feature::InferenceMode)];
  const Wrapper& third = plainest(has_inference ? Kind::InferenceMode : Kind::SetGradEnabled);
  const auto fails = [&](const Program& variant) {
    const Verdict* verdict = lab.judge(variant);
    return verdict != nullptr && verdict->outcome == Outcome::Fail &&
           !lab.overlooks(failure_of(variant, *verdict));
  };
  Program bracketed = program;
  for_each_statement(bracketed.body, [](Statement& statement) {
    for (Wrapper& decorator : statement.decorators) decorator.bare = false;
  });
  return !guards_in(program).empty() &&
         std::ranges::all_of(std::array{plainest(Kind::EnableGrad), third, plainest(Kind::NoGrad)},
                             [&](const Wrapper& guard) {
                               const Program variant = with_guard(bracketed, "", guard);
                               return fails(variant) || fails(mirrored(variant));
                             });
}

}  // namespace gradspec::fuzz
