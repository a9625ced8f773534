#include "spec/engine/tape.hpp"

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
