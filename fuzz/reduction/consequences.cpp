#include "fuzz/reduction/consequences.hpp"

#include <algorithm>

#include "fuzz/mutation/edits.hpp"
#include "fuzz/reduction/probing.hpp"
#include "harness/judging/compiler_verdict.hpp"
#include "spec/language/errors.hpp"
#include "spec/language/walk.hpp"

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

// A statement that makes the tensor that the event reads, if it reads one.
std::optional<Statement> tensor_as_in(const Event& event) {
  const double* value = std::get_if<double>(event.find(Field::Value));
  const bool* requires_grad = std::get_if<bool>(event.find(Field::RequiresGrad));
  if (value == nullptr || requires_grad == nullptr) return std::nullopt;
  return Statement{.op = Op::Tensor, .value = Operand::of(*value), .requires_grad = *requires_grad};
}

bool reads_new_tensor(const Site& probe) {
  const auto maker = std::find_if(std::make_reverse_iterator(probe.at()), probe.block->rend(),
                                  [](const Statement& each) { return each.op != Op::Probe; });
  return maker != probe.block->rend() && maker->op == Op::Tensor &&
         maker->target == probe.statement().value.value_or(Operand{}).text;
}

// The tensor takes the probe's place, and the rest of the block uses it for what the probe read.
void stand_in(const Site& probe, Statement tensor) {
  const std::string read = probe.statement().value.value_or(Operand{}).text;
  Block rest(probe.at() + 1, probe.block->end());
  for_each_statement(rest, [&](Statement& each) {
    for_each_use(each, [&](std::string& name) { name = name == read ? tensor.target : name; });
  });
  std::ranges::move(rest, probe.at() + 1);
  probe.statement() = std::move(tensor);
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

std::optional<Failure> without_wrong_tensor(Lab& lab, const Failure& failure,
                                            const Failure& probed) {
  const std::optional<Difference>& difference = probed.verdict.difference;
  if (!difference || !difference->field || is_of_a_flag(*difference)) return std::nullopt;
  const Event expected = lab.engine().run(probed.program).trace.at(difference->event);
  const std::set<std::string> own = labels_in(failure.program);
  std::optional<Statement> tensor = tensor_as_in(expected);
  if (!tensor || own.contains(expected.label)) return std::nullopt;

  Program mended = probed.program;
  tensor->target = "right" + std::to_string(next_free_number(mended));
  for (const Site& site : statement_sites(mended)) {
    if (site.statement().op != Op::Probe || site.statement().name != expected.label) continue;
    // If a new tensor is wrong, one that took its place would be too.
    if (reads_new_tensor(site)) return std::nullopt;
    stand_in(site, std::move(*tensor));
    break;
  }
  erase_where(mended.body, [&](const Statement& each) {
    return each.op == Op::Probe && !own.contains(each.name);
  });
  std::optional<Failure> same = lab.failure(std::move(mended));
  return same && same->symptom == failure.symptom ? same : std::nullopt;
}

bool follows_from_grad(Lab& lab, const Failure& probed, Field flag) {
  if (probed.symptom.field != Field::Grad || flag == Field::Grad) return false;
  const Modes modes = wrong_modes(lab.engine().run(probed.program).trace, probed.verdict.actual);
  const Program mended = with_modes_set(probed.program, modes);
  const Verdict* verdict = lab.judge(mended);
  if (verdict == nullptr || verdict->outcome != Outcome::Fail)
    return verdict != nullptr && verdict->outcome == Outcome::Pass;
  return std::ranges::all_of(differences(lab.engine().run(mended).trace, verdict->actual),
                             [](const Difference& each) { return each.field == Field::Grad; });
}

Mended with_right_modes(Lab& lab, const Failure& probed) {
  // Only the grad flag can be set back.
  if (probed.symptom.field != Field::Grad) return {true};
  // Code that runs once one mode is right may find another wrong.
  constexpr int kRounds = 4;
  Program program = probed.program;
  const Verdict* verdict = &probed.verdict;
  for (int round = 0; round < kRounds && verdict != nullptr; ++round) {
    if (verdict->outcome != Outcome::Fail)
      return {verdict->outcome == Outcome::Pass || verdict->reason.starts_with(kNotCompiled)};
    const Trace expected = lab.engine().run(program).trace;
    const std::vector<Difference> found = differences(expected, verdict->actual);
    if (std::ranges::all_of(found, is_of_a_flag)) return {true};
    if (std::ranges::any_of(found, [&](const Difference& each) {
          return is_of_a_flag(each) && each.field != Field::Grad;
        }))
      return {true};
    const Modes modes = wrong_modes(expected, verdict->actual);
    if (modes.empty()) return {false, lab.failure(std::move(program))};
    program = with_modes_set(std::move(program), modes);
    verdict = lab.judge(program);
  }
  return {};
}

}  // namespace gradspec::fuzz
