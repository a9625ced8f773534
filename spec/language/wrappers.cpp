#include "spec/language/wrappers.hpp"

#include <algorithm>
#include <utility>
#include <vector>

namespace gradspec {
namespace {

using Kind = Wrapper::Kind;

void replace_first(std::string& text, std::string_view from, std::string_view to) {
  if (const auto at = text.find(from); at != std::string::npos) text.replace(at, from.size(), to);
}

}  // namespace

std::span<const WrapperRow> wrapper_table() {
  // clang-format off
  static const std::vector<WrapperRow> table = {
    {"no_grad()", {Kind::NoGrad}, Feature::NoGrad, "A guard that turns grad off."},
    {"enable_grad()", {Kind::EnableGrad}, Feature::EnableGrad, "A guard that turns grad on."},
    {"set_grad_enabled(False)", {Kind::SetGradEnabled, false}, Feature::SetGradEnabled, "A guard that turns grad off when it is made."},
    {"set_grad_enabled(True)", {Kind::SetGradEnabled, true}, Feature::SetGradEnabled, "A guard that turns grad on when it is made."},
    {"inference_mode()", {Kind::InferenceMode, true}, Feature::InferenceMode, "A guard that turns inference on."},
    {"inference_mode(True)", {Kind::InferenceMode, true}, Feature::InferenceMode, "The same."},
    {"inference_mode(False)", {Kind::InferenceMode, false}, Feature::InferenceMode, "A guard that turns inference off."},
    {"no_grad", {Kind::NoGrad, false, true}, Feature::NoGrad, "The bare decorator."},
    {"enable_grad", {Kind::EnableGrad, false, true}, Feature::EnableGrad, "The bare decorator."},
    {"inference_mode", {Kind::InferenceMode, true, true}, Feature::InferenceMode, "The bare decorator."},
    {"compile", {Kind::Compile}, Feature::Core, "Under a compiler, the function is compiled. Nothing in eager mode."},
    {"compile()", {Kind::Compile}, Feature::Core, "The same."},
    {"compile(fullgraph=False)", {Kind::Compile}, Feature::Core, "The same."},
    {"compile(fullgraph=True)", {Kind::Compile, true}, Feature::Core, "The same, and the compiler may not fall back."},
    {"tag", {Kind::Tag}, Feature::Python, "Puts an entry in the function's `__dict__`."},
    {"lru_cache", {Kind::LruCache}, Feature::Python, "`functools.lru_cache(maxsize=None)`"},
    {"contextmanager", {Kind::ContextManager}, Feature::Python, "`contextlib.contextmanager`"},
    {"once_differentiable", {Kind::OnceDifferentiable}, Feature::OnceDifferentiable, "For a custom function's `backward`."},
    {"use_grad_for_differentiable", {Kind::UseGradForDifferentiable}, Feature::Optimizers, "The decorator of an optimizer's `step`."},
  };
  // clang-format on
  return table;
}

const WrapperRow& row_of(const Wrapper& wrapper) {
  return *std::ranges::find(wrapper_table(), wrapper, &WrapperRow::wrapper);
}

std::optional<Wrapper> find_wrapper(std::string_view spelling) {
  std::string plain(spelling);
  std::erase(plain, ' ');
  replace_first(plain, "(mode=", "(");
  replace_first(plain, "true)", "True)");
  replace_first(plain, "false)", "False)");
  for (const WrapperRow& row : wrapper_table()) {
    if (row.spelling == plain) return row.wrapper;
  }
  return std::nullopt;
}

std::string to_string(const Wrapper& wrapper) {
  return wrapper.kind == Kind::Named ? wrapper.name : std::string(row_of(wrapper).spelling);
}

}  // namespace gradspec
