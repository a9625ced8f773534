// Blocks, errors, and the choice of a rule for each statement.
#include <fmt/format.h>

#include <algorithm>

#include "spec/engine/rules/rules.hpp"

namespace gradspec::engine {
namespace {

const Handler* find_handler(const Statement& statement, ErrorKind error) {
  const auto found = std::ranges::find_if(
      statement.handlers, [&](const Handler& handler) { return catches(handler.error, error); });
  return found == statement.handlers.end() ? nullptr : &*found;
}

Completion run_try(const Step& step) {
  const Statement& statement = step.statement;
  const bool has_finally = !statement.finally.empty();
  step.machine.cite(Clause::ModeControlFlow);
  Doing doing(step.machine, {.kind = Activity::Kind::Try, .statement = &statement});

  doing.activity.cleans_up =
      has_finally || find_handler(statement, ErrorKind::GeneratorExit) != nullptr;
  Completion outcome = step.run(statement.body);

  if (const Handler* handler =
          outcome.raised() ? find_handler(statement, outcome.error) : nullptr) {
    if (outcome.error == ErrorKind::StopRecomputation)
      return step.machine.unspecified(Clause::CheckpointOtherSteps);
    doing.activity.cleans_up = has_finally;
    step.bind(statement.target, {to_string(outcome.error), outcome.value.blame});
    outcome = step.run(handler->body);
  }
  if (outcome.stopped()) return outcome;

  doing.activity.cleans_up = false;
  if (!outcome.raised()) doing.activity.held = outcome.value.object();
  const Clause cause = step.machine.cause();
  const Completion last = step.run(statement.finally);
  // `finally` runs with or without an error, so its events do not show what an observed step did.
  if (has_finally && level_of(cause) == Level::Observed) step.machine.steer(cause);
  return last.ok() ? outcome : last;
}

Completion run_item(const Step& step) {
  const Value value = step.value_of(step.statement.name);
  const std::vector<Value>& items = value.as<Tuple>()->items;
  if (std::ssize(items) <= step.statement.count) {
    return step.machine.trap(fmt::format("this tuple has only {} items", items.size()));
  }
  const Value& item = items[step.statement.count];
  if (item.blame.rule != Clause::ModeControlFlow)
    return give({item.data, item.blame.after(value.blame)});
  return give({item.data, value.blame.after(item.blame)});
}

Completion dispatch(const Step& step) {
  Machine& machine = step.machine;
  const Statement& statement = step.statement;
  switch (statement.op) {
    case Op::Probe: return run_probe(step);
    case Op::SetGradEnabled: return set_grad(machine, {statement.enabled});
    case Op::SetGradFrom: return set_grad(machine, step.value());
    case Op::SetForwardGrad: return set_forward_grad(machine, statement.enabled);
    case Op::With: return run_with(step);
    case Op::Make: return run_make(step);
    case Op::Enter: return enter(step, step.subject<Object>());
    case Op::Exit: return exit(machine, step.subject<Object>(), {});
    case Op::Drop: return run_drop(step);

    case Op::Def: return run_def(step);
    case Op::Call: return call(machine, step.subject<Object>(), step.arguments());
    case Op::Recurse: return run_recurse(step);
    case Op::Return: return {.kind = Completion::Kind::Return, .value = step.value()};
    case Op::Raise:
      return machine.raise(find_error(statement.word).value_or(ErrorKind{}),
                           Clause::ModeControlFlow);
    case Op::Try: return run_try(step);

    case Op::Yield: return yield(machine, step.value());
    case Op::Pause: return run_pause(step);
    case Op::YieldFrom: return delegate(machine, step.subject<Generator>());
    case Op::Await: return run_await(step);
    case Op::Next:
    case Op::Send:
    case Op::Throw: return run_resume(step);
    case Op::Close: return run_close(step);
    case Op::For:
    case Op::AsyncFor: return run_for(step);
    case Op::Finish: return run_finish(step);

    case Op::Thread: return run_thread(step);
    case Op::Spawn: return run_spawn(step);
    case Op::HandOver: return hand_over(machine, step.subject<Thread>());
    case Op::HandBack: return hand_back(machine);

    case Op::Decorator: return run_decorator(step);
    case Op::CallWrapped:
      return call(machine, *step.scope.function->wrapped, step.scope.wrapped_arguments);
    case Op::Class:
    case Op::Function:
    case Op::GuardClass:
    case Op::ModuleClass:
    case Op::OptimizerClass: return run_class(step);
    case Op::Method: return run_method(step);
    case Op::Unwrap: return run_unwrap(step);

    case Op::GraphBreak: return {};
    case Op::KernelError: return machine.raise(ErrorKind::RuntimeError, Clause::ModeControlFlow);

    case Op::Matrix:
    case Op::Tensor: return run_tensor(step);
    case Op::Add:
    case Op::Mul: return run_arithmetic(step);
    case Op::Clone: return clone(machine, step.subject<Tensor>());
    case Op::View: return view(machine, step.subject<Tensor>());
    case Op::Part: return run_part(step);
    case Op::Detach: return detach(machine, step.subject<Tensor>());
    case Op::AddInPlace:
    case Op::MulInPlace: return run_in_place(step);
    case Op::SetRequiresGrad: return run_set_requires_grad(step);
    case Op::Numpy: return run_numpy(step);
    case Op::MulInto: return run_mul_into(step);
    case Op::KeepVersion: return run_keep_version(step);

    case Op::Backward:
    case Op::Grad: return run_backward(step);
    case Op::GradientOf: return run_gradient_of(step);
    case Op::SetGradient: return run_set_gradient(step);
    case Op::Hook: return run_hook(step);
    case Op::RetainGrad: return run_retain_grad(step);

    case Op::Apply: return run_apply(step);
    case Op::Tuple: return give(make_tuple(machine, step.arguments().positional));
    case Op::Item: return run_item(step);
    case Op::Save:
    case Op::SaveForForward: return run_save(step);
    case Op::Saved: return run_saved(step);
    case Op::Remember: return run_remember(step);
    case Op::Recall: return run_recall(step);
    case Op::NeedsInputGrad: return run_needs_input_grad(step);
    case Op::MarkNonDifferentiable: return run_mark_non_differentiable(step);
    case Op::MarkDirty: return run_mark_dirty(step);
    case Op::SetMaterializeGrads: return run_set_materialize_grads(step);
    case Op::CustomOp: return run_custom_op(step);
    case Op::RegisterAutograd: return run_register_autograd(step);

    case Op::Transform: return run_transform(step);
    case Op::Functional: return run_functional(step);
    case Op::Pullback: return run_pullback(step);
    case Op::Checkpoint:
    case Op::CheckpointUnder: return run_checkpoint(step);
    case Op::MatMul:
    case Op::MatrixOp: return run_matmul(step);
    case Op::ModuleHook: return run_module_hook(step);
    case Op::GlobalHook: return run_global_hook(step);

    case Op::Optimizer:
    case Op::UserOptimizer: return run_optimizer(step);
    case Op::Step: return run_step(step);

    case Op::Let: return give(step.value());
    case Op::Get: return run_get(step);
    case Op::Compute: return run_compute(step);
    case Op::If: return run_if(step);
    case Op::Repeat: return run_repeat(step);
    case Op::Guard: return run_guard(step);
    case Op::Decorate: return run_decorate(step);
    case Op::SetAttribute: return run_remember(step);
    case Op::Attribute: break;
  }
  return run_recall(step);
}

// These bind `as` themselves, before their body runs.
bool binds_early(Op op) {
  return op == Op::With || op == Op::Try || op == Op::For || op == Op::AsyncFor || op == Op::Repeat;
}

bool is_too_deep(const Machine& machine) {
  const Activity* top = machine.top;
  return top != nullptr && (top->calls > kMaxCallDepth || top->depth > kMaxDepth);
}

Completion before_statement(const Step& step) {
  Machine& machine = step.machine;
  // What the statement before has released is marked at that statement.
  if (machine.may_need_clean_up && !check_lifetimes(machine).ok()) return kStop;
  machine.position = step.statement.position;
  if (machine.left_half_done) return machine.unspecified(*machine.left_half_done);
  if (++machine.steps > machine.options.max_steps) {
    return machine.trap(fmt::format("the program takes more than the limit of {} steps",
                                    machine.options.max_steps));
  }
  const Completion ready = is_too_deep(machine) ? check_depth(machine) : check_names(step);
  return ready.ok() && machine.has_layers ? check_step_under_layers(step) : ready;
}

}  // namespace

Completion check_depth(Machine& machine) {
  if (!is_too_deep(machine)) return {};
  return machine.trap(
      fmt::format("the program goes deeper than the limit of {} calls, or {} calls and blocks; "
                  "for recursion that ends, use 'recurse'",
                  kMaxCallDepth, kMaxDepth));
}

Completion run_block(Machine& machine, Scope& scope, const Block& block) {
  for (const Statement& statement : block) {
    const Step step{machine, scope, statement};
    if (const Completion ready = before_statement(step); !ready.ok()) return ready;
    const Completion outcome = dispatch(step);
    if (!outcome.ok()) return outcome;
    if (!statement.target.empty() && !binds_early(statement.op))
      step.bind(statement.target, outcome.value);
  }
  return {};
}

}  // namespace gradspec::engine
