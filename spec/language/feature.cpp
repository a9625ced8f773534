#include "spec/language/feature.hpp"

#include <array>

namespace gradspec {
namespace {

constexpr std::array<std::string_view, kFeatureCount> kNames = {"core",
                                                                "no_grad",
                                                                "enable_grad",
                                                                "set_grad_enabled",
                                                                "set_mode",
                                                                "inference_mode",
                                                                "forward_grad",
                                                                "guard_objects",
                                                                "functions",
                                                                "exceptions",
                                                                "threads",
                                                                "hand_off",
                                                                "decorators",
                                                                "bare_decorators",
                                                                "set_grad_enabled_decorator",
                                                                "generators",
                                                                "async",
                                                                "python",
                                                                "type_params",
                                                                "tensors",
                                                                "factories",
                                                                "views",
                                                                "in_place",
                                                                "inference_tensors",
                                                                "backward",
                                                                "backward_create_graph",
                                                                "hooks",
                                                                "custom_functions",
                                                                "non_differentiable",
                                                                "needs_input_grad",
                                                                "setup_context",
                                                                "once_differentiable",
                                                                "apply_keywords",
                                                                "optimizers",
                                                                "kernel_error"};
static_assert(!kNames.back().empty());

}  // namespace

std::string_view to_string(Feature feature) { return kNames[index_of(feature)]; }

std::optional<Feature> find_feature(std::string_view name) {
  for (std::size_t i = 0; i < kFeatureCount; ++i) {
    if (kNames[i] == name) return static_cast<Feature>(i);
  }
  return std::nullopt;
}

std::vector<std::string> names_of(const FeatureSet& features) {
  std::vector<std::string> names;
  for (std::size_t i = 0; i < kFeatureCount; ++i) {
    if (features[i]) names.emplace_back(kNames[i]);
  }
  return names;
}

}  // namespace gradspec
