// Names, blocks, guards, functions and errors.
#include <c10/core/GradMode.h>
#include <c10/core/InferenceMode.h>
#include <c10/util/ScopeExit.h>

#include "interpreter.hpp"

namespace adapter {
namespace {

// As in Python, a name that a function binds anywhere is its own everywhere.
void declare_names(const Json& block, Scope& scope) {
  for (const Json& statement : block) {
    if (statement["op"] == "def" || statement["op"] == "function") {
      scope.names[statement["name"]];
      continue;
    }
    if (statement.contains("as") && !statement["as"].is_null()) scope.names[statement["as"]];
    if (statement.contains("body")) declare_names(statement["body"], scope);
    if (statement["op"] == "try") {
      for (const Json& handler : statement["except"]) declare_names(handler["body"], scope);
      declare_names(statement["finally"], scope);
    }
  }
}

}  // namespace

Value Step::lookup(const std::string& name) const {
  for (const Scope* at = &scope; at != nullptr; at = at->outer) {
    const auto found = at->names.find(name);
    if (found == at->names.end()) continue;
    if (found->second) return *found->second;
    break;
  }
  throw Unsupported("C++ would not compile it: '" + name + "' is used before it has a value");
}

Value Step::evaluate(const Json& operand) const {
  if (operand.is_null()) return None();
  if (operand.contains("name")) return lookup(operand["name"]);
  const Json& literal = operand.at("literal");
  if (literal.is_boolean()) return literal.get<bool>();
  if (literal.is_number()) return literal.get<double>();
  if (literal.is_string()) return literal.get<std::string>();
  return None();
}

Values Step::arguments() const {
  Values values;
  for (const Json& operand : statement["args"]) values.push_back(evaluate(operand));
  return values;
}

void Step::bind(Value value) const {
  if (!statement["as"].is_null()) scope.names[statement["as"]] = std::move(value);
}

Interpreter::~Interpreter() {
  abandon_threads();
  // After create_graph a leaf and its gradient hold each other.
  for (Tensor& leaf : leaves_) {
    if (leaf.is_leaf() && leaf.grad().defined()) leaf.mutable_grad().reset();
  }
}

Json Interpreter::run(const Json& program, const Json& end_reads) {
  std::optional<std::string> error = "none";
  try {
    run_block(program, scopes_.emplace_back());
  } catch (...) {
    error = kind_of(std::current_exception());
    if (!error) throw;
  }
  log("end", end_reads, None());
  trace_.back()["error"] = *error;
  return std::move(trace_);
}

Interpreter::Returned Interpreter::run_block(const Json& block, Scope& scope) {
  for (const Json& statement : block) {
    if (Returned returned = run_statement({statement, scope})) return returned;
  }
  return std::nullopt;
}

Interpreter::Returned Interpreter::run_statement(const Step& step) {
  const auto& op = step["op"].get_ref<const std::string&>();
  if (op == "with") return run_with(step);
  if (op == "try") return run_try(step);
  if (op == "return") return step.evaluate(step["value"]);
  if (op == "raise") throw Raised(step["kind"].get<std::string>());

  if (op == "probe") {
    log(step["label"], step["read"], step.evaluate(step["value"]));
  } else if (op == "set_grad_enabled") {
    c10::GradMode::set_enabled(step["to"]);
  } else if (op == "set_forward_grad") {
    c10::AutogradState::get_tls_state().set_fw_grad_mode(step["to"]);
  } else if (op == "def") {
    step.scope.names[step["name"]] = define(step.statement, step.scope);
  } else if (op == "call") {
    const auto function = step.named<Closure>();
    step.bind(call(function, step.arguments()));
  } else if (op == "recurse") {
    step.bind(recurse(step));
  } else if (!run_tensor_statement(op, step) && !run_thread_statement(op, step) &&
             !run_custom_function_statement(op, step) && !run_optimizer_statement(op, step)) {
    throw Unsupported("C++ has nothing like `" + op + "`");
  }
  return std::nullopt;
}

// A `with` is a C++ scope: the guard's destructor restores the mode, on an exception too.
Interpreter::Returned Interpreter::run_with(const Step& step) {
  const Json& guard = step["guard"];
  const auto run_body = [&] {
    step.bind(None());
    return run_block(step["body"], step.scope);
  };
  if (guard["kind"] == "no_grad") {
    const c10::NoGradGuard no_grad;
    return run_body();
  }
  if (guard["kind"] == "enable_grad" || guard["kind"] == "set_grad_enabled") {
    const c10::AutoGradMode grad_mode(guard.value("mode", true));
    return run_body();
  }
  if (guard["kind"] == "inference_mode") {
    const c10::InferenceMode inference_mode(guard["mode"].get<bool>());
    return run_body();
  }
  throw Unsupported("a C++ guard cannot be entered apart from being made");
}

Interpreter::Returned Interpreter::run_try(const Step& step) {
  Returned returned;
  std::exception_ptr error;
  try {
    returned = run_handlers(step);
  } catch (...) {
    error = std::current_exception();
    if (!kind_of(error)) throw;
  }
  if (Returned overruling = run_block(step["finally"], step.scope)) return overruling;
  if (error) std::rethrow_exception(error);
  return returned;
}

Interpreter::Returned Interpreter::run_handlers(const Step& step) {
  try {
    return run_block(step["body"], step.scope);
  } catch (...) {
    const std::optional<std::string> kind = kind_of(std::current_exception());
    for (const Json& handler : step["except"]) {
      if (!kind || !catches(handler["error"], *kind)) continue;
      step.bind(*kind);
      return run_block(handler["body"], step.scope);
    }
    throw;
  }
}

Closure define(const Json& definition, Scope& scope) {
  if (!definition["decorators"].empty()) throw Unsupported("C++ has no decorators");
  return {&definition, &scope};
}

Value Interpreter::call(const Closure& function, Values arguments) {
  const Json& definition = *function.definition;
  const Json& params = definition["params"];
  if (params.size() != arguments.size()) {
    throw Unsupported("C++ would not compile it: a call has the wrong number of arguments");
  }
  Scope& scope = scopes_.emplace_back(Scope{{}, function.scope, &definition});
  declare_names(definition["body"], scope);
  for (std::size_t i = 0; i < params.size(); ++i) scope.names[params[i]] = std::move(arguments[i]);
  return run_block(definition["body"], scope).value_or(None());
}

Value Interpreter::recurse(const Step& step) {
  const Json& definition = *step.scope.definition;
  int& depth = recursions_[&definition];
  if (depth + 1 >= step["count"].get<int>()) return None();
  Values arguments;
  for (const Json& param : definition["params"]) arguments.push_back(step.lookup(param));
  ++depth;
  const auto leave = c10::make_scope_exit([&] { --depth; });
  return call(expect<Closure>(step.lookup(definition["name"])), std::move(arguments));
}

}  // namespace adapter
