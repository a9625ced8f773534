// The state of one run, and the record of the rules that it follows.
#pragma once

#include <array>
#include <map>
#include <memory_resource>
#include <string>
#include <utility>

#include "spec/engine/engine.hpp"
#include "spec/engine/objects.hpp"

namespace gradspec::engine {

class Machine {
  // Most programs' objects fit here, which spares them the heap.
  std::array<std::byte, 8192> first_objects_;
  std::pmr::monotonic_buffer_resource arena_{first_objects_.data(), first_objects_.size()};

 public:
  Machine(StackPool& stacks, const EngineOptions& options);
  ~Machine();
  Machine(const Machine&) = delete;
  Machine& operator=(const Machine&) = delete;

  // Objects live until the run ends. lifetime.cpp works out when Python would free them.
  template <typename T>
  T& make() {
    T* object = new (arena_.allocate(sizeof(T), alignof(T))) T();
    objects.push_back(object);
    return *object;
  }

  // The running thread's.
  Mode& mode() { return thread->state.mode; }
  bool is_on(Flag flag) const { return thread->state.mode.is_on(flag); }
  ModeHistory& history() { return thread->state; }

  // Notes that a rule applied, and gives it back.
  Clause cite(Clause rule) { return note(rule, 1, mode()); }
  // The same for a rule that met the mode `met`, and has changed it since.
  Clause cite(Clause rule, const Mode& met) { return note(rule, 1, met); }
  // The same for a rule that decides which code runs next.
  Clause steer(Clause rule) { return note(rule, 2, mode()); }
  // The same for a rule that decides only a value, and so is never to blame for a missing event.
  Clause mention(Clause rule) {
    prediction.exercised.set(index_of(rule));
    return rule;
  }

  Completion raise(ErrorKind error, Attribution blame);
  Completion raise(ErrorKind error, Clause rule) { return raise(error, by(rule)); }
  // `source` explains the state that the rule met.
  Completion raise(ErrorKind error, Clause rule, const Attribution& source) {
    return raise(error, by(rule).after(source));
  }
  Completion unspecified(Clause rule);
  Completion trap(std::string message);
  // A trap for what PyTorch allows, but no clause describes.
  Completion out_of_scope(std::string_view what);

  // The rule to blame if the next event is not the expected one. Taking it starts afresh.
  Clause take_cause();
  Clause cause() const { return cause_; }

  StackPool& stacks;
  const EngineOptions& options;
  Prediction prediction;
  std::pmr::vector<Object*> objects{&arena_};
  std::vector<Object*> perhaps_held;  // A wrapper, a loop or a graph may still refer to these.
  std::vector<Object*> scratch;
  std::vector<Tensor*> retaining;  // Those that `retain_grad` was called on.
  Scope* globals = nullptr;
  Thread* thread = nullptr;
  Activity* top = nullptr;
  std::pmr::map<const Statement*, int> recursions{
      &arena_};  // Calls that `recurse` has open, by def.
  Position position;
  int steps = 0;
  int strands = 0;          // Started, and not finished.
  int backward_passes = 0;  // In progress.
  int pass = 0;             // The serial of the innermost.
  int operators = 0;
  int transforms = 0;  // Running, on any thread.
  std::vector<ModuleHook> global_hooks;
  int global_hook_changes = 0;
  std::vector<std::pair<Tensor*, Tensor*>> casts;  // Autocast's cache, from weight to cast,
  const Thread* casts_thread = nullptr;            // and the thread that has filled it.
  bool has_layers = false;                         // There is or was one.
  int serial = 0;                                  // Orders tensors and graph nodes by age.
  // An error has left a step half done, so this rule leaves every later step open.
  std::optional<Clause> left_half_done;
  bool may_need_clean_up = false;
  bool stopped = false;

 private:
  Clause note(Clause rule, int weight, const Mode& met);

  Clause cause_ = Clause::ModeControlFlow;
  int cause_weight_ = 0;
};

// Gives a variable a value while it is in scope.
template <typename T>
class Holding {
 public:
  Holding(T& variable, std::type_identity_t<T> value)
      : variable_(variable), before_(std::exchange(variable, value)) {}
  ~Holding() { variable_ = before_; }
  Holding(const Holding&) = delete;
  Holding& operator=(const Holding&) = delete;

 private:
  T& variable_;
  T before_;
};

// Sets one of the thread's flags by a rule, and puts it back at the end of its scope.
class SettingFlag {
 public:
  SettingFlag(Machine& machine, Flag flag, Setting value, Clause rule);
  ~SettingFlag();
  SettingFlag(const SettingFlag&) = delete;
  SettingFlag& operator=(const SettingFlag&) = delete;

 private:
  ModeHistory& state_;
  Flag flag_;
  Setting before_;
  FlagHistory history_;
};

// Keeps an activity open while it is in scope.
class Doing {
 public:
  Doing(Machine& machine, const Activity& what) : activity(what), machine_(machine) {
    link(activity, machine.top);
    machine.top = &activity;
  }
  ~Doing() { machine_.top = activity.outer; }
  Doing(const Doing&) = delete;
  Doing& operator=(const Doing&) = delete;

  static void link(Activity& activity, Activity* outer);

  Activity activity;

 private:
  Machine& machine_;
};

}  // namespace gradspec::engine
