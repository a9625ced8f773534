#include "spec/language/errors.hpp"

#include <algorithm>
#include <initializer_list>

namespace gradspec {
namespace {

enum class Raiser : std::uint8_t { Program, Python, Framework, Checkpoint };

struct ErrorRow {
  std::string_view name;
  Raiser raiser;
};

// No name past the last kind.
ErrorRow describe(ErrorKind kind) {
  using enum ErrorKind;
  switch (kind) {
    case ValueError: return {"ValueError", Raiser::Program};
    case RuntimeError: return {"RuntimeError", Raiser::Program};
    case KeyboardInterrupt: return {"KeyboardInterrupt", Raiser::Program};
    case GeneratorExit: return {"GeneratorExit", Raiser::Program};
    case StopIteration: return {"StopIteration", Raiser::Program};
    case TypeError: return {"TypeError", Raiser::Python};
    case AttributeError: return {"AttributeError", Raiser::Python};
    case NameError: return {"NameError", Raiser::Python};
    case InPlaceOnLeaf: return {"in_place_on_leaf", Raiser::Framework};
    case InPlaceOnView: return {"in_place_on_view", Raiser::Framework};
    case NonLeafFlag: return {"non_leaf_flag", Raiser::Framework};
    case NoGraph: return {"no_graph", Raiser::Framework};
    case UnusedInput: return {"unused_input", Raiser::Framework};
    case DifferentiateTwice: return {"differentiate_twice", Raiser::Framework};
    case ModifiedInPlace: return {"modified_in_place", Raiser::Framework};
    case OnceDifferentiable: return {"once_differentiable", Raiser::Framework};
    case InferenceSaved: return {"inference_saved", Raiser::Framework};
    case InferenceInPlace: return {"inference_in_place", Raiser::Framework};
    case InferenceRequiresGrad: return {"inference_requires_grad", Raiser::Framework};
    case StaleView: return {"stale_view", Raiser::Framework};
    case WrongGradients: return {"wrong_gradients", Raiser::Framework};
    case NoRule: return {"no_rule", Raiser::Framework};
    case DirtyNotReturned: return {"dirty_not_returned", Raiser::Framework};
    case SavedAlias: return {"saved_alias", Raiser::Framework};
    case OperatorAlias: return {"operator_alias", Raiser::Framework};
    case NoSetupContext: return {"no_setup_context", Raiser::Framework};
    case InTransform: return {"in_transform", Raiser::Framework};
    case TransformOutput: return {"transform_output", Raiser::Framework};
    case CheckpointGrad: return {"checkpoint_grad", Raiser::Framework};
    case CheckpointNoGraph: return {"checkpoint_no_graph", Raiser::Framework};
    case CheckpointMismatch: return {"checkpoint_mismatch", Raiser::Framework};
    case DtypeMismatch: return {"dtype_mismatch", Raiser::Framework};
    case DirtyView: return {"dirty_view", Raiser::Framework};
    case CheckpointSwallowed: return {"checkpoint_swallowed", Raiser::Framework};
    case RetainedOutput: return {"retained_output", Raiser::Framework};
    case Independent: return {"independent", Raiser::Framework};
    case SavedTwice: return {"saved_twice", Raiser::Framework};
    case NotRecordable: return {"not_recordable", Raiser::Framework};
    case StopRecomputation: return {"stop_recomputation", Raiser::Checkpoint};
  }
  return {};
}

std::vector<std::string> names_raised_by(std::initializer_list<Raiser> raisers) {
  std::vector<std::string> names;
  for (std::uint8_t i = 0; !describe(ErrorKind{i}).name.empty(); ++i) {
    const ErrorRow row = describe(ErrorKind{i});
    if (std::ranges::count(raisers, row.raiser) > 0) names.emplace_back(row.name);
  }
  return names;
}

}  // namespace

std::string_view to_string(ErrorKind kind) { return describe(kind).name; }

std::optional<ErrorKind> find_error(std::string_view name) {
  for (std::uint8_t i = 0; !describe(ErrorKind{i}).name.empty(); ++i) {
    if (describe(ErrorKind{i}).name == name) return ErrorKind{i};
  }
  return std::nullopt;
}

std::vector<std::string> error_names() {
  return names_raised_by({Raiser::Program, Raiser::Python, Raiser::Framework});
}

std::vector<std::string> raisable_names() { return names_raised_by({Raiser::Program}); }

std::vector<std::string> framework_error_names() { return names_raised_by({Raiser::Framework}); }

std::vector<std::string> handler_names() {
  std::vector<std::string> names = names_raised_by({Raiser::Program, Raiser::Python});
  names.insert(names.end(), {"Exception", "BaseException"});
  return names;
}

bool catches(std::string_view handler, ErrorKind kind) {
  if (handler == "BaseException") return true;
  if (handler == "Exception") {
    return kind != ErrorKind::KeyboardInterrupt && kind != ErrorKind::GeneratorExit;
  }
  const bool is_frameworks = describe(kind).raiser == Raiser::Framework;
  return handler == to_string(is_frameworks ? ErrorKind::RuntimeError : kind);
}

}  // namespace gradspec
