// The errors that a program can raise, meet and catch.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace gradspec {

enum class ErrorKind : std::uint8_t {
  // A program may raise these.
  ValueError,
  RuntimeError,
  KeyboardInterrupt,
  GeneratorExit,
  StopIteration,
  // Python raises these.
  TypeError,
  AttributeError,
  NameError,
  // The framework raises these. To `except`, each is a RuntimeError.
  InPlaceOnLeaf,
  InPlaceOnView,
  NonLeafFlag,
  NoGraph,
  UnusedInput,
  DifferentiateTwice,
  ModifiedInPlace,
  OnceDifferentiable,
  InferenceSaved,
  InferenceInPlace,
  InferenceRequiresGrad,
  StaleView,
  WrongGradients,
  NoRule,
  DirtyNotReturned,
  SavedAlias,
  OperatorAlias,
  NoSetupContext,
  InTransform,
  TransformOutput,
  CheckpointGrad,
  CheckpointNoGraph,
  CheckpointMismatch,
  DtypeMismatch,
  DirtyView,
  CheckpointSwallowed,
  RetainedOutput,
  Independent,
  SavedTwice,
  NotRecordable,
  // A checkpoint raises this through its function, and catches it.
  StopRecomputation,
};

// "ValueError", "in_place_on_leaf".
std::string_view to_string(ErrorKind kind);
std::optional<ErrorKind> find_error(std::string_view name);

std::vector<std::string> error_names();
std::vector<std::string> raisable_names();
std::vector<std::string> framework_error_names();
std::vector<std::string> handler_names();

bool catches(std::string_view handler, ErrorKind kind);

}  // namespace gradspec
