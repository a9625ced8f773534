#include "harness/placing/functions.hpp"

#include <algorithm>
#include <iterator>

#include "spec/language/walk.hpp"

namespace gradspec {
namespace {

using Names = std::vector<std::string>;

void append(Block& block, const Block& more) {
  block.insert(block.end(), more.begin(), more.end());
}

std::string unused_name(const Program& program, std::string name) {
  const auto is_used = [&] {
    bool used = false;
    for_each_statement(program.body, [&](const Statement& each) {
      for_each_binding(each, [&](const std::string& bound) { used |= bound == name; });
      used |= std::ranges::count(each.params, name) > 0;
    });
    return used;
  };
  while (is_used()) name += '_';
  return name;
}

std::vector<Operand> operands(const Names& names) {
  std::vector<Operand> all;
  std::ranges::transform(names, std::back_inserter(all), Operand::name);
  return all;
}

bool reads(const Block& block, std::string_view name) {
  return std::ranges::any_of(
      block, [&](const Statement& each) { return free_names(each).contains(name); });
}

Statement compiled_function(std::string name, Names params, Block body) {
  return {.op = Op::Def,
          .name = std::move(name),
          .decorators = {{.kind = Wrapper::Kind::Compile}},
          .params = std::move(params),
          .body = std::move(body)};
}

// A program in three parts, and the names that cross between them.
class Split {
 public:
  explicit Split(const Program& program)
      : program_(program),
        function_(unused_name(program, "model")),
        bundle_(unused_name(program, "results")) {
    for (const Statement& each : program.body) take(each);
    // The caller sees for itself what the last probes would.
    while (!inside_.empty() && inside_.back().op == Op::Probe) {
      after_.insert(after_.begin(), std::move(inside_.back()));
      inside_.pop_back();
    }
    pass_constants_in();
    for (const std::string_view name : names_bound_in(before_)) {
      if (!is_defined_before(name) && reads(inside_, name)) inputs_.emplace_back(name);
    }
    for (const std::string_view name : names_bound_in(inside_)) {
      if (reads(after_, name)) results_.emplace_back(name);
    }
  }

  bool is_empty() const { return inside_.empty(); }

  Program joined() const {
    Program program{before_, program_.end_reads};
    program.body.push_back(definition());
    append(program.body, call(inputs_));
    append(program.body, after_);
    return program;
  }

  Block later_calls() const {
    Wrapper other_mode{.kind = Wrapper::Kind::NoGrad};
    for (const Statement& each : before_) {
      if (each.op == Op::SetGradEnabled)
        other_mode.kind = each.enabled ? Wrapper::Kind::NoGrad : Wrapper::Kind::EnableGrad;
    }
    Block block = {
        {.op = Op::With, .guard = other_mode, .body = probed_call(inputs_, "other-mode")}};
    Names others = inputs_;
    for (const Statement& each : before_) {
      const auto input = std::ranges::find(others, each.target);
      if (!makes_tensor(each) || !each.requires_grad || input == others.end()) continue;
      *input = unused_name(program_, "constant_" + each.target);
      block.push_back(
          {.op = each.op, .target = *input, .value = Operand::of(each.value->number + 1)});
    }
    if (others != inputs_) append(block, probed_call(others, "constants"));
    return block;
  }

 private:
  bool is_defined_before(std::string_view name) const {
    return std::ranges::any_of(
        before_, [&](const Statement& each) { return opens_scope(each) && each.name == name; });
  }

  bool captures_nothing(const Statement& definition) const {
    return std::ranges::all_of(free_names(definition), [&](std::string_view name) {
      return name == definition.name || is_defined_before(name);
    });
  }

  void take(const Statement& statement) {
    bool needs_caller = false;
    const std::span<const Statement> whole(&statement, 1);
    for_each_in_scope(whole, [&](const Statement& each) { needs_caller |= is_for_caller(each); });
    const bool is_preparation = inside_.empty() && (needs_caller || statement.op == Op::Probe ||
                                                    statement.op == Op::SetGradEnabled);
    if (!after_.empty() || (needs_caller && !is_preparation)) {
      after_.push_back(statement);
    } else if (makes_tensor(statement) ||
               (opens_scope(statement) ? captures_nothing(statement) : is_preparation)) {
      before_.push_back(statement);
    } else {
      inside_.push_back(statement);
    }
  }

  // A tracer would compute with a constant at once, and leave nothing in its graph.
  void pass_constants_in() {
    for_each_in_scope(inside_, [&](Statement& each) {
      if (!makes_tensor(each) || each.requires_grad || each.target.empty()) return;
      Statement& input = before_.emplace_back(each);
      input.target = unused_name(program_, "given_" + each.target);
      each = {.op = Op::Clone, .name = input.target, .target = each.target};
    });
  }

  Statement definition() const {
    Block body = inside_;
    if (results_.size() > 1)
      body.push_back({.op = Op::Tuple, .target = bundle_, .args = operands(results_)});
    if (!results_.empty()) body.push_back({.op = Op::Return, .value = Operand::name(returned())});
    return compiled_function(function_, inputs_, std::move(body));
  }

  std::string returned() const {
    if (results_.empty()) return "";
    return results_.size() == 1 ? results_.front() : bundle_;
  }

  Block call(const Names& inputs) const {
    Block block = {
        {.op = Op::Call, .name = function_, .target = returned(), .args = operands(inputs)}};
    for (int i = 0; results_.size() > 1 && i < std::ssize(results_); ++i)
      block.push_back({.op = Op::Item, .name = bundle_, .target = results_[i], .count = i});
    return block;
  }

  Block probed_call(const Names& inputs, const std::string& label) const {
    Block block = call(inputs);
    const Statement probe{.op = Op::Probe, .name = label, .reads = program_.end_reads};
    if (results_.empty()) block.push_back(probe);
    for (const std::string& result : results_) {
      Statement& look = block.emplace_back(probe);
      look.value = Operand::name(result);
      look.reads.set(index_of(Field::Value)).set(index_of(Field::RequiresGrad), !inputs.empty());
    }
    return block;
  }

  const Program& program_;
  std::string function_;
  std::string bundle_;  // The tuple of several results.
  Block before_;
  Block inside_;
  Block after_;
  Names inputs_;
  Names results_;
};

}  // namespace

bool is_for_caller(const Statement& statement) {
  constexpr std::array kOps = {Op::Backward,        Op::Grad, Op::GradientOf,
                               Op::SetRequiresGrad, Op::Hook, Op::RetainGrad};
  return std::ranges::count(kOps, statement.op) > 0 ||
         whole_of(row_of(statement.op).feature) == Feature::Optimizers;
}

std::optional<Program> with_definitions_inside(const Program& program) {
  if (std::ranges::none_of(program.body, opens_scope)) return std::nullopt;
  Program placed{.end_reads = program.end_reads};
  Block inside;
  for (const Statement& each : program.body) {
    const bool is_first_tensor = makes_tensor(each) && std::ranges::all_of(inside, opens_scope);
    (is_first_tensor ? placed.body : inside).push_back(each);
  }
  const std::string name = unused_name(program, "model");
  placed.body.push_back(compiled_function(name, {}, std::move(inside)));
  placed.body.push_back({.op = Op::Call, .name = name});
  return placed;
}

std::optional<Program> as_function_of_tensors(const Program& program) {
  const Split split(program);
  return split.is_empty() ? std::nullopt : std::optional(split.joined());
}

std::optional<Program> called_again(const Program& program) {
  const Split split(program);
  if (split.is_empty()) return std::nullopt;
  Program placed = split.joined();
  append(placed.body, split.later_calls());
  return placed;
}

}  // namespace gradspec
