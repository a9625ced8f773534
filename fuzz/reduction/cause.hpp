// Telling one bug from another by its reduced program. A clause alone cannot: two bugs can share
// one.
#pragma once

#include <string>
#include <vector>

#include "harness/judging/judge.hpp"

namespace gradspec::fuzz {

// The kinds of statement, guard and option in a program, sorted, and as often as they occur.
using Ingredients = std::vector<std::string>;

Ingredients ingredients_of(const Program& program);

// What went wrong, without names, labels and numbers: "grad=False", "doc", "crash".
std::string symptom_of(const Program& program, const Verdict& verdict);

struct Signature {
  Clause clause = Clause::ModeControlFlow;
  std::string symptom;
  Ingredients ingredients;
  // The guards and options, and each use of a clause: what is left when one ignores by which
  // statements a program calls, resumes and raises. None for a compiler, whose bugs depend on that.
  std::optional<Ingredients> essentials;

  // The same on every night and every machine: "guard.restore-1f0c2a9b".
  std::string id() const;

  // A reduced program that goes wrong in the same field, and needs all that this one needs, is
  // another form of this bug. One that needs less is not: it may be a new and wider bug.
  bool explains(const Signature& other) const;
};

// Without its essentials, which take a run of the engine.
Signature rough_cause_of(const Program& program, const Verdict& verdict);
Signature cause_of(const Program& program, const Verdict& verdict, bool compiler);

}  // namespace gradspec::fuzz
