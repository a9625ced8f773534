// Probes, and the `end` event.
#include <fmt/format.h>

#include <cmath>

#include "spec/engine/rules.hpp"
#include "spec/engine/tape.hpp"
#include "spec/language/wrappers.hpp"

namespace gradspec::engine {
namespace {

using Seen = std::optional<std::pair<Datum, Blame>>;

std::string describe(const Activity& activity) {
  if (const auto* function = cast<Function>(activity.held);
      activity.kind == Activity::Kind::Decorator) {
    return "@" + to_string(Wrapper{function->guard_type, {on_if(function->guard_mode)}});
  }
  if (activity.statement == nullptr) return "";
  const Statement& statement = *activity.statement;
  switch (activity.kind) {
    case Activity::Kind::Guard: return "with " + to_string(statement.guard);
    case Activity::Kind::Call: return statement.name + "()";
    case Activity::Kind::Thread: return "thread";
    case Activity::Kind::Framework:
      return fmt::format("{} {}", row_of(statement.op).key(), statement.name);
    default: return "";
  }
}

std::vector<std::string> nesting_of(const Activity* top) {
  std::vector<std::string> names;
  for (; top != nullptr; top = top->outer) {
    if (std::string name = describe(*top); !name.empty())
      names.insert(names.begin(), std::move(name));
  }
  return names;
}

void add(Machine& machine, Field field, Datum datum, const Blame& blame) {
  if (const auto* text = std::get_if<std::string>(&datum))
    machine.prediction.text_bytes += text->size();
  machine.prediction.trace.back().readings.push_back({field, std::move(datum)});
  machine.prediction.blames.push_back(blame);
  machine.prediction.exercised.set(index_of(blame.rule));
}

void add_flag(Machine& machine, Field field, Flag& flag) {
  add(machine, field, flag.on, flag.blame);
  flag.seen = true;
  if (flag.blame.witness == Blame::kNoWitness) {
    flag.blame.witness = static_cast<std::int16_t>(machine.prediction.trace.size() - 1);
  }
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
  prediction.explanations.push_back({probe, machine.take_cause(), prediction.blames.size()});
  if (machine.options.nesting) prediction.explanations.back().nesting = nesting_of(machine.top);

  Mode& mode = machine.mode();
  add_flag(machine, Field::Grad, mode.grad);
  if (mode.grad.on && mode.inference.on)
    prediction.blames.back() = by(machine.mention(Clause::GuardInInference));
  if (reads[index_of(Field::Inference)]) add_flag(machine, Field::Inference, mode.inference);
  if (reads[index_of(Field::ForwardGrad)]) add_flag(machine, Field::ForwardGrad, mode.forward_grad);
}

// The rule that handed a tensor on comes first: it may have handed on another.
Blame blame_of(const Value& value, const Blame& own) {
  return value.blame.rule == Clause::ModeControlFlow ? own.after(value.blame)
                                                     : value.blame.after(own);
}

Seen read_number(const Tensor& tensor, const Blame& blame) {
  if (std::isnan(tensor.storage->value)) return std::nullopt;
  return {{tensor.storage->value, blame}};
}

Seen read_value(const Value& value) {
  if (const auto* tensor = value.as<Tensor>())
    return read_number(*tensor, blame_of(value, tensor->storage->blame));
  if (const auto* flag = std::get_if<bool>(&value.data)) return {{*flag, value.blame}};
  if (const auto* number = value.number()) return {{*number, value.blame}};
  if (const auto* text = std::get_if<std::string_view>(&value.data))
    return {{std::string(*text), value.blame}};
  if (value.is_null()) return {{Datum{}, value.blame}};
  const auto opaque = [&](const char* kind) { return Seen{{Opaque{kind}, value.blame}}; };
  switch (value.object()->kind) {
    case Object::Kind::Tuple: return opaque("tuple");
    case Object::Kind::Function:
    case Object::Kind::Decorator: return opaque("function");
    case Object::Kind::Generator:
      return opaque(value.as<Generator>()->form == Generator::Form::Plain ? "generator" : "other");
    default: return opaque("other");
  }
}

std::pair<bool, Node*> history_of(const Tensor& tensor) {
  return {requires_grad(tensor), tensor.grad_fn.node};
}

Seen read_tensor(const Value& value, Field field) {
  const auto* tensor = value.as<Tensor>();
  if (tensor == nullptr) return {{Datum{}, value.blame}};
  // If a probe has found its history right before, only the rule that handed it on is left.
  const Blame recording = tensor->probed == history_of(*tensor) ? blame_of(value, tensor->blame)
                                                                : tensor->blame.after(value.blame);
  switch (field) {
    case Field::RequiresGrad: return {{requires_grad(*tensor), recording}};
    case Field::GradFn: return {{tensor->grad_fn.node != nullptr, recording}};
    case Field::IsInference:
      return {{tensor->inference, tensor->inference_blame.after(value.blame)}};
    default: break;
  }
  const Blame blame = tensor->gradient_blame.after(recording);
  if (tensor->gradient == nullptr) return {{Datum{}, blame}};
  return read_number(*tensor->gradient, blame.after(tensor->gradient->storage->blame));
}

Seen read_field(const Value& value, const FieldRow& row) {
  if (row.field == Field::Value) return read_value(value);
  if (row.field == Field::Length) {
    const auto* tuple = value.as<Tuple>();
    return {{tuple != nullptr ? Datum{static_cast<double>(tuple->items.size())} : Datum{},
             value.blame}};
  }
  if (row.about == FieldRow::About::Tensor) return read_tensor(value, row.field);
  const auto read = read_metadata(*value.as<Function>(), row.field);
  if (!read) return std::nullopt;
  return {{read->first, by(read->second).after(value.blame)}};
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
  if (auto* tensor = value.as<Tensor>(); tensor != nullptr && !refresh(machine, *tensor).ok())
    return kStop;

  log_event(machine, &step.statement, reads);
  if (!step.statement.value) return {};
  for (const FieldRow& row : field_table().subspan(index_of(Field::Value))) {
    if (!reads[index_of(row.field)]) continue;
    if (row.about == FieldRow::About::Function && value.as<Function>() == nullptr) {
      return machine.trap(
          fmt::format("'{}' is read from a function, and this value is not one", row.name));
    }
    if (Seen seen = read_field(value, row))
      add(machine, row.field, std::move(seen->first), seen->second);
  }
  if (auto* tensor = value.as<Tensor>(); tensor != nullptr && reads[index_of(Field::RequiresGrad)])
    tensor->probed = history_of(*tensor);
  return {};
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
