// What each clause says happens. Each file here goes with the file of its name in spec/clauses.
// Whatever is in `blame::` changes nothing that a program can see, so a reader may skip it.
#pragma once

#include "spec/engine/interpreter.hpp"
#include "spec/engine/tape.hpp"

namespace gradspec::engine {

// Every guard has four rules: what happens when it is made, entered, left, and applied to a
// function. A guard that lacks one does not link.
#define GUARD(name, ...)                                     \
  struct name {                                              \
    static void make(Machine& machine, Guard& guard);        \
    static Completion enter(Machine& machine, Guard& guard); \
    static Completion exit(Machine& machine, Guard& guard);  \
    static void decorate(Machine& machine, Guard& guard);    \
  };
#define DECORATOR(name, ...)
#include "spec/language/wrappers.def"
#undef GUARD
#undef DECORATOR

// mode.cpp
void start_main_thread(Machine& machine);
Completion set_grad(Machine& machine, const Value& value);
Completion set_forward_grad(Machine& machine, bool on);

// guard.cpp
Completion run_with(const Step& step);

// object.cpp
Completion run_make(const Step& step);
Completion run_guard(const Step& step);
Completion exit_without_entry(Machine& machine, const Guard& guard);

// inference.cpp
Mode with_inference(Mode mode, Setting inference);
Completion release_guard(Machine& machine, Guard& guard);

// decorator.cpp. `evaluated` is the guard or the user's decorator that stands after `@`.
Completion apply_decorator(Machine& machine, const Wrapper& spelled, Object* evaluated,
                           Object& decorated);
Completion call_decorator(Machine& machine, const Decorator& decorator, const Arguments& arguments);
Completion call_guarded(Machine& machine, Function& wrapper, const Arguments& arguments);
Completion call_cached(Machine& machine, Function& wrapper, const Arguments& arguments);
Completion call_context_manager(Machine& machine, Function& wrapper, const Arguments& arguments);
Completion enter_manager(Machine& machine, Manager& manager);
Completion exit_manager(Machine& machine, Manager& manager, const Completion& outcome);

// metadata.cpp
void show_metadata_of(Function& wrapper, const Function& wrapped);
Completion run_unwrap(const Step& step);
bool is_optimizers_step(const Function& function);
const Function& unbound(const Function& function);
namespace metadata {
using Answer = std::optional<Datum>;  // None where the specification leaves it open.
Answer name(const Function& function);
Answer qualname(const Function& function);
Answer doc(const Function& function);
Answer documented(const Function& function);
Answer module_name(const Function& function);
Answer annotations(const Function& function);
Answer signature(const Function& function);
Answer type_params(const Function& function);
Answer defaults(const Function& function);
Answer code(const Function& function);
Answer wrapped(const Function& function);
Answer tagged(const Function& function);
Answer is_generator(const Function& function);
}  // namespace metadata

// generator.cpp
Completion make_guarded_generator(Machine& machine, Function& wrapper, const Arguments& arguments);
Completion drive_guarded(Machine& machine, Generator& wrapper);
// `yield from`, or `await`.
Completion delegate(Machine& machine, Generator& inner);
Completion release_generator(Machine& machine, Generator& generator);

// async.cpp
bool is_plain_generator(const Function& function);
Completion run_await(const Step& step);
Completion run_pause(const Step& step);
Completion run_finish(const Step& step);

// thread.cpp
Completion run_thread(const Step& step);
Completion run_spawn(const Step& step);
Completion hand_over(Machine& machine, Thread& thread);
Completion hand_back(Machine& machine);

// tensor.cpp
Tensor& make_tensor(Machine& machine, double value);
// Brings a view's history up to date after a change to its base. Every use of a tensor starts so.
Completion refresh(Machine& machine, Tensor& tensor);
Completion add(Machine& machine, const Input& left, const Input& right);
Completion multiply(Machine& machine, const Input& left, const Input& right);
Completion divide(Machine& machine, const Input& left, const Input& right);
Completion power(Machine& machine, const Input& base, const Input& exponent);
Completion logarithm(Machine& machine, const Input& input);
// `sign` is an arithmetic operator of `compute`.
Completion compute_on_tensors(Machine& machine, std::string_view sign, const Value& left,
                              const Value& right);
Completion scale(Machine& machine, Tensor& tensor, double factor);
Completion clone(Machine& machine, Tensor& tensor);
Tensor& make_view(Machine& machine, Tensor& tensor);  // With no history yet.
Completion view(Machine& machine, Tensor& tensor);
Tensor& detach(Machine& machine, Tensor& tensor);
// tensor += factor * other
Completion add_in_place(Machine& machine, Tensor& tensor, const Input& other, double factor = 1);
Completion run_tensor(const Step& step);
Completion run_arithmetic(const Step& step);
Completion run_in_place(const Step& step);
Completion run_set_requires_grad(const Step& step);

// inference-tensor.cpp
void set_inference_of_new(Machine& machine, Tensor& tensor);
void set_inference_of_alias(Tensor& alias, const Tensor& original);
bool inference_prevents_recording(const Machine& machine, Inputs inputs);
Completion check_may_save(Machine& machine, const Input& input, const Node& node);
Completion check_may_have_written(Machine& machine, Tensor& tensor);
Completion check_may_require_grad(Machine& machine, const Tensor& tensor);

// backward.cpp
Completion run_backward(const Step& step);
Completion run_gradient_of(const Step& step);
Completion run_set_gradient(const Step& step);
Completion run_hook(const Step& step);
Completion accumulate(Machine& machine, Tensor& leaf, Tensor* gradient);
Completion check_saved(Machine& machine, const Node& node);
Completion check_gradient(Machine& machine, const Value& value);
Completion call_in_backward(Machine& machine, Object& function, const Arguments& arguments);

// function.cpp
Completion run_apply(const Step& step);
Completion run_save(const Step& step);
Completion run_saved(const Step& step);
Completion run_remember(const Step& step);
Completion run_recall(const Step& step);
Completion run_needs_input_grad(const Step& step);
Completion run_mark_non_differentiable(const Step& step);
Completion differentiate_custom(Machine& machine, Node& node, Gradients& gradients);
Completion call_once_differentiable(Machine& machine, Function& wrapper,
                                    const Arguments& arguments);

// optimizer.cpp
Completion run_optimizer(const Step& step);
Completion run_step(const Step& step);
Completion call_with_step_mode(Machine& machine, Function& wrapper, const Arguments& arguments);
Completion call_built_in_step(Machine& machine, const Arguments& arguments);

}  // namespace gradspec::engine
