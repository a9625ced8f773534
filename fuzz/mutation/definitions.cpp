// Functions, decorators and classes, whose parts must agree with each other.
#include <algorithm>

#include "fuzz/mutation/builder.hpp"

namespace gradspec::fuzz {

void Builder::add_signature(Statement& def) {
  if (random_.percent(30))
    def.params = {palette_.has(Feature::Tensors) && random_.percent(30) ? "x" : "a"};
  if (!palette_.has(Feature::Python)) return;
  if (random_.percent(25)) def.doc = "Documented.";
  if (random_.percent(15)) {
    def.params.emplace_back("b");
    def.defaults.push_back({"b", Operand::of(2)});
  }
  if (random_.percent(7)) def.keyword_only = {"key"};
  if (random_.percent(15)) {
    const bool of_result = def.params.empty() || def.params.front() == "x";
    def.annotations.push_back({of_result ? "return" : def.params.front(),
                               {Operand::Kind::Text, 0, random_.pick(annotation_names())}});
  }
  def.generic = palette_.has(Feature::TypeParams) && random_.percent(4);
}

void Builder::add_decorators(Statement& def, Block& before, std::size_t chance) {
  if (!palette_.has(Feature::Decorators)) return;
  for (; random_.percent(chance); chance = 25) def.decorators.push_back(decorator(before));
}

void Builder::add_suspensions(Sort gives, Block& body) {
  const std::size_t count =
      gives == Sort::Guard ? 1 : random_.one_of<std::size_t>({1, 1, 2, 2, 3, 5});
  for (std::size_t i = 0; i < count; ++i) {
    Block step;
    const bool pauses =
        gives == Sort::Coroutine || (gives == Sort::AsyncGenerator && i > 0 && random_.percent(30));
    add(pauses ? Op::Pause : Op::Yield, step);
    if (random_.percent(70)) step.push_back(probe());
    if (random_.percent(15))
      step = {Statement{.op = Op::With, .guard = guard(), .body = std::move(step)}};
    if (random_.percent(40) && palette_.has(Feature::Exceptions)) {
      step = {try_around(std::move(step))};
      std::vector<Handler>& handlers = step.front().handlers;
      if (gives == Sort::Generator && !handlers.empty() && random_.percent(20))
        handlers.front().body.push_back({.op = Op::Yield});
    }
    append(body, std::move(step));
  }
}

// `gives` is what a call is to give: a generator, a coroutine, a context manager or anything.
Known Builder::define(Sort gives, Block& out, std::vector<std::string> params, Block body) {
  Statement def{.op = Op::Def, .name = fresh(Sort::Callable), .params = std::move(params)};
  def.is_async = gives == Sort::Coroutine || gives == Sort::AsyncGenerator;
  const bool is_hook = !def.params.empty();
  if (!is_hook) add_signature(def);
  add_decorators(def, out, is_hook ? 10 : 70);
  if (gives == Sort::Guard) {
    def.decorators.insert(random_.percent(70) ? def.decorators.begin() : def.decorators.end(),
                          {Wrapper::Kind::ContextManager});
  }
  def.body = inside(def, [&](Block& block) {
    if (!def.params.empty() && random_.percent(70))
      add_probe_of(around_.names[around_.names.size() - 1 - random_.below(def.params.size())],
                   block);
    append(block, body.empty() ? small_block() : std::move(body));
    if (gives != Sort::Any) add_suspensions(gives, block);
    if (gives == Sort::Any && !is_hook && random_.percent(12))
      append(block, statement_of(Op::Recurse));
    if (gives != Sort::AsyncGenerator && !is_hook && random_.percent(35)) add(Op::Return, block);
  });
  emit(std::move(def), out);
  return around_.names.back();
}

Statement Builder::user_decorator() {
  Statement decorator{.op = Op::Decorator,
                      .name = fresh(Sort::Decorator),
                      .word = random_.percent(25) ? "helpers" : ""};
  decorator.plain = random_.percent(20);
  decorator.body = inside(decorator, [&](Block& body) {
    body = small_block();
    body.push_back({.op = Op::CallWrapped, .target = "result"});
    body.push_back(returning("result"));
  });
  return decorator;
}

Statement Builder::plain_class(Block& before) {
  Statement type{.op = Op::Class, .name = "Model" + std::to_string(number_++)};
  if (random_.percent(30)) {
    type.decorators = {guard()};
    type.other = fresh(Sort::Any);
  } else if (random_.percent(10)) {
    type.other = fresh(Sort::Any);
  }
  for (const char* name : {"__init__", "run"}) {
    Statement def = method(name, {"self"});
    if (def.name == "__init__" && random_.percent(50)) def.params.emplace_back("a");
    add_decorators(def, before, 50);
    def.body = inside(
        def, [&](Block& body) { body = small_block(); }, &type);
    if (def.name == "run" || random_.percent(type.decorators.empty() ? 30 : 70))
      type.body.push_back(std::move(def));
  }
  return type;
}

void Builder::add_on_context(Block& body, const std::string& tensor) {
  saves_ = random_.percent(50);
  if (saves_) body.push_back({.op = Op::Save, .name = "ctx", .args = {Operand::name(tensor)}});
  if (random_.percent(20) && palette_.has(Feature::NeedsInputGrad)) add(Op::NeedsInputGrad, body);
  if (random_.percent(10)) add(Op::Remember, body);
  if (random_.percent(3) && palette_.has(Feature::Values)) add(Op::Attribute, body);
  if (random_.percent(10) && palette_.has(Feature::NonDifferentiable))
    add(Op::MarkNonDifferentiable, body);
  if (saves_for_jvp_)
    body.push_back({.op = Op::SaveForForward, .name = "ctx", .args = {Operand::name(tensor)}});
  if (random_.percent(has_two_outputs_ ? 35 : 10) && palette_.has(Feature::MaterializeGrads))
    body.push_back({.op = Op::SetMaterializeGrads, .name = "ctx", .enabled = random_.percent(20)});
  if (returns_input_ && random_.percent(60) && palette_.has(Feature::MarkDirty))
    body.push_back({.op = Op::MarkDirty, .name = "ctx", .args = {Operand::name(tensor)}});
}

Statement Builder::forward(const Statement& owner, bool with_setup, bool two_outputs) {
  Statement def = method("forward", {"x"});
  if (!with_setup) def.params.insert(def.params.begin(), "ctx");
  if (random_.percent(45)) {
    def.params.emplace_back("factor");
    if (palette_.has(Feature::Python) && random_.percent(50))
      def.defaults.push_back({"factor", Operand::of(5)});
  }
  if (palette_.has(Feature::Python) && random_.percent(2)) def.keyword_only = {"key"};
  def.body = inside(
      def,
      [&](Block& body) {
        body = small_block();
        std::string result = "x";
        if (random_.percent(82)) {
          result = fresh(Sort::Tensor);
          emit({.op = Op::Mul,
                .target = result,
                .args = {Operand::name("x"),
                         random_.percent(50) ? Operand::name("x") : Operand::of(2)}},
               body);
        } else if (palette_.has(Feature::Views) && random_.percent(40)) {
          result = fresh(Sort::Tensor);
          emit({.op = Op::View, .name = "x", .target = result}, body);
        } else if (palette_.has(Feature::MarkDirty) && random_.percent(40)) {
          body.push_back({.op = Op::MulInPlace, .name = "x", .value = Operand::of(3)});
        }
        returns_input_ = result == "x";
        if (!with_setup) add_on_context(body, random_.percent(80) ? "x" : result);
        if (two_outputs) {
          emit({.op = Op::Add, .target = "second", .args = {Operand::name("x"), Operand::of(1)}},
               body);
          emit({.op = Op::Tuple,
                .target = "outputs",
                .args = {Operand::name(result), random_.percent(60)   ? Operand::name("second")
                                                : random_.percent(30) ? Operand::name(result)
                                                                      : Operand::of(7)}},
               body);
          if (!with_setup && palette_.has(Feature::NonDifferentiable) && random_.percent(30)) {
            body.push_back({.op = Op::MarkNonDifferentiable,
                            .name = "ctx",
                            .args = {Operand::name(result), Operand::name("second")}});
          }
        }
        body.push_back(returning(two_outputs ? "outputs" : result));
      },
      &owner);
  return def;
}

Statement Builder::setup_context(const Statement& owner) {
  Statement def = method("setup_context", {"ctx", "inputs", "output"});
  def.body = inside(
      def,
      [&](Block& body) {
        for (const char* name : {"inputs", "output"}) {
          if (random_.percent(50)) add_probe_of(*around_.find(name), body);
        }
        append(body, small_block());
        const std::string input = fresh(Sort::Tensor);
        emit({.op = Op::Item, .name = "inputs", .target = input}, body);
        add_on_context(body, input);
      },
      &owner);
  return def;
}

Statement Builder::backward(const Statement& owner, std::size_t inputs, bool two_outputs) {
  Statement def = method("backward", {"ctx", "grad"});
  if (two_outputs) def.params.emplace_back("grad_second");
  if (palette_.has(Feature::OnceDifferentiable) && random_.percent(20))
    def.decorators = {{Wrapper::Kind::OnceDifferentiable}};
  const bool saved = saves_;
  def.body = inside(
      def,
      [&](Block& body) {
        if (random_.percent(two_outputs ? 80 : 40)) add_probe_of(around_.names.back(), body);
        append(body, small_block());
        Operand factor = Operand::of(2);
        if (saved) {
          factor = Operand::name(fresh(Sort::Tensor));
          emit({.op = Op::Saved, .name = "ctx", .target = factor.text}, body);
        }
        const std::string result = fresh(Sort::Tensor);
        emit({.op = Op::Mul, .target = result, .args = {Operand::name("grad"), factor}}, body);
        if (inputs > 1)
          emit({.op = Op::Tuple, .target = "gradients", .args = {Operand::name(result), Operand{}}},
               body);
        body.push_back(returning(inputs > 1 ? "gradients" : result));
      },
      &owner);
  return def;
}

// Each rule differs from the others, so that a derivative shows which one was used.
void Builder::add_transform_rules(Statement& function, std::size_t inputs) {
  const auto add_rule = [&](const char* name, std::vector<std::string> params, Block rest) {
    if (random_.percent(12)) return;
    Statement def = method(name, std::move(params));
    if (inputs > 1) def.params.emplace_back("factor");
    def.body = inside(
        def,
        [&](Block& body) {
          add_probe_of({"x", Sort::Tensor}, body);
        },
        &function);
    append(def.body, std::move(rest));
    function.body.push_back(std::move(def));
  };
  Statement value{.op = Op::Mul, .target = "y", .args = {Operand::name("x"), Operand::of(7)}};
  Block tangent = {value, returning("y")};
  if (saves_for_jvp_) {
    tangent.front().args.back() = Operand::name("kept");
    tangent.insert(tangent.begin(), {.op = Op::Saved, .name = "ctx", .target = "kept"});
  }
  add_rule("jvp", {"ctx", "x"}, std::move(tangent));
  function.generates_vmap_rule = palette_.has(Feature::GenerateVmapRule) && random_.percent(30);
  if (function.generates_vmap_rule && random_.percent(90)) return;
  value.args.resize(inputs);
  if (random_.percent(50)) {
    value = {.op = Op::Apply, .name = function.name, .target = "y", .args = value.args};
  } else {
    value.args = {Operand::name("x"), Operand::of(5)};
  }
  const Operand dimension = random_.percent(12) ? Operand::name("in_dims") : Operand::of(0);
  add_rule("vmap", {"info", "in_dims", "x"},
           {value,
            {.op = Op::Tuple, .target = "pair", .args = {Operand::name("y"), dimension}},
            returning("pair")});
}

Statement Builder::custom_function(bool for_transforms) {
  Statement function{.op = Op::Function, .name = fresh(Sort::FunctionClass)};
  const bool with_setup =
      palette_.has(Feature::SetupContext) && random_.percent(for_transforms ? 92 : 55);
  const bool two_outputs = !for_transforms && random_.percent(20);
  has_two_outputs_ = two_outputs;
  saves_for_jvp_ =
      for_transforms && with_setup && palette_.has(Feature::SaveForForward) && random_.percent(30);
  function.body.push_back(forward(function, with_setup, two_outputs));
  const std::size_t inputs = function.body.front().params.size() - (with_setup ? 0 : 1);
  if (with_setup) function.body.push_back(setup_context(function));
  function.body.push_back(backward(function, inputs, two_outputs));
  if (for_transforms) {
    add_transform_rules(function, inputs);
  } else if (palette_.has(Feature::VjpMethod) && random_.percent(4)) {
    function.body.back().name = "vjp";
  } else {
    function.clears_saved = palette_.has(Feature::ClearSavedTensors) && random_.percent(5);
    if (function.clears_saved && random_.percent(50)) read_saved_twice(function);
  }
  return function;
}

void read_saved_twice(Statement& function) {
  Block& backward = function.body.back().body;
  const auto read = std::ranges::find(backward, Op::Saved, &Statement::op);
  if (read != backward.end()) backward.insert(read, Statement(*read));
}

// A function that changes a view in place, and then a look at the view or at its base.
void Builder::add_dirty_view(Block& out) {
  Statement function{.op = Op::Function, .name = fresh(Sort::FunctionClass)};
  Statement& change = function.body.emplace_back(method("forward", {"ctx", "x", "y"}));
  change.body = {{.op = Op::MulInPlace, .name = "x", .value = Operand::of(3)},
                 {.op = Op::MarkDirty, .name = "ctx", .args = {Operand::name("x")}},
                 returning("x")};
  saves_ = false;
  function.body.push_back(backward(function, 2, false));
  const std::string name = function.name;
  emit(std::move(function), out);
  const Known base{fresh(Sort::Tensor), Sort::Tensor};
  const std::string view = fresh(Sort::Tensor);
  emit({.op = Op::Mul, .target = base.name, .args = {tensor(out), Operand::of(2)}}, out);
  emit_perhaps_guarded({.op = Op::View, .name = base.name, .target = view}, 20, out);
  add_result_of(
      {.op = Op::Apply, .name = name, .args = {Operand::name(view), operand(Sort::Tensor)}}, 50,
      out);
  add_uses(base, out);
}

Statement Builder::optimizer_class() {
  Statement type{.op = Op::OptimizerClass, .name = fresh(Sort::OptimizerClass)};
  Statement step = method("step", {"self", "closure"});
  step.defaults = {{"closure", Operand{}}};
  step.decorators = {random_.percent(85) ? Wrapper{Wrapper::Kind::UseGradForDifferentiable}
                                         : guard()};
  if (random_.percent(50)) step.doc = "Takes a step.";
  step.body = inside(
      step, [&](Block& body) { body = small_block(); }, &type);
  type.body.push_back(std::move(step));
  return type;
}

}  // namespace gradspec::fuzz
