// What makes a new value count: resuming a generator, differentiating a tensor, or looking at it.
#include "fuzz/mutation/builder.hpp"

namespace gradspec::fuzz {

void Builder::add_probe_of(const Known& known, Block& out) {
  Statement statement = probe();
  statement.value = Operand::name(known.name);
  statement.reads.set(index_of(Field::Length), known.sort == Sort::Tuple);
  statement.reads.set(index_of(Field::Gradient), known.sort == Sort::Tensor && random_.percent(40));
  // A compiler gives up on some fields, and would then hide the others.
  const std::size_t chance = palette_.compiler ? 12 : 40;
  for (const FieldRow& row : field_table()) {
    if (row.about == FieldRow::About::Function && known.sort == Sort::Callable &&
        known.gives != Sort::Instance) {
      statement.reads.set(index_of(row.field), random_.percent(chance));
    }
  }
  out.push_back(std::move(statement));
}

// The statement and the uses of its result, perhaps inside `try`.
void Builder::add_attempt(Statement statement, std::size_t chance, Block& out) {
  const bool binds = !statement.target.empty() && row_of(statement.op).find(Slot::Body) == nullptr;
  const bool tries = palette_.has(Feature::Exceptions) && random_.percent(chance);
  Block body;
  emit(std::move(statement), tries ? body : out);
  if (binds) add_uses(around_.names.back(), tries ? body : out);
  if (tries) out.push_back(try_around(std::move(body)));
}

void Builder::add_call(const Known& function, Block& out) {
  Statement call{.op = Op::Call, .name = function.name, .target = fresh(function.gives)};
  fill_arguments(call, function, out);
  add_attempt(std::move(call), 0, out);
}

// Only `yield from` shows what a generator returns.
void Builder::add_delegation(const Known& generator, Block& out) {
  Statement def = method(fresh(Sort::Callable), {});
  def.body = {{.op = Op::YieldFrom, .name = generator.name, .target = "result"}};
  add_probe_of({"result"}, def.body);
  const Statement call{.op = Op::Call, .name = def.name, .target = fresh(Sort::Generator)};
  emit(std::move(def), out);
  emit(call, out);
  emit({.op = Op::For, .name = call.target}, out);
}

void Builder::add_differentiation(std::string output, Block& out) {
  std::vector<Known> leaves = around_.names;
  std::erase_if(leaves, [](const Known& known) { return !known.is_leaf; });
  if (leaves.empty() || !palette_.has(Feature::Backward)) return;
  const Known leaf = random_.percent(70) ? leaves.back() : random_.pick(leaves);

  if (random_.percent(8) && palette_.has(Feature::InPlace)) {
    out.push_back({.op = Op::With,
                   .body = {{.op = Op::AddInPlace, .name = leaf.name, .value = Operand::of(1)}}});
  }
  std::vector<std::string> on_the_way = {output, leaf.name};
  const bool branches = random_.percent(10);
  if (branches) {
    on_the_way.back() = fresh(Sort::Tensor);
    output = fresh(Sort::Tensor);
    emit({.op = Op::Mul,
          .target = on_the_way[1],
          .args = {Operand::name(leaf.name), Operand::of(3)}},
         out);
    emit({.op = Op::Add,
          .target = output,
          .args = {Operand::name(on_the_way[0]), Operand::name(on_the_way[1])}},
         out);
  }
  for (const std::string& hooked : on_the_way) {
    if (depth_ > 0 || !random_.percent(branches ? 40 : 12) || !palette_.has(Feature::Hooks))
      continue;
    const Known hook = define(Sort::Any, out, {"gradient"});
    out.push_back({.op = Op::Hook, .name = hooked, .other = hook.name});
  }
  Statement pass{.op = Op::Backward,
                 .name = output,
                 .create_graph = random_.percent(45),
                 .retain_graph = random_.percent(15)};
  if (random_.percent(50)) {
    pass.op = Op::Grad;
    pass.other = leaf.name;
    pass.target = fresh(Sort::Tensor);
    return add_attempt(std::move(pass), 25, out);
  }
  add_attempt(std::move(pass), 25, out);
  out.push_back({.op = Op::Probe,
                 .name = "p",
                 .value = Operand::name(leaf.name),
                 .reads = FieldSet().set(index_of(Field::Gradient))});
  if (random_.percent(30))
    add_attempt({.op = Op::GradientOf, .name = leaf.name, .target = fresh(Sort::Tensor)}, 0, out);
  if (random_.percent(10) && palette_.has(Feature::Optimizers)) add_step(leaf.name, out);
}

// A pass from the tensor, perhaps after a change to it.
void Builder::add_pass_from(const std::string& tensor, int percent_changed, Block& out) {
  if (random_.percent(percent_changed) && palette_.has(Feature::MulInPlace))
    add_attempt({.op = Op::MulInPlace, .name = tensor, .value = Operand::of(2)}, 55, out);
  add_differentiation(tensor, out);
}

// The same, and then a look at what it has kept.
void Builder::add_uses_of_retained(const std::string& tensor, int percent_changed, Block& out) {
  add_pass_from(tensor, percent_changed, out);
  out.push_back({.op = Op::Probe,
                 .name = "p",
                 .value = Operand::name(tensor),
                 .reads = FieldSet().set(index_of(Field::Gradient))});
}

// A tensor is saved, and then changed where its version is kept.
void Builder::add_hidden_change(Block& out) {
  const Operand saved = tensor(out);
  const std::string square = fresh(Sort::Tensor);
  emit({.op = Op::Mul, .target = square, .args = {saved, saved}}, out);
  Statement keeping{.op = Op::KeepVersion, .name = saved.text};
  keeping.body = inside(keeping, [&](Block& body) {
    emit_perhaps_guarded({.op = Op::AddInPlace, .name = saved.text, .value = Operand::of(1)}, 85,
                         body);
    append(body, small_block());
  });
  add_attempt(std::move(keeping), 30, out);
  add_differentiation(square, out);
}

// An optimizer does nothing to a parameter that has no gradient.
void Builder::add_step(const std::string& parameter, Block& out) {
  if (random_.percent(60)) {
    const Known gradient = provide(Sort::Tensor, out);
    out.push_back(
        {.op = Op::SetGradient, .name = parameter, .value = Operand::name(gradient.name)});
  }
  const Known optimizer = provide(Sort::Optimizer, out);
  out.back().other = parameter;
  Statement step{.op = Op::Step,
                 .name = optimizer.name,
                 .target = random_.percent(30) ? fresh(Sort::Any) : ""};
  if (random_.percent(45)) step.other = define(Sort::Any, out).name;
  add_attempt(std::move(step), 40, out);
  add_probe_of({parameter, Sort::Tensor}, out);
  if (random_.percent(25) && palette_.has(Feature::Python)) {
    emit(
        {.op = Op::Method, .name = optimizer.name, .word = "step", .target = fresh(Sort::Callable)},
        out);
    add_probe_of(around_.names.back(), out);
  }
}

void Builder::add_uses(Known known, Block& out) {
  switch (known.sort) {
    case Sort::Generator:
      if (random_.percent(6)) return add_delegation(known, out);
      if (random_.percent(70)) add(Op::Next, out);
      for (auto left = random_.one_of({1, 1, 1, 2, 3}); left > 0; --left) {
        add(random_.one_of(
                {Op::Next, Op::Next, Op::Send, Op::For, Op::Throw, Op::Throw, Op::Close}),
            out);
      }
      break;
    case Sort::Coroutine: emit({.op = Op::Finish, .name = known.name}, out); break;
    case Sort::Callable:
      random_.percent(70) ? add_call(known, out) : add_probe_of(known, out);
      break;
    case Sort::Tuple:
      add_probe_of(known, out);
      if (random_.percent(70)) {
        const std::string item = fresh(Sort::Tensor);
        const int index = random_.percent(25) ? 1 : 0;
        const Statement take{.op = Op::Item, .name = known.name, .target = item, .count = index};
        if (index == 0 || !palette_.has(Feature::RetainGrad) || random_.percent(40))
          return add_attempt(take, 0, out);
        // A later output retains its gradient otherwise than the first (backward.retained-output).
        emit(take, out);
        emit({.op = Op::RetainGrad, .name = item}, out);
        add_uses_of_retained(item, 75, out);
      }
      break;
    case Sort::Tensor:
      if (random_.percent(70)) add_probe_of(known, out);
      if (!known.is_leaf && palette_.has(Feature::RetainGrad) && random_.percent(2)) {
        add_attempt({.op = Op::RetainGrad, .name = known.name}, 25, out);
        add_uses_of_retained(known.name, 35, out);
      } else if (random_.percent(known.is_leaf || depth_ > 0 ? 5 : 45)) {
        add_differentiation(known.name, out);
      }
      if (random_.percent(12) && palette_.has(Feature::InPlace) && depth_ == 0) {
        add(random_.one_of({Op::AddInPlace, Op::MulInPlace, Op::Detach, Op::Mul}), out);
      }
      break;
    case Sort::Any:
      if (random_.percent(50)) add_probe_of(known, out);
      break;
    default: break;
  }
}

}  // namespace gradspec::fuzz
