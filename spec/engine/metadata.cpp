// What a function says about itself: the clauses metadata.* and optimizer.metadata.
#include <fmt/format.h>

#include "spec/engine/rules.hpp"
#include "spec/language/walk.hpp"

namespace gradspec::engine {
namespace {

using Form = Function::Form;
using Answer = std::optional<Datum>;  // None where the specification leaves it open.

Datum count_of(std::size_t count) { return static_cast<double>(count); }

std::optional<std::string> qualified_name(const Function& function) {
  const auto& [scope, owner, in_thread] = function.birthplace;
  if (in_thread) return std::nullopt;  // It would name the function that a thread's block becomes.
  std::string name = function.code->name;
  if (function.form == Form::UserWrapper) name += ".<locals>.wrapper";
  if (owner != nullptr) name = owner->name + "." + name;
  if (scope == nullptr || scope->function == nullptr) return name;
  const auto outer = qualified_name(*scope->function);
  return outer ? std::optional(*outer + ".<locals>." + name) : std::nullopt;
}

std::string module_name(const Function& function) {
  if (function.form == Form::UserWrapper && !function.code->word.empty())
    return function.code->word;
  const Function* outer = function.birthplace.scope->function;
  return outer != nullptr ? module_name(*outer) : "program";
}

std::string spell_default(const Operand& operand) {
  if (operand.kind == Operand::Kind::Text) return "'" + operand.text + "'";
  if (operand.kind == Operand::Kind::Number) return fmt::format("{}", operand.number);
  return to_string(operand.kind == Operand::Kind::Null ? Datum{} : Datum{operand.number != 0});
}

Answer signature_of(const Statement& def, bool bound) {
  if (bound && def.params.empty()) return std::nullopt;
  std::vector<std::string> parts;
  const auto add = [&](const std::string& name) {
    const Binding* fallback = find_binding(def.defaults, name);
    parts.push_back(fallback != nullptr ? name + "=" + spell_default(fallback->value) : name);
  };
  std::for_each(def.params.begin() + (bound ? 1 : 0), def.params.end(), add);
  if (!def.keyword_only.empty()) parts.emplace_back("*");
  std::ranges::for_each(def.keyword_only, add);
  return fmt::format("({})", fmt::join(parts, ", "));
}

std::string annotations_of(const Statement& def) {
  std::vector<std::string> names = def.params;
  names.insert(names.end(), def.keyword_only.begin(), def.keyword_only.end());
  std::erase(names, "return");
  names.emplace_back("return");
  std::vector<std::string> parts;
  for (const std::string& name : names) {
    if (const Binding* type = find_binding(def.annotations, name))
      parts.push_back(name + ": " + type->value.text);
  }
  return fmt::format("{}", fmt::join(parts, ", "));
}

Answer doc_of(const Statement& code) {
  if (!code.doc) return Datum{};
  // Python 3.13 strips a docstring's indentation, and older ones do not.
  if (code.doc->starts_with(' ') || code.doc->find('\t') != std::string::npos ||
      code.doc->find("\n ") != std::string::npos) {
    return std::nullopt;
  }
  return *code.doc;
}

// The attributes that functools.wraps copies, from the function that they came from.
Answer read_written(const Function& origin, Field field, bool bound) {
  const Statement& code = *origin.code;
  const bool is_wrapper = origin.form == Form::UserWrapper;
  switch (field) {
    case Field::Name: return is_wrapper ? "wrapper" : code.name;
    case Field::Qualname: return qualified_name(origin);
    case Field::Doc: return doc_of(code);
    case Field::Documented: return code.doc.has_value();
    case Field::Module: return module_name(origin);
    case Field::Annotations: return annotations_of(code);
    case Field::TypeParams: return count_of(code.generic ? 1 : 0);
    default: return is_wrapper ? std::string("(*args, **kwargs)") : signature_of(code, bound);
  }
}

Answer read_copied(const Function& origin, Field field, bool bound) {
  if (origin.code != nullptr) return read_written(origin, field, bound);
  const bool is_step = origin.form == Form::BuiltInStep;
  switch (field) {
    case Field::Name: return std::string(is_step ? "step" : "<lambda>");
    case Field::Documented: return is_step;
    case Field::Doc: return is_step ? std::nullopt : Answer(Datum{});
    case Field::Signature: return std::string(is_step ? "(closure=None)" : "(*args, **kwargs)");
    default: return std::nullopt;
  }
}

// The attributes that belong to the outermost function object itself.
Answer read_own(const Function& function, Field field) {
  switch (field) {
    case Field::Wrapped: return function.origin != &function;
    case Field::Tagged: return function.tagged;
    case Field::IsGenerator:
      return function.is_generator && (function.code == nullptr || !function.code->is_async);
    case Field::Defaults:
      if (function.form != Form::Def) return count_of(0);
      return count_of(std::ranges::count_if(function.code->params, [&](const std::string& name) {
        return find_binding(function.code->defaults, name) != nullptr;
      }));
    default:
      if (function.form == Form::Cache) return Datum{};
      if (function.code == nullptr) return std::nullopt;  // A library's own name for its wrapper.
      return function.form == Form::UserWrapper ? "wrapper" : function.code->name;
  }
}

bool is_own(Field field) {
  return field == Field::Wrapped || field == Field::Tagged || field == Field::IsGenerator ||
         field == Field::Defaults || field == Field::Code;
}

// The framework's wrappers take the blame before Python's own.
Clause rule_of(const Function& function, Field field) {
  if (function.origin->form == Form::ClassShim) return Clause::MetadataNotKept;
  if (field == Field::Defaults && function.form == Form::Guarded) return Clause::MetadataNotKept;
  Clause rule = Clause::MetadataPlain;
  for (const Function* each = &function; each != function.origin;
       each = cast<Function>(each->wrapped)) {
    if (each->form == Form::StepMode) return Clause::OptimizerMetadata;
    if (each->form == Form::Guarded)
      return field == Field::Signature ? Clause::MetadataSignature : Clause::MetadataKept;
    rule = Clause::MetadataWraps;
  }
  return rule;
}

}  // namespace

std::optional<std::pair<Datum, Clause>> read_metadata(const Function& function, Field field) {
  const bool bound = function.form == Form::Bound;
  const Function& unbound = bound ? *cast<Function>(function.wrapped) : function;
  // An optimizer wraps its step again, so what is outermost is not the program's business.
  const bool is_step = bound && cast<Instance>(function.self)->parameter != nullptr;
  if (is_step && is_own(field)) return std::nullopt;
  const Answer answer =
      is_own(field) ? read_own(unbound, field) : read_copied(*unbound.origin, field, bound);
  if (!answer) return std::nullopt;
  const Clause rule = rule_of(unbound, field);
  return {{*answer, is_step && rule == Clause::MetadataPlain ? Clause::OptimizerMetadata : rule}};
}

}  // namespace gradspec::engine
