// Guards and modules that users write.
#include "fuzz/mutation/builder.hpp"

namespace gradspec::fuzz {
namespace {

Statement keeping(const char* name) {
  return {.op = Op::SetAttribute, .name = "self", .word = name, .value = Operand::name(name)};
}

Statement recalling(const char* name) {
  return {.op = Op::Attribute, .name = "self", .word = name, .target = name};
}

}  // namespace

// It saves the mode and sets it, as no_grad does, and may swallow errors.
Known Builder::user_guard(Block& out) {
  const bool derives = palette_.has(Feature::GuardBase) && random_.percent(75);
  Statement type{.op = derives ? Op::GuardClass : Op::Class,
                 .name = "Guard" + std::to_string(number_++)};
  Statement enter = method("__enter__", {"self"});
  enter.body = inside(
      enter, [&](Block& body) { body = small_block(); }, &type);
  append(enter.body, {{.op = Op::Get, .word = "grad", .target = "before"},
                      keeping("before"),
                      {.op = Op::SetGradEnabled, .enabled = random_.percent(30)}});
  Statement exit = method("__exit__", {"self", "kind", "error", "traceback"});
  exit.body = {recalling("before"), {.op = Op::SetGradFrom, .value = Operand::name("before")}};
  if (random_.percent(40)) exit.body.push_back(probe());
  if (random_.percent(20)) exit.body.push_back({.op = Op::Return, .value = Operand::boolean(true)});
  type.body = {std::move(enter), std::move(exit)};
  if (derives && random_.percent(30)) {
    Statement& clone = type.body.emplace_back(method("clone", {"self"}));
    clone.body = {
        probe(), {.op = Op::Call, .name = type.name, .target = "copy"}, returning("copy")};
  }
  return instance_of(std::move(type), Sort::Guard, out);
}

Known Builder::instance_of(Statement type, Sort sort, Block& out) {
  Statement call{.op = Op::Call, .name = type.name, .target = fresh(sort)};
  emit(std::move(type), out);
  emit(std::move(call), out);
  return around_.names.back();
}

void Builder::add_user_guard(Block& out) {
  const Wrapper made{.kind = Wrapper::Kind::Named, .name = user_guard(out).name};
  if (random_.percent(30)) {
    Statement with{.op = Op::With, .guard = made};
    with.body = inside(with, [&](Block& body) { body = small_block(); });
    return emit(std::move(with), out);
  }
  const Known function = define(generator_or_any(50), out);
  out.back().decorators = {made};
  add_call(function, out);
}

Known Builder::user_module(Block& out) {
  Statement type{.op = Op::ModuleClass, .name = "Module" + std::to_string(number_++)};
  Statement forward = method("forward", {"self", "x"});
  if (palette_.has(Feature::Python) && random_.percent(50)) {
    forward.params.emplace_back("y");
    forward.defaults = {{"y", Operand::of(2)}};
  }
  add_decorators(forward, out, 25);
  const bool has_weight = random_.percent(60);
  if (has_weight) {
    Statement& init = type.body.emplace_back(method("__init__", {"self"}));
    Block made;
    emit_perhaps_guarded({.op = Op::Tensor,
                          .word = "parameter",
                          .target = "weight",
                          .value = Operand::of(2),
                          .requires_grad = true},
                         20, made);
    around_.names.pop_back();  // It is the method's own.
    init.body = {made.front(), keeping("weight")};
  }
  forward.body = inside(
      forward,
      [&](Block& body) {
        if (has_weight) body.push_back(recalling("weight"));
        if (has_weight) around_.names.push_back({"weight", Sort::Tensor});
        add_terms(body);
      },
      &type);
  type.body.push_back(std::move(forward));
  return instance_of(std::move(type), Sort::Module, out);
}

// The hook looks at what it gets, and may replace it. With no module it is a global one.
Statement Builder::module_hook(const std::string& module, Block& before) {
  std::string when = random_.one_of({"forward", "forward_pre", "backward", "backward_pre"});
  if (when == "forward" && palette_.has(Feature::ForwardAlwaysHook) && random_.percent(50))
    when = "forward_always";
  Statement def = method(fresh(Sort::Callable), {"module", "inputs"});
  if (!when.ends_with("_pre")) def.params.emplace_back(when == "backward" ? "outputs" : "output");
  def.body = inside(def, [&](Block& body) {
    body = small_block();
    emit({.op = Op::Item, .name = "inputs", .target = "x", .count = random_.percent(10) ? 1 : 0},
         body);
    add_probe_of({"x", Sort::Tensor}, body);
    if (random_.percent(60)) return;
    body.push_back({.op = Op::Mul, .target = "y", .args = {Operand::name("x"), Operand::of(3)}});
    if (when.starts_with("backward"))
      body.push_back({.op = Op::Tuple,
                      .target = "y",
                      .args = std::vector(random_.percent(8) ? 2 : 1, Operand::name("y"))});
    body.push_back(returning("y"));
  });
  Statement hook{.op = module.empty() ? Op::GlobalHook : Op::ModuleHook,
                 .name = module,
                 .other = def.name,
                 .word = when};
  hook.prepend = !module.empty() && palette_.has(Feature::Prepend) && random_.percent(25);
  emit(std::move(def), before);
  return hook;
}

void Builder::add_module_call(bool with_global_hook, Block& out) {
  if (!palette_.has(Feature::Modules)) return;
  const std::string module = need(Sort::Module, out).name;
  for (auto left = random_.one_of({0, 1, 1, 1, 2}); left > 0; --left)
    emit(module_hook(module, out), out);
  Statement call{.op = Op::Call, .name = module, .args = {tensor(out)}};
  if (random_.percent(25)) call.args.push_back(operand(Sort::Tensor));
  if (!with_global_hook) return add_result_of(std::move(call), 80, out);
  Statement hook = module_hook("", out);
  add_result_of(call, 80, hook.body);
  out.push_back(std::move(hook));
  if (random_.percent(40)) add_result_of(std::move(call), 50, out);
}

}  // namespace gradspec::fuzz
