#include <algorithm>

#include "fuzz/grouping/form.hpp"
#include "fuzz/grouping/prevalence.hpp"
#include "fuzz/grouping/variants.hpp"
#include "fuzz/mutation/edits.hpp"
#include "fuzz/reduction/consequences.hpp"
#include "fuzz/reduction/finding.hpp"
#include "fuzz/reduction/guard_swaps.hpp"
#include "harness/causes/cures.hpp"
#include "spec/language/walk.hpp"
#include "spec/language/wrappers.hpp"

namespace gradspec::fuzz {
namespace {

// The cures that name one bug. The others make many go, and are for rules that people write.
struct DraftedCure {
  std::string_view name;
  std::string_view fact;
};
constexpr std::array<DraftedCure, 2> kDraftedCures = {
    {{"brackets", kBareGuard}, {"fresh-guard", "make"}}};

template <typename Words>
bool is_among(std::string_view word, const Words& words) {
  return std::ranges::find(words, word) != std::end(words);
}

bool is_guard(std::string_view fact) {
  const std::optional<Wrapper> wrapper = find_wrapper(fact);
  return wrapper && wrapper->is_guard() && !wrapper->bare;
}

// How a program calls, resumes, raises, sets the mode and holds a guard. The clauses that it uses
// say what comes of that, except to a compiler, whose bugs depend on the statements.
bool is_mechanism(std::string_view fact) {
  const StatementRow* row = find_statement(fact);
  if (row == nullptr) {
    return is_among(fact, std::array<std::string_view, 5>{"except", "finally", "@named",
                                                          "@contextmanager", kGuardAsDecorator});
  }
  return row->feature == Feature::Functions || row->feature == Feature::Exceptions ||
         row->feature == Feature::Generators || row->feature == Feature::GuardObjects ||
         row->op == Op::With || row->op == Op::SetGradEnabled;
}

// Every program has these, or another fact says the same.
bool says_nothing(std::string_view stem) {
  return is_among(stem,
                  std::array<std::string_view, 5>{kGuard, "def", "call", "return", "@compile"}) ||
         is_among(stem,
                  std::array{id_of(Clause::ModeInitial), id_of(Clause::ModeControlFlow),
                             id_of(Clause::GuardOtherFlags), id_of(Clause::GuardNoGrad),
                             id_of(Clause::GuardEnableGrad), id_of(Clause::InferenceEnter),
                             id_of(Clause::GuardSetGradEnabled), id_of(Clause::InferenceOff)});
}

// What a function has to show. The symptom says which of it is lost.
bool is_shown_by_metadata(std::string_view fact) {
  return is_among(fact, std::array{"doc", "defaults", "annotations", "generic", "@tag"});
}

bool tells(std::string_view fact, const Failure& failure, bool of_compiler) {
  const std::string_view stem = stem_of(fact);
  if (says_nothing(stem) || (failure.symptom.is_metadata() && is_shown_by_metadata(stem)))
    return false;
  // Anything can provide a mode.
  if (fact == id_of(Clause::ModeSet)) return failure.verdict.clause == Clause::ModeSet;
  // Any tensor comes from somewhere, and a step that is left open shows nothing.
  if (const std::optional<Clause> clause = find_clause(fact);
      clause && (clause == Clause::TensorFactory || clause == Clause::TensorNotRecorded ||
                 level_of(*clause) == Level::Unspecified))
    return failure.verdict.clause == clause;
  // The smallest program lets its generator's end get out, and any other may catch that.
  if (fact == kRaises) return last_error(failure.verdict.actual) != "StopIteration";
  if (stem == kGuardEntry) return fact.ends_with(kTwice);
  if (fact.ends_with(kTwice))
    return stem == row_of(Op::Backward).key() || stem == row_of(Op::Grad).key();
  if (fact.starts_with(kInner)) return of_compiler && !is_guard(stem);
  return of_compiler || !is_mechanism(stem);
}

// Reading a field counts as a use of the clause behind it, and each form reads other fields.
Facts facts_without_probes(Program program) {
  erase_where(program.body, [](const Statement& each) { return each.op == Op::Probe; });
  program.end_reads.reset();
  return facts_of(program, Engine().run(program));
}

std::vector<AnyOf> needs_of(const Facts& facts) {
  std::vector<AnyOf> needs;
  for (const std::string& fact : without_implied(facts)) {
    if (!facts.contains(fact + std::string(kTwice)) && !facts.contains(std::string(kInner) + fact))
      needs.push_back({fact});
  }
  return needs;
}

void add_once(AnyOf& words, const std::string& word) {
  if (!is_among(word, words)) words.push_back(word);
}

// Both values of a flag are its name.
void add_symptom(AnyOf& shows, const Symptom& symptom) {
  const auto same = std::ranges::find_if(shows, [&](const std::string& each) {
    return each == symptom.what || each.starts_with(symptom.what + "=");
  });
  if (same == shows.end()) return shows.push_back(symptom.text());
  if (*same != symptom.text()) *same = symptom.what;
}

void keep_shared(Facts& facts, const Facts& other) {
  std::erase_if(facts, [&](const std::string& fact) { return !other.contains(fact); });
}

// A program needs some mode, tensor and operation, and the smallest has the plainest of each.
void drop_what_variants_lack(Lab& lab, const Failure& failure, Facts& telling) {
  for (Program& variant : variants_of(failure.program)) {
    const std::optional<Failure> same = lab.failure(std::move(variant));
    if (!same || same->symptom != failure.symptom) continue;
    Facts shared = telling;
    keep_shared(shared, same->facts);
    if (!shared.empty()) telling = std::move(shared);
  }
}

// What all guards share is at fault, so it does not matter which, nor which flag it sets.
Rule rule_for_any_guard(const Failure& failure, Facts telling, const std::vector<Swap>& swaps) {
  std::erase_if(telling, is_guard);
  Trigger trigger{.shows = {failure.symptom.text()}};
  for (const Swap& swap : swaps) {
    // Whether a guard is redundant is known of these alone.
    if (swap.failure.facts.contains(kRedundantGuard) || !telling.contains(kRedundantGuard))
      keep_shared(telling, swap.failure.facts);
    add_symptom(trigger.shows, swap.failure.symptom);
  }
  if (failure.symptom.is_flag()) trigger.shows = {std::string(kAnyFlag)};
  telling.emplace(kGuard);
  trigger.has = needs_of(telling);
  return {trigger};
}

// Other guards may use other clauses, and each set of those has a trigger of its own.
Rule rule_for_swaps(const Failure& failure, const Facts& telling, const std::vector<Swap>& swaps) {
  struct Widened {
    std::map<std::string, AnyOf> guards;  // By the program's own.
    AnyOf shows;
  };
  Facts others = telling;
  std::erase_if(others, is_guard);
  std::map<Facts, Widened> by_facts = {{others, {{}, {failure.symptom.text()}}}};
  for (const std::string& fact : telling) {
    if (is_guard(fact)) by_facts[others].guards[fact] = {fact};
  }
  for (const Swap& swap : swaps) {
    Facts shared = others;
    keep_shared(shared, swap.failure.facts);
    // With the program's own guard, that is another bug, or a sign that the fact matters.
    if (swap.from == swap.to && shared != others) continue;
    add_once(by_facts[shared].guards[swap.from], swap.to);
    add_symptom(by_facts[shared].shows, swap.failure.symptom);
  }

  Rule rule;
  for (auto& [facts, widened] : by_facts) {
    Trigger trigger{.shows = widened.shows};
    for (const std::string& own : telling) {
      if (is_guard(own))
        trigger.has.push_back(widened.guards.contains(own) ? widened.guards[own] : AnyOf{own});
    }
    std::ranges::move(needs_of(facts), std::back_inserter(trigger.has));
    rule.insert(facts == others ? rule.begin() : rule.end(), std::move(trigger));
  }
  return rule;
}

// A wrapper that loses one piece of metadata mostly loses others too.
AnyOf lost_metadata(Lab& lab, const Failure& failure) {
  Program rich = failure.program;
  FieldSet fields;
  for (const FieldRow& row : field_table()) {
    fields.set(index_of(row.field),
               row.about == FieldRow::About::Function && lab.features()[index_of(row.feature)]);
  }
  for_each_statement(rich.body, [&](Statement& each) {
    if (each.op == Op::Probe && each.reads[index_of(*failure.symptom.field)]) each.reads |= fields;
    if (each.op != Op::Def || each.decorators.empty()) return;
    each.doc = each.doc.value_or("Documented.");
    if (each.annotations.empty())
      each.annotations = {{"return", {Operand::Kind::Text, 0, annotation_names().front()}}};
    each.generic = fields[index_of(Field::TypeParams)] && !lab.tests_compiler();
    each.decorators.push_back(plainest(Wrapper::Kind::Tag));
  });
  AnyOf lost = {failure.symptom.what};
  const Verdict* verdict = lab.judge(rich);
  if (verdict == nullptr || verdict->outcome != Outcome::Fail) return lost;
  for (const Difference& each : differences(lab.engine().run(rich).trace, verdict->actual)) {
    if (each.field && fields[index_of(*each.field)])
      add_once(lost, std::string(row_of(*each.field).name));
  }
  return lost;
}

void try_cures(Lab& lab, Form& form) {
  for (const auto& [name, fact] : kDraftedCures) {
    const std::optional<Program> healed = cured(*find_cure(name), form.failure.program);
    const Verdict* verdict = healed ? lab.judge(*healed) : nullptr;
    if (verdict == nullptr) continue;
    form.cures[std::string(name)] = verdict->outcome == Outcome::Pass;
    if (verdict->outcome != Outcome::Pass) continue;
    Trigger trigger{.has = form.rule.front().has, .shows = form.rule.front().shows};
    std::erase_if(trigger.has, [](const AnyOf& need) {
      return !is_guard(need.front()) && need.front() != kGuard;
    });
    trigger.has.push_back({std::string(fact)});
    trigger.cure = name;
    form.rule.push_back(std::move(trigger));
  }
}

// An error's own words tell it from others better than any program could.
bool names_itself(const Symptom& symptom) {
  return symptom.is_foreign_error() || (!symptom.field && !symptom.value.empty());
}

}  // namespace

Facts telling_facts(const Failure& failure, bool of_compiler) {
  Facts telling = facts_without_probes(failure.program);
  std::erase_if(telling, [&](const std::string& fact) {
    return !failure.facts.contains(fact) || !tells(fact, failure, of_compiler);
  });
  // A rule must ask for something.
  if (telling.empty()) return failure.facts;
  return telling;
}

Form plain_form(Failure failure, bool of_compiler) {
  const Symptom& symptom = failure.symptom;
  Rule rule = rule_for_swaps(failure, telling_facts(failure, of_compiler), {});
  if (names_itself(symptom))
    rule = {{.shows = {symptom.what}, .error = symptom.value, .raised_in = symptom.raised_in}};
  return {id_of(failure), std::move(failure), std::move(rule)};
}

Form draft_form(Lab& lab, Failure failure) {
  Form form = plain_form(std::move(failure), lab.tests_compiler());
  if (names_itself(form.failure.symptom)) return form;
  Facts telling = telling_facts(form.failure, lab.tests_compiler());
  drop_what_variants_lack(lab, form.failure, telling);
  const std::vector<Swap> swaps = failing_swaps(lab, form.failure);
  form.any_guard = fails_with_any_guard(lab, form.failure.program);
  form.rule = form.any_guard ? rule_for_any_guard(form.failure, telling, swaps)
                             : rule_for_swaps(form.failure, telling, swaps);
  if (!form.any_guard) form.guards = guards_that_fail(lab, form.failure);
  if (form.guards.size() > 1 && form.guards.size() == guards_to_try(lab).size())
    form.guards.clear();
  // It sets several flags, and which of them shows first depends on the mode that it meets.
  const auto is_inference = [](const std::string& guard) {
    return find_wrapper(guard)->kind == Wrapper::Kind::InferenceMode;
  };
  if (form.failure.symptom.is_flag() && !form.guards.empty() &&
      std::ranges::all_of(form.guards, is_inference)) {
    for (Trigger& trigger : form.rule) trigger.shows = {std::string(kAnyFlag)};
  }
  if (form.failure.symptom.is_metadata()) {
    const AnyOf lost = lost_metadata(lab, form.failure);
    for (Trigger& trigger : form.rule) trigger.shows = lost;
  }
  // An error that was due anyway only shows that other code ran, and another form has another.
  if (std::ranges::count(other_symptoms_of(form.failure.program, form.failure.verdict),
                         kWrongEvents, &Symptom::what) > 0) {
    for (Trigger& trigger : form.rule) add_once(trigger.shows, std::string(kWrongEvents));
  }
  try_cures(lab, form);
  return form;
}

Form history_form(Failure failure) {
  failure.symptom = {std::string(kNeedsHistory)};
  return {id_of(failure), std::move(failure), {{.shows = {std::string(kNeedsHistory)}}}};
}

}  // namespace gradspec::fuzz
