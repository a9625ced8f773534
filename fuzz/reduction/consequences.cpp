#include "fuzz/reduction/consequences.hpp"

#include <algorithm>

#include "fuzz/reduction/probing.hpp"
#include "spec/language/errors.hpp"

namespace gradspec::fuzz {
namespace {

bool is_of_a_flag(const Difference& difference) {
  return difference.field && row_of(*difference.field).about == FieldRow::About::Thread;
}

// Of each probe that always finds the same.
Modes steady_modes(const Trace& trace) {
  Modes modes;
  std::set<std::string> unsteady = {std::string(kEndLabel)};
  for (const Event& event : trace) {
    const bool* grad = std::get_if<bool>(event.find(Field::Grad));
    if (grad == nullptr || modes.try_emplace(event.label, *grad).first->second != *grad)
      unsteady.insert(event.label);
  }
  std::erase_if(modes, [&](const auto& each) { return unsteady.contains(each.first); });
  return modes;
}

// Of those, the ones that an implementation gets wrong.
Modes wrong_modes(const Trace& expected, const Trace& actual) {
  const Modes steady = steady_modes(expected);
  Modes modes;
  for (const Difference& difference : differences(expected, actual)) {
    const auto mode = steady.find(expected[difference.event].label);
    if (difference.field == Field::Grad && mode != steady.end()) modes.insert(*mode);
  }
  return modes;
}

Trace without_added_probes(Trace trace, const Program& original) {
  const std::set<std::string> labels = labels_in(original);
  std::erase_if(trace, [&](const Event& event) { return !labels.contains(event.label); });
  return trace;
}

}  // namespace

std::string last_error(const Trace& trace) {
  const auto* error =
      trace.empty() ? nullptr : std::get_if<std::string>(trace.back().find(Field::Error));
  return error != nullptr ? *error : "";
}

bool is_about_tensors(const Symptom& symptom) {
  return symptom.is_unexpected_error() &&
         std::ranges::any_of(framework_error_names(), [&](const std::string& name) {
           return symptom.value.ends_with(name);
         });
}

bool goes_as_before(const Failure& failure, Trace probed) {
  return without_added_probes(std::move(probed), failure.program) == failure.verdict.actual;
}

bool follows_from_modes(Engine& engine, const Failure& failure, const Program& probed,
                        const Trace& seen) {
  const Program misled = with_modes_set(probed, steady_modes(seen));
  const Prediction prediction = engine.run(misled);
  if (prediction.trap || prediction.mark) return false;
  const Trace trace = without_added_probes(prediction.trace, failure.program);
  // A compiler that raises such an error may lose the events before it.
  if (is_about_tensors(failure.symptom)) {
    return failure.symptom.value.ends_with(last_error(trace)) &&
           last_error(trace) != last_error(engine.run(probed).trace);
  }
  return std::ranges::all_of(differences(trace, failure.verdict.actual), is_of_a_flag);
}

bool wrong_mode_explains_all(Lab& lab, const Failure& probed) {
  // Only the grad flag can be set back.
  if (probed.symptom.field != Field::Grad) return true;
  // Code that runs once one mode is right may find another wrong.
  constexpr int kRounds = 4;
  Program program = probed.program;
  const Verdict* verdict = &probed.verdict;
  for (int round = 0; round < kRounds && verdict != nullptr; ++round) {
    if (verdict->outcome != Outcome::Fail) return verdict->outcome == Outcome::Pass;
    const Trace expected = lab.engine().run(program).trace;
    const std::vector<Difference> found = differences(expected, verdict->actual);
    if (std::ranges::all_of(found, is_of_a_flag)) return true;
    if (std::ranges::any_of(found, [&](const Difference& each) {
          return is_of_a_flag(each) && each.field != Field::Grad;
        }))
      return true;
    const Modes modes = wrong_modes(expected, verdict->actual);
    if (modes.empty()) return false;
    program = with_modes_set(std::move(program), modes);
    verdict = lab.judge(program);
  }
  return false;
}

}  // namespace gradspec::fuzz
