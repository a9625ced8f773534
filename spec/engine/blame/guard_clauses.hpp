// The table of which clause answers for each step in a guard's life.
#pragma once

#include <optional>
#include <stdexcept>

#include "spec/language/clause.hpp"
#include "spec/language/wrappers.hpp"

namespace gradspec::engine::blame {

// "Late" is when the flag has changed between the guard's making and its entry.
struct GuardClauses {
  Flag flag;
  bool sets_on_entry;
  Clause made;
  Clause entered;
  Clause entered_late;
  Clause left;
  Clause left_on_error;
  Clause left_late;
  Clause entered_twice;
  Clause left_unentered;
  Clause applied;  // To a function.
  Clause other_flags;
};

constexpr GuardClauses saves_grad_on_entry(Clause entered) {
  return {.flag = Flag::Grad,
          .sets_on_entry = true,
          .made = Clause::ObjectInert,
          .entered = entered,
          .entered_late = entered,
          .left = Clause::GuardRestore,
          .left_on_error = Clause::GuardRestoreOnError,
          .left_late = Clause::ObjectSavesOnEntry,
          .entered_twice = Clause::ObjectOneSlot,
          .left_unentered = Clause::ObjectUnmatchedExit,
          .applied = Clause::DecoratorDefinition,
          .other_flags = Clause::GuardOtherFlags};
}

inline GuardClauses clauses_of_sibling(const WrapperRow& row) {
  return {.flag = row.flags.front(),
          .sets_on_entry = row.sets_on_entry,
          .made = Clause::SiblingSet,
          .entered = Clause::SiblingSet,
          .entered_late = Clause::SiblingObject,
          .left = Clause::SiblingRestore,
          .left_on_error = Clause::SiblingRestore,
          .left_late = Clause::SiblingObject,
          .entered_twice = Clause::SiblingObject,
          .left_unentered = Clause::SiblingObject,
          .applied = Clause::SiblingDecorator,
          .other_flags = Clause::SiblingSet};
}

constexpr GuardClauses clauses_of(Wrapper::Kind kind) {
  switch (kind) {
    case Wrapper::Kind::NoGrad: return saves_grad_on_entry(Clause::GuardNoGrad);
    case Wrapper::Kind::EnableGrad: return saves_grad_on_entry(Clause::GuardEnableGrad);
    // It writes several flags, so guards.cpp has its entry and its exit.
    case Wrapper::Kind::InferenceMode: return saves_grad_on_entry(Clause::InferenceEnter);
    case Wrapper::Kind::SetGradEnabled:
      return {.flag = Flag::Grad,
              .sets_on_entry = true,
              .made = Clause::ObjectSetsAtConstruction,
              .entered = Clause::GuardSetGradEnabled,
              .entered_late = Clause::ObjectSetsOnEntry,
              .left = Clause::GuardRestore,
              .left_on_error = Clause::GuardRestoreOnError,
              .left_late = Clause::ObjectRestoresConstruction,
              .entered_twice = Clause::ObjectOneSlot,
              .left_unentered = Clause::ObjectUnmatchedExit,
              .applied = Clause::DecoratorSetGradEnabled,
              .other_flags = Clause::GuardOtherFlags};
    case Wrapper::Kind::SetMultithreadingEnabled:
      return {.flag = Flag::Multithreading,
              .sets_on_entry = false,
              .made = Clause::MultithreadingSet,
              .entered = Clause::MultithreadingBlock,
              .entered_late = Clause::MultithreadingObject,
              .left = Clause::MultithreadingRestore,
              .left_on_error = Clause::MultithreadingRestore,
              .left_late = Clause::MultithreadingObject,
              .entered_twice = Clause::MultithreadingObject,
              .left_unentered = Clause::MultithreadingObject,
              .applied = Clause::MultithreadingDecoratorLeak,
              .other_flags = Clause::MultithreadingOtherFlags};
    // Its other two flags share the history of the first.
    case Wrapper::Kind::Autocast:
      return {.flag = Flag::Autocast,
              .sets_on_entry = true,
              .made = Clause::AutocastEnter,
              .entered = Clause::AutocastEnter,
              .entered_late = Clause::AutocastEnter,
              .left = Clause::AutocastRestore,
              .left_on_error = Clause::AutocastRestore,
              .left_late = Clause::AutocastRestore,
              .entered_twice = Clause::AutocastSharedGuard,
              .left_unentered = Clause::AutocastObject,
              .applied = Clause::AutocastDecorator,
              .other_flags = Clause::AutocastEnter};
#define GUARD(name, ...)
#define SIBLING(name, ...)  \
  case Wrapper::Kind::name: \
    return clauses_of_sibling(row_of(kind));
#define DECORATOR(name, ...)
#include "spec/language/wrappers.def"
#undef DECORATOR
#define DECORATOR(name, ...) case Wrapper::Kind::name:
#include "spec/language/wrappers.def"
#undef GUARD
#undef DECORATOR
      break;
  }
  throw std::logic_error("this decorator is not a guard");
}

// The clause by which inference_mode writes a flag, if the inference clauses do not speak of it.
constexpr std::optional<Clause> own_inference_clause(Flag flag) {
  switch (flag) {
    case Flag::Multithreading: return Clause::MultithreadingInference;
    case Flag::ViewReplay:
    case Flag::GradLayout: return Clause::SiblingInference;
    case Flag::Autocast:
    case Flag::AutocastDtype:
    case Flag::AutocastCache:
    case Flag::Grad:
    case Flag::Inference:
    case Flag::ForwardGrad: break;
  }
  return std::nullopt;
}

}  // namespace gradspec::engine::blame
