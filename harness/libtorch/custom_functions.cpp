// One torch::autograd::Function, whose forward and backward run a program's blocks.
#include <c10/util/ScopeExit.h>

#include <utility>

#include "interpreter.hpp"

namespace adapter {
namespace {

using torch::autograd::AutogradContext;
using torch::autograd::variable_list;

// What `apply` was given. It goes in as a first argument that is not a tensor.
struct Application : torch::CustomClassHolder {
  Interpreter* interpreter = nullptr;
  CustomFunction function{};
  Context* context = nullptr;
  Values inputs;
  bool gave_tuple = false;

  Value run(const Closure& method, AutogradContext* real, Values arguments) const {
    AutogradContext* const before = std::exchange(context->real, real);
    const auto leave = c10::make_scope_exit([&] { context->real = before; });
    arguments.insert(arguments.begin(), context);
    return interpreter->call(method, std::move(arguments));
  }
};

Values items_of(const Value& value) {
  const auto* tuple = std::get_if<std::shared_ptr<Tuple>>(&value);
  return tuple != nullptr ? (*tuple)->items : Values{value};
}

struct ProgramFunction : torch::autograd::Function<ProgramFunction> {
  template <class... Tensors>
  static variable_list forward(AutogradContext* real, c10::intrusive_ptr<Application> application,
                               const Tensors&... /*inputs*/) {
    real->saved_data["application"] = c10::IValue::make_capsule(application);
    const Value result =
        application->run(application->function.forward, real, std::move(application->inputs));
    application->gave_tuple = std::holds_alternative<std::shared_ptr<Tuple>>(result);
    variable_list outputs;
    for (const Value& output : items_of(result)) {
      if (!std::holds_alternative<Tensor>(output)) {
        throw Unsupported("a C++ custom function can return only tensors");
      }
      outputs.push_back(std::get<Tensor>(output));
    }
    return outputs;
  }

  static variable_list backward(AutogradContext* real, const variable_list& gradients) {
    const auto application = c10::static_intrusive_pointer_cast<Application>(
        real->saved_data["application"].toCapsule());
    Values arguments;
    for (const Tensor& gradient : gradients) arguments.push_back(or_none(gradient));
    const Value result = application->run(application->function.backward, real, arguments);
    variable_list results = {Tensor()};  // For the Application.
    for (const Value& gradient : items_of(result)) results.push_back(or_undefined(gradient));
    return results;
  }
};

constexpr std::size_t kMaxInputs = 6;

// C++ fixes the number of arguments when it compiles, so this adds them one at a time. To libtorch
// an empty optional is an input that is not a tensor.
template <class... Tensors>
variable_list apply_to_inputs(const c10::intrusive_ptr<Application>& application,
                              const Tensors&... tensors) {
  constexpr std::size_t kSoFar = sizeof...(Tensors);
  if (kSoFar == application->inputs.size()) return ProgramFunction::apply(application, tensors...);
  if constexpr (kSoFar < kMaxInputs) {
    const auto* next = std::get_if<Tensor>(&application->inputs[kSoFar]);
    return apply_to_inputs(application, tensors...,
                           next != nullptr ? c10::optional<Tensor>(*next) : c10::nullopt);
  }
  throw Unsupported("this adapter is compiled for custom functions of up to six inputs");
}

Value apply_function(const Step& step, Interpreter& interpreter, Context& context) {
  const auto application = c10::make_intrusive<Application>();
  application->interpreter = &interpreter;
  application->function = step.named<CustomFunction>();
  application->context = &context;
  application->inputs = step.arguments();
  const variable_list outputs = apply_to_inputs(application);
  if (!application->gave_tuple) return outputs.at(0);
  return std::make_shared<Tuple>(Tuple{{outputs.begin(), outputs.end()}});
}

CustomFunction define_custom_function(const Step& step) {
  std::map<std::string, Closure> methods;
  for (const Json& method : step["methods"]) methods[method["name"]] = define(method, step.scope);
  if (methods.size() != 2 || !methods.contains("forward") || !methods.contains("backward")) {
    throw Unsupported("a C++ custom function has `forward` and `backward`, and nothing else");
  }
  return {methods["forward"], methods["backward"]};
}

AutogradContext& real_context(const Step& step) {
  AutogradContext* const real = step.named<Context*>()->real;
  if (real == nullptr) throw Unsupported("a C++ context is valid only in forward and backward");
  return *real;
}

variable_list tensor_arguments(const Step& step) {
  variable_list tensors;
  for (const Value& value : step.arguments()) tensors.push_back(or_undefined(value));
  return tensors;
}

template <class T>
T indexed(const std::vector<T>& items, const Step& step) {
  const auto index = step["index"].get<std::size_t>();
  if (index >= items.size()) throw Unsupported("an index out of range is undefined in C++");
  return items[index];
}

}  // namespace

bool Interpreter::run_custom_function_statement(const std::string& op, const Step& step) {
  if (op == "function") {
    step.scope.names[step["name"]] = define_custom_function(step);
  } else if (op == "apply") {
    step.bind(apply_function(step, *this, contexts_.emplace_back()));
  } else if (op == "tuple") {
    step.bind(std::make_shared<Tuple>(Tuple{step.arguments()}));
  } else if (op == "item") {
    step.bind(indexed(step.named<std::shared_ptr<Tuple>>()->items, step));
  } else if (op == "save") {
    real_context(step).save_for_backward(tensor_arguments(step));
  } else if (op == "saved") {
    step.bind(or_none(indexed(real_context(step).get_saved_variables(), step)));
  } else if (op == "remember") {
    step.named<Context*>()->note = step.evaluate(step["value"]);
  } else if (op == "recall") {
    const std::optional<Value>& note = step.named<Context*>()->note;
    if (!note) throw Unsupported("C++ has no AttributeError for a note that was never made");
    step.bind(*note);
  } else if (op == "mark_non_differentiable") {
    real_context(step).mark_non_differentiable(tensor_arguments(step));
  } else if (op == "mark_dirty") {
    real_context(step).mark_dirty(tensor_arguments(step));
  } else if (op == "set_materialize_grads") {
    real_context(step).set_materialize_grads(step["to"].get<bool>());
  } else {
    return false;
  }
  return true;
}

}  // namespace adapter
