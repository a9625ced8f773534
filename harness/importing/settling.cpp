#include "harness/importing/settling.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "spec/engine/engine.hpp"
#include "spec/language/reads.hpp"
#include "spec/language/walk.hpp"

namespace gradspec {
namespace {

using Claim = Observation::Claim;

constexpr int kMaxTupleDepth = 4;

// For each label, the events that it logs.
using Sightings = std::map<std::string, std::vector<Event>>;

template <typename Visit>
void for_every_block(Program& program, Visit visit) {
  visit(program.body);
  for_each_statement(program.body, [&](Statement& each) { for_each_block(each, visit); });
}

bool has(const Event& event, Field field) {
  const Datum* datum = event.find(field);
  return datum != nullptr && *datum != Datum{};
}

// `add` and `mul` are what every implementation has, but they take no two plain numbers.
Program with_operators(Program program) {
  for_each_statement(program.body, [](Statement& each) {
    if (each.op != Op::Add && each.op != Op::Mul) return;
    each.word = each.op == Op::Add ? "+" : "*";
    each.op = Op::Compute;
  });
  return program;
}

Sightings look_at_values(Engine& engine, const Case& subject, const Observations& observations) {
  Program curious = subject.program;
  for_each_statement(curious.body, [&](Statement& probe) {
    if (probe.op == Op::Probe && probe.value && observations.contains(probe.name))
      probe.reads.set(index_of(Field::Length)).set(index_of(Field::RequiresGrad));
  });
  Prediction prediction = engine.run(curious);
  if (const auto& trap = prediction.trap)
    throw InputError({subject.location.file, trap->position}, trap->message);
  Sightings sightings;
  for (Event& event : prediction.trace) sightings[event.label].push_back(std::move(event));
  return sightings;
}

bool wants_items(const Observation& observation) {
  return observation.is_whole &&
         (observation.claim == Claim::None || observation.claim == Claim::Like);
}

// How many items it surely has, each time that it runs.
int count_items(const std::vector<Event>& events) {
  std::optional<double> least;
  for (const Event& event : events) {
    const double length =
        has(event, Field::Length) ? std::get<double>(*event.find(Field::Length)) : 0;
    least = std::min(length, least.value_or(length));
  }
  return static_cast<int>(least.value_or(0));
}

void add_item_probes(Block& block, const Statement& probe, int count, Observations& observations) {
  const Observation whole = observations.at(probe.name);
  observations.at(probe.name) = {
      .field = Field::Length, .claim = whole.claim, .labels = whole.labels};
  block.back().reads.reset().set(index_of(Field::Length));
  for (int index = 0; index < count; ++index) {
    const std::string suffix = fmt::format("[{}]", index);
    Statement item = probe;
    item.name += suffix;
    item.value = Operand::name(probe.value->text + suffix);
    Observation& part = observations[item.name] = whole;
    for (std::string& label : part.labels) label += suffix;
    block.push_back({.op = Op::Item,
                     .position = probe.position,
                     .name = probe.value->text,
                     .target = item.value->text,
                     .count = index});
    block.push_back(std::move(item));
  }
}

// Whether there was any tuple to open.
bool open_tuples(Program& program, Sightings& sightings, Observations& observations) {
  bool opened = false;
  for_every_block(program, [&](Block& block) {
    for (Statement& each : std::exchange(block, {})) {
      const auto found = each.op == Op::Probe ? observations.find(each.name) : observations.end();
      const int count = found != observations.end() && wants_items(found->second)
                            ? count_items(sightings[each.name])
                            : 0;
      if (count == 0) {
        block.push_back(std::move(each));
        continue;
      }
      block.push_back(each);
      add_item_probes(block, each, count, observations);
      opened = true;
    }
  });
  return opened;
}

// Why Python would not do with this value what the case does, or nothing.
std::string complaint_about(const Observation& observation, const Event& event) {
  const Field field = observation.field;
  const Datum* datum = event.find(field);
  // The specification does not give every field of a tensor that a transform has wrapped.
  if (datum == nullptr) return "";
  if (observation.claim == Claim::Assumed)
    return *datum == observation.values.front() ? "" : observation.otherwise;
  if (field == Field::Dtype && *datum == Datum{std::string("float64")})
    return "a case keeps only a matrix's dtype; give the tensor a shape, as in `torch.ones(1, 1)`";
  const Datum* requires_grad = event.find(Field::RequiresGrad);
  if (row_of(field).about == FieldRow::About::Tensor && requires_grad != nullptr &&
      *requires_grad == Datum{})
    return "this reads from a tensor, and the value is not one when it runs";
  if (field == Field::Length && !has(event, field)) return "only a tuple has a length";
  if (wants_items(observation) && has(event, Field::Length) &&
      *event.find(Field::Length) != Datum{0.0})
    return "this is a tuple only some of the time, or a deep one; print or assert its items";
  return "";
}

}  // namespace

void settle(Case& subject, Observations& observations) {
  thread_local Engine engine;
  Program& program = subject.program;
  if (engine.run(program).trap) program = with_operators(program);
  Sightings sightings = look_at_values(engine, subject, observations);
  for (int depth = 0; depth < kMaxTupleDepth && open_tuples(program, sightings, observations);
       ++depth)
    sightings = look_at_values(engine, subject, observations);

  for_each_statement(program.body, [&](Statement& probe) {
    if (probe.op != Op::Probe || !observations.contains(probe.name)) return;
    const Observation& observation = observations.at(probe.name);
    for (const Event& event : sightings[probe.name]) {
      if (const std::string why = complaint_about(observation, event); !why.empty())
        throw InputError({subject.location.file, probe.position}, why);
      if (observation.is_printed && observation.is_whole && has(event, Field::RequiresGrad))
        probe.reads.set(index_of(Field::RequiresGrad)).set(index_of(Field::GradFn));
    }
  });
  for_every_block(program, [&](Block& block) {
    std::erase_if(block, [&](const Statement& each) {
      const auto found = each.op == Op::Probe ? observations.find(each.name) : observations.end();
      return found != observations.end() && found->second.claim == Claim::Assumed;
    });
  });
  Program with_defaults = program;
  read_defaults(with_defaults);
  program.end_reads = with_defaults.end_reads;
}

}  // namespace gradspec
