#include "harness/python/expressions.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <stdexcept>

#include "spec/language/operators.hpp"
#include "spec/language/walk.hpp"
#include "spec/language/wrappers.hpp"

namespace gradspec::python {
std::string Expressions::operand(const Operand& operand) const {
  switch (operand.kind) {
    case Operand::Kind::Null: return "None";
    case Operand::Kind::Boolean: return bool_literal(operand.number != 0);
    case Operand::Kind::Number: return number_literal(operand.number);
    case Operand::Kind::Text: return string_literal(operand.text);
    case Operand::Kind::Name: break;
  }
  return name(operand.text);
}

std::string Expressions::wrapper(const Wrapper& wrapper) const {
  if (wrapper.kind == Wrapper::Kind::Named) return name(wrapper.name);
  if (wrapper.kind == Wrapper::Kind::Compile) {
    if (compilation_ == nullptr) return "";
    const bool fullgraph = wrapper.arguments.front() == Setting::On;
    return fullgraph && runtime_.profile().traces ? "compiled_fullgraph" : "compiled";
  }
  const WrapperRow& row = row_of(wrapper.kind);
  if (!row.python.empty()) return std::string(row.python);
  std::vector<std::string> values;
  for (std::size_t i = 0; i < row.parameters.size(); ++i) {
    const Setting given = wrapper.arguments.at(i);
    const std::string dtype(dtype_name(given));
    values.push_back(given == row.parameters[i].fallback ? ""
                     : dtype.empty()                     ? datum_literal(datum_of(given))
                                                         : spelled("dtype_named", {dtype}));
  }
  std::string text = spelled(row.name, values);
  if (wrapper.bare && text.ends_with("()")) text.resize(text.size() - 2);
  return text;
}

std::string Expressions::arguments(const Statement& statement) const {
  std::string text;
  const auto add = [&](const std::string& argument) {
    text.append(text.empty() ? "" : ", ") += argument;
  };
  for (const Operand& argument : statement.args) add(operand(argument));
  for (const Binding& argument : statement.kwargs)
    add(name(argument.name) + "=" + operand(argument.value));
  return text;
}

// A dictionary from each function's or parameter's identifier to its name, where the two differ.
std::string Expressions::renamed() const {
  std::map<std::string, std::string> names;
  const auto add = [&](const std::string& written) {
    if (name(written) != written) names[string_literal(name(written))] = string_literal(written);
  };
  for_each_statement(program_.body, [&](const Statement& statement) {
    if (opens_scope(statement) && !is_special_method(statement.name)) add(statement.name);
    for (const std::string& parameter : statement.params) add(parameter);
    for (const std::string& parameter : statement.keyword_only) add(parameter);
  });
  std::string entries;
  for (const auto& [from, to] : names)
    entries += fmt::format("{}{}: {}", entries.empty() ? "" : ", ", from, to);
  return entries.empty() ? "" : "{" + entries + "}";
}

std::string Expressions::renamed_in(Field field) const {
  const bool holds_names = field == Field::Name || field == Field::Qualname ||
                           field == Field::Code || field == Field::Signature ||
                           field == Field::Annotations;
  return holds_names ? renamed() : "";
}

// A tensor is read after the program. If it may change by then, a number is copied and a flag is
// read at once.
std::string Expressions::traced_reading(Field field, const std::string& value,
                                        bool may_change) const {
  const FieldRow& row = row_of(field);
  if (const std::string names = renamed_in(field); !names.empty())
    return fmt::format("[as_written, {}_of({}), {}]", row.name, value, names);
  if (field != Field::Value && row.about != FieldRow::About::Tensor) return reading(field, value);
  if (!may_change) return fmt::format("later({}_of, {})", row.name, value);
  if (field == Field::Value) return fmt::format("later(value_of, copy_of({}))", value);
  if (field == Field::Gradient) return fmt::format("later(value_of, copy_of_gradient({}))", value);
  return reading(field, value);
}

std::string Expressions::reading(Field field, const std::string& value) const {
  for (const FlagRow& row : kFlags) {
    if (row.field == field) return spelled(row.spelling);
  }
  std::string call = fmt::format("{}_of({})", row_of(field).name, value);
  const std::string names = renamed_in(field);
  return names.empty() ? call : fmt::format("as_written({}, {})", call, names);
}

std::string Expressions::probe(const Statement& statement) const {
  const bool is_compiled = compilation_ != nullptr && compilation_->probes.contains(&statement);
  const bool is_traced = is_compiled && runtime_.profile().traces;
  const bool calls_back = is_compiled && !is_traced;
  const std::string label = string_literal(statement.name);
  std::string text = "probe(" + label;
  if (is_traced) text += ", grad=" + spelled("grad_enabled");
  if (statement.reads.none()) return calls_back ? "look(" + label + ')' : text + ')';
  const std::string value = operand(statement.value.value_or(Operand{}));
  if (calls_back)
    return fmt::format("look_at({}, {}, \"{}\")", label, value,
                       fmt::join(names_of(statement.reads), " "));
  for (const FieldRow& row : field_table()) {
    const std::size_t index = index_of(row.field);
    if (!statement.reads[index]) continue;
    text += fmt::format(
        ", {}={}", row.name,
        is_traced ? traced_reading(row.field, value, compilation_->probes.at(&statement)[index])
                  : reading(row.field, value));
  }
  return text += ')';
}

std::string Expressions::taken(const Statement& get) const {
  for (const FlagRow& row : kFlags) {
    if (row.name == get.word) return spelled(row.spelling);
  }
  const std::string key = get.word == "value"     ? "number"
                          : get.word == "grad_fn" ? "has_grad_fn"
                                                  : get.word;
  const Operand tensor = get.value.value_or(Operand{});
  return spelled(key, {tensor.is_name() ? operand(tensor) : "(" + operand(tensor) + ")"});
}

std::string Expressions::computed(const Statement& compute) const {
  const std::string& sign = compute.word;
  std::string left = operand(compute.args[0]);
  const std::string right = operand(compute.args[1]);
  if (sign == "**" && left.starts_with('-')) left = "(" + left + ")";
  if (sign == "-") return spelled("subtract", {left, right});
  if (sign == "/") return spelled("divide", {left, right});
  if (sign == "**") return spelled("power", {left, right});
  const std::string text = fmt::format("{} {} {}", left, sign, right);
  // Comparing tensors gives a tensor.
  return is_comparison(sign) && !is_identity(sign) ? "bool(" + text + ")" : text;
}

std::string Expressions::of(const Statement& statement) const {
  const auto subject = [&] { return name(statement.name); };
  const auto value = [&] { return operand(statement.value.value_or(Operand{})); };
  const auto then_value = [&] { return statement.value ? " " + value() : ""; };
  const auto other = [&] { return statement.other.empty() ? "" : name(statement.other); };
  const auto create_graph = [&] { return bool_literal(statement.create_graph); };
  // That create_graph retains the graph is the framework's to decide.
  const auto retain_graph = [&] {
    return statement.create_graph && !statement.retain_graph ? "None"
                                                             : bool_literal(statement.retain_graph);
  };
  // An option that is not set is left out, as an older release may not know it.
  const auto if_set = [](bool option, const char* value = "True") { return option ? value : ""; };
  const std::string_view key = row_of(statement.op).key();
  switch (statement.op) {
    case Op::Probe: return probe(statement);
    case Op::SetGradEnabled: return spelled("set_mode", {bool_literal(statement.enabled)});
    case Op::SetGradFrom: return spelled("set_mode", {value()});
    case Op::SetForwardGrad: return spelled("set_forward_grad", {bool_literal(statement.enabled)});
    case Op::Make: return wrapper(statement.guard);
    case Op::Enter: return subject() + ".__enter__()";
    case Op::Exit: return subject() + ".__exit__(None, None, None)";
    case Op::Drop: return "del " + subject();
    case Op::Call: return fmt::format("{}({})", subject(), arguments(statement));
    case Op::Return: return "return" + then_value();
    case Op::Raise: return "raise " + statement.word;
    case Op::Yield: return "yield" + then_value();
    case Op::YieldFrom: return "yield from " + subject();
    case Op::Next: return fmt::format("next({})", subject());
    case Op::Send: return fmt::format("{}.send({})", subject(), value());
    case Op::Throw: return fmt::format("{}.throw({}())", subject(), statement.word);
    case Op::Close: return subject() + ".close()";
    case Op::Await: return "await " + subject();
    case Op::Pause: return "await asyncio.sleep(0)";
    case Op::Finish: return fmt::format("finish({})", subject());
    case Op::HandOver: return subject() + ".hand_over()";
    case Op::HandBack: return "hand_back()";
    case Op::CallWrapped: return "wrapped(*args, **kwargs)";
    case Op::Method: return fmt::format("{}.{}", subject(), method_name(statement.word));
    case Op::Unwrap: return subject() + ".__wrapped__";
    case Op::GraphBreak: return runtime_.profile().graph_break;
    case Op::KernelError:
      return compilation_ != nullptr ? "keep(" + spelled("kernel_error") + ")"
                                     : spelled("kernel_error");
    case Op::Tuple:
      return fmt::format("({}{})", arguments(statement), statement.args.size() == 1 ? "," : "");
    case Op::Item: return fmt::format("{}[{}]", subject(), statement.count);

    case Op::Matrix:
    case Op::Tensor:
      return spelled(statement.word.empty() ? key : statement.word,
                     {float_literal(statement.value.value_or(Operand{}).number),
                      bool_literal(statement.requires_grad)});
    case Op::Add: return operand(statement.args[0]) + " + " + operand(statement.args[1]);
    case Op::Mul: return operand(statement.args[0]) + " * " + operand(statement.args[1]);
    case Op::SetMaterializeGrads:
    case Op::SetRequiresGrad: return spelled(key, {subject(), bool_literal(statement.enabled)});
    case Op::Backward: return spelled(key, {subject(), create_graph(), retain_graph()});
    case Op::Grad: return spelled(key, {subject(), other(), create_graph(), retain_graph()});
    case Op::Hook: return spelled(key, {subject(), other()});
    case Op::Apply: return fmt::format("{}.apply({})", subject(), arguments(statement));
    case Op::Save:
    case Op::SaveForForward:
    case Op::MarkDirty:
    case Op::MarkNonDifferentiable: return spelled(key, {subject(), arguments(statement)});
    case Op::Saved:
    case Op::NeedsInputGrad: return spelled(key, {subject(), std::to_string(statement.count)});
    case Op::Remember: return fmt::format("{}.note = {}", subject(), value());
    case Op::Recall: return subject() + ".note";
    case Op::Optimizer:
      if (statement.word == "own") return spelled("own_optimizer", {other()});
      return spelled(statement.differentiable ? "differentiable_optimizer" : key,
                     {statement.word, other()});
    case Op::UserOptimizer:
      return spelled(key, {subject(), other(), bool_literal(statement.differentiable)});
    case Op::Step: return fmt::format("{}.step({})", subject(), other());
    case Op::Clone:
    case Op::View:
    case Op::Detach:
    case Op::RetainGrad:
    case Op::Numpy:
    case Op::GradientOf: return spelled(key, {subject()});
    case Op::Part: return spelled(statement.word, {subject()});
    case Op::MulInto:
      return spelled(key, {subject(), operand(statement.args[0]), operand(statement.args[1])});
    case Op::AddInPlace:
    case Op::MulInPlace:
    case Op::SetGradient: return spelled(key, {subject(), value()});

    case Op::Transform:
      return spelled("func_" + statement.word, {other(), value(), if_set(statement.strict)});
    case Op::Functional:
      return spelled("functional_" + statement.word,
                     {other(), value(), create_graph(), if_set(statement.strict),
                      if_set(statement.vectorize)});
    case Op::CustomOp: return spelled(key, {"operator_name()", subject()});
    case Op::RegisterAutograd: return spelled(key, {subject(), other(), value()});
    case Op::Pullback: return spelled(key, {subject(), value()});
    case Op::Checkpoint:
    case Op::CheckpointUnder:
      return spelled(key,
                     {subject() + (statement.args.empty() && statement.kwargs.empty() ? "" : ", ") +
                          arguments(statement),
                      statement.op == Op::Checkpoint ? bool_literal(statement.reentrant) : other(),
                      if_set(statement.no_early_stop, "False")});
    case Op::MatMul:
    case Op::MatrixOp:
      return spelled(statement.word.empty() ? key : statement.word,
                     {operand(statement.args[0]), operand(statement.args[1])});
    case Op::ModuleHook:
      return spelled(statement.word + "_hook", {subject(), other(), if_set(statement.prepend)});

    case Op::Let: return value();
    case Op::Get: return taken(statement);
    case Op::Compute: return computed(statement);
    case Op::Guard: return spelled(statement.word, {value()});
    case Op::Decorate: {
      const std::string decorator =
          statement.decorators.empty() ? "" : wrapper(statement.decorators.front());
      return decorator.empty() ? subject() : fmt::format("{}({})", decorator, subject());
    }
    // The prefix keeps it from the attributes that a framework gives a meaning.
    case Op::SetAttribute:
      return fmt::format("{}.note_{} = {}", subject(), name(statement.word), value());
    case Op::Attribute: return fmt::format("{}.note_{}", subject(), name(statement.word));

    case Op::If:
    case Op::Repeat:
    case Op::With:
    case Op::GlobalHook:
    case Op::KeepVersion:
    case Op::For:
    case Op::AsyncFor:
    case Op::Try:
    case Op::Def:
    case Op::Recurse:
    case Op::Thread:
    case Op::Spawn:
    case Op::Decorator:
    case Op::Class:
    case Op::Function:
    case Op::GuardClass:
    case Op::ModuleClass:
    case Op::OptimizerClass: break;
  }
  throw std::logic_error(fmt::format("'{}' takes several lines, so render.cpp must write it", key));
}

}  // namespace gradspec::python
