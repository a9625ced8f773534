// What blame remembers beside a mode and a guard. No rule reads any of it.
#pragma once

#include <array>
#include <optional>

#include "spec/engine/blame/attribution.hpp"
#include "spec/language/modes.hpp"

namespace gradspec::engine {

struct FlagHistory {
  Attribution blame;
  bool seen = false;  // A probe has read it since it was written.

  void write(Clause rule) { *this = {by(rule)}; }
  void restore(const FlagHistory& saved, Clause rule) { *this = {by(rule).after(saved.blame)}; }
  void pass_to(Clause rule) { restore(*this, rule); }
  // A rule says that this flag stays as it is. That rule is to blame only if the flag was known to
  // be right before.
  void keep(Clause rule) {
    if (seen) pass_to(rule);
  }
};

// A mode, and why each flag is as it is.
struct ModeHistory {
  Mode mode;
  std::array<FlagHistory, kFlags.size()> flags;

  FlagHistory& operator[](Flag flag) { return flags[index_of(flag)]; }
  const FlagHistory& operator[](Flag flag) const { return flags[index_of(flag)]; }

  void pass_to(Clause rule) {
    for (FlagHistory& flag : flags) flag.pass_to(rule);
  }
  void keep(Clause rule) {
    for (FlagHistory& flag : flags) flag.keep(rule);
  }
};

struct GuardHistory {
  Mode when_made;
  std::optional<ModeHistory> saved;
  bool saved_when_made = false;
  bool was_entered = false;
  bool has_decorated = false;
  int open = 0;                     // Entries that have had no exit.
  std::optional<Clause> exit_rule;  // If its last entry makes the exit an unusual one.
};

}  // namespace gradspec::engine
