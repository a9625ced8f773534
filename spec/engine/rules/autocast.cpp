// autocast.yaml.
#include <algorithm>
#include <cmath>

#include "spec/engine/blame/blame.hpp"
#include "spec/engine/rules/rules.hpp"

namespace gradspec::engine {
namespace {

// In the order of the guard's parameters.
constexpr std::array kOwnFlags = {Flag::Autocast, Flag::AutocastDtype, Flag::AutocastCache};

// autocast.other-steps
Completion leave_open(Machine& machine) { return machine.unspecified(Clause::AutocastOtherSteps); }

bool cache_is_another_threads(const Machine& machine) {
  return !machine.casts.empty() && machine.casts_thread != machine.thread;
}

// autocast.cache: the outermost block empties it.
Completion count_exit(Machine& machine) {
  int& open = machine.thread->open_autocasts;
  if (open == 0 || cache_is_another_threads(machine)) return leave_open(machine);
  if (--open == 0) machine.casts.clear();
  return {};
}

bool is_weight(const Tensor& tensor) {
  return tensor.layout == kMatrix && tensor.is_marked_leaf && tensor.base == nullptr;
}

// autocast.cache: a cast that is kept is recorded in any mode, because a later use may need that.
// It keeps its number when the weight changes (autocast.stale-cache).
Completion cast_weight(Machine& machine, Tensor& weight, const Layout& layout) {
  if (cache_is_another_threads(machine)) return leave_open(machine);
  const auto kept = std::ranges::find(machine.casts, &weight, &std::pair<Tensor*, Tensor*>::first);
  if (kept != machine.casts.end()) {
    if (kept->second->layout != layout) return leave_open(machine);
    const bool is_stale = kept->second->storage->value != weight.storage->value;
    return blame::given_by(machine, give(*kept->second),
                           is_stale ? Clause::AutocastStaleCache : Clause::AutocastCache);
  }
  const SettingFlag on(machine, Flag::Grad, Setting::On, Clause::AutocastCache);
  const Completion cast = convert(machine, weight, layout);
  if (cast.ok()) machine.casts.emplace_back(&weight, tensor_in(cast));
  machine.casts_thread = machine.thread;
  return cast;
}

// autocast.dtype
Completion cast_operand(Machine& machine, Tensor& tensor, bool in_backward) {
  const Layout layout{kMatrix.rank, machine.mode()[Flag::AutocastDtype]};
  if (!machine.is_on(Flag::Autocast) || tensor.layout == layout) return give(tensor);
  if (tensor.inference && requires_grad(tensor)) return leave_open(machine);
  if (!is_weight(tensor) || !machine.is_on(Flag::AutocastCache) || machine.is_on(Flag::Inference))
    return convert(machine, tensor, layout);
  // A backward formula takes the weight or its transpose, by its strides. Only the first is cached.
  return in_backward ? leave_open(machine) : cast_weight(machine, tensor, layout);
}

// autocast.policies: losses and distances are in float32, and a copy is in the wider of two dtypes.
Completion apply_policy(Machine& machine, std::string_view name, Tensor& left, Tensor& right) {
  const Layout low{kMatrix.rank, machine.mode()[Flag::AutocastDtype]};
  for (const Tensor* each : {&left, &right}) {
    const bool fits =
        each->layout == kMatrix || (machine.is_on(Flag::Autocast) && each->layout == low);
    if (!fits || each->inference || machine.thread->checkpoint != nullptr)
      return leave_open(machine);
  }
  const double distance = std::abs(left.storage->value - right.storage->value);
  if (distance * distance > kLargestValue ||
      !check_exact(machine, distance * distance, kMatrix).ok())
    return leave_open(machine);
  Tensor& result =
      name == "index_copy"
          ? make_tensor(machine, right.storage->value,
                        left.layout == right.layout ? left.layout : kMatrix)
          : make_tensor(machine, name == "cdist" ? distance : distance * distance, kMatrix);
  blame::cite(machine, Clause::AutocastPolicies);
  blame::made_by(result, Clause::AutocastPolicies);
  if (is_recorded(machine, std::array{Input{&left}, Input{&right}})) {
    Node& node = make_node(machine, Node::Form::Custom);
    node.edges = {edge_to(machine, left), edge_to(machine, right)};
    node.backward = [&machine](const std::vector<Value>& /*gradients*/) {
      return leave_open(machine);
    };
    result.grad_fn = {&node};
  }
  return give(blame::passed_by(Value{&result}, Clause::AutocastPolicies));
}

Node* context_in(const Arguments& arguments) {
  return arguments.positional.empty() ? nullptr : arguments.positional.front().as<Node>();
}

Completion call_with_cast_inputs(Machine& machine, Function& wrapper, Arguments arguments) {
  for (Value& argument : arguments.positional) {
    if (argument.as<Tuple>() != nullptr) return leave_open(machine);
    auto* tensor = argument.as<Tensor>();
    if (tensor == nullptr || tensor->layout.rank != kMatrix.rank || tensor->layout == kMatrix)
      continue;
    const Completion cast = convert(machine, *tensor, kMatrix);
    if (!cast.ok()) return cast;
    argument = cast.value;
  }
  return call(machine, *wrapper.wrapped, arguments);
}

}  // namespace

// autocast.object: what is left out is the thread's when the object is made.
void Autocast::make(Machine& machine, Guard& guard) {
  guard.wanted = machine.mode();
  for (std::size_t i = 0; i < kOwnFlags.size(); ++i) {
    if (guard.argument(i) != Setting::Unset) guard.wanted[kOwnFlags.at(i)] = guard.argument(i);
  }
  // autocast.float32
  if (guard.wanted[Flag::AutocastDtype] != Setting::Float32) return;
  blame::steer(machine, Clause::AutocastFloat32);
  guard.wanted[Flag::Autocast] = Setting::Off;
}

// autocast.enter. A second entry overwrites what the first has saved (autocast.shared-guard).
Completion Autocast::enter(Machine& machine, Guard& guard) {
  guard.saved = machine.mode();
  for (const Flag flag : kOwnFlags) machine.mode()[flag] = guard.wanted[flag];
  machine.thread->open_autocasts += 1;
  return {};
}

// autocast.restore
Completion Autocast::exit(Machine& machine, Guard& guard) {
  if (!guard.saved) return leave_open(machine);
  for (const Flag flag : kOwnFlags) machine.mode()[flag] = (*guard.saved)[flag];
  return count_exit(machine);
}

void Autocast::decorate(Machine& /*machine*/, Guard& /*guard*/) {}

// autocast.decorator: every call enters the one object, and a generator's body is not covered.
Completion wrap_in_autocast(Machine& machine, Guard& guard, Object& decorated) {
  auto* function = cast<Function>(&decorated);
  if (function == nullptr) return machine.out_of_scope("a class under autocast");
  Function& wrapper = wrap(machine, Function::Form::Autocast, *function);
  wrapper.guard = &guard;
  blame::keep_mode(machine, Clause::AutocastDecorator);
  return give(wrapper);
}

Completion call_under_autocast(Machine& machine, Function& wrapper, const Arguments& arguments) {
  const Doing doing(machine,
                    {.kind = Activity::Kind::Decorator, .held = &wrapper, .guard = wrapper.guard});
  enter_guard(machine, *wrapper.guard, Clause::AutocastDecorator);
  return exit_guard(machine, *wrapper.guard, call(machine, *wrapper.wrapped, arguments));
}

Completion under_autocast(Machine& machine, const Mode& mode, Clause rule,
                          const std::function<Completion()>& body) {
  const SettingFlag enabled(machine, Flag::Autocast, mode[Flag::Autocast], rule);
  const SettingFlag dtype(machine, Flag::AutocastDtype, mode[Flag::AutocastDtype], rule);
  const SettingFlag cache(machine, Flag::AutocastCache, mode[Flag::AutocastCache], rule);
  machine.thread->open_autocasts += 1;
  const Completion outcome = body();
  return count_exit(machine).ok() ? outcome : kStop;
}

// autocast.custom-fwd. It notes autocast's state on its first argument, which under setup_context
// is not the context (autocast.setup-context).
Completion call_custom_fwd(Machine& machine, Function& wrapper, const Arguments& arguments) {
  Node* context = context_in(arguments);
  if (context == nullptr && (arguments.positional.empty() || !arguments.keywords.empty() ||
                             arguments.positional.front().as<Tensor>() == nullptr))
    return leave_open(machine);
  blame::cite(machine, Clause::AutocastCustomFwd);
  Mode inside = machine.mode();
  if (wrapper.option != Setting::Unset) inside[Flag::Autocast] = Setting::Off;
  if (context != nullptr) context->autocast = inside;
  if (inside[Flag::Autocast] == machine.mode()[Flag::Autocast])
    return call(machine, *wrapper.wrapped, arguments);
  return under_autocast(machine, inside, Clause::AutocastCustomFwd,
                        [&] { return call_with_cast_inputs(machine, wrapper, arguments); });
}

// autocast.custom-bwd
Completion call_custom_bwd(Machine& machine, Function& wrapper, const Arguments& arguments) {
  const Node* context = context_in(arguments);
  if (context == nullptr) return machine.trap("'custom_bwd' is for a custom function's 'backward'");
  if (!context->autocast)
    return machine.raise(ErrorKind::AttributeError, Clause::AutocastSetupContext);
  Mode inside = *context->autocast;
  inside[Flag::AutocastCache] = machine.mode()[Flag::AutocastCache];
  return under_autocast(machine, inside, Clause::AutocastCustomBwd,
                        [&] { return call(machine, *wrapper.wrapped, arguments); });
}

// bfloat16 has eight bits, and float16 a small range. How others are rounded is left open.
Completion check_exact(Machine& machine, double value, const Layout& layout) {
  if (layout.dtype == Setting::Float64) return {};
  int exponent = 0;
  const double digits = std::ldexp(std::frexp(value, &exponent), layout == kMatrix ? 24 : 8);
  const bool in_range = layout == kMatrix || std::abs(exponent) < 14;
  return digits == std::floor(digits) && in_range ? Completion{} : leave_open(machine);
}

Completion matmul(Machine& machine, Tensor& left, Tensor& right, bool in_backward) {
  const int began = machine.serial;
  std::array<Tensor*, 2> operands{&left, &right};
  for (Tensor*& operand : operands) {
    const Completion cast = into(operand, cast_operand(machine, *operand, in_backward));
    if (!cast.ok()) return cast;
  }
  // backward.order: PyTorch casts them as two arguments of one C++ call.
  Node* first = operands[0]->grad_fn.node;
  Node* second = operands[1]->grad_fn.node;
  if (first != nullptr && second != nullptr && std::min(first->serial, second->serial) > began)
    second->twin = first;
  const Completion product = multiply(machine, {operands[0]}, {operands[1]});
  if (!product.ok()) return product;
  if (operands[0]->layout != operands[1]->layout)
    return machine.raise(ErrorKind::DtypeMismatch, Clause::AutocastDtype);
  if (Node* node = tensor_in(product)->grad_fn.node) node->is_matmul = true;
  blame::cite(machine, Clause::AutocastDtype);
  return product;
}

Completion run_matmul(const Step& step) {
  auto* left = step.value_of(step.statement.args[0]).as<Tensor>();
  auto* right = step.value_of(step.statement.args[1]).as<Tensor>();
  for (const Tensor* operand : {left, right}) {
    if (operand == nullptr || operand->layout.rank != kMatrix.rank)
      return step.machine.trap("this operation needs two matrices");
  }
  const std::string& name = step.statement.word;
  if (!name.empty() && name != "linear") return apply_policy(step.machine, name, *left, *right);
  // PyTorch transposes the weight first, and an inference tensor's view does not require grad.
  if (name == "linear" && right->inference && requires_grad(*right))
    return leave_open(step.machine);
  return matmul(step.machine, *left, *right, false);
}

}  // namespace gradspec::engine
