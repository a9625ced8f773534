#include "harness/profile/spellings.hpp"

#include <algorithm>
#include <cctype>

#include "spec/language/wrappers.hpp"

namespace gradspec {
namespace {

bool is_word(char c) { return std::isalnum(static_cast<unsigned char>(c)) != 0 || c == '_'; }

std::size_t end_of_word(std::string_view text, std::size_t from) {
  while (from < text.size() && is_word(text[from])) ++from;
  return from;
}

// The end of `a.b["c"].d`, which starts at `from`.
std::size_t end_of_dotted_name(std::string_view text, std::size_t from) {
  std::size_t end = end_of_word(text, from);
  while (end + 1 < text.size()) {
    if (text[end] == '.' && is_word(text[end + 1])) {
      end = end_of_word(text, end + 1);
    } else if (text.substr(end, 2) == "[\"" && text.find("\"]", end) != std::string_view::npos) {
      end = text.find("\"]", end) + 2;
    } else {
      break;
    }
  }
  return end;
}

// An argument that is left out takes its keyword with it: `f("cpu", dtype=)` is `f("cpu")`.
std::string without_empty_keywords(std::string call) {
  for (std::size_t at = call.find('='); at != std::string::npos; at = call.find('=', at + 1)) {
    const char next = call[at + 1];
    if (next != ',' && next != ')') continue;
    const std::size_t before = call.find_last_of("(,", at);
    if (before == std::string::npos) continue;
    const bool is_first = call[before] == '(';
    const std::size_t from = is_first ? before + 1 : before;
    call.erase(from, at + (is_first && next == ',' ? 2 : 1) - from);
    at = before;
  }
  return call;
}

// Gives each `$name` what `filling` makes of it.
template <typename Filling>
std::string with_holes(std::string_view text, Filling filling) {
  std::string filled;
  std::size_t done = 0;
  for (std::size_t at = text.find('$'); at != std::string_view::npos; at = text.find('$', done)) {
    filled += text.substr(done, at - done);
    done = end_of_word(text, at + 1);
    filled += filling(text.substr(at, done - at));
  }
  return filled += text.substr(done);
}

std::vector<SpellingRow> statement_spellings() {
  using F = Feature;
  return {
      {"set_mode", F::SetMode, {"$mode"}},
      {"set_forward_grad", F::ForwardGrad, {"$mode"}},
      {"kernel_error", F::KernelError, {}},
      {"tensor", F::Tensors, {"$value", "$requires_grad"}},
      {"is_tensor", F::Tensors, {"$x"}},
      {"number", F::Tensors, {"$x"}},
      {"requires_grad", F::Tensors, {"$x"}},
      {"has_grad_fn", F::GradFn, {"$x"}},
      {"set_requires_grad", F::SetRequiresGrad, {"$x", "$to"}},
      {"clone", F::Clone, {"$x"}},
      {"detach", F::Detach, {"$x"}},
      {"subtract", F::Subtract, {"$a", "$b"}},
      {"divide", F::Divide, {"$a", "$b"}},
      {"power", F::Power, {"$a", "$b"}},
      {"full", F::Full, {"$value", "$requires_grad"}},
      {"scalar_tensor", F::ScalarTensor, {"$value", "$requires_grad"}},
      {"view", F::Views, {"$x"}},
      {"add_in_place", F::AddInPlace, {"$x", "$value"}},
      {"mul_in_place", F::MulInPlace, {"$x", "$value"}},
      {"is_inference", F::InferenceTensors, {"$x"}},
      {"backward", F::BackwardCall, {"$y", "$create_graph", "$retain_graph"}},
      {"grad", F::Grad, {"$y", "$x", "$create_graph", "$retain_graph"}},
      {"gradient_of", F::GradientOf, {"$x"}},
      {"hook", F::Hooks, {"$x", "$function"}},
      {"function_base", F::CustomFunctions, {}},
      {"save", F::Save, {"$ctx", "$args"}},
      {"saved", F::Save, {"$ctx", "$index"}},
      {"mark_non_differentiable", F::NonDifferentiable, {"$ctx", "$args"}},
      {"needs_input_grad", F::NeedsInputGrad, {"$ctx", "$index"}},
      {"set_gradient", F::SetGradient, {"$x", "$value"}},
      {"optimizer", F::BuiltInOptimizer, {"$name", "$x"}},
      {"differentiable_optimizer", F::DifferentiableOptimizer, {"$name", "$x"}},
      {"optimizer_base", F::UserOptimizer, {}},
      {"user_optimizer", F::UserOptimizer, {"$name", "$x", "$differentiable"}},
      {"step_decorator", F::StepDecorator, {}},
      {"own_optimizer", F::OwnOptimizer, {"$x"}},
      {"mark_dirty", F::MarkDirty, {"$ctx", "$args"}},
      {"set_materialize_grads", F::MaterializeGrads, {"$ctx", "$to"}},
      {"custom_op", F::CustomOps, {"$name", "$function"}},
      {"register_autograd", F::CustomOps, {"$op", "$backward", "$setup_context"}},
      {"checkpoint", F::Checkpoints, {"$args", "$reentrant", "$early_stop"}},
      {"checkpoint_under", F::CheckpointUnder, {"$args", "$function"}},
      {"save_for_forward", F::SaveForForward, {"$ctx", "$args"}},
      {"retain_grad", F::RetainGrad, {"$x"}},
      {"numpy", F::Numpy, {"$x"}},
      {"mul_into", F::MulInto, {"$x", "$a", "$b"}},
      {"keep_version", F::KeepVersion, {"$x"}},
      {"unbind", F::Unbind, {"$x"}},
      {"split", F::Split, {"$x"}},
      {"chunk", F::Chunk, {"$x"}},
      {"pullback", F::Pullback, {"$function", "$x"}},
      {"func_grad", F::FuncGrad, {"$function", "$x"}},
      {"func_vjp", F::FuncVjp, {"$function", "$x"}},
      {"func_jvp", F::FuncJvp, {"$function", "$x", "$strict"}},
      {"func_jacrev", F::FuncJacrev, {"$function", "$x"}},
      {"func_jacfwd", F::FuncJacfwd, {"$function", "$x"}},
      {"func_vmap", F::FuncVmap, {"$function", "$x"}},
      {"functional_vjp", F::FunctionalVjp, {"$function", "$x", "$create_graph", "$strict"}},
      {"functional_jvp", F::FunctionalJvp, {"$function", "$x", "$create_graph", "$strict"}},
      {"functional_jacobian",
       F::FunctionalJacobian,
       {"$function", "$x", "$create_graph", "$strict", "$vectorize"}},
      {"functional_hessian",
       F::FunctionalHessian,
       {"$function", "$x", "$create_graph", "$strict", "$vectorize"}},
      {"functional_vhp", F::FunctionalVhp, {"$function", "$x", "$create_graph", "$strict"}},
      {"functional_hvp", F::FunctionalHvp, {"$function", "$x", "$create_graph", "$strict"}},
      {"dtype_named", F::Autocast, {"$name"}},
      {"matrix", F::Matrices, {"$value", "$requires_grad"}},
      {"matmul", F::Matrices, {"$a", "$b"}},
      {"dtype", F::Matrices, {"$x"}},
      {"linear", F::Linear, {"$a", "$b"}},
      {"mse_loss", F::MseLoss, {"$a", "$b"}},
      {"cdist", F::Cdist, {"$a", "$b"}},
      {"index_copy", F::IndexCopy, {"$a", "$b"}},
      {"guard_base", F::GuardBase, {}},
      {"module_base", F::Modules, {}},
      {"parameter", F::Parameter, {"$value", "$requires_grad"}},
      {"forward_pre_hook", F::ForwardPreHook, {"$module", "$function", "$prepend"}},
      {"forward_hook", F::ForwardHook, {"$module", "$function", "$prepend"}},
      {"backward_pre_hook", F::BackwardPreHook, {"$module", "$function", "$prepend"}},
      {"backward_hook", F::BackwardHook, {"$module", "$function", "$prepend"}},
      {"forward_always_hook", F::ForwardAlwaysHook, {"$module", "$function", "$prepend"}},
      {"global_forward_pre_hook", F::GlobalForwardPreHook, {"$function"}},
      {"global_forward_hook", F::GlobalForwardHook, {"$function"}},
      {"global_forward_always_hook", F::GlobalForwardAlwaysHook, {"$function"}},
      {"global_backward_pre_hook", F::GlobalBackwardPreHook, {"$function"}},
      {"global_backward_hook", F::GlobalBackwardHook, {"$function"}},
  };
}

std::vector<SpellingRow> make_table() {
  std::vector<SpellingRow> table;
  for (const WrapperRow& row : wrapper_table()) {
    // What every implementation has is no framework's own.
    if (row.feature == Feature::Core || !row.python.empty()) continue;
    table.push_back({row.name, row.feature});
    for (const Parameter& parameter : row.parameters)
      table.back().holes.push_back("$" + std::string(parameter.name));
  }
  for (const FlagRow& row : kFlags) table.push_back({row.spelling, row.feature});
  std::ranges::move(statement_spellings(), std::back_inserter(table));
  return table;
}

}  // namespace

std::span<const SpellingRow> spelling_table() {
  static const std::vector<SpellingRow> table = make_table();
  return table;
}

const SpellingRow* find_spelling(std::string_view key) {
  const auto table = spelling_table();
  const auto found = std::ranges::find(table, key, &SpellingRow::key);
  return found == table.end() ? nullptr : &*found;
}

std::string spell(const Spellings& spellings, std::string_view key,
                  const std::vector<std::string>& values) {
  const auto found = spellings.find(key);
  // Only `show` renders a program whose features the profile lacks.
  if (found == spellings.end()) return "unsupported_" + std::string(key);
  const auto value_of = [&](std::string_view hole) -> const std::string& {
    const std::vector<std::string>& holes = find_spelling(key)->holes;
    return values.at(std::ranges::find(holes, hole) - holes.begin());
  };
  if (std::ranges::count(values, "") == 0) return with_holes(found->second, value_of);
  // The keywords go first, as a value may hold a user's text.
  const std::string given = with_holes(
      found->second, [&](std::string_view hole) { return value_of(hole).empty() ? "" : hole; });
  return with_holes(without_empty_keywords(given), value_of);
}

std::vector<std::string> holes_in(std::string_view spelling) {
  std::vector<std::string> holes;
  for (std::size_t at = spelling.find('$'); at != std::string_view::npos;
       at = spelling.find('$', at + 1)) {
    holes.emplace_back(spelling.substr(at, end_of_word(spelling, at + 1) - at));
  }
  return holes;
}

std::vector<std::string> dotted_names_in(const std::string& spelling) {
  std::vector<std::string> names;
  for (std::size_t at = 0; at < spelling.size();) {
    const char c = spelling[at];
    if (c == '"' || c == '\'') {
      at = std::min(spelling.find(c, at + 1), spelling.size()) + 1;
    } else if (c == '$' || c == '.' || std::isdigit(static_cast<unsigned char>(c)) != 0) {
      at = end_of_dotted_name(spelling, at + 1);
    } else if (is_word(c)) {
      const std::size_t end = end_of_dotted_name(spelling, at);
      if (end > end_of_word(spelling, at)) names.push_back(spelling.substr(at, end - at));
      at = end;
    } else {
      ++at;
    }
  }
  return names;
}

}  // namespace gradspec
