#include "spec/language/trace.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "spec/input/words.hpp"

namespace gradspec {
namespace {

using About = FieldRow::About;
using Type = FieldRow::Type;

// clang-format off
constexpr std::array<FieldRow, kFieldCount> kFields = {{
    {Field::Grad, "grad", About::Thread, Type::Boolean, Feature::Core, "the thread's grad flag"},
    {Field::Inference, "inference", About::Thread, Type::Boolean, Feature::InferenceMode, "the thread's inference flag"},
    {Field::ForwardGrad, "forward_grad", About::Thread, Type::Boolean, Feature::ForwardGrad, "the thread's forward-mode flag"},
    {Field::Error, "error", About::End, Type::Text, Feature::Core, "the kind of the error that was not caught, or `none`"},
    {Field::Value, "value", About::AnyValue, Type::Any, Feature::Core, "the value; a tensor's number; `{object: tuple}`, `function`, `generator` or `other`"},
    {Field::Length, "length", About::AnyValue, Type::Number, Feature::CustomFunctions, "a tuple's length"},
    {Field::RequiresGrad, "requires_grad", About::Tensor, Type::Boolean, Feature::Tensors, "whether it requires grad"},
    {Field::GradFn, "grad_fn", About::Tensor, Type::Boolean, Feature::Tensors, "whether it has a `grad_fn`"},
    {Field::IsInference, "is_inference", About::Tensor, Type::Boolean, Feature::InferenceTensors, "whether it is an inference tensor"},
    {Field::Gradient, "gradient", About::Tensor, Type::Number, Feature::Backward, "the number in its `.grad`, or null"},
    {Field::Name, "name", About::Function, Type::Text, Feature::Python, "`__name__`"},
    {Field::Qualname, "qualname", About::Function, Type::Text, Feature::Python, "`__qualname__`"},
    {Field::Doc, "doc", About::Function, Type::Text, Feature::Python, "`__doc__`"},
    {Field::Documented, "documented", About::Function, Type::Boolean, Feature::Python, "whether `__doc__` is set"},
    {Field::Module, "module", About::Function, Type::Text, Feature::Python, "`__module__`; the program's own is `program`"},
    {Field::Annotations, "annotations", About::Function, Type::Text, Feature::Python, "`__annotations__`, as `x: int, return: str`"},
    {Field::Signature, "signature", About::Function, Type::Text, Feature::Python, "`inspect.signature` without annotations, as `(x, scale=2)`"},
    {Field::Defaults, "defaults", About::Function, Type::Number, Feature::Python, "how many `__defaults__` it has"},
    {Field::TypeParams, "type_params", About::Function, Type::Number, Feature::Python, "how many `__type_params__` it has"},
    {Field::Code, "code", About::Function, Type::Text, Feature::Python, "`__code__.co_name`, or null"},
    {Field::Wrapped, "wrapped", About::Function, Type::Boolean, Feature::Python, "whether it has `__wrapped__`"},
    {Field::Tagged, "tagged", About::Function, Type::Boolean, Feature::Python, "whether `__dict__` has the entry that the `tag` decorator makes"},
    {Field::IsGenerator, "is_generator", About::Function, Type::Boolean, Feature::Python, "`inspect.isgeneratorfunction`"},
}};
// clang-format on

// Wide enough for a framework that computes in single precision.
constexpr double kTolerance = 1e-5;

struct Spell {
  std::string operator()(std::monostate /*none*/) const { return "None"; }
  std::string operator()(bool flag) const { return flag ? "True" : "False"; }
  std::string operator()(double number) const { return fmt::format("{}", number); }
  std::string operator()(const std::string& text) const { return "'" + printable(text) + "'"; }
  std::string operator()(const Opaque& object) const { return "<" + printable(object.kind) + ">"; }
};

}  // namespace

std::span<const FieldRow> field_table() { return kFields; }

const FieldRow& row_of(Field field) { return kFields[index_of(field)]; }

std::optional<Field> find_field(std::string_view name) {
  for (const FieldRow& row : kFields) {
    if (row.name == name) return row.field;
  }
  return std::nullopt;
}

std::vector<std::string> names_of(const FieldSet& fields) {
  std::vector<std::string> names;
  for (const FieldRow& row : kFields) {
    if (fields[index_of(row.field)]) names.emplace_back(row.name);
  }
  return names;
}

bool agree(const Datum& expected, const Datum& actual) {
  const auto* left = std::get_if<double>(&expected);
  const auto* right = std::get_if<double>(&actual);
  if (left == nullptr || right == nullptr) return expected == actual;
  return std::abs(*left - *right) <= kTolerance * std::max(1.0, std::abs(*left));
}

std::string to_string(const Datum& datum) { return std::visit(Spell{}, datum); }

std::string to_string(const Reading& reading) {
  const auto* error =
      reading.field == Field::Error ? std::get_if<std::string>(&reading.datum) : nullptr;
  return fmt::format("{}={}", row_of(reading.field).name,
                     error != nullptr ? printable(*error) : to_string(reading.datum));
}

const Datum* Event::find(Field field) const {
  for (const Reading& reading : readings) {
    if (reading.field == field) return &reading.datum;
  }
  return nullptr;
}

}  // namespace gradspec
