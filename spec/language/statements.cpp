#include "spec/language/statements.hpp"

#include "spec/language/errors.hpp"
#include "spec/language/operators.hpp"

namespace gradspec {
namespace {

Part needs(std::string_view key, Slot slot, Sort sort = Sort::Any) {
  return {key, slot, true, sort};
}
Part may(std::string_view key, Slot slot, Sort sort = Sort::Any) {
  return {key, slot, false, sort};
}
Part alone(std::string_view key) { return needs(key, Slot::Nothing); }
Part on(std::string_view key, Sort sort) { return needs(key, Slot::Use, sort); }
Part as(Sort sort = Sort::Any) { return may("as", Slot::Target, sort); }
Part body() { return needs("body", Slot::Body); }
Part option(std::string_view key, bool Statement::*flag) {
  return {key, Slot::Flag, false, Sort::Any, flag};
}
Part turns(std::string_view key) { return {key, Slot::Flag, true, Sort::Any, &Statement::enabled}; }
Part one_of(std::string_view key, std::vector<std::string> choices, bool required = true) {
  return {key, Slot::Word, required, Sort::Any, nullptr, std::move(choices)};
}

Part added(Feature feature, Part part) {
  part.feature = feature;
  return part;
}

std::vector<std::string> hook_times() {
  return {"forward", "forward_pre", "backward", "backward_pre", "forward_always"};
}

std::vector<std::string> gettable_names() {
  FieldSet fields = optional_flags();
  for (const Field field :
       {Field::Grad, Field::Value, Field::RequiresGrad, Field::GradFn, Field::IsInference})
    fields.set(index_of(field));
  return names_of(fields.reset(index_of(Field::AutocastDtype)));
}

// A switch, so that an Op with no row fails the build.
// clang-format off
std::optional<StatementRow> describe(Op op) {
  using Row = StatementRow;
  using F = Feature;
  const Part args = may("args", Slot::Args);
  const Part kwargs = may("kwargs", Slot::Kwargs);
  const Part decorators = may("decorators", Slot::Decorators);
  const Part methods = needs("methods", Slot::Methods);
  const Part index = may("index", Slot::Count);
  const Part create_graph = option("create_graph", &Statement::create_graph);
  const Part retain_graph = option("retain_graph", &Statement::retain_graph);
  const Part differentiable = option("differentiable", &Statement::differentiable);
  const Part parameter = needs("parameter", Slot::UseOther, Sort::Tensor);
  const Part of = needs("of", Slot::UseOther, Sort::Callable);
  const Part at = needs("at", Slot::Value, Sort::Tensor);
  const Part calls = needs("calls", Slot::UseOther, Sort::Callable);
  const Part requires_grad = option("requires_grad", &Statement::requires_grad);
  const Part strict = added(F::Strict, option("strict", &Statement::strict));
  switch (op) {
    case Op::Probe: return Row{op, {needs("probe", Slot::Label), may("value", Slot::Value), may("read", Slot::Reads)}, F::Core,
      "Logs an event with the mode and the value."};
    case Op::SetGradEnabled: return Row{op, {turns("set_grad_enabled")}, F::SetMode,
      "The bare call `set_grad_enabled(flag)`.", Place::Anywhere, Flag::Grad};
    case Op::SetGradFrom: return Row{op, {needs("set_grad_from", Slot::Value)}, F::Python,
      "The same call with any value, which need not be a bool.", Place::Anywhere, Flag::Grad};
    case Op::SetForwardGrad: return Row{op, {turns("set_forward_grad")}, F::ForwardGrad,
      "Sets the forward-mode flag.", Place::Anywhere, Flag::ForwardGrad};
    case Op::With: return Row{op, {needs("with", Slot::GuardOrName, Sort::Guard), as(), body()}, F::Core,
      "`with …:` on a guard, a guard object or a context manager."};
    case Op::Make: return Row{op, {needs("make", Slot::Guard), as(Sort::Guard)}, F::GuardObjects,
      "Constructs a guard object."};
    case Op::Enter: return Row{op, {on("enter", Sort::Guard), as()}, F::GuardObjects,
      "`c.__enter__()`"};
    case Op::Exit: return Row{op, {on("exit", Sort::Guard)}, F::GuardObjects,
      "`c.__exit__(None, None, None)`"};
    case Op::Drop: return Row{op, {on("drop", Sort::Any)}, F::GuardObjects,
      "`del c`"};

    case Op::Def: return Row{op, {needs("def", Slot::Define, Sort::Callable), option("async", &Statement::is_async), decorators,
        may("params", Slot::Params), may("keyword_only", Slot::KeywordOnly), may("defaults", Slot::Defaults),
        may("annotations", Slot::Annotations), option("generic", &Statement::generic), may("doc", Slot::Doc), body()}, F::Functions,
      "A function, or a generator function if it yields. `generic` gives it one type parameter."};
    case Op::Call: return Row{op, {on("call", Sort::Callable), args, kwargs, as()}, F::Functions,
      "Calls a function, a bound method, a class, a module, a custom operator, or a user's decorator on a function."};
    case Op::Recurse: return Row{op, {needs("recurse", Slot::Count), as()}, F::Functions,
      "The enclosing function calls itself by name with its own parameters, until N calls are active; then the result is null.", Place::Def};
    case Op::Return: return Row{op, {needs("return", Slot::Value)}, F::Functions,
      "`return`", Place::Function};
    case Op::Raise: return Row{op, {one_of("raise", raisable_names())}, F::Exceptions,
      "`raise`"};
    case Op::Try: return Row{op, {needs("try", Slot::Body), may("except", Slot::Handlers), as(), may("finally", Slot::Finally)}, F::Exceptions,
      "The first handler that matches runs. Before it does, `as` binds the error's kind as text."};

    case Op::Yield: return Row{op, {needs("yield", Slot::Value), as()}, F::Generators,
      "`yield`; the result is what was sent.", Place::Function};
    case Op::YieldFrom: return Row{op, {on("yield_from", Sort::Generator), as()}, F::Generators,
      "`yield from`; the result is what the generator returned.", Place::PlainFunction};
    case Op::Next: return Row{op, {on("next", Sort::Generator), as()}, F::Generators,
      "`next(g)`"};
    case Op::Send: return Row{op, {on("send", Sort::Resumable), may("value", Slot::Value), as()}, F::Generators,
      "`g.send(value)`, on a generator or a coroutine."};
    case Op::Throw: return Row{op, {on("throw", Sort::Resumable), one_of("error", raisable_names()), as()}, F::Generators,
      "`g.throw(error)`"};
    case Op::Close: return Row{op, {on("close", Sort::Resumable), as()}, F::Generators,
      "`g.close()`"};
    case Op::For: return Row{op, {on("for", Sort::Generator), as(), body()}, F::Generators,
      "A loop over a generator; `as` binds the item."};

    case Op::Await: return Row{op, {on("await", Sort::Coroutine), as()}, F::Async,
      "`await c`", Place::AsyncFunction};
    case Op::Pause: return Row{op, {alone("pause")}, F::Async,
      "`await asyncio.sleep(0)`: suspends the coroutine until the next `send`.", Place::AsyncFunction};
    case Op::AsyncFor: return Row{op, {on("async_for", Sort::AsyncGenerator), as(), body()}, F::Async,
      "`async for`", Place::AsyncFunction};
    case Op::Finish: return Row{op, {on("finish", Sort::Coroutine), as()}, F::Async,
      "Resumes a coroutine until it returns."};

    case Op::Thread: return Row{op, {needs("thread", Slot::Body)}, F::Threads,
      "Runs the block on a new thread and joins it, where its error is raised. It shares names."};
    case Op::Spawn: return Row{op, {needs("spawn", Slot::Body), as(Sort::Thread)}, F::HandOff,
      "Like `thread`, but waits only until the new thread hands back or ends."};
    case Op::HandOver: return Row{op, {on("hand_over", Sort::Thread)}, F::HandOff,
      "Lets a spawned thread run until it hands back or ends."};
    case Op::HandBack: return Row{op, {alone("hand_back")}, F::HandOff,
      "On a spawned thread, at any depth of calls, waits for the next `hand_over`. Elsewhere it does nothing."};

    case Op::Decorator: return Row{op, {needs("decorator", Slot::Define, Sort::Decorator), option("plain", &Statement::plain), may("module", Slot::Word), body()}, F::Python,
      "A user's decorator, whose body is `wrapper(*args, **kwargs)` under `functools.wraps` unless it is `plain`. In another `module` it sees none of the program's names."};
    case Op::CallWrapped: return Row{op, {alone("call_wrapped"), as()}, F::Python,
      "`wrapped(*args, **kwargs)`", Place::Decorator};
    case Op::Class: return Row{op, {needs("class", Slot::Define, Sort::Callable), decorators, may("warned", Slot::DefineOther), may("doc", Slot::Doc), methods}, F::Python,
      "A class, whose methods take `self` first; one may be `__init__`, and with `__enter__` and `__exit__` an instance is a guard. `warned` binds whether defining it gave a warning."};
    case Op::Method: return Row{op, {on("method", Sort::Instance), needs("name", Slot::Word), as(Sort::Callable)}, F::Python,
      "The bound method `object.name`, of an instance or an optimizer."};
    case Op::Unwrap: return Row{op, {on("unwrap", Sort::Callable), as(Sort::Callable)}, F::Python,
      "`f.__wrapped__`"};

    case Op::GraphBreak: return Row{op, {alone("graph_break")}, F::Core,
      "Ends a compiler's graph. Nothing in eager mode."};
    case Op::KernelError: return Row{op, {alone("kernel_error")}, F::KernelError,
      "A tensor operation that compiles, and raises `RuntimeError` when it runs."};

    case Op::Tensor: return Row{op, {needs("tensor", Slot::Number), requires_grad,
        one_of("factory", {"full", "scalar_tensor", "parameter"}, false), as(Sort::Tensor)}, F::Tensors,
      "A scalar tensor, from `torch.tensor` or another factory."};
    case Op::Add: return Row{op, {needs("add", Slot::Pair, Sort::Tensor), as(Sort::Tensor)}, F::Tensors,
      "`a + b`; one of them may be a number."};
    case Op::Mul: return Row{op, {needs("mul", Slot::Pair, Sort::Tensor), as(Sort::Tensor)}, F::Tensors,
      "`a * b`; one of them may be a number."};
    case Op::Clone: return Row{op, {on("clone", Sort::Tensor), as(Sort::Tensor)}, F::Clone,
      "`x.clone()`"};
    case Op::View: return Row{op, {on("view", Sort::Tensor), as(Sort::Tensor)}, F::Views,
      "`x.view(())`"};
    case Op::Detach: return Row{op, {on("detach", Sort::Tensor), as(Sort::Tensor)}, F::Detach,
      "`x.detach()`"};
    case Op::AddInPlace: return Row{op, {on("add_in_place", Sort::Tensor), needs("value", Slot::Value, Sort::Tensor)}, F::AddInPlace,
      "`x.add_(value)`"};
    case Op::MulInPlace: return Row{op, {on("mul_in_place", Sort::Tensor), needs("value", Slot::Value, Sort::Tensor)}, F::MulInPlace,
      "`x.mul_(value)`"};
    case Op::SetRequiresGrad: return Row{op, {on("set_requires_grad", Sort::Tensor), turns("to")}, F::SetRequiresGrad,
      "`x.requires_grad_(to)`"};

    case Op::Backward: return Row{op, {on("backward", Sort::Tensor), create_graph, retain_graph}, F::BackwardCall,
      "`y.backward()`; `create_graph` also retains the graph."};
    case Op::Grad: return Row{op, {on("grad", Sort::Tensor), needs("wrt", Slot::UseOther, Sort::Tensor), create_graph, retain_graph, as(Sort::Tensor)}, F::Grad,
      "`autograd.grad(y, x)[0]`"};
    case Op::GradientOf: return Row{op, {on("gradient_of", Sort::Tensor), as(Sort::Tensor)}, F::GradientOf,
      "`x.grad`, which may be null."};
    case Op::SetGradient: return Row{op, {on("set_gradient", Sort::Tensor), needs("value", Slot::Value, Sort::Tensor)}, F::SetGradient,
      "`x.grad = value`, a tensor or null."};
    case Op::Hook: return Row{op, {on("hook", Sort::Tensor), calls}, F::Hooks,
      "`x.register_hook(f)`; `f` gets the gradient, and may return another."};

    case Op::Function: return Row{op, {needs("function", Slot::Define, Sort::FunctionClass), added(F::GenerateVmapRule, option("generate_vmap_rule", &Statement::generates_vmap_rule)),
        added(F::ClearSavedTensors, option("clear_saved_tensors_on_access", &Statement::clears_saved)), methods}, F::CustomFunctions,
      "A custom autograd function with `forward`, and perhaps `backward` (or `vjp`), `jvp`, `vmap` and `setup_context`. Without the last, `forward` takes `ctx` first."};
    case Op::Apply: return Row{op, {on("apply", Sort::FunctionClass), args, kwargs, as(Sort::Tensor)}, F::CustomFunctions,
      "`F.apply(…)`"};
    case Op::Tuple: return Row{op, {needs("tuple", Slot::Args), as(Sort::Tuple)}, F::CustomFunctions,
      "A tuple, for several outputs or gradients."};
    case Op::Item: return Row{op, {on("item", Sort::Tuple), index, as()}, F::CustomFunctions,
      "`t[index]`; the default is 0."};
    case Op::Save: return Row{op, {on("save", Sort::Context), needs("args", Slot::Args, Sort::Tensor)}, F::Save,
      "`ctx.save_for_backward(…)`"};
    case Op::Saved: return Row{op, {on("saved", Sort::Context), index, as(Sort::Tensor)}, F::Save,
      "`ctx.saved_tensors[index]`"};
    case Op::Remember: return Row{op, {on("remember", Sort::Context), needs("value", Slot::Value)}, F::CustomFunctions,
      "`ctx.note = value`"};
    case Op::Recall: return Row{op, {on("recall", Sort::Context), as()}, F::CustomFunctions,
      "`ctx.note`"};
    case Op::NeedsInputGrad: return Row{op, {on("needs_input_grad", Sort::Context), index, as()}, F::NeedsInputGrad,
      "`ctx.needs_input_grad[index]`"};
    case Op::MarkNonDifferentiable: return Row{op, {on("mark_non_differentiable", Sort::Context), needs("args", Slot::Args, Sort::Tensor)}, F::NonDifferentiable,
      "`ctx.mark_non_differentiable(…)`"};

    case Op::OptimizerClass: return Row{op, {needs("optimizer_class", Slot::Define, Sort::OptimizerClass), methods}, F::UserOptimizer,
      "A user's optimizer, whose one method is `step`."};
    case Op::Optimizer: return Row{op, {one_of("optimizer", {"SGD", "Adam", "AdamW", "Adagrad", "RMSprop", "own"}), parameter, differentiable, as(Sort::Optimizer)}, F::Optimizers,
      "A built-in optimizer of one tensor, with a learning rate of 0.5. Only SGD's new value is judged. `own` is the profile's `own_optimizer`."};
    case Op::UserOptimizer: return Row{op, {on("user_optimizer", Sort::OptimizerClass), parameter, differentiable, as(Sort::Optimizer)}, F::UserOptimizer,
      "An instance of a user's optimizer."};
    case Op::Step: return Row{op, {on("step", Sort::Optimizer), may("closure", Slot::UseOther, Sort::Callable), as()}, F::Optimizers,
      "`optimizer.step()` or `optimizer.step(closure)`"};

    case Op::Let: return Row{op, {needs("let", Slot::Value), as()}, F::Values,
      "`name = value`"};
    case Op::Get: return Row{op, {one_of("get", gettable_names()), may("value", Slot::Value, Sort::Tensor), as()}, F::Values,
      "A flag, or a field of the tensor in `value`, as a plain value."};
    case Op::Compute: return Row{op, {needs("compute", Slot::Pair, Sort::Tensor), one_of("by", operator_signs()), as()}, F::Values,
      "Python's operator, on numbers or tensors. With `+=` and its like, `as` is the first name. `is` asks about null, true or false. Any other than `is` needs `operators`."};
    case Op::If: return Row{op, {needs("if", Slot::Value), needs("then", Slot::Body), may("else", Slot::Finally)}, F::Values,
      "`if`, on any value but a tensor."};
    case Op::Repeat: return Row{op, {needs("repeat", Slot::Value), as(), body()}, F::Values,
      "`for i in range(n)`"};
    case Op::Guard: return Row{op, {one_of("guard", {"set_grad_enabled", "inference_mode"}), needs("mode", Slot::Value), as(Sort::Guard)}, F::Values,
      "Like `make`, for a mode that is a value."};
    case Op::Decorate: return Row{op, {on("decorate", Sort::Callable), decorators, as(Sort::Callable)}, F::Values,
      "Applies one decorator to a function, as in `torch.compile(f)`."};
    case Op::SetAttribute: return Row{op, {on("set_attribute", Sort::Context), needs("name", Slot::Word), needs("value", Slot::Value)}, F::Values,
      "Like `remember`, under a name, and on an instance too."};
    case Op::Attribute: return Row{op, {on("attribute", Sort::Context), needs("name", Slot::Word), as()}, F::Values,
      "Like `recall`, under a name."};

    case Op::Transform: return Row{op, {one_of("transform", {"grad", "vjp", "jvp", "jacrev", "jacfwd", "vmap"}), of, at, strict, as(Sort::Tensor)}, F::Transforms,
      "The derivative of a function at a tensor, by `torch.func`. `vmap` gives the function's value, over a batch of one. Only `jvp` may be `strict`."};
    case Op::Functional: return Row{op, {one_of("functional", {"vjp", "jvp", "jacobian", "hessian", "vhp", "hvp"}), of, at, create_graph, strict,
        added(F::Vectorize, option("vectorize", &Statement::vectorize)), as(Sort::Tensor)}, F::Functional,
      "The same by `torch.autograd.functional`. `hessian`, `vhp` and `hvp` give the second derivative. Only `jacobian` and `hessian` take `vectorize`."};
    case Op::MarkDirty: return Row{op, {on("mark_dirty", Sort::Context), needs("args", Slot::Args, Sort::Tensor)}, F::MarkDirty,
      "`ctx.mark_dirty(…)`"};
    case Op::SetMaterializeGrads: return Row{op, {on("set_materialize_grads", Sort::Context), turns("to")}, F::MaterializeGrads,
      "`ctx.set_materialize_grads(to)`"};
    case Op::CustomOp: return Row{op, {on("custom_op", Sort::Callable), as(Sort::Operator)}, F::CustomOps,
      "`torch.library.custom_op`: makes an operator of a function from one tensor to one tensor."};
    case Op::RegisterAutograd: return Row{op, {on("register_autograd", Sort::Operator), calls, may("setup_context", Slot::Value, Sort::Callable)}, F::CustomOps,
      "Gives an operator its backward, and perhaps a function of `ctx`, `inputs` and `output`."};
    case Op::Checkpoint: return Row{op, {on("checkpoint", Sort::Callable), args, added(F::CheckpointKeywords, kwargs), option("reentrant", &Statement::reentrant),
        added(F::NoEarlyStop, option("no_early_stop", &Statement::no_early_stop)), as(Sort::Tensor)}, F::Checkpoints,
      "`checkpoint(f, …, use_reentrant=reentrant)`. `no_early_stop` adds `early_stop=False`."};
    case Op::Matrix: return Row{op, {needs("matrix", Slot::Number), requires_grad, as(Sort::Tensor)}, F::Matrices,
      "A float32 tensor of one row and one column. Other tensors are float64, which autocast leaves alone."};
    case Op::MatMul: return Row{op, {needs("matmul", Slot::Pair, Sort::Tensor), as(Sort::Tensor)}, F::Matrices,
      "`torch.mm(a, b)`"};
    case Op::GuardClass: return Row{op, {needs("guard_class", Slot::Define, Sort::Callable), methods}, F::GuardBase,
      "A class with `__enter__` and `__exit__` that derives from the base of the framework's guards, so that an instance also decorates."};
    case Op::ModuleClass: return Row{op, {needs("module_class", Slot::Define, Sort::Callable), methods}, F::Modules,
      "An `nn.Module` with a `forward`. Its `__init__` starts by calling that of the base."};
    case Op::ModuleHook: return Row{op, {on("module_hook", Sort::Module), one_of("when", hook_times()), calls,
        added(F::Prepend, option("prepend", &Statement::prepend))}, F::Modules,
      "`module.register_forward_hook(f)` and its like. `forward_always` has `always_call=True`, and the backward hooks are the full ones."};
    case Op::GlobalHook: return Row{op, {one_of("global_hook", hook_times()), calls, body()}, F::GlobalHooks,
      "Like `module_hook`, for every module that is called while the block runs."};
    case Op::Pullback: return Row{op, {on("pullback", Sort::Callable), at, as(Sort::Tuple)}, F::Pullback,
      "`torch.func.vjp(f, x)`: the value, and a function from its gradient to a tuple with that of `x`."};
    case Op::CheckpointUnder: return Row{op, {on("checkpoint_under", Sort::Callable), needs("context_fn", Slot::UseOther, Sort::Callable), args, as(Sort::Tensor)}, F::CheckpointUnder,
      "A `checkpoint` that is not reentrant. `context_fn` gives a tuple of two guards, one for each run."};
    case Op::SaveForForward: return Row{op, {on("save_for_forward", Sort::Context), needs("args", Slot::Args, Sort::Tensor)}, F::SaveForForward,
      "`ctx.save_for_forward(…)`, for `saved` in `jvp`."};
    case Op::MatrixOp: return Row{op, {one_of("matrix_op", {"linear", "mse_loss", "cdist", "index_copy"}), needs("args", Slot::Pair, Sort::Tensor), as(Sort::Tensor)}, F::MatrixOps,
      "On two matrices: their product, their squared difference, their distance, or a copy of the second. Autocast casts each in its own way."};
    case Op::RetainGrad: return Row{op, {on("retain_grad", Sort::Tensor)}, F::RetainGrad,
      "`x.retain_grad()`"};
    case Op::Part: return Row{op, {on("part", Sort::Tensor), one_of("way", {"unbind", "split", "chunk"}), as(Sort::Tensor)}, F::Parts,
      "The first of the views that this operation gives, which for a scalar is all of it."};
    case Op::Numpy: return Row{op, {on("numpy", Sort::Tensor), as()}, F::Numpy,
      "`float(x.numpy())`"};
    case Op::MulInto: return Row{op, {on("mul_into", Sort::Tensor), needs("args", Slot::Pair, Sort::Tensor)}, F::MulInto,
      "`torch.mul(a, b, out=x)`, on three scalar tensors."};
    case Op::KeepVersion: return Row{op, {on("keep_version", Sort::Tensor), body()}, F::KeepVersion,
      "`with _unsafe_preserve_version_counter(x):`"};
  }
  return std::nullopt;
}
// clang-format on

// Inlined, it would slow down every look-up.
[[gnu::noinline]] std::vector<StatementRow> make_table() {
  std::vector<StatementRow> table;
  while (auto row = describe(static_cast<Op>(table.size()))) table.push_back(std::move(*row));
  return table;
}

inline const std::vector<StatementRow>& rows() {
  static const std::vector<StatementRow> table = make_table();
  return table;
}

}  // namespace

const Part* StatementRow::find(Slot slot) const {
  for (const Part& part : parts) {
    if (part.slot == slot) return &part;
  }
  return nullptr;
}

std::span<const StatementRow> statement_table() { return rows(); }

const StatementRow& row_of(Op op) { return rows()[static_cast<std::size_t>(op)]; }

const StatementRow* find_statement(std::string_view key) {
  for (const StatementRow& row : statement_table()) {
    if (row.key() == key) return &row;
  }
  return nullptr;
}

bool is_set(const Statement& statement, const Part& part) {
  switch (part.slot) {
    case Slot::Nothing: return false;
    case Slot::Label:
    case Slot::Use:
    case Slot::Define: return !statement.name.empty();
    case Slot::UseOther:
    case Slot::DefineOther: return !statement.other.empty();
    case Slot::Target: return !statement.target.empty();
    case Slot::Word: return !statement.word.empty();
    case Slot::Guard:
    case Slot::GuardOrName: return true;
    case Slot::Value:
    case Slot::Number: return statement.value.has_value();
    case Slot::Args:
    case Slot::Pair: return !statement.args.empty();
    case Slot::Kwargs: return !statement.kwargs.empty();
    case Slot::Count: return statement.count != 0;
    case Slot::Flag: return statement.*part.flag;
    case Slot::Reads: return statement.reads.any();
    case Slot::Decorators: return !statement.decorators.empty();
    case Slot::Params: return !statement.params.empty();
    case Slot::KeywordOnly: return !statement.keyword_only.empty();
    case Slot::Defaults: return !statement.defaults.empty();
    case Slot::Annotations: return !statement.annotations.empty();
    case Slot::Doc: return statement.doc.has_value();
    case Slot::Body:
    case Slot::Methods: return !statement.body.empty();
    case Slot::Handlers: return !statement.handlers.empty();
    case Slot::Finally: break;
  }
  return !statement.finally.empty();
}

std::string_view to_string(Sort sort) {
  switch (sort) {
    case Sort::Any: return "a value";
    case Sort::Guard: return "a guard object or a context manager";
    case Sort::Callable: return "a function";
    case Sort::Generator: return "a generator";
    case Sort::Coroutine: return "a coroutine";
    case Sort::Resumable: return "a generator or a coroutine";
    case Sort::AsyncGenerator: return "an async generator";
    case Sort::Thread: return "a spawned thread";
    case Sort::Decorator: return "a decorator";
    case Sort::Instance: return "an instance";
    case Sort::Tensor: return "a tensor";
    case Sort::Tuple: return "a tuple";
    case Sort::FunctionClass: return "a custom function";
    case Sort::Context: return "a custom function's context";
    case Sort::OptimizerClass: return "an optimizer class";
    case Sort::Operator: return "a custom operator";
    case Sort::Module: return "a module";
    case Sort::Optimizer: break;
  }
  return "an optimizer";
}

const std::vector<std::string>& annotation_names() {
  static const std::vector<std::string> names = {"int", "float", "bool", "str"};
  return names;
}

}  // namespace gradspec
