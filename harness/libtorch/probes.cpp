// What a probe reads. It reads only the fields that it is asked for.
#include <c10/core/GradMode.h>
#include <c10/core/InferenceMode.h>

#include <cmath>

#include "interpreter.hpp"

namespace adapter {
namespace {

Json opaque(const char* kind) { return {{"object", kind}}; }

struct Spell {
  Json operator()(None /*none*/) const { return nullptr; }
  Json operator()(bool flag) const { return flag; }
  Json operator()(const std::string& text) const { return text; }
  Json operator()(const Tensor& tensor) const { return (*this)(tensor.item<double>()); }
  Json operator()(const std::shared_ptr<Tuple>& /*tuple*/) const { return opaque("tuple"); }
  Json operator()(const Closure& /*function*/) const { return opaque("function"); }
  Json operator()(const auto& /*other*/) const { return opaque("other"); }
  Json operator()(double number) const {
    return std::isfinite(number) ? Json(number) : opaque(std::isnan(number) ? "nan" : "inf");
  }
};

// A field that the value does not have is null.
Json read_field(const Json& field, const Value& value) {
  if (field == "grad") return c10::GradMode::is_enabled();
  if (field == "inference") return c10::InferenceMode::is_enabled();
  if (field == "forward_grad") return c10::AutogradState::get_tls_state().get_fw_grad_mode();
  if (field == "value") return std::visit(Spell(), value);
  if (const auto* tuple = std::get_if<std::shared_ptr<Tuple>>(&value)) {
    if (field == "length") return (*tuple)->items.size();
  }
  if (const auto* tensor = std::get_if<Tensor>(&value)) {
    if (field == "requires_grad") return tensor->requires_grad();
    if (field == "grad_fn") return static_cast<bool>(tensor->grad_fn());
    if (field == "is_inference") return tensor->is_inference();
    if (field == "gradient") return std::visit(Spell(), or_none(tensor->grad()));
  }
  return nullptr;
}

}  // namespace

void Interpreter::log(const Json& label, const Json& reads, const Value& value) {
  Json event;
  event["label"] = label;
  event["grad"] = c10::GradMode::is_enabled();
  for (const Json& field : reads) event[field.get<std::string>()] = read_field(field, value);
  trace_.push_back(std::move(event));
}

}  // namespace adapter
