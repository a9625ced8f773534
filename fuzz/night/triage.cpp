#include "fuzz/night/triage.hpp"

#include <algorithm>

namespace gradspec::fuzz {
namespace {

constexpr std::uint64_t kMostSkippedPercent = 90;

}  // namespace

bool Triage::is_worth_running(const Program& program, std::uint64_t dice) {
  if (suspects_.empty()) return true;
  const Ingredients ingredients = ingredients_of(program);
  std::vector<Suspect*> present;
  for (Suspect& suspect : suspects_) {
    if (!std::ranges::includes(ingredients, suspect.ingredients)) continue;
    // Each hang costs a whole time limit.
    if (suspect.hangs) return false;
    if (dice % 100 < std::min(kMostSkippedPercent, 100 * suspect.failures / (suspect.runs + 5)))
      return false;
    present.push_back(&suspect);
  }
  for (Suspect* suspect : present) suspect->runs += 1;
  return true;
}

bool Triage::looks_known(const Signature& unreduced) {
  if (std::ranges::none_of(looks_, [&](const Signature& look) { return look.explains(unreduced); }))
    return false;
  for (Suspect& suspect : suspects_) {
    if (std::ranges::includes(unreduced.ingredients, suspect.ingredients)) suspect.failures += 1;
  }
  return true;
}

void Triage::learn(const Signature& unreduced, const Signature& reduced) {
  Signature look{unreduced.clause, unreduced.symptom};
  std::ranges::set_intersection(unreduced.ingredients, reduced.ingredients,
                                std::back_inserter(look.ingredients));
  const bool hangs = reduced.symptom == to_string(Outcome::Timeout);
  // With nothing in common, every program would be a suspect.
  const Ingredients& telling = look.ingredients.empty() ? unreduced.ingredients : look.ingredients;
  for (const Ingredients* ingredients :
       {&reduced.ingredients, hangs ? &telling : &reduced.ingredients}) {
    if (ingredients->empty() ||
        std::ranges::count(suspects_, *ingredients, &Suspect::ingredients) > 0)
      continue;
    suspects_.push_back({.ingredients = *ingredients, .hangs = hangs});
  }
  if (std::ranges::none_of(looks_, [&](const Signature& each) { return each.explains(look); }))
    looks_.push_back(std::move(look));
}

}  // namespace gradspec::fuzz
