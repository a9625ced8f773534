// backward.yaml. ../gradients.cpp computes with ordinary operations, so the mode decides whether a
// gradient has a graph of its own (backward.create-graph).
#include <algorithm>
#include <map>

#include "spec/engine/blame/blame.hpp"
#include "spec/engine/rules/rules.hpp"

namespace gradspec::engine {
namespace {

using Form = Node::Form;

constexpr int kMaxNestedPasses = 80;  // PyTorch moves to another thread after 60.

// backward.hook
Completion run_hooks(Machine& machine, Node& node, Gradients& gradients) {
  // By output, and then in the order of registration.
  std::ranges::stable_sort(node.hooks, {}, &Hook::output);
  for (const Hook& hook : node.hooks) {
    Tensor*& gradient = gradients[hook.output];
    if (hook.output != node.hooks.front().output) return machine.unspecified(Clause::BackwardOrder);
    blame::steer(machine, Clause::BackwardHook);
    const Completion outcome =
        call_in_backward(machine, *hook.function,
                         {{blame::passed_by(tensor_or_null(gradient), Clause::BackwardHook)}});
    if (!outcome.ok()) return outcome;
    if (!check_gradient(machine, outcome.value, 0).ok()) return kStop;
    if (outcome.value.is_null()) continue;
    if (gradient == nullptr || gradient->layout != outcome.value.as<Tensor>()->layout)
      return machine.out_of_scope("a hook that gives a gradient for none, or of another dtype");
    gradient = outcome.value.as<Tensor>();
  }
  return {};
}

// backward.retain-grad, after the hooks.
Completion retain_gradients(Machine& machine, const Node& node, const Gradients& gradients) {
  // A view moves to its new history only when something asks for that.
  const Tensor* view = node.view;
  if (view != nullptr && view->retains_grad && view->grad_fn.node != &node)
    return machine.unspecified(Clause::TensorUnclearHistory);
  for (Tensor* tensor : machine.retaining) {
    if (tensor->grad_fn.node != &node) continue;
    if (tensor->base != nullptr && tensor->version_seen != tensor->storage->version)
      return machine.unspecified(Clause::TensorUnclearHistory);
    Tensor* gradient = gradients[tensor->grad_fn.output];
    if (gradient == nullptr) continue;
    const Completion sum = tensor->gradient == nullptr
                               ? clone(machine, *gradient)
                               : add(machine, {tensor->gradient}, {gradient});
    if (!into(tensor->gradient, blame::given_by(machine, sum, Clause::BackwardRetainGrad)).ok())
      return sum;
  }
  return {};
}

bool shows_its_gradient(const Machine& machine, const Node& node) {
  return runs_code(node) || std::ranges::any_of(machine.retaining, [&](const Tensor* each) {
           return each->grad_fn.node == &node;
         });
}

// backward.gradient
class Pass {
 public:
  Pass(Machine& machine, const PassOptions& options, const Tensor& output)
      : machine_(machine),
        options_(options),
        wanted_(options.input != nullptr ? std::optional(edge_to(machine, *options.input))
                                         : std::nullopt),
        caller_(machine.mode()),
        why_(machine, options, output) {}

  Completion run(const Edge& root) {
    root_ = root.node;
    explore(*root.node);
    set_mode();
    Completion outcome = deliver(
        root, options_.seed != nullptr ? options_.seed : &make_tensor(machine_, 1, root.layout));
    while (outcome.ok() && !ready_.empty()) {
      Node* node = take_next();
      outcome = node != nullptr ? run_node(*node) : machine_.unspecified(Clause::BackwardOrder);
    }
    outcome = why_.ending(outcome);
    machine_.mode() = caller_;  // backward.restore
    return outcome;
  }

  Value captured() { return why_.captured(captured_); }

 private:
  struct Task {
    int waiting = 0;      // Edges into it that have not delivered yet.
    bool needed = false;  // Its own gradient formula runs.
    Gradients gradients;
  };

  // Counts the edges into each node, then decides which nodes are needed, the oldest first.
  void explore(Node& root) {
    std::vector<Node*> nodes{&root};
    tasks_[&root].waiting = 1;
    for (std::size_t i = 0; i < nodes.size(); ++i) {
      why_.found(*nodes[i]);
      for (const Edge& edge : nodes[i]->edges) {
        if (edge.node != nullptr && ++tasks_[edge.node].waiting == 1) nodes.push_back(edge.node);
      }
    }
    machine_.steps += static_cast<int>(nodes.size());
    std::ranges::sort(nodes, {},
                      [](const Node* node) { return node->leaf != nullptr ? 0 : node->serial; });
    for (Node* node : nodes) {
      tasks_[node].needed = !wanted_ || std::ranges::any_of(node->edges, [&](const Edge& edge) {
        return is_visited(edge);
      });
    }
    std::erase_if(nodes, [&](Node* node) { return !tasks_[node].needed; });
    why_.planned(nodes, !root.hooks.empty() && wanted_ && !tasks_.contains(wanted_->node));
  }

  // The root's hooks run even if it does not lead to what is wanted.
  bool is_visited(const Edge& edge) {
    if (edge.node == nullptr) return false;
    return edge.node == root_ || tasks_[edge.node].needed ||
           (wanted_ && wanted_->node == edge.node);
  }

  // backward.mode
  void set_mode() {
    why_.setting_mode();
    machine_.mode() = caller_;
    machine_.mode()[Flag::Grad] = on_if(options_.create_graph);
  }

  Completion deliver(const Edge& edge, Tensor* gradient) {
    if (!is_visited(edge)) return {};
    if (gradient != nullptr && gradient->layout != edge.layout) {
      note_possible_alias(machine_, *gradient);
      const Completion converted = into(gradient, convert(machine_, *gradient, edge.layout));
      if (!converted.ok()) return converted;
    }
    Task& task = tasks_[edge.node];
    task.gradients.resize(std::max<std::size_t>(1, edge.node->outputs.size()));
    Tensor*& sum = task.gradients[edge.output];
    if (sum != nullptr && gradient != nullptr) {
      if (!machine_.is_on(Flag::Grad) && (requires_grad(*sum) || requires_grad(*gradient))) {
        return machine_.out_of_scope("summing gradients that require grad with grad off");
      }
      const Completion added = add(machine_, {sum}, {gradient});
      if (!added.ok()) return added;
      gradient = added.value.as<Tensor>();
    }
    if (gradient != nullptr) sum = gradient;
    if (--task.waiting == 0) ready_.push_back(edge.node);
    return {};
  }

  bool has_code_to_come() const {
    return std::ranges::any_of(tasks_, [](const auto& each) {
      const auto& [node, task] = each;
      return task.waiting > 0 && (node->form == Form::Custom || !node->hooks.empty());
    });
  }

  // backward.youngest-first, after any leaf. Between two leaves, two casts of one operation, or
  // nodes that different threads made, there is no order, so there is no next node if it could show
  // (backward.order).
  Node* take_next() {
    const auto next = std::ranges::max_element(ready_, {}, [](const Node* node) {
      return std::pair(node->form == Form::Accumulate, node->serial);
    });
    Node* node = *next;
    ready_.erase(next);
    why_.chose(*node, ready_);
    const bool unordered = std::ranges::any_of(ready_, [&](const Node* other) {
      if (other == node->twin) return has_code_to_come();
      if (node->form != Form::Accumulate) return other->thread != node->thread;
      return other->form == Form::Accumulate && !(node->hooks.empty() && other->hooks.empty());
    });
    return unordered ? nullptr : node;
  }

  // backward.node-mode: the mode that a hook or a backward sets lasts until its node has delivered
  // its gradients.
  Completion run_node(Node& node) {
    if (node.running_on != nullptr)
      return machine_.out_of_scope("a backward pass through a node that is running");
    if (options_.is_batched && shows_its_gradient(machine_, node))
      return machine_.unspecified(Clause::FunctionalOtherSteps);
    set_mode();
    Gradients gradients = std::move(tasks_[&node].gradients);
    for (std::size_t i = 0; i < node.is_asked_for.size(); ++i)
      node.is_asked_for[i] = is_visited(node.edges[i]);
    const bool needed = tasks_[&node].needed;
    // The hooks of a node that does not run are outside the pass, as a checkpoint sees it.
    int& partial_passes = machine_.thread->partial_passes;
    const Holding partial(partial_passes, partial_passes + (wanted_ && needed ? 1 : 0));
    node.running_on = machine_.thread;
    Completion outcome = run_hooks(machine_, node, gradients);
    if (outcome.ok()) outcome = retain_gradients(machine_, node, gradients);
    if (wanted_ && wanted_->node == &node) captured_ = gradients[wanted_->output];
    if (outcome.ok() && needed) outcome = differentiate(machine_, node, gradients);
    node.running_on = nullptr;
    if (!outcome.ok()) return outcome;

    why_.ran(node, needed);
    if (!needed) return {};
    if (!options_.create_graph && !options_.retain_graph) node.freed = true;  // backward.frees
    for (std::size_t i = 0; i < gradients.size() && outcome.ok(); ++i) {
      why_.delivering(gradients[i]);
      outcome = deliver(node.edges[i], gradients[i]);
    }
    return outcome;
  }

  Machine& machine_;
  const PassOptions& options_;
  std::optional<Edge> wanted_;
  Mode caller_;
  blame::Pass why_;
  std::map<Node*, Task> tasks_;
  std::vector<Node*> ready_;
  Node* root_ = nullptr;
  Tensor* captured_ = nullptr;
};

// backward.needs-graph
Completion refuse_without_graph(Machine& machine, const Tensor& tensor) {
  machine.steps += static_cast<int>(machine.objects.size() / 100);  // Blame visits each object.
  return machine.raise(ErrorKind::NoGraph, blame::no_graph(machine, tensor));
}

}  // namespace

// backward.gradient-identity: PyTorch passes on a view of it, which a new graph may save.
void note_possible_alias(const Machine& machine, const Tensor& gradient) {
  if (machine.is_on(Flag::Grad)) gradient.storage->is_gradient = true;
}

Completion accumulate(Machine& machine, Tensor& leaf, Tensor* gradient) {
  if (gradient == nullptr || !requires_grad(leaf)) return {};
  if (leaf.grad_fn.node != nullptr)
    return machine.out_of_scope("a leaf that has since been changed in place");
  if (gradient->is_alias) return machine.unspecified(Clause::BackwardGradientIdentity);
  Tensor* earlier = leaf.gradient;
  if (earlier == nullptr) return into(leaf.gradient, clone(machine, *gradient));
  if (machine.is_on(Flag::Grad)) return into(leaf.gradient, add(machine, {earlier}, {gradient}));
  if (!check_may_overwrite(machine, *earlier).ok()) return kStop;
  if (earlier->inference || earlier->has_views)
    return machine.unspecified(Clause::BackwardGradientIdentity);
  if (!check_exact(machine, earlier->storage->value + gradient->storage->value, leaf.layout).ok())
    return kStop;
  earlier->storage->value += gradient->storage->value;
  earlier->storage->version += 1;
  blame::added_to_gradient(*earlier, *gradient);
  return {};
}

// Only a node that saved something minds being freed (backward.saves-nothing), though that may be a
// plain number (backward.saves-number). What it saved must be unchanged (backward.version).
Completion unpack_saved(Machine& machine, const Node& node) {
  for (const std::optional<Saved>& saved : node.saved) {
    if (!saved) continue;
    if (node.freed) return machine.raise(ErrorKind::DifferentiateTwice, blame::freed(node, *saved));
    if (const Completion same = unpack(machine, *saved, blame::of(node)); !same.ok()) return same;
  }
  return {};
}

Completion unpack(Machine& machine, const Saved& saved, const Attribution& why) {
  Tensor* tensor = saved.input.tensor;
  if (tensor == nullptr) return {};
  if (saved.checkpoint != nullptr) return take_from_checkpoint(machine, saved);
  if (tensor->is_restricted && !refresh(machine, *tensor).ok()) return kStop;
  if (tensor->storage->version == saved.version) return {};
  // A transform's wrapper counts its changes apart from the tensor that it wraps.
  if (tensor->layer != nullptr) return machine.unspecified(Clause::TransformOtherSteps);
  if (saved.is_unchecked) return machine.unspecified(Clause::CheckpointOtherSteps);
  return machine.raise(ErrorKind::ModifiedInPlace, Clause::BackwardVersion, why);
}

Completion check_gradient(Machine& machine, const Value& value, int rank) {
  auto* tensor = value.as<Tensor>();
  if (tensor == nullptr && !value.is_null())
    return machine.trap("a gradient must be a tensor or null");
  if (tensor != nullptr && tensor->layout.rank < rank)
    return machine.trap("a gradient must have the shape of its tensor");
  if (machine.is_on(Flag::Inference) || (tensor != nullptr && tensor->inference))
    return machine.unspecified(Clause::BackwardInInference);
  return tensor != nullptr ? refresh(machine, *tensor) : Completion{};
}

// The program's own code runs with grad mode equal to create_graph, or as a hook before it left it.
Completion call_in_backward(Machine& machine, Object& function, const Arguments& arguments) {
  const Mode before = machine.mode();
  blame::cite(machine, Clause::BackwardMode);
  const int autocasts = machine.thread->open_autocasts;
  const Completion outcome = call(machine, function, arguments);
  if (autocasts != machine.thread->open_autocasts ||
      before[Flag::AutocastCache] != machine.mode()[Flag::AutocastCache])
    return machine.unspecified(Clause::AutocastOtherSteps);
  blame::ran_in_backward(machine, before);
  return outcome;
}

Completion run_pass(Machine& machine, Tensor& output, const PassOptions& options) {
  Tensor* input = options.input;
  // backward.in-inference
  if (machine.is_on(Flag::Inference)) return machine.unspecified(Clause::BackwardInInference);
  if (machine.thread->checkpoint != nullptr) blame::steer(machine, Clause::CheckpointInnerPass);
  if (machine.backward_passes >= kMaxNestedPasses)
    return machine.out_of_scope("more than 80 nested backward passes");
  if (!refresh(machine, output).ok() || (input != nullptr && !refresh(machine, *input).ok()))
    return kStop;
  const Edge root = edge_to(machine, output);
  if (root.node == nullptr) return refuse_without_graph(machine, output);
  if (input != nullptr && !requires_grad(*input)) return refuse_without_graph(machine, *input);

  const Holding passes(machine.backward_passes, machine.backward_passes + 1);
  const Holding serial(machine.pass, ++machine.serial);
  Pass pass(machine, options, output);
  const Completion outcome = pass.run(root);
  return outcome.ok() && input != nullptr ? give(pass.captured()) : outcome;
}

Completion derivative(Machine& machine, Tensor& output, const PassOptions& options) {
  const Completion outcome =
      requires_grad(output) ? run_pass(machine, output, options) : Completion{};
  if (!outcome.ok() || !outcome.value.is_null()) return outcome;
  return give(blame::unconnected(make_tensor(machine, 0), output, outcome.value));
}

// An input that was never reached is refused only after the pass (backward.unused-late).
Completion run_backward(const Step& step) {
  const Statement& statement = step.statement;
  const Doing doing(step.machine, step.in_framework(nullptr));
  const PassOptions options{
      .input = statement.op == Op::Grad ? step.value_of(statement.other).as<Tensor>() : nullptr,
      .create_graph = statement.create_graph,
      .retain_graph = statement.retain_graph};
  const Completion outcome = run_pass(step.machine, step.subject<Tensor>(), options);
  if (!outcome.ok() || options.input == nullptr || !outcome.value.is_null()) return outcome;
  return step.machine.raise(ErrorKind::UnusedInput, Clause::BackwardNeedsGraph,
                            blame::of(outcome.value));
}

Completion run_gradient_of(const Step& step) {
  auto& tensor = step.subject<Tensor>();
  if (!refresh(step.machine, tensor).ok()) return kStop;
  return give(blame::gradient_of(tensor, tensor_or_null(tensor.gradient)));
}

Completion run_set_gradient(const Step& step) {
  auto& tensor = step.subject<Tensor>();
  auto* gradient = step.value().as<Tensor>();
  if (gradient == nullptr && !step.value().is_null())
    return step.machine.trap("a gradient must be a tensor or null");
  if (gradient != nullptr && gradient->layout != tensor.layout)
    return step.machine.trap("a gradient must have the shape and the dtype of its tensor");
  if (gradient != nullptr && (gradient->storage == tensor.storage || gradient->is_alias))
    return step.machine.unspecified(Clause::BackwardGradientIdentity);
  tensor.gradient = gradient;
  return {};
}

// backward.retain-grad. A leaf keeps its gradient anyway.
Completion run_retain_grad(const Step& step) {
  Machine& machine = step.machine;
  auto& tensor = step.subject<Tensor>();
  if (machine.backward_passes > 0 || tensor.storage->is_gradient)
    return machine.unspecified(Clause::BackwardGradientIdentity);
  if (!refresh(machine, tensor).ok()) return kStop;
  if (tensor.may_seem_leaf) return machine.unspecified(Clause::TensorUnclearHistory);
  blame::steer(machine, Clause::BackwardRetainGrad);
  if (!requires_grad(tensor)) return refuse_without_graph(machine, tensor);
  if (tensor.grad_fn.node == nullptr || tensor.retains_grad) return {};
  tensor.retains_grad = true;
  machine.retaining.push_back(&tensor);
  blame::retaining(tensor);
  return {};
}

// backward.retained-output. PyTorch looks for what retains the gradient at the node's first output.
Completion change_retained_output(Machine& machine, const Tensor& changed) {
  const auto is_first = [&](const Tensor* each) {
    return each->grad_fn.node == changed.grad_fn.node && each->grad_fn.output == 0;
  };
  if (changed.base != nullptr || std::ranges::any_of(machine.retaining, is_first))
    return machine.unspecified(Clause::FunctionOtherOutputs);
  machine.left_half_done = Clause::FunctionOtherOutputs;
  return machine.raise(ErrorKind::RetainedOutput, Clause::BackwardRetainedOutput);
}

// It goes on the history that the tensor has now, and stays there (backward.hook-before-change).
// What a program may do to a gradient besides reading it is left open (backward.gradient-identity).
Completion run_hook(const Step& step) {
  Machine& machine = step.machine;
  auto& tensor = step.subject<Tensor>();
  if (machine.backward_passes > 0 || tensor.storage->is_gradient)
    return machine.unspecified(Clause::BackwardGradientIdentity);
  if (!refresh(machine, tensor).ok()) return kStop;
  if (!requires_grad(tensor)) return refuse_without_graph(machine, tensor);
  // What a checkpoint gives back for a leaf sends its gradient there, and has hooks of its own.
  if (tensor.accumulator != nullptr && tensor.accumulator->leaf != &tensor)
    return machine.unspecified(Clause::CheckpointOtherSteps);
  if (tensor.may_share_hooks) return machine.unspecified(Clause::BackwardChangedViewHook);
  if (tensor.base != nullptr) {
    // backward.changed-view-hook
    if (tensor.was_refreshed) return machine.unspecified(Clause::BackwardChangedViewHook);
    // backward.view-hook: it belongs to the history that the view has now.
    const Node* history = tensor.grad_fn.node;
    if (history == nullptr || (tensor.has_hooks && history->hooks.empty()))
      return machine.unspecified(Clause::TensorUnclearHistory);
    blame::steer(machine, Clause::BackwardViewHook);
  }
  blame::hook_added(machine, tensor);
  const Edge edge = edge_to(machine, tensor);
  edge.node->hooks.push_back({edge.output, step.value_of(step.statement.other).object()});
  tensor.has_hooks = root_of(tensor).has_hooks = true;
  return {};
}

}  // namespace gradspec::engine
