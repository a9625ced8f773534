// metadata.yaml. A function's `origin` is the one whose metadata it shows: itself (metadata.plain),
// or the one inside its wrappers.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include "spec/engine/blame/blame.hpp"
#include "spec/engine/rules/rules.hpp"
#include "spec/language/walk.hpp"

namespace gradspec::engine {
namespace {

using Form = Function::Form;
using metadata::Answer;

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

std::string module_of(const Function& function) {
  if (function.form == Form::UserWrapper && !function.code->word.empty())
    return function.code->word;
  const Function* outer = function.birthplace.scope->function;
  return outer != nullptr ? module_of(*outer) : "program";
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

const Function& origin_of(const Function& function) { return *unbound(function).origin; }

// An optimizer wraps its step again, so what is outermost there is not the program's business.
Answer unless_step(const Function& function, Answer answer) {
  return is_optimizers_step(function) ? std::nullopt : std::move(answer);
}

}  // namespace

// metadata.kept for a guard, and metadata.wraps for functools.wraps.
void show_metadata_of(Function& wrapper, const Function& wrapped) {
  wrapper.origin = wrapped.origin;
  wrapper.tagged = wrapped.tagged;
}

const Function& unbound(const Function& function) {
  return function.form == Form::Bound ? *cast<Function>(function.wrapped) : function;
}

bool is_optimizers_step(const Function& function) {
  return function.form == Form::Bound && cast<Instance>(function.self)->parameter != nullptr;
}

Completion run_unwrap(const Step& step) {
  const auto* function = step.value_of(step.statement.name).as<Function>();
  if (function != nullptr && is_optimizers_step(*function))
    return step.machine.out_of_scope("what an optimizer's step wraps");
  if (function == nullptr || &origin_of(*function) == &unbound(*function))
    return step.machine.raise(ErrorKind::AttributeError, Clause::MetadataPlain);
  const Function& wrapper = unbound(*function);
  return give(blame::unwrapped(step.machine, wrapper, {wrapper.wrapped}));
}

// These come from the origin. One with no code is a built-in optimizer's step, or what a guard has
// put around a class.

Answer metadata::name(const Function& function) {
  const Function& origin = origin_of(function);
  if (origin.code == nullptr)
    return std::string(origin.form == Form::BuiltInStep ? "step" : "<lambda>");
  return origin.form == Form::UserWrapper ? "wrapper" : origin.code->name;
}

Answer metadata::qualname(const Function& function) {
  const Function& origin = origin_of(function);
  return origin.code != nullptr ? Answer(qualified_name(origin)) : std::nullopt;
}

Answer metadata::doc(const Function& function) {
  const Function& origin = origin_of(function);
  if (origin.code != nullptr) return doc_of(*origin.code);
  return origin.form == Form::BuiltInStep ? std::nullopt : Answer(Datum{});
}

Answer metadata::documented(const Function& function) {
  const Function& origin = origin_of(function);
  return origin.code != nullptr ? origin.code->doc.has_value() : origin.form == Form::BuiltInStep;
}

Answer metadata::module_name(const Function& function) {
  const Function& origin = origin_of(function);
  return origin.code != nullptr ? Answer(module_of(origin)) : std::nullopt;
}

Answer metadata::annotations(const Function& function) {
  const Statement* code = origin_of(function).code;
  return code != nullptr ? Answer(annotations_of(*code)) : std::nullopt;
}

Answer metadata::type_params(const Function& function) {
  const Statement* code = origin_of(function).code;
  return code != nullptr ? Answer(count_of(code->generic ? 1 : 0)) : std::nullopt;
}

// metadata.signature
Answer metadata::signature(const Function& function) {
  const Function& origin = origin_of(function);
  if (origin.form == Form::Def) return signature_of(*origin.code, function.form == Form::Bound);
  return std::string(origin.form == Form::BuiltInStep ? "(closure=None)" : "(*args, **kwargs)");
}

// These belong to the outermost function object itself.

// metadata.not-kept
Answer metadata::defaults(const Function& function) {
  const Function& outer = unbound(function);
  if (outer.form != Form::Def) return unless_step(function, count_of(0));
  const auto has_default = [&](const std::string& name) {
    return find_binding(outer.code->defaults, name) != nullptr;
  };
  return unless_step(function, count_of(std::ranges::count_if(outer.code->params, has_default)));
}

Answer metadata::code(const Function& function) {
  const Function& outer = unbound(function);
  if (outer.form == Form::Cache) return unless_step(function, Datum{});
  if (outer.code == nullptr) return std::nullopt;  // A library's own name for its wrapper.
  return unless_step(function, outer.form == Form::UserWrapper ? "wrapper" : outer.code->name);
}

Answer metadata::wrapped(const Function& function) {
  return unless_step(function, &origin_of(function) != &unbound(function));
}

Answer metadata::tagged(const Function& function) {
  return unless_step(function, unbound(function).tagged);
}

Answer metadata::is_generator(const Function& function) {
  return unless_step(function, is_plain_generator(unbound(function)));
}

}  // namespace gradspec::engine
