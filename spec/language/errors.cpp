#include "spec/language/errors.hpp"

#include <array>

namespace gradspec {
namespace {

constexpr std::array<std::string_view, 19> kNames = {
    "ValueError",       "RuntimeError",        "KeyboardInterrupt",      "GeneratorExit",
    "StopIteration",    "TypeError",           "AttributeError",         "NameError",
    "in_place_on_leaf", "in_place_on_view",    "non_leaf_flag",          "no_graph",
    "unused_input",     "differentiate_twice", "modified_in_place",      "once_differentiable",
    "inference_saved",  "inference_in_place",  "inference_requires_grad"};

std::vector<std::string> names_between(ErrorKind first, ErrorKind last) {
  return {kNames.begin() + static_cast<int>(first), kNames.begin() + static_cast<int>(last) + 1};
}

}  // namespace

std::string_view to_string(ErrorKind kind) { return kNames.at(static_cast<std::size_t>(kind)); }

std::optional<ErrorKind> find_error(std::string_view name) {
  for (std::size_t i = 0; i < kNames.size(); ++i) {
    if (kNames[i] == name) return static_cast<ErrorKind>(i);
  }
  return std::nullopt;
}

std::vector<std::string> error_names() { return {kNames.begin(), kNames.end()}; }

std::vector<std::string> raisable_names() {
  return names_between(ErrorKind::ValueError, ErrorKind::StopIteration);
}

std::vector<std::string> framework_error_names() {
  return names_between(ErrorKind::InPlaceOnLeaf, ErrorKind::InferenceRequiresGrad);
}

std::vector<std::string> handler_names() {
  std::vector<std::string> names = names_between(ErrorKind::ValueError, ErrorKind::NameError);
  names.insert(names.end(), {"Exception", "BaseException"});
  return names;
}

bool catches(std::string_view handler, ErrorKind kind) {
  if (handler == "BaseException") return true;
  if (handler == "Exception") {
    return kind != ErrorKind::KeyboardInterrupt && kind != ErrorKind::GeneratorExit;
  }
  return handler == to_string(kind >= ErrorKind::InPlaceOnLeaf ? ErrorKind::RuntimeError : kind);
}

}  // namespace gradspec
