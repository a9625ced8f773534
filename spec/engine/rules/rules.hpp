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
#define SIBLING(name, ...) using name = Sibling;
#define DECORATOR(name, ...)
GUARD(Sibling)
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

// ../arithmetic.cpp says what each operation is, and has it performed.
std::optional<Input> input_of(const Value& value);
Completion add(Machine& machine, const Input& left, const Input& right);
Completion subtract(Machine& machine, const Input& left, const Input& right);
Completion multiply(Machine& machine, const Input& left, const Input& right);
Completion divide(Machine& machine, const Input& left, const Input& right);
Completion power(Machine& machine, const Input& base, const Input& exponent);
Completion logarithm(Machine& machine, const Input& input);
// `sign` is an arithmetic operator of `compute`.
Completion compute_on_tensors(Machine& machine, std::string_view sign, const Value& left,
                              const Value& right);
Completion scale(Machine& machine, Tensor& tensor, double factor);
Completion clone(Machine& machine, Tensor& tensor);
Completion convert(Machine& machine, Tensor& tensor, const Layout& layout);
Completion view(Machine& machine, Tensor& tensor);
Completion detach(Machine& machine, Tensor& tensor);
Tensor* only_tensor_in(const Arguments& arguments);
Completion run_arithmetic(const Step& step);

// tensor.cpp
Tensor& make_tensor(Machine& machine, double value, const Layout& layout = kScalar);
// Brings a view's history up to date after a change to its base. Every use of a tensor starts so.
// A view that was not recorded cannot be: the first leaves such a step open, and the second knows
// whether the step asks for the history.
Completion refresh(Machine& machine, Tensor& tensor);
Completion refresh_unless_stale(Machine& machine, Tensor& tensor, bool needs_history);
bool is_recorded(const Machine& machine, Inputs inputs);
// As if no transform were running.
Completion perform_plainly(Machine& machine, const Operation& operation);
Completion save(Machine& machine, const Input& input, const Node& node, std::optional<Saved>& into);
Tensor& make_view(Machine& machine, Tensor& tensor);  // With no history yet.
Tensor& make_detached(Machine& machine, Tensor& tensor);
// tensor += factor * other
Completion add_in_place(Machine& machine, Tensor& tensor, const Input& other, double factor = 1);
Completion multiply_in_place(Machine& machine, Tensor& tensor, Input other,
                             bool by_inverse = false);
// Where no operation on the tensor and `source` would be recorded.
Completion overwrite(Machine& machine, Tensor& tensor, const Input& source, double value);
Completion refuse_recorded_change(Machine& machine, Tensor& tensor, const Attribution& why);
Completion run_tensor(const Step& step);
Completion run_part(const Step& step);
Completion run_in_place(const Step& step);
Completion run_set_requires_grad(const Step& step);

// untracked.cpp
Completion run_numpy(const Step& step);
Completion run_mul_into(const Step& step);
Completion run_keep_version(const Step& step);

// inference-tensor.cpp
void set_inference_of_new(Machine& machine, Tensor& tensor);
void set_inference_of_alias(Tensor& alias, const Tensor& original);
bool inference_prevents_recording(const Machine& machine, Inputs inputs);
Completion check_may_save(Machine& machine, const Input& input, const Node& node);
Completion check_may_have_written(Machine& machine, Tensor& tensor);
Completion check_may_require_grad(Machine& machine, const Tensor& tensor);

// backward.cpp
// The result is the gradient of `options.input`, or null if the pass has not reached it.
Completion run_pass(Machine& machine, Tensor& output, const PassOptions& options);
// The same, but with zero for null, and for an output that does not require grad.
Completion derivative(Machine& machine, Tensor& output, const PassOptions& options);
Completion run_backward(const Step& step);
Completion run_gradient_of(const Step& step);
Completion run_set_gradient(const Step& step);
Completion run_hook(const Step& step);
Completion run_retain_grad(const Step& step);
Completion change_retained_output(Machine& machine, const Tensor& changed);
void note_possible_alias(const Machine& machine, const Tensor& gradient);
Completion accumulate(Machine& machine, Tensor& leaf, Tensor* gradient);
Completion unpack_saved(Machine& machine, const Node& node);
Completion unpack(Machine& machine, const Saved& saved, const Attribution& why);
Completion check_gradient(Machine& machine, const Value& value, int rank);
Completion call_in_backward(Machine& machine, Object& function, const Arguments& arguments);

// function.cpp
// Calls `phases` with grad off, and makes `node` the history of what they give, if that is
// recorded.
Completion record_call(Machine& machine, Node& node, const std::function<Completion()>& phases,
                       bool has_setup = false);
Node& make_context(Machine& machine, Class& function, std::vector<Value> inputs);
Completion run_setup(Machine& machine, Class& function, Node& context, const Value& output);
Completion apply_plainly(Machine& machine, Class& function, const std::vector<Value>& inputs);
Completion run_apply(const Step& step);
Completion differentiate_custom(Machine& machine, Node& node, Gradients& gradients);
Completion call_once_differentiable(Machine& machine, Function& wrapper,
                                    const Arguments& arguments);

// ../contexts.cpp has the statements on a custom function's context.
Completion run_save(const Step& step);
Completion run_saved(const Step& step);
Completion run_remember(const Step& step);
Completion run_recall(const Step& step);
Completion run_needs_input_grad(const Step& step);
Completion run_mark_non_differentiable(const Step& step);
Completion run_mark_dirty(const Step& step);
Completion run_set_materialize_grads(const Step& step);

// optimizer.cpp
Completion run_optimizer(const Step& step);
Completion run_step(const Step& step);
Completion call_with_step_mode(Machine& machine, Function& wrapper, const Arguments& arguments);
Completion call_built_in_step(Machine& machine, const Arguments& arguments);

// transform.cpp
Completion run_transform(const Step& step);
Completion run_pullback(const Step& step);
Completion call_pullback(Machine& machine, Pullback& pullback, const Arguments& arguments);
Completion check_step_under_layers(const Step& step);
Completion check_may_overwrite(Machine& machine, const Tensor& tensor);
bool has_escaped(const Tensor& tensor);
bool shows(const Tensor& tensor, Field field);

// ../layers.cpp performs operations and custom functions under the transforms that are running.
Layer& make_layer(Machine& machine, Layer::Form form);
bool is_batched(const Tensor* tensor);
bool is_under_vmap(const Machine& machine);
bool is_batch_unclear(const Machine& machine);
// Whether the specification follows this tensor into a transform.
bool may_enter(const Tensor& tensor);
Tensor& make_wrapper(Machine& machine, Layer& layer, Tensor& inner);
Tensor& lift(Machine& machine, Layer& layer, Tensor& tensor);
Tensor& unwrap(const Layer& layer, Tensor& tensor);
Completion perform(Machine& machine, Operation operation);
Completion apply(Machine& machine, Class& function, std::vector<Value> inputs);

// ../wrapper_changes.cpp
Completion change_wrapper(Machine& machine, Operation operation);

// ../generated_rule.cpp
Completion lack_rule(Machine& machine, const Class& function, Clause rule);
Completion apply_generated_rule(Machine& machine, Layer& layer, const Class& function,
                                const std::vector<Value>& inputs);
// Calls a custom function's method, or runs it over a batch if the function is such a rule.
Completion call_phase(Machine& machine, const Class& function, std::string_view name, Node& context,
                      const Arguments& arguments);
Tensor* as_item_of(Machine& machine, Layer* batch, Tensor* tensor);

// functional.cpp
Completion run_functional(const Step& step);

// operator.cpp
Completion run_custom_op(const Step& step);
Completion run_register_autograd(const Step& step);
Completion call_operator(Machine& machine, Operator& custom, const Arguments& arguments);

// checkpoint.cpp
Completion run_checkpoint(const Step& step);
Completion call_checkpointed(Machine& machine, Function& wrapper, const Arguments& arguments);
Completion hand_to_checkpoint(Machine& machine, Saved& saved);
Completion take_from_checkpoint(Machine& machine, const Saved& saved);
// What a program gets for it, once it has been unpacked.
Tensor* as_unpacked(const Saved& saved);

// autocast.cpp
Completion check_exact(Machine& machine, double value, const Layout& layout);
Completion matmul(Machine& machine, Tensor& left, Tensor& right, bool in_backward);
Completion run_matmul(const Step& step);
// Runs `body` under a new guard that sets autocast's flags as they are in `mode`.
Completion under_autocast(Machine& machine, const Mode& mode, Clause rule,
                          const std::function<Completion()>& body);
Completion wrap_in_autocast(Machine& machine, Guard& guard, Object& decorated);
Completion call_under_autocast(Machine& machine, Function& wrapper, const Arguments& arguments);
Completion call_custom_fwd(Machine& machine, Function& wrapper, const Arguments& arguments);
Completion call_custom_bwd(Machine& machine, Function& wrapper, const Arguments& arguments);

// user.cpp
Completion enter_user_guard(Machine& machine, Instance& guard);
Completion exit_user_guard(Machine& machine, Instance& guard, const Completion& outcome);
Completion wrap_in_user_guard(Machine& machine, Instance& guard, Function& decorated);
Completion under_user_guard(Machine& machine, Function& wrapper,
                            const std::function<Completion()>& body);

// module.cpp
Completion run_module_hook(const Step& step);
Completion run_global_hook(const Step& step);
bool may_refuse_attribute(const Instance& module, std::string_view name, const Value& value);
Completion call_module(Machine& machine, Instance& module, const Arguments& arguments);

}  // namespace gradspec::engine
