// inference-tensor.yaml: what inference mode adds to the rules of tensor.cpp.
#include <algorithm>

#include "spec/engine/blame/blame.hpp"
#include "spec/engine/rules/rules.hpp"

namespace gradspec::engine {

// inference-tensor.made
void set_inference_of_new(Machine& machine, Tensor& tensor) {
  tensor.inference = machine.is_on(Flag::Inference);
}

// inference-tensor.alias: the mode has no say.
void set_inference_of_alias(Tensor& alias, const Tensor& original) {
  alias.inference = original.inference;
}

// inference-tensor.not-recorded. Outside the mode, an operation on inference tensors alone is not
// recorded either (inference-tensor.requires-grad). A number counts as a normal tensor
// (inference-tensor.beside-constant).
bool inference_prevents_recording(const Machine& machine, Inputs inputs) {
  return machine.is_on(Flag::Inference) || std::ranges::all_of(inputs, is_inference);
}

// inference-tensor.saved
Completion check_may_save(Machine& machine, const Input& input, const Node& node) {
  if (!is_inference(input)) return {};
  return machine.raise(ErrorKind::InferenceSaved, Clause::InferenceTensorSaved, blame::of(node));
}

// inference-tensor.frozen. The error comes only after the write (inference-tensor.refused-write),
// and not at all for what was detached outside the mode (inference-tensor.detached-write).
Completion check_may_have_written(Machine& machine, Tensor& tensor) {
  if (!tensor.inference) return {};
  blame::inference_tensor_written(machine, tensor);
  if (machine.is_on(Flag::Inference) || tensor.counts_versions) return {};
  return machine.raise(ErrorKind::InferenceInPlace, blame::frozen(machine, tensor));
}

// inference-tensor.frozen
Completion check_may_require_grad(Machine& machine, const Tensor& tensor) {
  if (!tensor.inference || machine.is_on(Flag::Inference)) return {};
  return machine.raise(ErrorKind::InferenceRequiresGrad, blame::frozen(machine, tensor));
}

}  // namespace gradspec::engine
