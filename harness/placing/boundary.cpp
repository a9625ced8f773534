#include "harness/placing/boundary.hpp"

#include <algorithm>
#include <set>

#include "harness/placing/functions.hpp"
#include "spec/engine/engine.hpp"
#include "spec/language/operators.hpp"
#include "spec/language/walk.hpp"

namespace gradspec {
namespace {

using Definitions = std::set<Statement*>;

bool is_marked(const Statement& statement) {
  return std::ranges::count(statement.decorators, Wrapper::Kind::Compile, &Wrapper::kind) > 0;
}

// Null unless a top-level definition is the only thing that the name is bound to.
Statement* definition_of(Program& program, std::string_view name) {
  int bindings = 0;
  Statement* found = nullptr;
  for_each_in_scope(program.body, [&](Statement& each) {
    for_each_binding(each, [&](const std::string& bound) { bindings += bound == name ? 1 : 0; });
    if (opens_scope(each) && each.name == name) found = &each;
  });
  return bindings == 1 ? found : nullptr;
}

// Null stands for a function that is known only when the program runs.
Definitions compiled_functions(Program& program) {
  Definitions functions;
  int unseen = 0;
  for_each_statement(program.body, [&](const Statement& each) { unseen += is_marked(each); });
  for_each_in_scope(program.body, [&](Statement& each) {
    if (!is_marked(each)) return;
    unseen -= 1;
    functions.insert(each.op == Op::Decorate ? definition_of(program, each.name) : &each);
  });
  if (unseen > 0) functions.insert(nullptr);
  return functions;
}

// Adds what a definition uses, directly or not. False if that is more than other definitions.
bool add_helpers(Program& program, const Statement& user, Definitions& helpers) {
  return std::ranges::all_of(free_names(user), [&](std::string_view name) {
    Statement* used = definition_of(program, name);
    return used != nullptr && !is_marked(*used) &&
           (!helpers.insert(used).second || add_helpers(program, *used, helpers));
  });
}

// The tracer would then be started inside itself.
bool is_traced_again(const Statement& function, bool is_decorated_later) {
  bool recurses = false;
  for_each_in_scope(function.body,
                    [&](const Statement& each) { recurses |= each.op == Op::Recurse; });
  const auto marks =
      std::ranges::count(function.decorators, Wrapper::Kind::Compile, &Wrapper::kind);
  return recurses || marks + (is_decorated_later ? 1 : 0) > 1;
}

std::string why_not_in_graph(const Statement& statement) {
  if (statement.op == Op::Probe && !is_visible_outside(statement.reads))
    return "a probe inside reads what no tensor can show";
  if (makes_tensor(statement) || statement.op == Op::KernelError)
    return "it makes a tensor inside, which a tracer may compute while it traces";
  if (is_for_caller(statement) || statement.op == Op::Transform || statement.op == Op::Functional ||
      statement.op == Op::Pullback || is_checkpoint(statement) || statement.op == Op::ModuleHook ||
      statement.op == Op::KeepVersion ||
      std::ranges::count(statement.decorators, Wrapper::Kind::Checkpointed, &Wrapper::kind) > 0)
    return "it differentiates inside the graph, or prepares for that";
  if (statement.op == Op::Numpy) return "it makes an array, which no graph can hold";
  if (starts_thread(statement)) return "it starts a thread inside the graph";
  if (std::ranges::count(statement.decorators, Wrapper::Kind::LruCache, &Wrapper::kind) > 0)
    return "a cache would remember what was traced";
  return "";
}

// The engine runs the traced code with these probes added, to tell what only a run can.
constexpr std::string_view kCalled = "(called)";
constexpr std::string_view kCrosses = "(crosses)";
constexpr std::string_view kRaised = "(raised)";
constexpr std::string_view kChanged = "(changed)";
constexpr std::string_view kTransformed = "(transformed)";
constexpr std::string_view kInside = "(inside)";

Statement marker(std::string_view label, std::optional<Operand> value = std::nullopt) {
  Statement probe{.op = Op::Probe, .name = std::string(label), .value = std::move(value)};
  probe.reads.set(index_of(Field::Value), probe.value.has_value());
  return probe;
}

Statement watched_for_errors(Block block, std::string_view label = kRaised) {
  return {
      .op = Op::Try, .body = std::move(block), .handlers = {{"BaseException", {marker(label)}}}};
}

bool is_tensor_operation(const Statement& statement) {
  const Part* target = row_of(statement.op).find(Slot::Target);
  return changes_in_place(statement) || statement.op == Op::Compute ||
         (target != nullptr && target->sort == Sort::Tensor);
}

// `crosses` says that a `return` here leaves the graph.
void add_markers(Block& block, bool crosses) {
  Block marked;
  for (Statement& each : block) {
    for_each_block(each, [&](Block& inner) { add_markers(inner, crosses && !opens_scope(each)); });
    if (each.op == Op::Probe) {
      each.name = kInside;
      each.reads.set(index_of(Field::Inference));
      each.reads.set(index_of(Field::Value), each.value.has_value());
    }
    if (crosses && each.op == Op::Return) marked.push_back(marker(kCrosses, each.value));
    if (each.op == Op::Tuple && crosses) {
      for (const Operand& item : each.args) marked.push_back(marker(kInside, item));
    }
    if (changes_in_place(each)) marked.push_back(marker(kChanged));
    marked.push_back(is_tensor_operation(each) ? watched_for_errors({each}) : each);
  }
  block = std::move(marked);
}

// As boundary.py makes the inputs that it traces with, which a transform refuses.
Block making_stand_in() {
  return {{.op = Op::Tensor, .target = "(stand-in)", .value = Operand::of(1)},
          {.op = Op::SetRequiresGrad, .name = "(stand-in)"}};
}

void watch_boundary(Statement& function, bool may_be_transformed) {
  Block body = {marker(kCalled)};
  if (may_be_transformed) body.push_back(watched_for_errors(making_stand_in(), kTransformed));
  for (const auto* names : {&function.params, &function.keyword_only}) {
    for (const std::string& name : *names) body.push_back(marker(kInside, Operand::name(name)));
  }
  body.push_back(watched_for_errors(std::move(function.body)));
  function.body = std::move(body);
}

std::string why_not_by_trace(const Trace& trace) {
  bool has_read_flags = false;
  for (const Event& event : trace) {
    if (event.label == kRaised) return "it raises an error inside, which no graph can do or catch";
    if (event.label == kTransformed) return "it would be traced inside a function transform";
    if (event.label == kCalled) has_read_flags = false;
    if (event.label == kChanged && has_read_flags)
      return "it changes a tensor after a probe inside has read its flags";
    if (event.label != kInside && event.label != kCrosses) continue;

    const auto* object = std::get_if<Opaque>(event.find(Field::Value));
    if (object != nullptr && !(event.label == kCrosses && object->kind == "tuple"))
      return "it passes or probes what is neither a tensor nor a plain value";
    if (event.is_on(Field::Grad) && event.is_on(Field::Inference))
      return "no tensor can show that grad is on in inference mode";
    has_read_flags |=
        event.find(Field::RequiresGrad) != nullptr || event.find(Field::GradFn) != nullptr;
  }
  return "";
}

}  // namespace

bool is_visible_outside(const FieldSet& reads) {
  FieldSet rest = reads;
  for (const Field field :
       {Field::Inference, Field::Value, Field::RequiresGrad, Field::GradFn, Field::IsInference})
    rest.reset(index_of(field));
  return rest.none();
}

std::string why_not_traceable(const Program& program) {
  Program watched = program;
  const Definitions functions = compiled_functions(watched);
  if (functions.empty()) return "its statements cannot be made a function of tensors";
  Definitions traced;
  for (Statement* function : functions) {
    if (function == nullptr || function->op != Op::Def || function->is_async ||
        yields(function->body))
      return "a tracer takes only a plain function that is defined at the top level";
    const bool is_decorated_later = std::ranges::any_of(watched.body, [&](const Statement& each) {
      return each.op == Op::Decorate && each.name == function->name && is_marked(each);
    });
    if (is_traced_again(*function, is_decorated_later))
      return "the function is compiled twice, or calls itself";
    if (!add_helpers(watched, *function, traced))
      return "the function captures a value, which a tracer may use while it traces";
  }
  traced.insert(functions.begin(), functions.end());

  const bool has_transform = any_statement(program, [](const Statement& each) {
    return each.op == Op::Transform || each.op == Op::Pullback;
  });
  // In the program's order, so that the same reason comes each time.
  std::string why;
  for_each_in_scope(watched.body, [&](Statement& definition) {
    if (!traced.contains(&definition)) return;
    const std::span<const Statement> whole(&definition, 1);
    for_each_statement(whole, [&](const Statement& each) {
      if (why.empty()) why = why_not_in_graph(each);
    });
    add_markers(definition.body, functions.contains(&definition));
    if (functions.contains(&definition)) watch_boundary(definition, has_transform);
  });
  if (!why.empty()) return why;

  thread_local Engine engine;
  const Prediction prediction = engine.run(watched);
  why = why_not_by_trace(prediction.trace);
  if (!why.empty()) return why;
  if (prediction.trap) return "it is too large to be checked for a tracer";
  // The markers have then hidden the rest of the run.
  return prediction.mark && !engine.run(program).mark ? "it cannot be checked for a tracer" : "";
}

}  // namespace gradspec
