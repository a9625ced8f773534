#include "harness/placing/placements.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "harness/placing/functions.hpp"
#include "spec/engine/engine.hpp"
#include "spec/language/needs.hpp"
#include "spec/language/walk.hpp"

namespace gradspec {
namespace {

bool uses_any(const Program& program, std::initializer_list<Feature> features) {
  const FeatureSet used = features_of(program);
  return std::ranges::any_of(features, [&](Feature each) { return used[index_of(each)]; });
}

// Wherever they stand, compilers leave these to eager mode or replace them.
bool is_beyond_compilers(const Program& program) {
  return uses_any(program, {Feature::Threads, Feature::HandOff, Feature::Async, Feature::Optimizers,
                            Feature::CustomOps, Feature::Functional, Feature::Modules,
                            Feature::ViewReplay, Feature::GradLayout});
}

// A break cannot be resumed in a generator, and what is about Python alone has no graph to reuse.
bool is_mostly_python(const Program& program) {
  return uses_any(program, {Feature::Generators, Feature::Python});
}

std::optional<Program> with_inputs(const Program& program) {
  return uses_any(program, {Feature::Tensors}) ? as_function_of_tensors(program) : std::nullopt;
}

std::optional<Program> with_graph_breaks(const Program& program) {
  if (is_mostly_python(program)) return std::nullopt;
  Program broken = program;
  bool has_break = false;
  const auto break_last = [&](Block& block) {
    // After the work and before the probes, so that the graph has to hand the mode on.
    auto place = block.end();
    while (place != block.begin() &&
           (place[-1].op == Op::Probe || place[-1].op == Op::Return || place[-1].op == Op::Raise))
      --place;
    block.insert(place, {.op = Op::GraphBreak});
    has_break = true;
  };
  for_each_statement(broken.body, [&](Statement& each) {
    if (each.op == Op::With ||
        (each.op == Op::Def && std::ranges::any_of(each.decorators, &Wrapper::is_guard)))
      break_last(each.body);
  });
  const auto sets = std::ranges::find_if(broken.body, [](const Statement& each) {
    return each.op == Op::SetGradEnabled || each.op == Op::Enter || each.op == Op::Make;
  });
  if (!has_break && sets == broken.body.end()) return std::nullopt;
  if (!has_break) broken.body.insert(sets + 1, {.op = Op::GraphBreak});
  return broken;
}

std::optional<Program> with_more_calls(const Program& program) {
  return is_mostly_python(program) ? std::nullopt : called_again(program);
}

constexpr std::array kPlacements = {
    Placement{"inside", "its definitions are inside the compiled function",
              with_definitions_inside},
    Placement{"inputs", "its tensors go in and come out, and backward passes run outside",
              with_inputs},
    Placement{"break", "the graph breaks while a guard is active", with_graph_breaks},
    Placement{"again", "it is called again in the other mode, and with constants", with_more_calls,
              false},
};

// The engine has the last word on whether a placed program still means what it did.
bool is_faithful(const Program& placed, const Program& original, bool keeps_trace) {
  if (find_problem(placed)) return false;
  thread_local Engine engine;
  const Prediction before = engine.run(original);
  const Prediction after = engine.run(placed);
  if (before.trap || after.trap) return false;
  return keeps_trace ? after.trace == before.trace
                     : !after.mark && after.trace.size() > before.trace.size();
}

}  // namespace

std::span<const Placement> placements() { return kPlacements; }

std::vector<std::string> placement_names() {
  std::vector<std::string> names;
  for (const Placement& each : kPlacements) names.emplace_back(each.name);
  return names;
}

std::vector<Case> placed_copies(const Case& subject, const std::vector<std::string>& names) {
  std::vector<Case> copies;
  if (has_compile_decorator(subject.program) || is_beyond_compilers(subject.program)) return copies;
  for (const Placement& placement : kPlacements) {
    if (std::ranges::count(names, placement.name) == 0) continue;
    std::optional<Program> placed = placement.place(subject.program);
    if (!placed || !is_faithful(*placed, subject.program, placement.keeps_trace)) continue;
    Case& copy = copies.emplace_back(subject);
    copy.id += fmt::format("{}{}", kPlacementSign, placement.name);
    copy.about += fmt::format("{}Here {}.", copy.about.empty() ? "" : " ", placement.meaning);
    copy.program = std::move(*placed);
    if (placement.keeps_trace) continue;
    copy.expect.reset();
    copy.judge_all = false;
    copy.expect_positions.clear();
  }
  return copies;
}

Case as_a_function(Case subject) {
  if (has_compile_decorator(subject.program)) return subject;
  std::optional<Program> placed = as_function_of_tensors(subject.program);
  if (placed && is_faithful(*placed, subject.program, true)) subject.program = std::move(*placed);
  return subject;
}

}  // namespace gradspec
