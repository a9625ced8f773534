// Scalar tensors, and the graph that records how they were made.
#pragma once

#include "spec/engine/machine.hpp"

namespace gradspec::engine {

struct Node;

// Shared by a tensor, its views and what is detached from it.
struct Storage : ObjectOf<Object::Kind::Storage> {
  double value = 0;  // NaN where the specification does not say.
  int version = 0;   // Counts changes in place.
  Blame blame;
  Clause writes = Clause::TensorInPlace;  // Once it is shared, the rule that shared it.
  bool is_gradient = false;
};

// Where a gradient goes: to one output of a node, or nowhere.
struct Edge {
  Node* node = nullptr;
  int output = 0;
};

struct Tensor : ObjectOf<Object::Kind::Tensor> {
  Storage* storage = nullptr;
  int serial = 0;

  bool is_marked_leaf = false;  // It was told to require grad.
  Edge grad_fn;
  Blame blame;                                   // For both of these.
  std::optional<std::pair<bool, Node*>> probed;  // Whether it required grad then, and its grad_fn.
  bool inference = false;
  bool counts_versions = false;  // An inference tensor that was detached outside inference mode.
  Blame inference_blame;

  Tensor* base = nullptr;      // Of a view.
  bool is_restricted = false;  // A view made with nothing recorded, or by a custom function.
  int version_seen = 0;        // When its grad_fn was made.
  bool has_views = false;
  bool may_seem_leaf = false;  // A view whose first history came from a change to its base.
  bool is_alias = false;       // It was made as a view or by detach.

  Node* accumulator = nullptr;
  Tensor* gradient = nullptr;
  Blame gradient_blame = by(Clause::BackwardGradient);
  bool has_hooks = false;
};

// A tensor, or a plain number, that an operation takes.
struct Input {
  Tensor* tensor = nullptr;
  double number = 0;

  double value() const { return tensor != nullptr ? tensor->storage->value : number; }
};

struct Saved {
  Input input;
  int version = 0;
};

struct Hook {
  int output = 0;
  Object* function = nullptr;
};

// One recorded operation. A custom function's node is also its `ctx`.
struct Node : ObjectOf<Object::Kind::Node> {
  enum class Form : std::uint8_t {
    Linear,      // Each input gets the gradient times its `factors` entry.
    Product,     // Each input gets the gradient times its `saved` entry.
    Accumulate,  // Adds the gradient to a leaf.
    Custom,
    Once,     // Refuses: it stands for a once_differentiable backward.
    Unknown,  // An optimizer's update that the specification does not describe.
  };
  enum class Phase : std::uint8_t { Forward, Done };

  Form form = Form::Linear;
  int serial = 0;
  const Thread* thread = nullptr;
  Blame blame;
  std::vector<Edge> edges;  // One for each input.
  std::array<double, 2> factors{1, 1};
  bool is_view = false;
  std::vector<std::optional<Saved>> saved;
  bool has_run = false;
  bool freed = false;
  bool running = false;
  std::vector<Hook> hooks;
  Tensor* leaf = nullptr;

  Class* function = nullptr;
  Phase phase = Phase::Forward;
  std::vector<Value> inputs;
  std::vector<bool> needs_input_grad;
  std::vector<bool> is_asked_for;  // A pass may want that input's gradient.
  std::vector<bool> output_is_tensor;
  std::vector<Tensor*> to_save;
  std::vector<Tensor*> non_differentiable;
  std::optional<Value> note;
};

// tensors.cpp
Tensor& make_tensor(Machine& machine, double value);
Node& make_node(Machine& machine, Node::Form form);
bool requires_grad(const Tensor& tensor);
Edge edge_to(Machine& machine, Tensor& tensor);
// Brings a view's history up to date after a change to its base. Every use of a tensor starts so.
Completion refresh(Machine& machine, Tensor& tensor);
Completion add(Machine& machine, const Input& left, const Input& right);
Completion multiply(Machine& machine, const Input& left, const Input& right);
Completion scale(Machine& machine, Tensor& tensor, double factor);
Completion clone(Machine& machine, Tensor& tensor);
Tensor& make_view(Machine& machine, Tensor& tensor);  // With no history yet.
Completion view(Machine& machine, Tensor& tensor);
Tensor& detach(Machine& machine, Tensor& tensor);
// tensor += factor * other
Completion add_in_place(Machine& machine, Tensor& tensor, const Input& other, double factor = 1);

// gradients.cpp
using Gradients = std::vector<Tensor*>;  // Null where there is none.
// Runs one node's hooks on the gradients of its outputs.
Completion run_hooks(Machine& machine, Node& node, Gradients& gradients);
// Turns the gradients of a node's outputs into those of its inputs.
Completion differentiate(Machine& machine, Node& node, Gradients& gradients);
Completion check_saved(Machine& machine, const Node& node);

}  // namespace gradspec::engine
