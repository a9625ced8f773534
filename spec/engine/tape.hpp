// Scalar tensors, and the graph that records how they were made.
#pragma once

#include <map>
#include <span>

#include "spec/engine/machine.hpp"

namespace gradspec::engine {

struct Node;

// Beyond this, frameworks' rounding could pass the tolerance.
inline constexpr double kLargestValue = 1e6;

// Shared by a tensor, its views and what is detached from it.
struct Storage : ObjectOf<Object::Kind::Storage> {
  double value = 0;  // NaN where the specification does not say.
  int version = 0;   // Counts changes in place.
  Attribution blame;
  Clause writes = Clause::TensorInPlace;  // Once it is shared, the rule that shared it.
  bool is_gradient = false;
  bool has_views = false;
  // The transform that made it, while nothing else needs its number (transform.in-place).
  const Layer* owner = nullptr;
};

// What a tensor is besides its number. Each of its dimensions has the size one.
struct Layout {
  int rank = 0;
  Setting dtype = Setting::Float64;

  bool operator==(const Layout&) const = default;
};

inline constexpr Layout kScalar{};
inline constexpr Layout kBatch{1};
inline constexpr Layout kMatrix{2, Setting::Float32};

// Where a gradient goes: to one output of a node, or nowhere.
struct Edge {
  Node* node = nullptr;
  int output = 0;
  Layout layout;  // The one that a gradient is given on its way.
};

struct Tensor : ObjectOf<Object::Kind::Tensor> {
  Storage* storage = nullptr;
  int serial = 0;
  Layout layout;

  // Under a transform, a tensor wraps the one that code outside the transform computes with.
  Layer* layer = nullptr;
  Tensor* inner = nullptr;
  Tensor* tangent = nullptr;  // In forward mode. It belongs outside the transform too.

  bool is_marked_leaf = false;  // It was told to require grad.
  Edge grad_fn;
  Attribution blame;                             // For both of these.
  std::optional<std::pair<bool, Node*>> probed;  // Whether it required grad then, and its grad_fn.
  bool inference = false;
  bool counts_versions = false;  // An inference tensor that was detached outside inference mode.
  Attribution inference_blame;

  Tensor* base = nullptr;      // Of a view.
  bool is_restricted = false;  // A view made with nothing recorded, or by a custom function.
  int version_seen = 0;        // When its grad_fn was made.
  bool has_views = false;
  bool has_leaf_view = false;  // One of them was told to require grad.
  bool was_refreshed = false;  // A view that has a new history, because its base has changed.
  bool may_seem_leaf = false;  // A view whose first history came from a change to its base.
  bool is_replayed = false;    // A view that was made with `view_replay` on, or from such a view.
  bool is_alias = false;       // It was made as a view or by detach.

  Node* accumulator = nullptr;
  Tensor* gradient = nullptr;
  Attribution gradient_blame = by(Clause::BackwardGradient);
  bool is_gradient_in_doubt = false;  // Another order of the running pass would give another.
  bool has_hooks = false;
  bool may_share_hooks = false;  // With its history from before a change through a view.
  bool retains_grad = false;
  bool is_parameter = false;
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
  Checkpoint* checkpoint = nullptr;  // If it has to compute the tensor's number again,
  std::size_t index = 0;             // and the how manyth that is.
  bool is_unchecked = false;         // A checkpoint's second run saved it, and looks at no version.
};

// One call of a checkpoint that is not reentrant.
struct Checkpoint : ObjectOf<Object::Kind::Checkpoint> {
  Object* function = nullptr;
  Object* context = nullptr;  // The guard for its second run.
  Arguments arguments;
  std::vector<Saved> inputs;
  std::vector<Saved> keywords;
  Mode mode;
  std::vector<Layout> layouts;  // Of the tensors that its first run has saved.
  bool stops_early = true;
  bool has_failed = false;
  std::map<int, std::vector<Tensor*>> recomputed;  // By backward pass. Null once it has been taken.
  std::vector<Tensor*>* recomputing = nullptr;     // The one that a second run is filling.
  std::map<std::size_t, Tensor*> taken;            // What each read has last given.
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
    Quotient,    // These have their two inputs in `saved`, and then their result, where a gradient
    Reciprocal,  // needs them.
    Power,
    Logarithm,
    Accumulate,  // Adds the gradient to a leaf.
    Custom,      // It has a `backward`.
    Once,        // Refuses: it stands for a once_differentiable backward.
    Unknown,     // An optimizer's update that the specification does not describe.
  };
  enum class Phase : std::uint8_t { Forward, Jvp, Done };

  Form form = Form::Linear;
  int serial = 0;
  const Thread* thread = nullptr;
  Attribution blame;
  std::vector<Edge> edges;  // One for each input.
  std::array<double, 2> factors{1, 1};
  bool is_view = false;
  const Tensor* view = nullptr;  // The one that it was made for.
  bool is_matmul = false;
  const Node* twin = nullptr;  // The cast of the other operand, which may be older or younger.
  std::vector<std::optional<Saved>> saved;
  bool has_run = false;
  bool freed = false;
  const Thread* running_on = nullptr;
  std::vector<Hook> hooks;
  Tensor* leaf = nullptr;

  // From a gradient for each output to one for each input, as a Python function gives them.
  std::function<Completion(std::vector<Value>)> backward;
  Phase phase = Phase::Forward;
  std::vector<Value> inputs;
  std::vector<bool> needs_input_grad;
  std::vector<bool> is_asked_for;              // A pass may want that input's gradient.
  std::vector<std::optional<Layout>> outputs;  // None for what is not a tensor.
  std::vector<Tensor*> to_save;
  std::vector<Tensor*> for_jvp;
  std::vector<Tensor*> non_differentiable;
  std::vector<Tensor*> dirty;
  bool materializes_grads = true;
  bool clears_saved = false;
  std::optional<std::pair<int, int>> last_read;  // The pass, and the index in `saved_tensors`.
  Layer* batch = nullptr;                        // While a phase runs under a generated rule.
  std::optional<Mode> autocast;                  // What `custom_fwd` has noted.
  Attributes attributes;                         // What `remember` keeps has no name.
};

// What a built-in operation does, before the mode decides whether it is recorded.
struct Operation {
  enum class Kind : std::uint8_t { Arithmetic, View, Detach };

  Node::Form form = Node::Form::Linear;
  std::array<Input, 2> inputs;
  double value = 0;
  std::array<double, 2> factors{1, 1};
  std::optional<Layout> layout;  // If it does not follow from the inputs.
  Kind kind = Kind::Arithmetic;
};

// With an `input` this is autograd.grad, which runs only the nodes that lead to it.
struct PassOptions {
  Tensor* input = nullptr;
  Tensor* seed = nullptr;  // The output's gradient, if it is not a new one.
  bool create_graph = false;
  bool retain_graph = false;
  bool is_batched = false;
};

using Inputs = std::span<const Input>;
using Gradients = std::vector<Tensor*>;  // Null where there is none.

Node& make_node(Machine& machine, Node::Form form);
Edge edge_to(Machine& machine, Tensor& tensor);
bool requires_grad(const Tensor& tensor);
bool is_checkpointed(const Node& node);
// Whether a pass that gets to it calls the program's own code.
bool runs_code(const Node& node);

inline Tensor& root_of(Tensor& tensor) { return tensor.base != nullptr ? *tensor.base : tensor; }
inline bool wants_grad(const Input& input) {
  return input.tensor != nullptr && requires_grad(*input.tensor);
}
inline bool is_inference(const Input& input) {
  return input.tensor != nullptr && input.tensor->inference;
}

inline Tensor* tensor_in(const Completion& outcome) {
  return outcome.ok() ? outcome.value.as<Tensor>() : nullptr;
}

// Stores a result that is a tensor.
inline Completion into(Tensor*& gradient, const Completion& outcome) {
  if (outcome.ok()) gradient = outcome.value.as<Tensor>();
  return outcome;
}

inline Value tensor_or_null(Tensor* tensor) { return tensor != nullptr ? Value{tensor} : Value{}; }

// gradients.cpp. Turns the gradients of a node's outputs into those of its inputs.
Completion differentiate(Machine& machine, Node& node, Gradients& gradients);

}  // namespace gradspec::engine
