// Statements, part by part as the table describes them.
#include "fuzz/mutation/builder.hpp"

#include <algorithm>
#include <cmath>

#include "spec/language/errors.hpp"
#include "spec/language/needs.hpp"
#include "spec/language/walk.hpp"
#include "spec/language/wrappers.hpp"

namespace gradspec::fuzz {
namespace {

// Relative to 4, the weight of most statements.
std::size_t weight_of(Op op, bool compiler) {
  switch (op) {
    case Op::With: return 24;
    case Op::Call:
    case Op::Def: return 20;
    case Op::Next:
    case Op::Apply: return 12;
    case Op::Probe:
    case Op::SetGradEnabled:
    case Op::Raise:
    case Op::Throw:
    case Op::Enter:
    case Op::Mul:
    case Op::Transform:
    case Op::Step: return 8;
    case Op::GraphBreak: return compiler ? 8 : 0;
    case Op::KernelError: return compiler ? 4 : 1;
    // These are costly to run, or dull by themselves.
    case Op::SetGradFrom:
    case Op::Tuple:
    case Op::Item:
    case Op::Class:
    case Op::Decorator:
    case Op::Function:
    case Op::OptimizerClass:
    case Op::Optimizer:
    case Op::UserOptimizer:
    case Op::Spawn:
    case Op::HandOver:
    case Op::Let:
    case Op::Get:
    case Op::If:
    case Op::Repeat:
    case Op::Guard:
    case Op::Decorate:
    case Op::SetAttribute:
    case Op::Attribute:
    case Op::MarkDirty:
    case Op::SetMaterializeGrads:
    case Op::CustomOp:
    case Op::RegisterAutograd:
    case Op::Matrix:
    case Op::GuardClass:
    case Op::ModuleClass:
    case Op::GlobalHook:
    case Op::Pullback:
    case Op::CheckpointUnder:
    case Op::SaveForForward:
    case Op::MatrixOp:
    case Op::RetainGrad:
    case Op::Part:
    case Op::Numpy:
    case Op::MulInto:
    case Op::KeepVersion:
    case Op::Unwrap: return 1;
    case Op::Clone:
    case Op::Add:
    case Op::GradientOf:
    case Op::SetGradient:
    case Op::Backward:
    case Op::Grad:
    case Op::Thread:
    case Op::Finish:
    case Op::SetForwardGrad:
    case Op::Functional:
    case Op::MatMul:
    case Op::ModuleHook:
    case Op::Method: return 2;
    default: return 4;
  }
}

// The guards, or the other decorators, each ten times for a weight of one.
std::vector<Wrapper> by_weight(bool guards) {
  std::vector<Wrapper> wrappers;
  for (const WrapperForm& form : wrapper_forms()) {
    if (form.wrapper.is_guard() == guards)
      wrappers.insert(wrappers.end(), std::lround(10 * form.weight), form.wrapper);
  }
  return wrappers;
}

std::string_view prefix_of(Sort sort) {
  switch (sort) {
    case Sort::Guard: return "guard";
    case Sort::Callable: return "f";
    case Sort::Generator:
    case Sort::AsyncGenerator: return "g";
    case Sort::Coroutine: return "task";
    case Sort::Thread: return "t";
    case Sort::Decorator: return "logged";
    case Sort::Tensor: return "x";
    case Sort::FunctionClass: return "Function";
    case Sort::OptimizerClass: return "Optimizer";
    case Sort::Optimizer: return "optimizer";
    case Sort::Operator: return "op";
    case Sort::Module: return "model";
    default: return "v";
  }
}

bool fits(Sort held, Sort wanted) {
  if (wanted == Sort::Resumable) return held == Sort::Generator || held == Sort::Coroutine;
  return wanted == Sort::Any || held == wanted ||
         (wanted == Sort::Instance && held == Sort::Optimizer);
}

// These often raise, and an error that nothing catches leaves the rest of a program unused.
bool often_raises(Op op) {
  return op == Op::Raise || op == Op::Throw || op == Op::KernelError || op == Op::Next ||
         op == Op::Send || op == Op::AddInPlace || op == Op::MulInPlace || op == Op::SetGradFrom ||
         op == Op::Backward || op == Op::Grad || op == Op::Numpy || op == Op::MulInto;
}

}  // namespace

Block Builder::anything() { return statement_of(random_op()); }

Block Builder::statement_of(Op op) {
  Block out;
  add(op, out);
  if (op != Op::Probe && op != Op::Return && random_.percent(50)) out.push_back(probe());
  return out;
}

void Builder::add_any(Block& out) { append(out, anything()); }

Sort Builder::generator_or_any(std::size_t chance) {
  return palette_.has(Feature::Generators) && random_.percent(chance) ? Sort::Generator : Sort::Any;
}

Op Builder::random_op() {
  while (true) {
    const auto table = statement_table();
    const StatementRow& row = random_.pick(table);
    if (random_.below(weight_of(Op::With, true)) >= weight_of(row.op, palette_.compiler)) continue;
    if (!palette_.has(row.feature) || !around_.allows(row.place)) continue;
    // Nothing can make a context, and deep inside new code nothing more is made.
    const Part& first = row.parts.front();
    const bool must_exist =
        first.sort == Sort::Context || row.op == Op::Drop || depth_ >= kMaxBuildDepth;
    if (first.slot == Slot::Use && must_exist && existing(first.sort) == nullptr) continue;
    const bool defines = first.slot == Slot::Define || row.find(Slot::UseOther) != nullptr ||
                         row.op == Op::Checkpoint || row.op == Op::Pullback;
    if (!defines || depth_ < kMaxBuildDepth) return row.op;
  }
}

std::string Builder::fresh(Sort sort) {
  return std::string(prefix_of(sort)) + std::to_string(number_++);
}

// The later a name was bound, the likelier it is.
const Known* Builder::existing(Sort sort, std::optional<Sort> gives) {
  const Known* chosen = nullptr;
  for (const Known& known : around_.names) {
    if (fits(known.sort, sort) && (!gives || known.gives == *gives) &&
        (chosen == nullptr || random_.percent(60)))
      chosen = &known;
  }
  return chosen;
}

Known Builder::need(Sort sort, Block& out) {
  const Known* known = existing(sort);
  const bool must_reuse = depth_ >= kMaxBuildDepth || sort == Sort::Context || sort == Sort::Any;
  return known != nullptr && (must_reuse || random_.percent(85)) ? *known : provide(sort, out);
}

Known Builder::provide(Sort sort, Block& out) {
  if (sort == Sort::Resumable)
    sort = palette_.has(Feature::Async) && random_.percent(15) ? Sort::Coroutine : Sort::Generator;
  if (sort == Sort::Callable) return define(Sort::Any, out);
  const auto make = [&](Op op) {
    Statement statement{.op = op};
    for (const Part& part : row_of(op).parts) refill(statement, part, out);
    statement.target = fresh(sort);
    emit(std::move(statement), out);
  };
  const auto call = [&](const Known& callee) {
    Statement statement{.op = Op::Call, .name = callee.name, .target = fresh(sort)};
    fill_arguments(statement, callee, out);
    emit(std::move(statement), out);
  };
  switch (sort) {
    case Sort::Generator:
    case Sort::Coroutine:
    case Sort::AsyncGenerator: {
      const Known* function = existing(Sort::Callable, sort);
      call(function != nullptr && random_.percent(60) ? Known(*function) : define(sort, out));
      break;
    }
    case Sort::Instance:
      emit(plain_class(out), out);
      call(Known(around_.names.back()));
      break;
    case Sort::Guard:
      if (palette_.has(Feature::Python) && palette_.has(Feature::Generators) &&
          random_.percent(15)) {
        call(define(sort, out));
      } else {
        make(Op::Make);
      }
      break;
    case Sort::Operator: return custom_operator(out);
    case Sort::Module: return user_module(out);
    case Sort::Decorator: emit(user_decorator(), out); break;
    case Sort::FunctionClass: emit(custom_function(), out); break;
    case Sort::OptimizerClass: emit(optimizer_class(), out); break;
    case Sort::Optimizer: make(random_.one_of({Op::Optimizer, Op::UserOptimizer})); break;
    case Sort::Thread: make(Op::Spawn); break;
    case Sort::Tuple: make(Op::Tuple); break;
    default:
      make(Op::Tensor);
      if (palette_.has(Feature::InferenceTensors) && random_.percent(palette_.compiler ? 2 : 10)) {
        out.back() = {
            .op = Op::With, .guard = plainest(Wrapper::Kind::InferenceMode), .body = {out.back()}};
      }
  }
  return around_.names.back();
}

Operand Builder::tensor(Block& out) { return Operand::name(need(Sort::Tensor, out).name); }

void Builder::emit(Statement statement, Block& out) {
  around_.pass(statement);
  out.push_back(std::move(statement));
}

Wrapper Builder::guard() {
  static const std::vector<Wrapper> guards = by_weight(true);
  for (int attempt = 0; attempt < 20; ++attempt) {
    const Wrapper& chosen = random_.pick(guards);
    if (palette_.has(row_of(chosen.kind).feature)) return chosen;
  }
  return {};
}

Wrapper Builder::decorator(Block& before) {
  if (palette_.compiler && random_.percent(25)) return {.kind = Wrapper::Kind::Compile};
  if (random_.percent(8) && palette_.has(Feature::Python)) {
    return {.kind = Wrapper::Kind::Named, .name = need(Sort::Decorator, before).name};
  }
  if (const Known* object = existing(Sort::Guard); object != nullptr && random_.percent(15)) {
    return {.kind = Wrapper::Kind::Named, .name = object->name};
  }
  static const std::vector<Wrapper> others = by_weight(false);
  if (random_.percent(12) && palette_.has(Feature::Python)) return random_.pick(others);
  Wrapper chosen = guard();
  const bool has_bare_form = row_of(chosen.kind).may_be_bare && chosen == plainest(chosen.kind);
  chosen.bare = has_bare_form && palette_.has(Feature::BareDecorators) && random_.percent(15);
  return chosen;
}

Operand Builder::operand(Sort sort) {
  if (const Known* known = existing(sort);
      known != nullptr && random_.percent(sort == Sort::Any ? 30 : 60)) {
    return Operand::name(known->name);
  }
  if (sort != Sort::Any || random_.percent(65))
    return Operand::of(random_.one_of({0.0, 1.0, 2.0, 2.0, 3.0, 3.0, -1.0, 0.5, 7.0}));
  if (random_.percent(40)) return Operand::boolean(random_.percent(50));
  return random_.percent(50) ? Operand{}
                             : Operand{Operand::Kind::Text, 0, random_.one_of({"", "a"})};
}

Statement Builder::probe() {
  Statement statement{.op = Op::Probe, .name = "p"};
  for (const FlagRow& row : kFlags) {
    // Reading a flag may break a compiler's graph.
    if (row.weight > 0 && random_.percent(palette_.compiler ? row.weight / 10 : row.weight))
      statement.reads.set(index_of(row.field));
  }
  return statement;
}

Statement Builder::try_around(Block body) {
  Statement statement{.op = Op::Try, .body = std::move(body)};
  static const std::vector<std::string> errors = handler_names();
  if (random_.percent(85)) {
    statement.handlers.push_back({random_.percent(65) ? "BaseException" : random_.pick(errors)});
    Block& handler = statement.handlers.back().body;
    if (random_.percent(60)) handler.push_back(probe());
    if (!handler.empty() && !palette_.compiler && random_.percent(40)) {
      statement.target = fresh(Sort::Any);
      handler.back().value = Operand::name(statement.target);
    }
  }
  if (statement.handlers.empty() || random_.percent(15)) statement.finally.push_back(probe());
  return statement;
}

Block Builder::inside(const Statement& statement, const std::function<void(Block&)>& fill,
                      const Statement* owner) {
  const Surroundings outside = around_;
  around_.enter(statement, owner);
  ++depth_;
  Block block;
  fill(block);
  --depth_;
  around_ = outside;
  return block;
}

Block Builder::small_block() {
  Block block;
  if (random_.percent(65)) block.push_back(probe());
  if (depth_ <= kMaxBuildDepth && random_.percent(45)) add_any(block);
  return block;
}

void Builder::fill_arguments(Statement& statement, const Known& callee, Block& out) {
  const std::size_t given = callee.params.size() - random_.below(callee.optional + 1);
  const bool has_keywords =
      palette_.has(statement.op == Op::Apply ? Feature::ApplyKeywords : Feature::Python);
  for (std::size_t i = 0; i < given; ++i) {
    const std::string& name = callee.params[i];
    const Operand value = name == "x" || name == "y"
                              ? tensor(out)
                              : operand(statement.op == Op::Apply ? Sort::Tensor : Sort::Any);
    if (!statement.kwargs.empty() || (has_keywords && i > 0 && random_.percent(25))) {
      statement.kwargs.push_back({name, value});
    } else {
      statement.args.push_back(value);
    }
  }
  for (const std::string& name : callee.keywords) statement.kwargs.push_back({name, operand()});
}

void Builder::refill(Statement& statement, const Part& part, Block& before) {
  const bool wanted = part.required || random_.percent(35);
  switch (part.slot) {
    case Slot::Use: statement.name = need(part.sort, before).name; break;
    case Slot::UseOther:
      if (statement.op == Op::Hook) {
        statement.other = define(Sort::Any, before, {"gradient"}).name;
      } else {
        statement.other = wanted ? need(part.sort, before).name : "";
      }
      break;
    case Slot::Word:
      if (!part.choices.empty())
        statement.word = wanted && (part.required || palette_.has(Feature::Factories))
                             ? random_.pick(part.choices)
                             : "";
      break;
    case Slot::GuardOrName:
      if (palette_.has(Feature::GuardObjects) &&
          random_.percent(existing(Sort::Guard) != nullptr ? 50 : 8)) {
        statement.guard = {.kind = Wrapper::Kind::Named, .name = need(Sort::Guard, before).name};
        break;
      }
      [[fallthrough]];
    case Slot::Guard: statement.guard = guard(); break;
    case Slot::Value:
      statement.value =
          statement.op == Op::SetGradient || (statement.op == Op::Send &&
                                              palette_.has(Feature::Tensors) && random_.percent(25))
              ? tensor(before)
              : operand(part.sort);
      if ((statement.op == Op::Yield || statement.op == Op::Return) && random_.percent(30))
        statement.value.reset();
      break;
    case Slot::Number:
      statement.value = Operand::of(random_.one_of({2.0, 3.0, 3.0, -1.0, 0.5}));
      break;
    case Slot::Args:
      if (part.required) statement.args = {part.sort == Sort::Tensor ? tensor(before) : operand()};
      break;
    case Slot::Pair:
      statement.args = {tensor(before),
                        statement.op == Op::MulInto ? tensor(before) : operand(Sort::Tensor)};
      if (random_.percent(20)) std::swap(statement.args[0], statement.args[1]);
      break;
    case Slot::Count:
      statement.count =
          part.required ? random_.one_of({2, 2, 2, 3, 3, 5, 9}) : random_.one_of({0, 0, 0, 1});
      break;
    case Slot::Flag:
      if (statement.op != Op::Def && (!part.feature || palette_.has(*part.feature)))
        statement.*part.flag = random_.percent(statement.op == Op::Tensor ? 75
                                               : part.feature             ? 20
                                                                          : 40);
      break;
    case Slot::Body:
      statement.body = inside(statement, [&](Block& body) {
        body = small_block();
        if (statement.op == Op::Spawn)
          body.insert(body.end(), {Statement{.op = Op::HandBack}, probe()});
      });
      break;
    default: break;
  }
}

// These statements show nothing without several others around them.
bool Builder::add_scenario(Op op, Block& out) {
  if (op == Op::Checkpoint && palette_.has(Feature::CustomFunctions) && random_.percent(15)) {
    add_checkpoint_of_pair(out);
  } else if (op == Op::Checkpoint && random_.percent(15)) {
    add_checkpoint_by_keyword(out);
  } else if (op == Op::Transform || op == Op::Functional || is_checkpoint({.op = op})) {
    add_on_function(op, out);
  } else if (op == Op::Pullback) {
    add_pullback(out);
  } else if (op == Op::View && depth_ == 0 && palette_.has(Feature::DirtyViews) &&
             palette_.has(Feature::MarkDirty) && random_.percent(15)) {
    add_dirty_view(out);
  } else if (op == Op::Matrix || op == Op::MatMul || op == Op::MatrixOp) {
    add_products(out);
  } else if (op == Op::KeepVersion && palette_.has(Feature::AddInPlace)) {
    add_hidden_change(out);
  } else if (op == Op::GuardClass) {
    add_user_guard(out);
  } else if (op == Op::CustomOp || op == Op::RegisterAutograd) {
    const std::string custom = need(Sort::Operator, out).name;
    add_result_of({.op = Op::Call, .name = custom, .args = {tensor(out)}}, 80, out);
  } else if (op == Op::ModuleClass || op == Op::ModuleHook || op == Op::GlobalHook) {
    add_module_call(op == Op::GlobalHook, out);
  } else {
    return false;
  }
  return true;
}

void Builder::add(Op op, Block& out) {
  const StatementRow& row = row_of(op);
  if (op == Op::Probe) {
    const Known* known = existing(Sort::Any);
    return known != nullptr && random_.percent(60) ? add_probe_of(*known, out)
                                                   : out.push_back(probe());
  }
  if (row.feature == Feature::Values) return add_on_values(op, out);
  if (op == Op::Try)
    return emit(try_around(inside({}, [&](Block& body) { body = small_block(); })), out);
  if (op == Op::Def) return add_uses(define(generator_or_any(55), out), out);
  if (add_scenario(op, out)) return;
  if (op == Op::Step && existing(Sort::Optimizer) == nullptr)
    return add_step(tensor(out).text, out);
  if (opens_scope({.op = op})) {
    provide(op == Op::Class ? Sort::Instance : row.parts.front().sort, out);
    return;
  }

  Statement statement{.op = op};
  for (const Part& part : row.parts) refill(statement, part, out);
  if (const Known* subject = around_.find(statement.name)) {
    if (op == Op::Method) statement.word = subject->method.empty() ? "step" : subject->method;
    if (op == Op::Call || op == Op::Apply) fill_arguments(statement, Known(*subject), out);
  }
  const Part* target = row.find(Slot::Target);
  if (target != nullptr && op != Op::With &&
      (target->sort != Sort::Any || op == Op::Call || random_.percent(40))) {
    statement.target = fresh(target->sort);
  }

  const Known changed{statement.name, Sort::Tensor};
  const std::string result = statement.target;
  add_attempt(std::move(statement), op == Op::Raise ? 30 : often_raises(op) ? 55 : 0, out);
  // An alias shows what it is when it is changed.
  if ((op == Op::Detach || op == Op::Part) && palette_.has(Feature::AddInPlace) &&
      random_.percent(25)) {
    add_attempt({.op = Op::AddInPlace, .name = result, .value = Operand::of(1)}, 55, out);
    add_probe_of(changed, out);
  }
  if (row.parts.front().sort != Sort::Tensor || row.parts.front().slot != Slot::Use ||
      target != nullptr)
    return;
  if (op == Op::Hook) return add_pass_from(changed.name, 20, out);
  if (op == Op::RetainGrad) return add_uses_of_retained(changed.name, 35, out);
  add_uses(op == Op::Backward ? need(Sort::Tensor, out) : changed, out);
}

Block Builder::as_function(Block body) {
  Block out;
  const Known function = define(generator_or_any(40), out, {}, std::move(body));
  add_call(function, out);
  return out;
}

}  // namespace gradspec::fuzz
