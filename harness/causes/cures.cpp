#include "harness/causes/cures.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include "spec/engine/engine.hpp"
#include "spec/language/walk.hpp"
#include "spec/language/wrappers.hpp"

namespace gradspec {
namespace {

using Kind = Wrapper::Kind;

template <typename Change>
bool change_wrappers(Program& program, Change change) {
  bool changed = false;
  for_each_statement(program.body, [&](Statement& statement) {
    for_each_wrapper(statement, [&](Wrapper& wrapper) { changed = change(wrapper) || changed; });
  });
  return changed;
}

// Moves out the chosen statements, at any depth.
template <typename Chosen>
void take(Block& block, const Chosen& is_chosen, Block& taken) {
  Block kept;
  for (Statement& statement : block) {
    for_each_block(statement, [&](Block& inner) { take(inner, is_chosen, taken); });
    (is_chosen(statement) ? taken : kept).push_back(std::move(statement));
  }
  block = std::move(kept);
}

bool add_brackets(Program& program) {
  return change_wrappers(program, [](Wrapper& each) { return std::exchange(each.bare, false); });
}

bool make_guards_where_used(Program& program) {
  Block made;
  take(
      program.body, [](const Statement& each) { return each.op == Op::Make; }, made);
  change_wrappers(program, [&](Wrapper& use) {
    const auto make = std::ranges::find(made, use.name, &Statement::target);
    if (use.kind == Kind::Named && make != made.end()) use = make->guard;
    return true;
  });
  return !made.empty();
}

bool erase_graph_breaks(Program& program) {
  Block breaks;
  take(
      program.body, [](const Statement& each) { return each.op == Op::GraphBreak; }, breaks);
  return !breaks.empty();
}

bool no_grad_for_inference(Program& program) {
  return change_wrappers(program, [](Wrapper& each) {
    if (each.kind != Kind::InferenceMode || each.arguments != plainest(each.kind).arguments)
      return false;
    each = {.kind = Kind::NoGrad, .bare = each.bare};
    return true;
  });
}

bool keep_inner_guard(Program& program) {
  bool changed = false;
  for_each_statement(program.body, [&](Statement& statement) {
    std::vector<Wrapper>& stack = statement.decorators;
    while (std::ranges::count_if(stack, &Wrapper::is_guard) > 1) {
      stack.erase(std::ranges::find_if(stack, &Wrapper::is_guard));
      changed = true;
    }
  });
  return changed;
}

bool define_outside(Program& program) {
  std::map<const Statement*, bool> is_method;
  for_each_statement(program.body, [&](const Statement& owner) {
    for (const Statement& each : owner.body) is_method[&each] = has_methods(owner);
  });
  bool changed = false;
  Block body;
  for (Statement& top : program.body) {
    const std::size_t before = body.size();
    for_each_block(top, [&](Block& inner) {
      take(
          inner, [&](const Statement& each) { return opens_scope(each) && !is_method[&each]; },
          body);
    });
    changed = changed || body.size() > before;
    body.push_back(std::move(top));
  }
  program.body = std::move(body);
  return changed;
}

// Where the block returns one of `inputs`, alone or in a tuple, it is cloned first.
bool clone_before_returning(Block& block, const std::vector<std::string>& inputs) {
  bool changed = false;
  Block cloning;
  for (Statement& statement : block) {
    if (statement.op == Op::Return || statement.op == Op::Tuple) {
      for_each_use(statement, [&](std::string& name) {
        if (std::ranges::count(inputs, name) == 0) return;
        // An input that is returned twice comes back as two tensors, so each gets its own clone.
        const std::string clone = name + "_clone" + std::to_string(cloning.size());
        cloning.push_back({.op = Op::Clone, .name = name, .target = clone});
        name = clone;
        changed = true;
      });
    } else if (!opens_scope(statement)) {
      for_each_block(statement,
                     [&](Block& inner) { changed |= clone_before_returning(inner, inputs); });
    }
    cloning.push_back(std::move(statement));
  }
  block = std::move(cloning);
  return changed;
}

bool clone_returned_inputs(Program& program) {
  bool changed = false;
  for_each_statement(program.body, [&](Statement& owner) {
    for (Statement& method : owner.body) {
      if (owner.op == Op::Function && method.name == "forward")
        changed |= clone_before_returning(method.body, method.params);
    }
  });
  return changed;
}

constexpr std::array<Cure, 7> kCures = {{{"brackets", add_brackets},
                                         {"fresh-guard", make_guards_where_used},
                                         {"no-graph-break", erase_graph_breaks},
                                         {"no-grad", no_grad_for_inference},
                                         {"inner-guard", keep_inner_guard},
                                         {"define-outside", define_outside},
                                         {"fresh-output", clone_returned_inputs}}};

}  // namespace

std::span<const Cure> cures() { return kCures; }

const Cure* find_cure(std::string_view name) {
  const auto* const found = std::ranges::find(kCures, name, &Cure::name);
  return found != kCures.end() ? found : nullptr;
}

std::optional<Program> cured(const Cure& cure, const Program& program) {
  Program changed = program;
  if (!cure.rewrite(changed) || changed.body.empty() || find_problem(changed)) return std::nullopt;
  Engine engine;
  if (engine.run(changed).trace != engine.run(program).trace) return std::nullopt;
  return changed;
}

}  // namespace gradspec
