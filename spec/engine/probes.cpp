// Probes, and the `end` event.
#include <fmt/format.h>

#include <bit>
#include <cmath>

#include "spec/engine/blame/blame.hpp"
#include "spec/engine/rules/rules.hpp"
#include "spec/language/wrappers.hpp"

namespace gradspec::engine {
namespace {

using Seen = std::optional<std::pair<Datum, Attribution>>;

std::string describe(const Activity& activity) {
  if (const auto* function = cast<Function>(activity.held);
      activity.kind == Activity::Kind::Decorator) {
    if (function->guard == nullptr) return "@" + function->user_guard->type->code->name + "()";
    return "@" + to_string(Wrapper{function->guard->type(), function->guard->spelled->arguments});
  }
  if (activity.statement == nullptr) return "";
  const Statement& statement = *activity.statement;
  switch (activity.kind) {
    case Activity::Kind::Guard: return "with " + to_string(statement.guard);
    case Activity::Kind::Call: return statement.name + "()";
    case Activity::Kind::Thread: return "thread";
    case Activity::Kind::Framework:
      return fmt::format("{} {}", row_of(statement.op).key(),
                         statement.name.empty() ? statement.word : statement.name);
    case Activity::Kind::Decorator:
    case Activity::Kind::Resume:
    case Activity::Kind::Try:
    case Activity::Kind::Loop: break;
  }
  return "";
}

std::vector<std::string> nesting_of(const Activity* top) {
  std::vector<std::string> names;
  for (; top != nullptr; top = top->outer) {
    if (std::string name = describe(*top); !name.empty())
      names.insert(names.begin(), std::move(name));
  }
  return names;
}

void add(Machine& machine, Field field, Datum&& datum, const Attribution& blame) {
  if (const auto* text = std::get_if<std::string>(&datum))
    machine.prediction.text_bytes += text->size();
  Reading& reading = machine.prediction.trace.back().readings.emplace_back();
  reading.field = field;
  // Most are bools, and moving a whole variant costs several times as much.
  if (const bool* flag = std::get_if<bool>(&datum)) {
    reading.datum.emplace<bool>(*flag);
  } else {
    reading.datum = std::move(datum);
  }
  machine.prediction.blames.push_back(blame);
  machine.prediction.exercised.set(index_of(blame.rule));
}

void log_event(Machine& machine, const Statement* probe, const FieldSet& reads) {
  Prediction& prediction = machine.prediction;
  if (prediction.trace.empty()) {
    prediction.trace.reserve(8);
    prediction.explanations.reserve(8);
    prediction.blames.reserve(24);
  }
  prediction.trace.push_back({probe != nullptr ? probe->name : std::string(kEndLabel)});
  prediction.text_bytes += prediction.trace.back().label.size();
  prediction.trace.back().readings.reserve(reads.count() + (probe != nullptr ? 1 : 2));
  Explanation& explanation = prediction.explanations.emplace_back();
  explanation.probe = probe;
  explanation.cause = machine.take_cause();
  explanation.first_blame = prediction.blames.size();
  if (machine.options.nesting) explanation.nesting = nesting_of(machine.top);

  for (const FlagRow& row : kFlags) {
    if (row.flag != Flag::Grad && !reads[index_of(row.field)]) continue;
    add(machine, row.field, datum_of(machine.mode()[row.flag]),
        blame::flag_read(machine, row.flag));
  }
}

Seen read_number(const Tensor& tensor, const Attribution& blame) {
  if (std::isnan(tensor.storage->value)) return std::nullopt;
  return {{tensor.storage->value, blame}};
}

Seen read_value(const Value& value) {
  if (const auto* tensor = value.as<Tensor>())
    return read_number(*tensor, blame::number_read(value));
  if (const auto* flag = std::get_if<bool>(&value.data)) return {{*flag, value.blame}};
  if (const auto* number = value.number()) return {{*number, value.blame}};
  if (const auto* text = std::get_if<std::string_view>(&value.data))
    return {{std::string(*text), value.blame}};
  if (value.is_null()) return {{Datum{}, value.blame}};
  const auto* generator = value.as<Generator>();
  const char* kind = "other";
  if (value.as<Tuple>() != nullptr) kind = "tuple";
  if (value.as<Function>() != nullptr || value.as<Decorator>() != nullptr ||
      value.as<Pullback>() != nullptr)
    kind = "function";
  if (generator != nullptr && generator->form == Generator::Form::Plain) kind = "generator";
  return {{Opaque{kind}, value.blame}};
}

Seen read_length(const Value& value) {
  const auto* tuple = value.as<Tuple>();
  return {
      {tuple != nullptr ? Datum{static_cast<double>(tuple->items.size())} : Datum{}, value.blame}};
}

Seen read_gradient(const Value& value) {
  const Tensor* gradient = value.as<Tensor>()->gradient;
  if (gradient == nullptr) return {{Datum{}, blame::gradient_read(value)}};
  return read_number(*gradient, blame::gradient_read(value));
}

// checkpoint.other-steps: that decorator gives an object, which need not look like a function.
bool is_checkpointed(const Function& function) {
  const auto* inner = cast<Function>(function.wrapped);
  return function.form == Function::Form::Checkpointed ||
         (inner != nullptr && is_checkpointed(*inner));
}

Seen read_field(const Value& value, const FieldRow& row) {
  const auto* tensor = value.as<Tensor>();
  const auto of_tensor = [&](auto read) -> Seen {
    if (tensor == nullptr) return {{Datum{}, value.blame}};
    return shows(*tensor, row.field) ? read() : std::nullopt;
  };
  const auto of_function = [&](metadata::Answer (*read)(const Function&)) -> Seen {
    if (is_checkpointed(*value.as<Function>())) return std::nullopt;
    metadata::Answer answer = read(*value.as<Function>());
    if (!answer) return std::nullopt;
    return {{std::move(*answer), blame::metadata_read(value, row.field)}};
  };
  switch (row.field) {
    case Field::Value: return read_value(value);
    case Field::Length: return read_length(value);
    case Field::RequiresGrad:
      return of_tensor([&] { return Seen{{requires_grad(*tensor), blame::history_read(value)}}; });
    case Field::GradFn:
      return of_tensor([&] {
        return Seen{{tensor->grad_fn.node != nullptr, blame::history_read(value)}};
      });
    case Field::IsInference:
      return of_tensor([&] { return Seen{{tensor->inference, blame::inference_read(value)}}; });
    case Field::Gradient: return of_tensor([&] { return read_gradient(value); });
    case Field::Dtype:
      return of_tensor([&] {
        return Seen{{datum_of(tensor->layout.dtype), blame::dtype_read(value)}};
      });
    case Field::Name: return of_function(metadata::name);
    case Field::Qualname: return of_function(metadata::qualname);
    case Field::Doc: return of_function(metadata::doc);
    case Field::Documented: return of_function(metadata::documented);
    case Field::Module: return of_function(metadata::module_name);
    case Field::Annotations: return of_function(metadata::annotations);
    case Field::Signature: return of_function(metadata::signature);
    case Field::Defaults: return of_function(metadata::defaults);
    case Field::TypeParams: return of_function(metadata::type_params);
    case Field::Code: return of_function(metadata::code);
    case Field::Wrapped: return of_function(metadata::wrapped);
    case Field::Tagged: return of_function(metadata::tagged);
    case Field::IsGenerator:
      return of_function(metadata::is_generator);
      // These are not read from a value.
#define FLAG(name, ...) case Field::name:
#include "spec/language/modes.def"
#undef FLAG
    case Field::Error: break;
  }
  return std::nullopt;
}

Completion check_may_read(Machine& machine, Tensor& tensor, const FieldSet& reads) {
  if (reads[index_of(Field::Value)] && (is_batched(&tensor) || is_under_vmap(machine)))
    return machine.unspecified(Clause::TransformOtherSteps);
  if (requires_grad(tensor) && is_batch_unclear(machine))
    return machine.unspecified(Clause::TransformOtherSteps);
  return refresh_unless_stale(machine, tensor, reads[index_of(Field::GradFn)]);
}

}  // namespace

Completion run_probe(const Step& step) {
  Machine& machine = step.machine;
  const FieldSet& reads = step.statement.reads;
  if (machine.prediction.trace.size() >= kMaxEvents) {
    return machine.trap(
        fmt::format("the program logs more than the limit of {} events", kMaxEvents));
  }
  if (machine.prediction.text_bytes > kMaxTextBytes) {
    return machine.trap(
        fmt::format("the program logs more than the limit of {} MiB of text", kMaxTextBytes >> 20));
  }
  const Value value = step.value();
  if (auto* tensor = value.as<Tensor>()) {
    if (const Completion may = check_may_read(machine, *tensor, reads); !may.ok()) return may;
  }

  log_event(machine, &step.statement, reads);
  if (!step.statement.value) return {};
  for (auto left = reads.to_ullong(); left != 0; left &= left - 1) {
    const FieldRow& row = row_of(kFields[std::countr_zero(left)]);
    if (row.about == FieldRow::About::Function && value.as<Function>() == nullptr) {
      return machine.trap(
          fmt::format("'{}' is read from a function, and this value is not one", row.name));
    }
    if (Seen seen = read_field(value, row))
      add(machine, row.field, std::move(seen->first), seen->second);
  }
  if (auto* tensor = value.as<Tensor>(); tensor != nullptr && reads[index_of(Field::RequiresGrad)])
    blame::tensor_probed(*tensor);
  return {};
}

Completion run_get(const Step& step) {
  Machine& machine = step.machine;
  const FieldRow& field = row_of(find_field(step.statement.word).value_or(Field::Grad));
  for (const FlagRow& row : kFlags) {
    if (row.field == field.field)
      return give({machine.is_on(row.flag), blame::flag_taken(machine, row.flag)});
  }
  const Value value = step.value();
  auto* tensor = value.as<Tensor>();
  if (tensor == nullptr)
    return machine.trap(fmt::format("'{}' is read from a tensor, and this is not one", field.name));
  const Completion may = check_may_read(machine, *tensor, FieldSet().set(index_of(field.field)));
  if (!may.ok()) return may;
  const Seen seen = read_field(value, field);
  if (!seen && tensor->layer != nullptr) return machine.unspecified(Clause::TransformOtherSteps);
  if (!seen) return machine.out_of_scope("using a number that an optimizer other than SGD gave");
  if (const auto* flag = std::get_if<bool>(&seen->first)) return give({*flag, seen->second});
  return give({std::get<double>(seen->first), seen->second});
}

void log_end(Machine& machine, const FieldSet& reads, const Completion& outcome) {
  log_event(machine, nullptr, reads);
  if (outcome.raised()) {
    add(machine, Field::Error, std::string(to_string(outcome.error)), outcome.value.blame);
  } else {
    add(machine, Field::Error, std::string(kNoError),
        by(machine.prediction.explanations.back().cause));
  }
}

}  // namespace gradspec::engine
