#include "spec/engine/machine.hpp"

#include <fmt/format.h>

#include <utility>

namespace gradspec::engine {
namespace {

Activity::Kind kind_of(const Activity* activity) {
  return activity != nullptr ? activity->kind : Activity::Kind::Call;
}

}  // namespace

Machine::Machine(StackPool& stacks, const EngineOptions& options)
    : stacks(stacks), options(options) {
  objects.reserve(32);
  prediction.decisions.reserve(128);
}

Machine::~Machine() {
  for (Object* object : objects) object->~Object();
}

Clause Machine::note(Clause rule, int weight, const Mode& met) {
  if (stopped) return rule;
  prediction.exercised[index_of(rule)] = true;
  prediction.decisions.push_back(
      {rule, kind_of(top), kind_of(top != nullptr ? top->outer : nullptr), met});
  if (rule == Clause::ModeControlFlow) return rule;
  // An implementation may do anything at a step that nobody promised, so that step outweighs all.
  if (level_of(rule) == Level::Observed) weight = 3;
  if (weight >= cause_weight_) {
    cause_ = rule;
    cause_weight_ = weight;
  }
  return rule;
}

Clause Machine::take_cause() {
  cause_weight_ = 0;
  return std::exchange(cause_, Clause::ModeControlFlow);
}

Completion Machine::raise(ErrorKind error, Attribution blame) {
  steer(blame.rule);
  if (blame.has_premise()) steer(blame.premise);
  return {Completion::Kind::Raise, error, {.blame = blame}};
}

Completion Machine::unspecified(Clause rule) {
  if (!stopped) prediction.mark = Mark{cite(rule), position};
  stopped = true;
  return kStop;
}

Completion Machine::trap(std::string message) {
  if (!stopped) prediction.trap = Problem{position, std::move(message)};
  stopped = true;
  return kStop;
}

Completion Machine::out_of_scope(std::string_view what) {
  return trap(fmt::format("the specification does not cover {}", what));
}

SettingFlag::SettingFlag(Machine& machine, Flag flag, Setting value, Clause rule)
    : state_(machine.history()), flag_(flag), before_(state_.mode[flag]), history_(state_[flag]) {
  state_[flag].write(machine.cite(rule));
  state_.mode[flag] = value;
}

SettingFlag::~SettingFlag() {
  state_.mode[flag_] = before_;
  state_[flag_] = history_;
}

void Doing::link(Activity& activity, Activity* outer) {
  const bool is_frame =
      activity.kind == Activity::Kind::Call || activity.kind == Activity::Kind::Resume;
  activity.outer = outer;
  activity.depth = (outer != nullptr ? outer->depth : 0) + 1;
  activity.calls = (outer != nullptr ? outer->calls : 0) + (is_frame ? 1 : 0);
}

}  // namespace gradspec::engine
