#include "fuzz/mutation/mutator.hpp"

#include <algorithm>

#include "fuzz/mutation/edits.hpp"
#include "fuzz/mutation/encoding.hpp"
#include "fuzz/mutation/mutations.hpp"
#include "harness/placing/boundary.hpp"
#include "harness/placing/functions.hpp"
#include "harness/placing/placements.hpp"
#include "spec/language/needs.hpp"
#include "spec/language/reads.hpp"
#include "spec/language/walk.hpp"

namespace gradspec::fuzz {
namespace {

constexpr int kAttempts = 12;
constexpr int kLargest = 60;  // Statements.
constexpr int kComfortable =
    20;  // Above this, programs mostly shrink: short ones run faster and hide less.
constexpr int kMostSteps = 400;

const Mutation& random_mutation(Random& random) {
  std::size_t total = 0;
  for (const Mutation& mutation : mutations()) total += mutation.weight;
  std::size_t left = random.below(total);
  for (const Mutation& mutation : mutations()) {
    if (left < mutation.weight) return mutation;
    left -= mutation.weight;
  }
  return mutations().front();
}

}  // namespace

void Mutator::settle_reads(Program& program) const {
  FieldSet readable;
  for (const FieldRow& row : field_table())
    readable.set(index_of(row.field), palette_.has(row.feature));
  FieldSet chosen = readable;
  for (const FlagRow& row : kFlags) {
    if (row.weight == 0) chosen.reset(index_of(row.field));
  }
  for (const Field field : {Field::IsInference, Field::RequiresGrad, Field::GradFn, Field::Dtype})
    chosen.reset(index_of(field));

  for_each_statement(program.body, [&](Statement& statement) { statement.reads &= chosen; });
  read_defaults(program);
  for_each_statement(program.body, [&](Statement& statement) { statement.reads &= readable; });
}

std::unique_ptr<Specimen> Mutator::admit(Program program) {
  if (program.body.empty() || count_statements(program.body) > kLargest) return nullptr;
  if (palette_.tracer && !has_compile_decorator(program))
    program = as_function_of_tensors(program).value_or(program);
  relabel(program);
  if (find_problem(program)) return nullptr;
  settle_reads(program);
  if ((features_of(program) & ~palette_.features).any()) return nullptr;

  auto specimen = std::make_unique<Specimen>();
  specimen->subject.program = std::move(program);
  specimen->prediction = engine_.run(specimen->subject.program, {.max_steps = kMostSteps});
  if (specimen->prediction.trap || specimen->prediction.mark) return nullptr;
  const FeatureSet needed = features_of(specimen->subject.program, specimen->prediction.exercised);
  if ((needed & ~palette_.features).any()) return nullptr;
  if (palette_.tracer && !why_not_traceable(specimen->subject.program).empty()) return nullptr;
  specimen->traits = traits_of(specimen->subject.program, specimen->prediction);
  specimen->bytes = encode(specimen->subject.program);
  return specimen;
}

std::unique_ptr<Specimen> Mutator::mutate(std::string_view parent, std::string_view donor,
                                          Random& random) {
  for (int attempt = 0; attempt < kAttempts; ++attempt) {
    // Now and then from nothing, so that a corpus of large programs does not crowd out small ones.
    Program program = random.percent(30) ? Program{} : decode(parent).value_or(Program{});
    if (program.body.empty()) {
      mutations().front().apply(program, random, palette_);
    } else if (count_statements(program.body) > kComfortable && random.percent(60)) {
      shrink(program, random, palette_);
    } else if (palette_.compiler && !has_compile_decorator(program) && random.percent(15)) {
      program = placements()[random.below(placements().size())].place(program).value_or(program);
    } else if (!donor.empty() && attempt == 0 && random.percent(20)) {
      splice(program, decode(donor).value_or(Program{}), random);
    } else {
      random_mutation(random).apply(program, random, palette_);
    }
    auto specimen = admit(std::move(program));
    if (specimen == nullptr || specimen->bytes == parent) continue;
    // An error that nothing catches leaves the rest of a program unused, and its children's too.
    const bool ends_in_error =
        specimen->prediction.trace.back().readings.back().datum != Datum{std::string(kNoError)};
    if (!ends_in_error || random.percent(25)) return specimen;
  }
  return nullptr;
}

}  // namespace gradspec::fuzz
