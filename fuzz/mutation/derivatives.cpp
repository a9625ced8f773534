// What runs a function of one tensor: transforms, checkpoints and custom operators.
#include "fuzz/mutation/builder.hpp"

#include "spec/language/walk.hpp"

namespace gradspec::fuzz {

void Builder::emit_perhaps_guarded(Statement statement, std::size_t chance, Block& out) {
  if (!random_.percent(chance)) return emit(std::move(statement), out);
  emit({.op = Op::With, .guard = guard(), .body = {std::move(statement), probe()}}, out);
}

// One more operation on the way from a function's argument to its result.
std::string Builder::add_term(const std::string& previous, Block& body) {
  Statement term{.op = Op::Mul, .args = {Operand::name(previous), operand(Sort::Tensor)}};
  const Known* function = existing(Sort::FunctionClass, Sort::Tensor);
  if (function != nullptr && random_.percent(60)) {
    term = {.op = Op::Apply, .name = function->name, .args = {Operand::name(previous)}};
    term.args.resize(std::max<std::size_t>(1, function->params.size()), Operand::of(3));
  } else if (depth_ < kMaxBuildDepth && random_.percent(15)) {
    const Op op = random_.one_of({Op::Transform, Op::Transform, Op::Transform, Op::Checkpoint});
    if (palette_.has(row_of(op).feature)) term = on_function(op, previous, body);
  } else if (depth_ < kMaxBuildDepth && palette_.has(Feature::Pullback) && random_.percent(3)) {
    return add_pulled(define_on_tensor(body), previous, body);
  } else if (random_.percent(35)) {
    term = {.op = Op::Add, .args = {Operand::name(previous), Operand::name("x")}};
  } else if (random_.percent(8)) {
    term = {.op = Op::Detach, .name = previous};
  } else if (random_.percent(15) && palette_.has(Feature::AddInPlace) &&
             palette_.has(Feature::MulInPlace)) {
    return add_change(previous, body);
  } else if (random_.percent(4) && palette_.has(Feature::Grad)) {
    term = {.op = Op::Grad, .name = previous, .other = "x", .create_graph = random_.percent(80)};
  }
  std::string result = term.target = fresh(Sort::Tensor);
  emit_perhaps_guarded(std::move(term), 25, body);
  return result;
}

// A new tensor is changed in place, perhaps through a view, and either of the two is the result.
std::string Builder::add_change(const std::string& previous, Block& body) {
  std::vector<std::string> aliases = {fresh(Sort::Tensor)};
  emit({.op = Op::Mul, .target = aliases[0], .args = {Operand::name(previous), Operand::of(2)}},
       body);
  if (random_.percent(40) && palette_.has(Feature::Views)) {
    aliases.push_back(fresh(Sort::Tensor));
    emit({.op = Op::View, .name = aliases[0], .target = aliases[1]}, body);
  }
  emit_perhaps_guarded({.op = random_.one_of({Op::AddInPlace, Op::MulInPlace}),
                        .name = random_.pick(aliases),
                        .value = random_.percent(60) ? Operand::name("x") : Operand::of(3)},
                       25, body);
  return random_.pick(aliases);
}

void Builder::add_terms(Block& body) {
  if (random_.percent(40)) add_probe_of({"x", Sort::Tensor}, body);
  if (random_.percent(25)) append(body, small_block());
  std::string result = "x";
  for (auto left = random_.one_of({1, 1, 2, 2, 3}); left > 0; --left)
    result = add_term(result, body);
  if (random_.percent(40)) add_probe_of({result, Sort::Tensor}, body);
  if (palette_.has(Feature::Exceptions) && random_.percent(6))
    body.push_back({.op = Op::Raise, .word = "ValueError"});
  body.push_back(returning(result));
}

std::string Builder::define_on_tensor(Block& out) {
  Statement def = method(fresh(Sort::Callable), {"x"});
  add_decorators(def, out, 12);
  def.body = inside(def, [&](Block& body) { add_terms(body); });
  emit(std::move(def), out);
  return around_.names.back().name;
}

// A checkpoint's `context_fn`.
std::string Builder::define_contexts(Block& out) {
  Statement def = method(fresh(Sort::Callable), {});
  def.body = inside(def, [&](Block& body) {
    Statement pair{.op = Op::Tuple, .target = "contexts"};
    while (pair.args.size() < 2) {
      const bool is_own = palette_.has(Feature::UserGuards) && random_.percent(20);
      pair.args.push_back(
          Operand::name((is_own ? user_guard(body) : provide(Sort::Guard, body)).name));
    }
    append(body, {std::move(pair), returning("contexts")});
  });
  emit(std::move(def), out);
  return around_.names.back().name;
}

// A transform, a function of autograd.functional or a checkpoint, after the function that it runs.
Statement Builder::on_function(Op op, const std::string& point, Block& before) {
  Statement statement{.op = op};
  for (const Part& part : row_of(op).parts) {
    if (part.slot == Slot::Word || part.slot == Slot::Flag) refill(statement, part, before);
  }
  statement.strict = statement.strict && (op == Op::Functional || statement.word == "jvp");
  statement.vectorize = statement.vectorize && statement.word.ends_with("ian");
  if (depth_ == 0 && palette_.has(Feature::CustomFunctions) && random_.percent(30)) {
    emit(custom_function(op == Op::Transform), before);
    if (is_checkpoint(statement) && random_.percent(25)) read_saved_twice(before.back());
  }
  const std::string function = define_on_tensor(before);
  if (op == Op::CheckpointUnder) statement.other = define_contexts(before);
  if (is_checkpoint(statement)) {
    statement.name = function;
    statement.args = {Operand::name(point)};
  } else {
    statement.other = function;
    statement.value = Operand::name(point);
  }
  return statement;
}

// The statement perhaps under a guard, and then a look at its result and at that one's gradient.
void Builder::add_result_of(Statement statement, std::size_t differentiates, Block& out) {
  const Known result{fresh(Sort::Tensor), Sort::Tensor};
  statement.target = result.name;
  Block body;
  emit_perhaps_guarded(std::move(statement), 35, body);
  const bool tries = palette_.has(Feature::Exceptions) && random_.percent(25);
  // A guard would put back a mode that an error has left wrong.
  if (Statement& with = body.front(); tries && with.op == Op::With)
    with.body.front() = try_around({with.body.front()});
  add_probe_of(result, body);
  if (random_.percent(differentiates)) add_differentiation(result.name, body);
  if (tries) body = {try_around(std::move(body))};
  append(out, std::move(body));
}

void Builder::add_on_function(Op op, Block& out) {
  const std::string point = tensor(out).text;
  add_result_of(on_function(op, point, out), is_checkpoint({.op = op}) ? 90 : 25, out);
}

// The value and the pullback, and then its call, each perhaps under a guard of its own.
std::string Builder::add_pulled(const std::string& function, const std::string& point, Block& out) {
  const std::string pair = fresh(Sort::Any);
  const std::string pullback = fresh(Sort::Callable);
  const std::string gradients = fresh(Sort::Any);
  emit_perhaps_guarded(
      {.op = Op::Pullback, .name = function, .target = pair, .value = Operand::name(point)}, 30,
      out);
  emit({.op = Op::Item, .name = pair, .target = fresh(Sort::Tensor)}, out);
  if (random_.percent(40)) add_probe_of(around_.names.back(), out);
  emit({.op = Op::Item, .name = pair, .target = pullback, .count = 1}, out);
  emit_perhaps_guarded(
      {.op = Op::Call, .name = pullback, .target = gradients, .args = {tensor(out)}}, 30, out);
  emit({.op = Op::Item, .name = gradients, .target = fresh(Sort::Tensor)}, out);
  return around_.names.back().name;
}

void Builder::add_pullback(Block& out) {
  const std::string point = tensor(out).text;
  add_uses({add_pulled(define_on_tensor(out), point, out), Sort::Tensor}, out);
}

void Builder::add_checkpoint_of_pair(Block& out) {
  Statement checkpoint = on_function(Op::Checkpoint, tensor(out).text, out);
  Block& body = out.back().body;
  const Operand result = body.back().value.value_or(Operand{});
  const Operand second = random_.percent(70) ? Operand::name("second") : operand();
  body.back() = {.op = Op::Mul, .target = "second", .args = {Operand::name("x"), Operand::of(7)}};
  append(body,
         {{.op = Op::Tuple, .target = "results", .args = {result, second}}, returning("results")});
  const std::string pair = checkpoint.target = fresh(Sort::Any);
  out.push_back(std::move(checkpoint));
  add_result_of({.op = Op::Item, .name = pair, .count = random_.percent(30) ? 1 : 0}, 90, out);
}

// By the statement or by the decorator, which also takes its argument by position.
void Builder::add_checkpoint_by_keyword(Block& out) {
  Statement call = on_function(Op::Checkpoint, tensor(out).text, out);
  const bool decorates = palette_.has(Feature::Checkpointed) && random_.percent(60);
  if (decorates) {
    std::vector<Wrapper>& decorators = out.back().decorators;
    decorators.insert(random_.percent(50) ? decorators.begin() : decorators.end(),
                      {Wrapper::Kind::Checkpointed, {on_if(call.reentrant)}});
    call = {.op = Op::Call, .name = call.name, .args = call.args};
  }
  if (palette_.has(Feature::CheckpointKeywords) && (!decorates || random_.percent(30))) {
    call.kwargs = {{"x", call.args.front()}};
    call.args.clear();
  }
  add_result_of(std::move(call), 90, out);
}

Known Builder::custom_operator(Block& out) {
  emit({.op = Op::CustomOp, .name = define_on_tensor(out), .target = fresh(Sort::Operator)}, out);
  Known made = around_.names.back();
  if (random_.percent(90)) add_registration(made.name, out);
  return made;
}

void Builder::add_registration(const std::string& custom, Block& out) {
  Statement registration{.op = Op::RegisterAutograd, .name = custom};
  const auto define_as = [&](Statement def) {
    def.name = fresh(Sort::Callable);
    emit(std::move(def), out);
    return around_.names.back().name;
  };
  saves_ = has_two_outputs_ = saves_for_jvp_ = false;
  if (random_.percent(75)) registration.value = Operand::name(define_as(setup_context({})));
  registration.other = define_as(backward({}, 1, false));
  out.push_back(std::move(registration));
}

}  // namespace gradspec::fuzz
