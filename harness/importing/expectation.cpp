#include "harness/importing/expectation.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "harness/importing/settling.hpp"
#include "spec/engine/engine.hpp"

namespace gradspec {
namespace {

using Claim = Observation::Claim;

// To Python, True is 1.
Datum as_number(const Datum& datum) {
  const auto* flag = std::get_if<bool>(&datum);
  return flag != nullptr ? Datum{*flag ? 1.0 : 0.0} : datum;
}

bool is_true(const Datum& datum) {
  return as_number(datum) != Datum{0.0} && datum != Datum{} && datum != Datum{std::string()};
}

class Expecter {
 public:
  Expecter(ImportedCase& imported, const Observations& observations, const Prediction& prediction,
           bool changed_numbers)
      : imported_(imported),
        observations_(observations),
        prediction_(prediction),
        changed_numbers_(changed_numbers),
        expect_(prediction.trace) {}

  Trace apply_asserts() && {
    for (std::size_t at = 0; at < expect_.size(); ++at) {
      const auto found = observations_.find(expect_[at].label);
      if (found == observations_.end() || found->second.claim == Claim::None) continue;
      if (found->second.claim == Claim::Unreachable) {
        note(at, "by the specification, the program gets here");
        expect_.resize(at);
      } else {
        apply(at, found->second);
      }
    }
    const Datum* error = expect_.empty() ? nullptr : expect_.back().find(Field::Error);
    if (error != nullptr && *error != Datum{std::string(kNoError)}) {
      note(expect_.size() - 1, "by the specification, this program ends with " +
                                   to_string(Reading{Field::Error, *error}));
      datum_at(expect_.size() - 1, Field::Error) = std::string(kNoError);
    }
    return std::move(expect_);
  }

 private:
  Location place_of(std::size_t at) const {
    const Statement* probe = prediction_.explanations[at].probe;
    return {imported_.subject.location.file, probe != nullptr ? probe->position : Position{}};
  }

  void note(std::size_t at, const std::string& text) {
    const Location place{place_of(at).file, {place_of(at).position.line}};
    const std::string line = fmt::format("{}: note: {}", to_string(place), text);
    if (std::ranges::count(imported_.notes, line) == 0) imported_.notes.push_back(line);
  }

  Datum& datum_at(std::size_t at, Field field) {
    const auto found = std::ranges::find(expect_[at].readings, field, &Reading::field);
    if (found == expect_[at].readings.end())
      throw InputError(place_of(at), "the specification does not give this value; only print it");
    return found->datum;
  }

  Field field_at(std::size_t at) const { return observations_.at(expect_[at].label).field; }

  void demand(std::size_t at, bool holds, const Datum& wanted) {
    if (holds) return;
    const Field field = field_at(at);
    Datum& datum = datum_at(at, field);
    const bool are_numbers =
        std::holds_alternative<double>(datum) && wanted != Datum{} && field != Field::Length;
    if (changed_numbers_ && (are_numbers || observations_.at(expect_[at].label).compares_numbers)) {
      throw InputError(
          place_of(at),
          fmt::format("this assert does not hold once tensors are fixed scalars and the "
                      "learning rate is 0.5 ({}); write it so, or print the value",
                      to_string(Reading{field, datum})));
    }
    note(at, "the specification disagrees with this assert: it has " +
                 to_string(Reading{field, datum}));
    datum = wanted;
  }

  void demand_equal(std::size_t at, const Datum& wanted) {
    const Datum& datum = datum_at(at, field_at(at));
    if (std::holds_alternative<Opaque>(datum) && datum == wanted)
      throw InputError(place_of(at), "== cannot compare these; for the same object, write `is`");
    demand(at, agree(as_number(wanted), as_number(datum)), wanted);
  }

  void demand_items(std::size_t at, const Observation& observation) {
    std::vector<std::size_t> items;
    for (std::size_t earlier = 0; earlier < at; ++earlier) {
      if (observation.is_afresh && expect_[earlier].label == expect_[at].label) items.clear();
      if (std::ranges::count(observation.labels, expect_[earlier].label) > 0)
        items.push_back(earlier);
    }
    if (items.size() != observation.values.size()) {
      throw InputError(place_of(at),
                       fmt::format("the specification disagrees with this assert: the list has {} "
                                   "items, and not {}",
                                   items.size(), observation.values.size()));
    }
    for (std::size_t i = 0; i < items.size(); ++i) demand_equal(items[i], observation.values[i]);
  }

  void demand_like(std::size_t at, const std::string& label) {
    for (std::size_t earlier = at; earlier-- > 0;) {
      if (expect_[earlier].label == label)
        return demand_equal(at, Datum(datum_at(earlier, field_at(earlier))));
    }
  }

  void apply(std::size_t at, const Observation& observation) {
    if (observation.claim == Claim::Items) return demand_items(at, observation);
    if (observation.claim == Claim::Like) return demand_like(at, observation.labels.front());
    const Datum& wanted = observation.values.front();
    const Datum datum = datum_at(at, observation.field);
    switch (observation.claim) {
      case Claim::Equals: return demand_equal(at, wanted);
      case Claim::Truth: return demand(at, Datum{is_true(datum)} == wanted, wanted);
      case Claim::Present: return demand(at, datum != Datum{}, Opaque{"anything but None"});
      default: return demand(at, datum == wanted, wanted);
    }
  }

  ImportedCase& imported_;
  const Observations& observations_;
  const Prediction& prediction_;
  bool changed_numbers_;
  Trace expect_;
};

bool is_assert(const Observations::value_type& each) {
  return each.second.claim != Claim::None && each.second.claim != Claim::Assumed;
}

// A case that cites its clauses is judged at their levels.
std::vector<Clause> clauses_behind(const Prediction& prediction) {
  std::vector<Clause> clauses;
  for (const auto& blame : prediction.blames) {
    if (prediction.exercised[index_of(blame.rule)] && std::ranges::count(clauses, blame.rule) == 0)
      clauses.push_back(blame.rule);
  }
  return clauses;
}

}  // namespace

void add_expectation(ImportedCase& imported, Observations observations, bool changed_numbers) {
  Case& subject = imported.subject;
  settle(subject, observations);
  thread_local Engine engine;
  const Prediction prediction = engine.run(subject.program);
  Trace expect = prediction.trace;
  if (const auto& mark = prediction.mark; mark && !observations.empty()) {
    imported.notes.push_back(fmt::format(
        "{}: note: the specification leaves this step open ({}), and gives no value after it",
        to_string(Location{subject.location.file, {mark->position.line}}), id_of(mark->clause)));
  }
  if (std::ranges::any_of(observations, is_assert)) {
    expect = Expecter(imported, observations, prediction, changed_numbers).apply_asserts();
  } else if (prediction.mark) {
    return;
  } else {
    subject.clauses = clauses_behind(prediction);
  }
  for (std::size_t at = 0; at < expect.size(); ++at) {
    const Statement* probe = prediction.explanations[at].probe;
    subject.expect_positions.push_back(probe != nullptr ? probe->position : Position{});
  }
  if (expect.empty() || expect.back().label != kEndLabel) {
    expect.push_back(
        {std::string(kEndLabel), {{Field::Grad, true}, {Field::Error, std::string(kNoError)}}});
    subject.expect_positions.emplace_back();
  }
  subject.expect = std::move(expect);
}

}  // namespace gradspec
