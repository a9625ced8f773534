#include "harness/python/plain.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <boost/algorithm/string/replace.hpp>

#include "spec/engine/engine.hpp"
#include "spec/language/errors.hpp"
#include "spec/language/modes.hpp"
#include "spec/language/walk.hpp"

namespace gradspec::python {
namespace {

constexpr std::string_view kThreadPool = "ThreadPoolExecutor";

bool is_null(const Datum& datum) { return std::holds_alternative<std::monostate>(datum); }

void note_event(Found& found, const Event& event) {
  const Datum* is_inference = event.find(Field::IsInference);
  const Datum* value = event.find(Field::Value);
  const bool is_tensor = is_inference != nullptr && !is_null(*is_inference);
  found.ran = true;
  found.only_tensors &= is_tensor;
  found.only_literals &= !is_tensor && value != nullptr && !std::holds_alternative<Opaque>(*value);
  found.records_unlike_flag |= event.is_on(Field::Grad) && event.is_on(Field::Inference);
  for (const Reading& reading : event.readings) {
    if (is_null(reading.datum)) found.null.set(index_of(reading.field));
  }
}

// Only names go into such a call, so none of this is a user's text.
std::string without_defaults(std::string call) {
  for (const std::string argument :
       {"create_graph=False", "retain_graph=False", "retain_graph=None"}) {
    boost::replace_all(call, ", " + argument, "");
    boost::replace_all(call, argument + ", ", "");
    boost::replace_all(call, argument, "");
  }
  return call;
}

// Whether `str(inspect.signature(f))` is the `signature` field of every function.
bool has_plain_signatures(const Program& program) {
  bool plain = true;
  for_each_statement(program.body, [&](const Statement& statement) {
    plain &= statement.annotations.empty() && statement.op != Op::Optimizer;
    for (const Binding& fallback : statement.defaults)
      plain &= fallback.value.kind != Operand::Kind::Text;
  });
  return plain;
}

}  // namespace

PlainPython::PlainPython(const Runtime& runtime, const Program& program)
    : runtime_(runtime), program_(program), words_(runtime, program, nullptr) {
  std::vector<const Statement*> probes;
  for_each_statement(program.body, [&](const Statement& statement) {
    if (statement.op == Op::Probe) probes.push_back(&statement);
  });
  // `is_inference` is null for all but tensors.
  Program curious = program;
  curious.end_reads = optional_flags();
  std::map<const Statement*, Found*> of_copy;
  for_each_statement(curious.body, [&](Statement& statement) {
    if (statement.op != Op::Probe) return;
    statement.reads.set(index_of(Field::Inference));
    if (statement.value) statement.reads.set(index_of(Field::IsInference));
    Found* found = &found_[probes[of_copy.size()]];
    of_copy[&statement] = found;
  });

  thread_local Engine engine;
  const Prediction prediction = engine.run(curious);
  for (std::size_t i = 0; i < prediction.trace.size(); ++i) {
    if (const Statement* probe = prediction.explanations[i].probe)
      note_event(*of_copy.at(probe), prediction.trace[i]);
  }
  const bool ended = !error_at_end(prediction.trace).empty();
  leaves_clean_up_ = !ended || prediction.leaves_clean_up;
  ends_in_inference_mode_ = !leaves_clean_up_ && prediction.trace.back().is_on(Field::Inference);
  leaves_mode_changed_ = leaves_clean_up_ || std::ranges::any_of(kFlags, [&](const FlagRow& row) {
                           return *prediction.trace.back().find(row.field) != datum_of(row.first);
                         });
}

std::string PlainPython::value_of(const Statement& probe) const {
  return words_.operand(probe.value.value_or(Operand{}));
}

std::string PlainPython::reading(const Statement* probe, Field field,
                                 const std::string& value) const {
  std::string by_helper = words_.reading(field, value);
  if (probe == nullptr || !found_by(*probe).ran || by_helper.starts_with("as_written"))
    return by_helper;
  const Found& found = found_by(*probe);
  if (row_of(field).about == FieldRow::About::Function) {
    const std::string plain = function_reading(found, field, value);
    return plain.empty() ? by_helper : plain;
  }
  if (field == Field::Length && !found.null[index_of(field)]) return "len(" + value + ")";
  if (field == Field::Value && found.only_literals) return value;
  if (!found.only_tensors) return by_helper;
  switch (field) {
    case Field::Value: return words_.spelled("number", {value});
    case Field::RequiresGrad: return words_.spelled("requires_grad", {value});
    case Field::GradFn: return words_.spelled("has_grad_fn", {value});
    case Field::IsInference: return words_.spelled("is_inference", {value});
    case Field::Gradient: {
      const std::string gradient = words_.spelled("gradient_of", {value});
      return fmt::format("None if {} is None else {}", gradient,
                         words_.spelled("number", {gradient}));
    }
    default: return by_helper;
  }
}

std::string PlainPython::function_reading(const Found& found, Field field,
                                          const std::string& value) const {
  if (field == Field::Doc) return value + ".__doc__";
  if (found.null[index_of(field)]) return "";
  switch (field) {
    case Field::Name: return value + ".__name__";
    case Field::Qualname: return value + ".__qualname__";
    case Field::Documented: return value + ".__doc__ is not None";
    case Field::Code: return value + ".__code__.co_name";
    case Field::Wrapped: return fmt::format(R"(hasattr({}, "__wrapped__"))", value);
    case Field::Tagged: return fmt::format(R"("tag" in getattr({}, "__dict__", ()))", value);
    case Field::IsGenerator: return fmt::format("inspect.isgeneratorfunction({})", value);
    case Field::Signature:
      return has_plain_signatures(program_) ? fmt::format("str(inspect.signature({}))", value) : "";
    default: return "";
  }
}

std::string PlainPython::compiler(bool fullgraph) const {
  const Profile& profile = runtime_.profile();
  if (profile.is_tracer()) {
    const std::string graph = traced(profile, "f", "inputs");
    return profile.tracer.find("$inputs") == std::string::npos
               ? "lambda f: " + graph
               : fmt::format("lambda f: lambda *inputs: {}(*inputs)", graph);
  }
  std::string text = profile.compile;
  if (text.empty())
    return fmt::format("(lambda f: compile_function(f, {}))", bool_literal(fullgraph));
  if (!fullgraph) boost::replace_all(text, ", fullgraph=$fullgraph", "");
  boost::replace_all(text, "$fullgraph", bool_literal(fullgraph));
  boost::replace_all(text, "$backend", string_literal(profile.backend));
  return text;
}

std::string PlainPython::render(std::span<const Statement* const> statements,
                                Dialect dialect) const {
  dialect.run_thread = fmt::format("{}(1).submit(thread_body).result()", kThreadPool);
  dialect.rewrite = [this, rewrite = dialect.rewrite](const Statement& statement,
                                                      const std::string& expression) {
    const bool is_backward = statement.op == Op::Backward || statement.op == Op::Grad;
    return is_backward ? without_defaults(expression) : rewrite(statement, expression);
  };
  return python::render(runtime_, program_, statements, dialect);
}

Preamble preamble_of(const Runtime& runtime, std::string_view source) {
  const std::string code = without_text(source);
  auto [imports, helpers] = runtime.needed_by(code);
  Preamble preamble{.helpers = std::move(helpers)};
  if (words_in(code).contains(kThreadPool))
    preamble.imports = fmt::format("from concurrent.futures import {}\n", kThreadPool);
  for (const std::string_view line : lines_of(imports)) {
    if (line.starts_with("import ")) {
      preamble.modules.emplace(line.substr(line.find(' ') + 1));
    } else if (!line.empty()) {
      preamble.imports.append(line) += '\n';
    }
  }
  return preamble;
}

std::string error_at_end(std::span<const Event> trace) {
  const Datum* error = trace.empty() ? nullptr : trace.back().find(Field::Error);
  const auto* text = error != nullptr ? std::get_if<std::string>(error) : nullptr;
  return text != nullptr ? *text : "";
}

std::string error_pattern(const Profile& profile, const std::string& kind) {
  std::vector<std::string> choices;
  if (kind == "NameError") return "^(NameError|UnboundLocalError):";
  // What a program itself raises has no message. With one, it could be any of the framework's.
  if (kind == "RuntimeError") {
    choices.emplace_back("^RuntimeError: ($|.* (ignored GeneratorExit|raised StopIteration)$)");
  } else if (find_error(kind) && std::ranges::count(framework_error_names(), kind) == 0) {
    choices.push_back("^" + kind + ":");
  }
  if (const auto own = profile.errors.find(kind); own != profile.errors.end())
    choices.insert(choices.begin(), own->second);
  return fmt::format("{}", fmt::join(choices, "|"));
}

std::string plain_literal(const Datum& datum) {
  const auto* number = std::get_if<double>(&datum);
  return number != nullptr ? number_literal(*number) : datum_literal(datum);
}

}  // namespace gradspec::python
