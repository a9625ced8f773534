#include "spec/engine/tape.hpp"

#include <algorithm>

namespace gradspec::engine {

Node& make_node(Machine& machine, Node::Form form) {
  auto& node = machine.make<Node>();
  node.form = form;
  node.serial = ++machine.serial;
  node.thread = machine.thread;
  return node;
}

bool requires_grad(const Tensor& tensor) {
  return tensor.is_marked_leaf || tensor.grad_fn.node != nullptr ||
         (tensor.base != nullptr && requires_grad(*tensor.base));
}

bool is_checkpointed(const Node& node) {
  return std::ranges::any_of(node.saved, [](const std::optional<Saved>& saved) {
    return saved && saved->checkpoint != nullptr;
  });
}

bool runs_code(const Node& node) {
  return node.form == Node::Form::Custom || !node.hooks.empty() || is_checkpointed(node);
}

Edge edge_to(Machine& machine, Tensor& tensor) {
  if (tensor.grad_fn.node != nullptr || !tensor.is_marked_leaf)
    return {tensor.grad_fn.node, tensor.grad_fn.output, tensor.layout};
  if (tensor.accumulator == nullptr) {
    tensor.accumulator = &make_node(machine, Node::Form::Accumulate);
    tensor.accumulator->leaf = &tensor;
  }
  return {tensor.accumulator, 0, tensor.layout};
}

}  // namespace gradspec::engine
