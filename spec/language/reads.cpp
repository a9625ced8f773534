#include "spec/language/reads.hpp"

#include <algorithm>
#include <map>

#include "spec/language/walk.hpp"

namespace gradspec {
namespace {

FieldSet fields_of_thread() {
  FieldSet fields;
  return fields.set(index_of(Field::Inference)).set(index_of(Field::ForwardGrad));
}

}  // namespace

bool needs_value(Field field) {
  const FieldRow::About about = row_of(field).about;
  return about != FieldRow::About::Thread && about != FieldRow::About::End;
}

void read_what_is_expected(Program& program, const Trace& expect) {
  std::map<std::string_view, FieldSet> named;
  for (const Event& event : expect) {
    FieldSet& fields = named[event.label];
    for (const Reading& reading : event.readings) {
      if (reading.field != Field::Grad) fields.set(index_of(reading.field));
    }
  }
  for_each_statement(program.body, [&](Statement& probe) {
    if (probe.op != Op::Probe) return;
    if (const auto fields = named.find(probe.name); fields != named.end())
      probe.reads = fields->second;
    if (!probe.value) probe.reads &= fields_of_thread();
  });
  program.end_reads = named[kEndLabel] & fields_of_thread();
}

void read_defaults(Program& program) {
  bool inference = false;
  bool forward_grad = false;
  bool tensors = false;
  const auto is_inference = [](const Wrapper& guard) {
    return guard.kind == Wrapper::Kind::InferenceMode;
  };
  for_each_statement(program.body, [&](const Statement& statement) {
    inference = inference || is_inference(statement.guard) ||
                std::ranges::any_of(statement.decorators, is_inference);
    forward_grad = forward_grad || statement.op == Op::SetForwardGrad;
    tensors = tensors || statement.op == Op::Tensor;
  });

  program.end_reads.reset()
      .set(index_of(Field::Inference), inference)
      .set(index_of(Field::ForwardGrad), forward_grad);
  FieldSet of_tensor;
  of_tensor.set(index_of(Field::RequiresGrad))
      .set(index_of(Field::GradFn))
      .set(index_of(Field::IsInference), inference);
  for_each_statement(program.body, [&](Statement& probe) {
    if (probe.op != Op::Probe) return;
    probe.reads |= program.end_reads;
    if (!probe.value) {
      probe.reads &= fields_of_thread();
      return;
    }
    probe.reads.set(index_of(Field::Value));
    if (tensors && probe.value->is_name()) probe.reads |= of_tensor;
  });
}

}  // namespace gradspec
