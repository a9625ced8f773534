#include <algorithm>
#include <array>

#include "fuzz/mutation/edits.hpp"
#include "fuzz/reduction/rewrites.hpp"
#include "spec/language/walk.hpp"
#include "spec/language/wrappers.hpp"

namespace gradspec::fuzz {
namespace {

using Kind = Wrapper::Kind;

// Each guard in its plainest form.
const std::vector<Wrapper>& plain_guards() {
  static const std::vector<Wrapper> guards = [] {
    std::vector<Wrapper> all;
    for (const WrapperRow& row : wrapper_table()) {
      if (row.is_guard) all.push_back(plainest(row.kind));
    }
    return all;
  }();
  return guards;
}

Statement grad_off() { return {.op = Op::SetGradEnabled}; }
Statement raising() { return {.op = Op::Raise, .word = "ValueError"}; }

bool is_resume(const Statement& statement) {
  return row_of(statement.op).parts.front().slot == Slot::Use &&
         (row_of(statement.op).feature == Feature::Generators ||
          row_of(statement.op).feature == Feature::Async);
}

void erase_suspensions(Block& body) {
  erase_where(body,
              [](const Statement& each) { return each.op == Op::Yield || each.op == Op::Pause; });
}

// A function's body as plain statements, with its guards as blocks around it.
Block as_block(Statement def) {
  Block body = std::move(def.body);
  for_each_in_scope(body, [](Statement& each) {
    if (row_of(each.op).place != Place::Anywhere) each = {.op = Op::Probe, .name = "here"};
  });
  for (auto guard = def.decorators.rbegin(); guard != def.decorators.rend(); ++guard) {
    if (guard->is_guard())
      body = {Statement{
          .op = Op::With, .guard = {guard->kind, guard->arguments}, .body = std::move(body)}};
  }
  return body;
}

// A body that is taken out of its function has lost the tensors that it got. New leaves stand in.
void mend_names(Program& program) {
  const Statement whole{.op = Op::Def, .body = program.body};
  std::set<std::string> lost;
  for (const std::string_view name : free_names(whole)) {
    for_each_statement(whole.body, [&](const Statement& each) {
      const bool takes_tensors = std::ranges::any_of(row_of(each.op).parts, [](const Part& part) {
        return part.sort == Sort::Tensor && part.slot != Slot::Target;
      });
      if (takes_tensors && mentions(each, name)) lost.emplace(name);
    });
  }
  for (const std::string& name : lost) {
    program.body.insert(
        program.body.begin(),
        {.op = Op::Tensor, .target = name, .value = Operand::of(1), .requires_grad = true});
  }
  erase_dangling(program);
}

// What is inside one statement becomes the whole program, with grad on or off at its start. An
// error may have come from a wrapper or from the call itself, so `raise` also stands for the body.
bool extract(Program& program, const Site& site, std::size_t variant) {
  if (variant > 3 || (site.statement().body.empty() && site.statement().decorators.empty()))
    return false;
  Statement statement = site.take();
  if (statement.op == Op::Class) statement.body.clear();
  if (variant > 1 && !has_methods(statement)) statement.body = {raising()};
  const bool is_function =
      statement.op == Op::Def || statement.op == Op::Decorator || statement.op == Op::Class;
  program.body =
      as_block(is_function ? std::move(statement) : Statement{.body = {std::move(statement)}});
  if (variant % 2 == 1) program.body.insert(program.body.begin(), grad_off());
  program.body.push_back({.op = Op::Probe, .name = "after"});
  mend_names(program);
  return true;
}

// One function or method becomes the whole program: looked at, or called and resumed a few times.
bool isolate(Program& program, const Site& site, std::size_t variant) {
  if (site.statement().op != Op::Def || variant > 4) return false;
  Statement look{.op = Op::Probe, .name = "look", .value = Operand::name("f")};
  for_each_statement(program.body, [&](const Statement& each) { look.reads |= each.reads; });
  Statement def = site.take();
  def.name = "f";
  if (variant == 0) {
    program.body = {def, look};
  } else {
    def = {.op = Op::Def, .name = "f", .decorators = def.decorators, .body = def.body};
    if (variant == 1) {
      erase_suspensions(def.body);
      std::erase_if(def.decorators,
                    [](const Wrapper& each) { return each.kind == Kind::ContextManager; });
    }
    program.body = {def, {.op = Op::Call, .name = "f", .target = "g"}};
    program.body.insert(program.body.end(), std::min<std::size_t>(variant - 1, 2),
                        {.op = Op::Next, .name = "g"});
    if (variant == 4) program.body.back() = {.op = Op::For, .name = "g"};
  }
  erase_dangling(program);
  return true;
}

// Whatever ran a body may only have provided its mode, so every other variant turns grad off.
Block inlined(Statement def, std::size_t variant) {
  Block body = as_block(std::move(def));
  if (variant % 2 == 1) body.insert(body.begin(), grad_off());
  return body;
}

// A decorator becomes a block: the function's body goes where it was first used.
bool inline_function(Program& program, const Site& site, std::size_t variant) {
  if (site.statement().op != Op::Def || site.is_method || variant > 3) return false;
  Statement def = site.take();
  std::vector<Site> uses = statement_sites(program);
  std::string name = def.name;
  for (const Site& use : uses) {
    const Statement& statement = use.statement();
    if (statement.op == Op::Probe || (statement.name != name && statement.other != name)) continue;
    // A generator's body runs where it is resumed.
    if (variant > 1 && name == def.name && !statement.target.empty()) {
      name = statement.target;
      continue;
    }
    use.replace(inlined(std::move(def), variant));
    break;
  }
  mend_names(program);
  return true;
}

// The same for a function whose end closes the generator that it has made.
bool inline_and_close(Program& program, const Site& site, std::size_t variant) {
  if (site.statement().op != Op::Def || variant > 0) return false;
  Block& body = site.statement().body;
  const auto resume = std::ranges::find_if(body, is_resume);
  if (resume == body.end()) return false;
  body.push_back({.op = Op::Close, .name = resume->name});
  return inline_function(program, site, 0);
}

bool has_blocks(const Statement& statement) {
  return !statement.body.empty() || !statement.handlers.empty() || !statement.finally.empty();
}

// A method's body goes in place of a statement that may run it, such as `apply` or `step`.
bool inline_method(Program& program, const Site& site, std::size_t variant) {
  constexpr std::array kUses = {Op::Apply, Op::Step, Op::Backward, Op::Call};
  if (!site.is_method || variant / 2 >= kUses.size()) return false;
  Block body = inlined(site.statement(), variant);
  site.statement().body.clear();
  for (const Site& use : statement_sites(program)) {
    if (use.statement().op != kUses.at(variant / 2)) continue;
    use.replace(std::move(body));
    break;
  }
  mend_names(program);
  return true;
}

// Some statements can only go together: a yield and its resume, or a change of mode and its
// undoing.
bool erase_pair(Program& program, const Site& site, std::size_t variant) {
  constexpr std::size_t kFewEnough = 12;
  const std::vector<Site> sites = statement_sites(program);
  if (sites.size() > kFewEnough || variant >= sites.size() || has_blocks(site.statement()))
    return false;
  Statement& other = sites[variant].statement();
  if (has_blocks(other) || &other == &site.statement()) return true;
  const Statement doomed{.op = Op::Probe};  // No other probe lacks a label.
  other = site.statement() = doomed;
  erase_where(program.body,
              [](const Statement& each) { return each.op == Op::Probe && each.name.empty(); });
  erase_dangling(program);
  return true;
}

// Whatever runs a function on a tensor becomes a plain call, and a matrix a scalar.
bool plain_call(Program& /*program*/, const Site& site, std::size_t variant) {
  Statement& statement = site.statement();
  if (variant > 0) return false;
  if (statement.op == Op::Transform || statement.op == Op::Functional) {
    statement = {.op = Op::Call,
                 .name = statement.other,
                 .target = statement.target,
                 .args = {statement.value.value_or(Operand{})}};
  } else if (is_checkpoint(statement)) {
    statement.op = statement.op == Op::CheckpointUnder ? Op::Checkpoint : Op::Call;
    statement.other.clear();
    statement.reentrant = statement.no_early_stop = false;
  } else if (statement.op == Op::MatrixOp || statement.op == Op::Part) {
    statement.op = statement.op == Op::Part ? Op::View : Op::MatMul;
    statement.word.clear();
  } else if (statement.op == Op::MulInto) {
    statement = {.op = Op::MulInPlace, .name = statement.name, .value = statement.args.front()};
  } else if (statement.op == Op::Matrix || statement.op == Op::MatMul) {
    statement.op = statement.op == Op::Matrix ? Op::Tensor : Op::Mul;
  } else {
    return false;
  }
  return true;
}

// The newer form of a custom function becomes the older.
bool without_setup_context(Program& /*program*/, const Site& site, std::size_t variant) {
  Statement& function = site.statement();
  if (variant > 0 || function.op != Op::Function) return false;
  if (std::erase_if(function.body,
                    [](const Statement& each) { return each.name == "setup_context"; }) == 0)
    return false;
  for (Statement& method : function.body) {
    if (method.name == "forward") method.params.insert(method.params.begin(), "ctx");
  }
  return true;
}

bool generator_to_function(Program& program, const Site& site, std::size_t variant) {
  Statement& def = site.statement();
  if (variant > 0 || def.op != Op::Def || !(def.is_async || yields(def.body))) return false;
  def.is_async = false;
  erase_suspensions(def.body);
  erase_where(program.body, is_resume);
  erase_dangling(program);
  return true;
}

// Another guard may need another mode around it, so each is first tried with no bare calls.
bool plainer_guard(Program& program, const Site& site, std::size_t variant) {
  Statement& statement = site.statement();
  const std::size_t which = variant / (2 * plain_guards().size());
  const bool has_guard = statement.op == Op::With || statement.op == Op::Make;
  if (which >= (has_guard ? 1 : statement.decorators.size())) return false;
  (has_guard ? statement.guard : statement.decorators[which]) =
      plain_guards().at(variant / 2 % plain_guards().size());
  if (variant % 2 == 0)
    erase_where(program.body, [](const Statement& each) { return each.op == Op::SetGradEnabled; });
  return true;
}

// A guard object is made where it is used.
bool spell_out_guard(Program& program, const Site& site, std::size_t variant) {
  if (variant > 0 || site.statement().op != Op::Make) return false;
  const Statement make = site.take();
  const auto spell_out = [&](Wrapper& use) {
    if (use.kind == Kind::Named && use.name == make.target) use = make.guard;
  };
  for_each_statement(program.body, [&](Statement& each) {
    spell_out(each.guard);
    std::ranges::for_each(each.decorators, spell_out);
  });
  erase_dangling(program);
  return true;
}

// `g = guard(f)` becomes the definition of f, named g and with that decorator.
bool decorate_at_definition(Program& program, const Site& site, std::size_t variant) {
  const Statement& use = site.statement();
  if (variant > 0 || use.op != Op::Decorate || use.target.empty()) return false;
  const auto is_def = [&](const Statement& each) {
    return each.op == Op::Def && each.name == use.name;
  };
  const auto def = std::find_if(site.block->begin(), site.at(), is_def);
  if (def == site.at()) return false;
  Statement decorated = *def;
  decorated.name = use.target;
  decorated.decorators.insert(decorated.decorators.begin(), use.decorators.begin(),
                              use.decorators.end());
  site.statement() = std::move(decorated);
  site.block->erase(def);
  erase_dangling(program);
  return true;
}

// Whatever sets the mode becomes the bare call, whatever fails becomes `raise`, and whatever a
// compiler cannot trace becomes `graph_break`.
bool plainer_effect(Program& program, const Site& site, std::size_t variant) {
  static const Block effects = {
      grad_off(), {.op = Op::SetGradEnabled, .enabled = true}, raising(), {.op = Op::GraphBreak}};
  if (variant >= effects.size() || site.is_method || site.statement().op == Op::Probe) return false;
  Statement statement = site.take();
  Block replacement = opens_scope(statement) ? Block{} : std::move(statement.body);
  replacement.insert(replacement.begin(), effects[variant]);
  site.insert(std::move(replacement));
  erase_dangling(program);
  return true;
}

// `enter` and the `exit` after it, or the rest of the block, become `with`.
bool enter_to_with(Program& /*program*/, const Site& site, std::size_t variant) {
  if (variant > plain_guards().size() || site.statement().op != Op::Enter) return false;
  Statement with{.op = Op::With, .guard = {.kind = Wrapper::Kind::Named, .name = site.take().name}};
  while (site.index < site.block->size()) {
    Statement next = site.take();
    if (next.op == Op::Exit && next.name == with.guard.name) break;
    with.body.push_back(std::move(next));
  }
  with.body.push_back({.op = Op::Probe, .name = "inside"});
  if (variant > 0) with.guard = plain_guards().at(variant - 1);
  site.insert({std::move(with)});
  return true;
}

// A context manager becomes the generator that it is, resumed at the block's start and end.
bool manager_to_generator(Program& program, const Site& site, std::size_t variant) {
  if (variant > 0 || site.statement().op != Op::With || site.statement().guard.kind != Kind::Named)
    return false;
  const Statement next{.op = Op::Next, .name = site.take().guard.name};
  site.insert({next, next});
  for_each_statement(program.body, [](Statement& def) {
    std::erase_if(def.decorators,
                  [](const Wrapper& each) { return each.kind == Kind::ContextManager; });
  });
  erase_dangling(program);
  return true;
}

// A program that starts by turning grad off becomes its mirror image, which need not.
bool mirror(Program& /*program*/, const Site& site, std::size_t variant) {
  if (variant > 0 || site.statement().op != Op::SetGradEnabled || site.statement().enabled)
    return false;
  site.take();
  for_each_statement(*site.block, [](Statement& each) {
    if (each.op == Op::SetGradEnabled) each.enabled = !each.enabled;
    for_each_wrapper(each, [](Wrapper& guard) {
      if (guard.kind == Kind::NoGrad || guard.kind == Kind::EnableGrad)
        guard.kind = guard.kind == Kind::NoGrad ? Kind::EnableGrad : Kind::NoGrad;
      if (guard.kind == Kind::SetGradEnabled)
        guard.arguments.front() = on_if(guard.arguments.front() == Setting::Off);
    });
  });
  return true;
}

bool plainer_statement(Program& program, const Site& site, std::size_t variant) {
  const Statement& old = site.statement();
  const auto op = plainer_op(old.op);
  if (!op || variant > 1) return false;
  Statement plain{.op = *op,
                  .name = old.name,
                  .args = old.args,
                  .create_graph = old.create_graph,
                  .retain_graph = old.retain_graph};
  if (row_of(*op).find(Slot::Target) != nullptr) plain.target = old.target;
  if (row_of(*op).find(Slot::Value) != nullptr) plain.value = old.value;
  if (row_of(*op).find(Slot::Body) != nullptr) plain.body = old.body;
  // A loop may need a second resume to reach the same place.
  site.replace(Block(*op == Op::Next ? variant + 1 : 1, plain));
  erase_dangling(program);
  return true;
}

bool plainer_word(Program& program, const Site& site, std::size_t variant) {
  Statement& statement = site.statement();
  const Part* word = row_of(statement.op).find(Slot::Word);
  if (variant == 0 && word != nullptr && word->required && !word->choices.empty())
    statement.word = word->choices.front();
  if (variant == 1 && statement.op == Op::Recurse) statement.count = 2;
  if (variant == 2 && statement.op != Op::Probe && statement.value)
    statement.value = Operand::of(1);
  if (variant == 2 && !statement.kwargs.empty()) statement.kwargs.back().value = Operand::of(1);
  if (variant == 3) {
    // Every error at once, since a handler must go on matching.
    for_each_statement(program.body, [](Statement& each) {
      if (each.op == Op::Raise || each.op == Op::Throw) each.word = "ValueError";
      if (each.handlers.size() == 1) each.handlers.front().error = "BaseException";
    });
  }
  if (variant < 4) return true;
  if (variant - 4 >= statement.args.size()) return false;
  statement.args[variant - 4] = Operand::of(1);
  return true;
}

}  // namespace

std::span<const Rewrite> simplifications() {
  static constexpr std::array kSimplifications = {extract,
                                                  isolate,
                                                  inline_function,
                                                  inline_and_close,
                                                  inline_method,
                                                  plain_call,
                                                  generator_to_function,
                                                  spell_out_guard,
                                                  plainer_effect,
                                                  enter_to_with,
                                                  manager_to_generator,
                                                  mirror,
                                                  plainer_statement,
                                                  plainer_guard,
                                                  plainer_word,
                                                  without_setup_context,
                                                  erase_pair,
                                                  decorate_at_definition};
  return kSimplifications;
}

}  // namespace gradspec::fuzz
