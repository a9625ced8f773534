// One way in which a cause shows: a reduced failure, with the rule that gradspec drafts for it.
#pragma once

#include <functional>

#include "fuzz/reduction/known.hpp"
#include "fuzz/reduction/rewrites.hpp"

namespace gradspec::fuzz {

struct Form {
  std::string id;
  Failure failure;
  Rule rule;

  // What running variants showed.
  std::set<std::string> guards;  // Those with which it fails. None if it has none, or any will do.
  bool any_guard = false;
  std::map<std::string, bool> cures;  // Whether each that applies makes it go.

  // The least of a cause's forms is the one that is shown.
  std::pair<Level, int> rank() const { return {failure.verdict.level, cost_of(failure.program)}; }
};

// The facts that say what sets a failure off, and not how its program happens to be written.
Facts telling_facts(const Failure& failure, bool of_compiler);

// Runs nothing, so its rule has only the program's own guards.
Form plain_form(Failure failure, bool of_compiler);

// Tries other guards, the other mode, the cures and the other metadata, to widen the rule.
Form draft_form(Lab& lab, Failure failure);

// For a failure that shows only after other programs.
Form history_form(Failure failure);

// As yet without its files and times. A witness costs a run of its script.
enum class Witness : std::uint8_t { Run, Skip };
Finding finding_for(Implementation& implementation, const Form& form, Witness witness);

// A known cause, or else a new form. Neither if a clean start does not repeat the failure.
struct Diagnosis {
  std::optional<std::size_t> cause;
  std::optional<Form> form;
  Facts needed;  // As Recognition::needed.
};

Diagnosis diagnose(Tester& tester, const Failure& failure, const KnownRules& known,
                   const std::function<bool()>& must_stop);

}  // namespace gradspec::fuzz
