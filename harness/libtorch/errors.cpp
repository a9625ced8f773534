#include "errors.hpp"

#include <c10/util/Exception.h>

#include <string_view>
#include <typeinfo>
#include <utility>

namespace adapter {
namespace {

// The first whose text is in libtorch's message gives the kind.
constexpr std::pair<std::string_view, std::string_view> kPatterns[] = {
    {"a view of a leaf Variable that requires grad", "in_place_on_view"},
    {"a leaf Variable that requires grad is being used in an in-place", "in_place_on_leaf"},
    {"and is being modified inplace", "in_place_on_view"},
    {"has been modified inplace", "stale_view"},
    {"returned an incorrect number of gradients", "wrong_gradients"},
    {"returned a gradient different", "wrong_gradients"},
    {"marked as dirty during the forward method were not returned", "dirty_not_returned"},
    {"a leaf Variable that requires grad has been used in an in-place", "in_place_on_leaf"},
    {"you can only change requires_grad flags of leaf", "non_leaf_flag"},
    {"does not require grad", "no_graph"},
    {"register a hook on a variable that doesn't require gradient", "no_graph"},
    {"not have been used in the graph", "unused_input"},
    {"backward through the graph a second time", "differentiate_twice"},
    {"has been modified by an inplace operation", "modified_in_place"},
    {"Inference tensors cannot be saved", "inference_saved"},
    {"Inplace update to inference tensor", "inference_in_place"},
    {"Setting requires_grad=True on inference tensor", "inference_requires_grad"},
    {"functions with out=... arguments don't support", "not_recordable"},
    {"ZeroDivisionError", "RuntimeError"},
};

std::string kind_of_message(std::string_view message) {
  for (const auto& [pattern, kind] : kPatterns) {
    if (message.find(pattern) != std::string_view::npos) return std::string(kind);
  }
  // Shown as it is, so that it cannot pass for the error that was expected.
  return "libtorch: " + std::string(message.substr(0, message.find('\n')));
}

}  // namespace

std::optional<std::string> kind_of(const std::exception_ptr& error) {
  try {
    std::rethrow_exception(error);
  } catch (const Raised& raised) {
    return raised.what();
  } catch (const c10::Error& failure) {
    return kind_of_message(failure.msg());
  } catch (const std::runtime_error& failure) {
    // Older releases throw the plain type here and there. A derived one is the adapter's own.
    if (typeid(failure) != typeid(std::runtime_error)) return std::nullopt;
    return kind_of_message(failure.what());
  } catch (...) {
    return std::nullopt;
  }
}

bool catches(const std::string& handler, const std::string& kind) {
  const bool is_exception = kind != "KeyboardInterrupt" && kind != "GeneratorExit";
  if (handler == "BaseException") return true;
  if (handler == "Exception") return is_exception;
  if (handler == "RuntimeError") {
    return is_exception && kind != "ValueError" && kind != "StopIteration";
  }
  return handler == kind;
}

}  // namespace adapter
