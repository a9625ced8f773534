// Which clause answers for a value or an event. The rules say here what they are about to do, or
// have done. Nothing here changes what a program sees.
#pragma once

#include <set>

#include "spec/engine/tape.hpp"

namespace gradspec::engine::blame {

// A clause applies.
inline void cite(Machine& machine, Clause rule) { machine.cite(rule); }
// It also decides which code runs next.
inline void steer(Machine& machine, Clause rule) { machine.steer(rule); }
// It says that the mode stays as it is.
inline void keep_mode(Machine& machine, Clause rule) { machine.history().keep(machine.cite(rule)); }
// It hands a value on.
inline Value passed_by(const Value& value, Clause rule) { return value.passed_by(rule); }
inline Arguments passed_by(Arguments arguments, Clause rule) {
  for (Value& value : arguments.positional) value = value.passed_by(rule);
  for (auto& [name, value] : arguments.keywords) value = value.passed_by(rule);
  return arguments;
}

// modes.cpp
void program_started(Machine& machine);
void thread_made(Machine& machine, Thread& thread);
void grad_set(Machine& machine, const Mode& before, const Value& value);
void grad_refused(Machine& machine);
void setting_forward_grad(Machine& machine);
void other_flags_kept(Machine& machine, Flag changed, Clause rule);
// For a rule that sets grad around a call, and then leaves no trace.
void grad_put_back(Machine& machine, const ModeHistory& before);

// guards.cpp. `before` is the mode that the guard's rule met.
Flag flag_of(const Guard& guard);
void guard_made(Machine& machine, Guard& guard, const Mode& before);
void guard_held(Machine& machine, const Guard& guard);
void guard_entered(Machine& machine, Guard& guard, const Mode& before, std::optional<Clause> rule);
Clause leaving_guard(Machine& machine, Guard& guard, const Completion& outcome);
void guard_left(Machine& machine, Guard& guard, const Mode& before, Clause rule);
Completion passed_through_guard(Machine& machine, const Completion& outcome);
void guard_applied(Machine& machine, Guard& guard, const Mode& before);

// decorators.cpp
Clause guarding(Machine& machine, const Wrapper& spelled, Object& decorated);
void guarded(Machine& machine, Function& wrapper, Clause rule);
Value warned(Machine& machine, bool was_guarded);
void method_found(Machine& machine, const Instance& instance);
void calling_method(Machine& machine, const Instance& instance);
Arguments calling_user_wrapper(Machine& machine, const Function& wrapper,
                               const Arguments& arguments);
void became_manager(Generator& generator);

// One call of a function under a guard.
class GuardedCall {
 public:
  GuardedCall(Machine& machine, Function& wrapper) : machine_(machine), wrapper_(wrapper) {}

  Clause entry();
  Arguments passed_in(const Arguments& arguments);
  Completion passed_out(Completion outcome);
  std::optional<Clause> exit();

 private:
  Machine& machine_;
  Function& wrapper_;
  int number_ = 0;
  bool has_arguments_ = false;
};

// generators.cpp
void guarded_generator_made(Machine& machine, Generator& generator);
void delegating(Machine& machine, const Generator& inner);

// One resume of any generator or coroutine, from just before its body runs.
class SharedMode {
 public:
  SharedMode(Machine& machine, const Generator& generator);
  void body_stopped();

 private:
  bool overrides_block(Flag flag) const;

  Machine& machine_;
  const Generator& generator_;
  std::optional<Clause> rule_;
  ModeHistory resumers_;
  ModeHistory given_;  // The same mode, as the body gets it.
  bool was_open_ = false;
};

// The resumes of one generator that a guard drives.
class GuardedResumes {
 public:
  GuardedResumes(Machine& machine, const Function& wrapper, Generator& inner);

  Clause entry(const Completion& message);
  void entered();
  Completion passed_in(Completion message) const;
  Clause exit();

 private:
  Machine& machine_;
  const Generator& inner_;
  Flag flag_;  // The guard's own.
  Clause rule_ = Clause::GeneratorResume;
  Mode given_;
  std::optional<Clause> lost_mode_;  // The rule by which a mode that the body set is not kept.
};

// tensors.cpp. `why` explains whether an operation is recorded.
Attribution recording(Machine& machine, Inputs inputs, bool recorded);
void tensor_made(Machine& machine, Tensor& tensor);
void made_by_factory(Machine& machine, Tensor& tensor);
void made_by(Tensor& tensor, Clause rule);
void computed(Tensor& result, Inputs inputs, bool recorded, const Attribution& why);
void node_made(Machine& machine, Node& node, Inputs inputs, const Attribution& why);
void view_made(Machine& machine, Tensor& view, const Tensor& original);
void detached(Machine& machine, Tensor& alias, const Tensor& original);
void viewed(Machine& machine, Tensor& view, const Tensor& original, bool records);
void view_recorded(Node& node, const Tensor& view);
void view_refreshed(Tensor& view);
void changing(Machine& machine, Tensor& tensor, bool recorded, const Attribution& why);
void change_refused(Tensor& tensor, const Completion& refusal);
void change_recorded(Tensor& tensor, const Attribution& why);
void writing(Machine& machine, Tensor& tensor, const Input& other);
void written_by(Tensor& tensor, const Tensor& source, Clause rule);
Attribution number_of(const Tensor& tensor, Clause rule);
// For a step that is refused where an operation would be recorded.
Attribution escaping(Machine& machine, Inputs inputs, Clause rule);
void inference_tensor_written(Machine& machine, Tensor& tensor);
Attribution frozen(Machine& machine, const Tensor& tensor);
Attribution setting_requires_grad(Machine& machine, const Tensor& tensor);
void requires_grad_set(Machine& machine, Tensor& tensor, const Attribution& why);
inline const Attribution& of(const Node& node) { return node.blame; }
inline const Attribution& of(const Value& value) { return value.blame; }
inline const Attribution& of(const Tensor& tensor) { return tensor.blame; }
// A rule that is made of other steps answers for the tensor that they give.
Completion given_by(Machine& machine, Completion outcome, Clause rule);
void wrapped(Tensor& wrapper, const Tensor& inner);
void met_under_layer(Machine& machine, const Layer& layer, const Operation& operation);

// backward.cpp
Attribution no_graph(Machine& machine, const Tensor& tensor);
Attribution freed(const Node& node, const Saved& saved);
void retaining(Tensor& tensor);
// For the zero that stands for the derivative of an output that does not depend on the input.
Tensor& unconnected(Tensor& zero, const Tensor& output, const Value& of_pass = {});
void hook_added(Machine& machine, const Tensor& tensor);
void ran_in_backward(Machine& machine, const Mode& before);
void added_to_gradient(Tensor& sum, const Tensor& added);
Attribution of_gradient(const Tensor& tensor);
Value gradient_of(const Tensor& tensor, Value gradient);

// One backward pass.
class Pass {
 public:
  Pass(Machine& machine, const PassOptions& options, const Tensor& output);

  void found(const Node& node);
  void planned(const std::vector<Node*>& needed, bool hooks_run_in_vain);
  void setting_mode();
  void chose(const Node& node, const std::vector<Node*>& others);
  void ran(Node& node, bool needed);
  void delivering(const Tensor* gradient);
  Completion ending(Completion outcome);
  Value captured(Tensor* gradient);

 private:
  void blame_result(Tensor& gradient);
  void doubt_gradients_beside(const Node& node);
  void end_doubts();

  Machine& machine_;
  const PassOptions& options_;
  ModeHistory caller_;
  Attribution blame_;
  std::vector<Tensor*> leaves_;
  std::vector<Tensor*> retaining_;
  std::vector<Tensor*> doubted_;
  std::set<const Object*> with_code_;  // Nodes with hooks or a custom backward, and checkpoints.
  bool may_raise_ = false;
  bool has_refusal_ = false;
  bool changed_mode_ = false;
  bool chose_ = false;  // Between nodes that were ready together.
};

// functions.cpp
void keywords_refused(Machine& machine);
void applied(Machine& machine, Node& node, bool recorded);
ModeHistory starting_forward(Machine& machine);
Value starting_setup(Machine& machine, Tuple& inputs);
void ending_phases(Machine& machine, Node& node, const ModeHistory& caller);
void phases_ended(Machine& machine, const ModeHistory& caller);
void phases_ran(Machine& machine, const Arguments& arguments);
Completion forward_called(Machine& machine, const Completion& outcome);
struct OutputFacts {
  bool marked;  // As not differentiable.
  bool differentiable;
  bool keeps_history;
  bool is_repeated;
};
void output_made(Machine& machine, const Node& node, Tensor& output, const OutputFacts& facts);
Value needs_input_grad(Machine& machine, const Node& context, int index, Value answer);
ModeHistory starting_once_differentiable(Machine& machine);
void left_without_refusal(Machine& machine, const Value& result);

// optimizers.cpp
ModeHistory starting_step(Machine& machine);
void ending_step(Machine& machine, const Instance& optimizer, const ModeHistory& before);
ModeHistory starting_closure(Machine& machine);
Completion closure_ended(Machine& machine, Completion outcome);
Completion updated(Machine& machine, Tensor& parameter, Completion outcome);

// readings.cpp: what a probe reads. `value` holds the tensor or the function.
Attribution flag_read(Machine& machine, Flag flag);
Attribution flag_taken(Machine& machine, Flag flag);  // By the program, and not by a probe.
Value derived(Value result, const Value& left, const Value& right);
void branching_on(Machine& machine, const Value& value);
Attribution number_read(const Value& value);
Attribution history_read(const Value& value);
Attribution inference_read(const Value& value);
Attribution dtype_read(const Value& value);
Attribution gradient_read(const Value& value);
void tensor_probed(Tensor& tensor);
Attribution metadata_read(const Value& value, Field field);
Value unwrapped(Machine& machine, const Function& wrapper, Value wrapped);

}  // namespace gradspec::engine::blame
