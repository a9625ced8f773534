// A backward pass: which nodes run, in what order and in what mode. The clauses backward.*.
#include <algorithm>
#include <map>

#include "spec/engine/rules.hpp"
#include "spec/engine/tape.hpp"

namespace gradspec::engine {
namespace {

using Form = Node::Form;

constexpr int kMaxNestedPasses = 8;

class Pass {
 public:
  // With a `wanted` edge this is autograd.grad, which runs only the nodes that lead to it.
  Pass(Machine& machine, const Statement& statement, std::optional<Edge> wanted)
      : machine_(machine), statement_(statement), wanted_(wanted), caller_(machine.mode()) {}

  Completion run(const Edge& root, const Blame& blame) {
    blame_ = by(machine_.steer(Clause::BackwardGradient)).after(blame);
    root_ = root.node;
    explore(*root.node);
    set_mode();
    Completion outcome = deliver(root, &make_tensor(machine_, 1));
    while (outcome.ok() && !ready_.empty()) {
      Node* node = take_next();
      outcome = node != nullptr ? run_node(*node) : machine_.unspecified(Clause::BackwardOrder);
    }
    if (outcome.raised() && chose_) blame_ = blame_.after(by(Clause::BackwardYoungestFirst));
    blame_the_leaves();
    machine_.mode().restore(caller_, machine_.cite(Clause::BackwardRestore));
    if (outcome.raised() && outcome.value.blame.rule == Clause::ModeControlFlow) {
      outcome.value = outcome.value.passed_by(Clause::BackwardRestore);
    }
    return outcome;
  }

  Completion captured() {
    if (captured_ == nullptr)
      return machine_.raise(ErrorKind::UnusedInput, by(Clause::BackwardNeedsGraph).after(blame_));
    blame_result(*captured_);
    return give({captured_, blame_});
  }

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
      blame_ = blame_.after(nodes[i]->blame);
      if (nodes[i]->form == Form::Custom || !nodes[i]->hooks.empty()) nodes_with_code_ += 1;
      for (const Edge& edge : nodes[i]->edges) {
        if (edge.node != nullptr && ++tasks_[edge.node].waiting == 1) nodes.push_back(edge.node);
      }
    }
    machine_.steps += static_cast<int>(nodes.size());
    std::ranges::sort(nodes, {},
                      [](const Node* node) { return node->leaf != nullptr ? 0 : node->serial; });
    for (Node* node : nodes) {
      tasks_[node].needed = !wanted_ || std::ranges::any_of(node->edges, [&](const Edge& edge) {
        return edge.node != nullptr && is_visited(*edge.node);
      });
      // autograd.grad never reaches a refusal, and leaves its term out.
      if (wanted_ && node->form == Form::Once)
        blame_ = blame_.after(by(Clause::FunctionOnceSilent));
    }
    if (!root.hooks.empty() && wanted_ && !tasks_.contains(wanted_->node))
      blame_ = blame_.after(by(machine_.cite(Clause::BackwardUnusedLate)));
    if (survives_freeing(nodes)) blame_ = blame_.after(by(Clause::BackwardSavesNothing));
    if (blame_.has_premise()) machine_.steer(blame_.premise);
  }

  // Whether the pass runs operations that an earlier one freed, none of which had saved anything.
  bool survives_freeing(const std::vector<Node*>& nodes) {
    bool any_freed = false;
    for (Node* node : nodes) {
      if (!node->freed || node->leaf != nullptr || !tasks_[node].needed) continue;
      if (!node->saved.empty()) return false;
      any_freed = true;
    }
    return any_freed;
  }

  // The root's hooks run even if it does not lead to what is wanted.
  bool is_visited(Node& node) {
    return &node == root_ || tasks_[&node].needed || (wanted_ && wanted_->node == &node);
  }

  void set_mode() {
    machine_.mode() = caller_;
    machine_.mode().keep(Clause::BackwardMode);
    machine_.mode().grad.write(statement_.create_graph,
                               changed_mode_ ? Clause::BackwardNodeMode : Clause::BackwardMode);
  }

  Completion deliver(const Edge& edge, Tensor* gradient) {
    if (edge.node == nullptr || !is_visited(*edge.node)) return {};
    Task& task = tasks_[edge.node];
    task.gradients.resize(std::max<std::size_t>(1, edge.node->output_is_tensor.size()));
    Tensor*& sum = task.gradients[edge.output];
    if (sum != nullptr && gradient != nullptr) {
      if (!machine_.mode().grad.on && (requires_grad(*sum) || requires_grad(*gradient))) {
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

  // A leaf goes first, and otherwise the youngest node. Between two leaves, or between nodes that
  // different threads made, there is no order, so there is no next node if the order could show.
  Node* take_next() {
    const auto next = std::ranges::max_element(ready_, {}, [](const Node* node) {
      return std::pair(node->form == Form::Accumulate, node->serial);
    });
    Node* node = *next;
    ready_.erase(next);
    const bool unordered = std::ranges::any_of(ready_, [&](const Node* other) {
      if (node->form != Form::Accumulate) return other->thread != node->thread;
      return other->form == Form::Accumulate && !(node->hooks.empty() && other->hooks.empty());
    });
    const auto may_show = [](const Node* each) {
      return each->form != Form::Accumulate || !each->hooks.empty();
    };
    chose_ = chose_ || !ready_.empty();
    if (nodes_with_code_ > 1 && may_show(node) && std::ranges::any_of(ready_, may_show))
      machine_.steer(Clause::BackwardYoungestFirst);
    return unordered ? nullptr : node;
  }

  // The mode that a hook or a backward sets lasts until its node has delivered its gradients.
  Completion run_node(Node& node) {
    if (node.running)
      return machine_.out_of_scope("a backward pass through a node that is running");
    set_mode();
    Gradients gradients = std::move(tasks_[&node].gradients);
    for (std::size_t i = 0; i < node.is_asked_for.size(); ++i)
      node.is_asked_for[i] = node.edges[i].node != nullptr && is_visited(*node.edges[i].node);
    node.running = true;
    Completion outcome = run_hooks(machine_, node, gradients);
    if (wanted_ && wanted_->node == &node) captured_ = gradients[wanted_->output];
    const bool needed = tasks_[&node].needed;
    if (outcome.ok() && needed) outcome = differentiate(machine_, node, gradients);
    node.running = false;
    if (!outcome.ok()) return outcome;

    if (machine_.mode().grad.on != statement_.create_graph) changed_mode_ = true;
    if (!needed) return {};
    if (!node.saved.empty()) machine_.cite(Clause::BackwardFrees);
    if (!node.saved.empty() && node.has_run) machine_.steer(Clause::BackwardFrees);
    // A custom backward that does not read what it saved.
    if (!node.saved.empty() && node.freed)
      blame_ = blame_.after(by(machine_.steer(Clause::BackwardSavesNothing)));
    node.has_run = true;
    if (!statement_.create_graph && !statement_.retain_graph) node.freed = true;
    if (node.leaf != nullptr && node.leaf->gradient != nullptr) blame_result(*node.leaf->gradient);
    for (std::size_t i = 0; i < gradients.size() && outcome.ok(); ++i) {
      if (gradients[i] != nullptr)
        blame_ = blame_.after(gradients[i]->storage->blame).after(gradients[i]->blame);
      outcome = deliver(node.edges[i], gradients[i]);
    }
    return outcome;
  }

  void blame_result(Tensor& gradient) {
    if (statement_.create_graph) machine_.cite(Clause::BackwardCreateGraph);
    if (!gradient.storage->is_gradient) return;
    gradient.storage->blame = blame_.after(gradient.storage->blame);
    gradient.blame = by(Clause::BackwardCreateGraph).after(gradient.blame).after(blame_);
  }

  void blame_the_leaves() {
    for (const auto& [node, task] : tasks_) {
      if (node->leaf != nullptr)
        node->leaf->gradient_blame = blame_.after(node->leaf->gradient_blame);
    }
  }

  Machine& machine_;
  const Statement& statement_;
  std::optional<Edge> wanted_;
  Mode caller_;
  Blame blame_;
  std::map<Node*, Task> tasks_;
  std::vector<Node*> ready_;
  Node* root_ = nullptr;
  Tensor* captured_ = nullptr;
  bool changed_mode_ = false;
  int nodes_with_code_ = 0;  // Hooks or a custom backward.
  bool chose_ = false;       // Between nodes that were ready together.
};

Completion refuse_without_graph(Machine& machine, const Tensor& tensor) {
  // With a graph, a pass might have reached any leaf.
  for (Object* object : machine.objects) {
    if (auto* leaf = cast<Tensor>(object))
      leaf->gradient_blame = leaf->gradient_blame.after(tensor.blame);
  }
  machine.steps += static_cast<int>(machine.objects.size() / 100);
  return machine.raise(ErrorKind::NoGraph, by(Clause::BackwardNeedsGraph).after(tensor.blame));
}

}  // namespace

Completion run_backward(const Step& step) {
  Machine& machine = step.machine;
  auto& output = step.subject<Tensor>();
  auto* input =
      step.statement.op == Op::Grad ? step.value_of(step.statement.other).as<Tensor>() : nullptr;
  if (machine.mode().inference.on) return machine.out_of_scope("a backward pass in inference mode");
  if (machine.backward_passes >= kMaxNestedPasses)
    return machine.out_of_scope("more than eight nested backward passes");
  if (!refresh(machine, output).ok() || (input != nullptr && !refresh(machine, *input).ok()))
    return kStop;
  const Edge root = edge_to(machine, output);
  if (root.node == nullptr) return refuse_without_graph(machine, output);
  if (input != nullptr && !requires_grad(*input)) return refuse_without_graph(machine, *input);

  const Doing doing(machine, {.kind = Activity::Kind::Framework, .statement = &step.statement});
  Pass pass(machine, step.statement,
            input != nullptr ? std::optional(edge_to(machine, *input)) : std::nullopt);
  machine.backward_passes += 1;
  const Completion outcome =
      pass.run(root, input != nullptr ? output.blame.after(input->blame) : output.blame);
  machine.backward_passes -= 1;
  return outcome.ok() && input != nullptr ? pass.captured() : outcome;
}

Completion run_gradient_of(const Step& step) {
  auto& tensor = step.subject<Tensor>();
  if (!refresh(step.machine, tensor).ok()) return kStop;
  return give(tensor.gradient != nullptr ? Value{tensor.gradient, tensor.gradient_blame}
                                         : Value{{}, tensor.gradient_blame});
}

Completion run_set_gradient(const Step& step) {
  auto& tensor = step.subject<Tensor>();
  auto* gradient = step.value().as<Tensor>();
  if (gradient == nullptr && !step.value().is_null())
    return step.machine.trap("a gradient must be a tensor or null");
  if (gradient != nullptr && (gradient->storage == tensor.storage || gradient->is_alias)) {
    return step.machine.out_of_scope(
        "a view, a detached tensor or the tensor itself as its gradient");
  }
  tensor.gradient = gradient;
  return {};
}

Completion run_hook(const Step& step) {
  Machine& machine = step.machine;
  auto& tensor = step.subject<Tensor>();
  if (tensor.base != nullptr) return machine.out_of_scope("a hook on a view");
  if (machine.backward_passes > 0 || tensor.storage->is_gradient)
    return machine.out_of_scope("a hook on a gradient, or one added during a backward pass");
  if (!requires_grad(tensor)) return refuse_without_graph(machine, tensor);
  if (tensor.blame.has_premise()) machine.steer(tensor.blame.premise);  // It might have had none.
  const Edge edge = edge_to(machine, tensor);
  edge.node->hooks.push_back({edge.output, step.value_of(step.statement.other).object()});
  tensor.has_hooks = true;
  return {};
}

}  // namespace gradspec::engine
