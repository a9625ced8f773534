// Who answers for a gradient, and for the mode in a backward pass.
#include <algorithm>
#include <utility>

#include "spec/engine/blame/blame.hpp"

namespace gradspec::engine::blame {
namespace {

// Whether a pass runs operations that an earlier one freed, none of which had saved anything.
bool survives_freeing(const std::vector<Node*>& needed) {
  bool any_freed = false;
  for (const Node* node : needed) {
    if (!node->freed || node->leaf != nullptr) continue;
    if (!node->saved.empty()) return false;
    any_freed = true;
  }
  return any_freed;
}

// Whether a built-in operation is freed, or something that it saved has changed.
bool will_raise(const Node* node) {
  if (node->form == Node::Form::Custom) return false;
  return std::ranges::any_of(node->saved, [&](const std::optional<Saved>& saved) {
    if (!saved) return false;
    const Tensor* tensor = saved->input.tensor;
    return node->freed || (tensor != nullptr && saved->checkpoint == nullptr &&
                           tensor->storage->version != saved->version);
  });
}

// The node, and those that cannot run before it.
std::set<const Node*> downstream_of(const Node& start) {
  std::set<const Node*> found = {&start};
  for (std::vector<const Node*> open = {&start}; !open.empty();) {
    const Node* node = open.back();
    open.pop_back();
    for (const Edge& edge : node->edges) {
      if (edge.node != nullptr && found.insert(edge.node).second) open.push_back(edge.node);
    }
  }
  return found;
}

}  // namespace

Attribution no_graph(Machine& machine, const Tensor& tensor) {
  // With a graph, a pass might have reached any leaf.
  for (Object* object : machine.objects) {
    if (auto* leaf = cast<Tensor>(object))
      leaf->gradient_blame = leaf->gradient_blame.after(tensor.blame);
  }
  return by(Clause::BackwardNeedsGraph).after(tensor.blame);
}

Attribution freed(const Node& node, const Saved& saved) {
  const bool is_number = node.form != Node::Form::Custom && saved.input.tensor == nullptr;
  return by(is_number ? Clause::BackwardSavesNumber : Clause::BackwardFrees).after(node.blame);
}

void retaining(Tensor& tensor) { tensor.gradient_blame = by(Clause::BackwardRetainGrad); }

Tensor& unconnected(Tensor& zero, const Tensor& output, const Value& of_pass) {
  zero.storage->blame = zero.storage->blame.after(output.blame).after(of_pass.blame);
  zero.blame = zero.blame.after(zero.storage->blame);
  return zero;
}

// The tensor might have had no graph.
void hook_added(Machine& machine, const Tensor& tensor) {
  if (tensor.blame.has_premise()) machine.steer(tensor.blame.premise);
}

void ran_in_backward(Machine& machine, const Mode& before) {
  if (machine.mode()[Flag::Grad] != before[Flag::Grad])
    machine.history()[Flag::Grad].pass_to(machine.cite(Clause::BackwardNodeMode));
}

void added_to_gradient(Tensor& sum, const Tensor& added) {
  sum.storage->blame = sum.storage->blame.after(added.storage->blame);
}

Attribution of_gradient(const Tensor& tensor) {
  return tensor.is_gradient_in_doubt
             ? tensor.gradient_blame.after(by(Clause::BackwardYoungestFirst))
             : tensor.gradient_blame;
}

Value gradient_of(const Tensor& tensor, Value gradient) {
  return {gradient.data, of_gradient(tensor)};
}

Pass::Pass(Machine& machine, const PassOptions& options, const Tensor& output)
    : machine_(machine),
      options_(options),
      caller_(machine.history()),
      blame_(by(machine.steer(Clause::BackwardGradient))
                 .after(options.input != nullptr ? output.blame.after(options.input->blame)
                                                 : output.blame)) {}

void Pass::found(const Node& node) {
  blame_ = blame_.after(node.blame);
  if (node.form == Node::Form::Custom || !node.hooks.empty()) with_code_.insert(&node);
  for (const std::optional<Saved>& saved : node.saved) {
    if (saved && saved->checkpoint != nullptr) with_code_.insert(saved->checkpoint);
  }
  may_raise_ = may_raise_ || will_raise(&node);
  if (node.form == Node::Form::Once) has_refusal_ = true;
  if (node.leaf != nullptr) leaves_.push_back(node.leaf);
  for (Tensor* tensor : machine_.retaining) {
    if (tensor->grad_fn.node == &node) retaining_.push_back(tensor);
  }
}

void Pass::planned(const std::vector<Node*>& needed, bool hooks_run_in_vain) {
  // autograd.grad never reaches a refusal, and leaves its term out.
  if (has_refusal_ && options_.input != nullptr)
    blame_ = blame_.after(by(Clause::FunctionOnceSilent));
  if (hooks_run_in_vain) blame_ = blame_.after(by(machine_.cite(Clause::BackwardUnusedLate)));
  if (!with_code_.empty() && std::ranges::any_of(needed, will_raise))
    machine_.steer(Clause::BackwardUnusedLate);
  if (survives_freeing(needed)) blame_ = blame_.after(by(Clause::BackwardSavesNothing));
  if (blame_.has_premise()) machine_.steer(blame_.premise);
}

void Pass::setting_mode() {
  ModeHistory& now = machine_.history();
  now.flags = caller_.flags;
  now.keep(Clause::BackwardMode);
  now[Flag::Grad].write(changed_mode_ ? Clause::BackwardNodeMode : Clause::BackwardMode);
}

void Pass::chose(const Node& node, const std::vector<Node*>& others) {
  const auto may_show = [](const Node* each) {
    return each->form != Node::Form::Accumulate || !each->hooks.empty();
  };
  chose_ = chose_ || !others.empty();
  // The order shows between two pieces of the program's code, or between one and an error.
  if (with_code_.size() > (may_raise_ ? 0 : 1) && may_show(&node) &&
      std::ranges::any_of(others, may_show))
    machine_.steer(Clause::BackwardYoungestFirst);
  if (chose_ && runs_code(node)) doubt_gradients_beside(node);
}

// The program's code at a node may read a `.grad` that is stored on another branch.
void Pass::doubt_gradients_beside(const Node& node) {
  end_doubts();
  const std::set<const Node*> later = downstream_of(node);
  const auto doubt = [&](Tensor* tensor) {
    if (!std::exchange(tensor->is_gradient_in_doubt, true)) doubted_.push_back(tensor);
  };
  for (Tensor* leaf : leaves_) {
    if (!later.contains(leaf->accumulator)) doubt(leaf);
  }
  for (Tensor* tensor : retaining_) {
    const Node& own = *tensor->grad_fn.node;
    if (!later.contains(&own) && !downstream_of(own).contains(&node)) doubt(tensor);
  }
}

void Pass::end_doubts() {
  for (Tensor* tensor : std::exchange(doubted_, {})) tensor->is_gradient_in_doubt = false;
}

void Pass::ran(Node& node, bool needed) {
  if (machine_.is_on(Flag::Grad) != options_.create_graph) changed_mode_ = true;
  if (!needed) return;
  if (!node.saved.empty()) {
    machine_.cite(Clause::BackwardFrees);
    if (node.has_run) machine_.steer(Clause::BackwardFrees);
    // A custom backward that does not read what it saved.
    if (node.freed) blame_ = blame_.after(by(machine_.steer(Clause::BackwardSavesNothing)));
  }
  node.has_run = true;
  if (node.leaf != nullptr && node.leaf->gradient != nullptr) blame_result(*node.leaf->gradient);
}

void Pass::delivering(const Tensor* gradient) {
  if (gradient != nullptr) blame_ = blame_.after(gradient->storage->blame).after(gradient->blame);
}

Completion Pass::ending(Completion outcome) {
  end_doubts();
  if (outcome.raised() && chose_) blame_ = blame_.after(by(Clause::BackwardYoungestFirst));
  for (Tensor* leaf : leaves_) leaf->gradient_blame = blame_.after(leaf->gradient_blame);
  for (Tensor* tensor : retaining_) tensor->gradient_blame = tensor->gradient_blame.after(blame_);
  machine_.history().flags = caller_.flags;
  machine_.history().pass_to(machine_.cite(Clause::BackwardRestore));
  if (outcome.raised_by(Clause::ModeControlFlow))
    outcome.value = outcome.value.passed_by(Clause::BackwardRestore);
  return outcome;
}

Value Pass::captured(Tensor* gradient) {
  if (gradient != nullptr) blame_result(*gradient);
  return {tensor_or_null(gradient).data, blame_};
}

void Pass::blame_result(Tensor& gradient) {
  if (options_.create_graph) machine_.cite(Clause::BackwardCreateGraph);
  if (!gradient.storage->is_gradient) return;
  gradient.storage->blame = blame_.after(gradient.storage->blame);
  gradient.blame = by(Clause::BackwardCreateGraph).after(gradient.blame).after(blame_);
}

}  // namespace gradspec::engine::blame
