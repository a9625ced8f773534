// The parts of the language that an implementation may lack.
#pragma once

#include <bitset>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace gradspec {

enum class Feature : std::uint8_t {
  Core,  // Probes of the grad flag and of plain values. Every implementation has it.
  NoGrad,
  EnableGrad,
  SetGradEnabled,
  SetMode,
  InferenceMode,
  ForwardGrad,
  GuardObjects,
  Functions,
  Exceptions,
  Threads,
  HandOff,
  Decorators,
  BareDecorators,
  SetGradEnabledDecorator,
  Generators,
  Async,
  Python,  // Keywords, defaults, classes, users' decorators, metadata, and flags that are not bool.
  TypeParams,
  Tensors,
  Factories,
  Views,
  InPlace,
  InferenceTensors,
  Backward,
  BackwardCreateGraph,  // `backward` with `create_graph`; `grad` has it with Backward.
  Hooks,
  CustomFunctions,
  NonDifferentiable,
  NeedsInputGrad,
  SetupContext,
  OnceDifferentiable,
  ApplyKeywords,
  Optimizers,
  KernelError,
};

inline constexpr std::size_t kFeatureCount = static_cast<std::size_t>(Feature::KernelError) + 1;
using FeatureSet = std::bitset<kFeatureCount>;

constexpr std::size_t index_of(Feature feature) { return static_cast<std::size_t>(feature); }

// The name in profiles and in the protocol, such as "guard_objects".
std::string_view to_string(Feature feature);
std::optional<Feature> find_feature(std::string_view name);
std::vector<std::string> names_of(const FeatureSet& features);

}  // namespace gradspec
