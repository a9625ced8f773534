#include "harness/python/runtime.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <boost/algorithm/string/replace.hpp>

#include "spec/input/files.hpp"

namespace gradspec::python {
namespace {

// The builtins that helpers and spellings use, and the names that the renderer makes up.
constexpr std::string_view kAlsoTaken =
    "abs all any bool callable compile dict enumerate exec float getattr globals hasattr hash int "
    "isinstance "
    "len list max min next object print range repr set setattr staticmethod str super tuple type "
    "vars zip "
    "AttributeError BaseException Exception GeneratorExit KeyboardInterrupt NameError RuntimeError "
    "StopIteration SystemExit TypeError ValueError "
    "active_calls args caught kwargs thread_body T uncaught warned_of wrapped wrapper";

std::string define(std::string_view head, const std::string& result) {
  return fmt::format("def {}:\n    return {}\n", head, result);
}

std::string definitions_from(const Profile& profile) {
  const auto of_x = [&](std::string_view key) { return spell(profile.spellings, key, {"x"}); };
  const bool has_tensors = why_never(profile, Feature::Tensors).empty();
  std::string text = define("framework_version()", fmt::format("str({})", profile.version)) +
                     define("grad_enabled()", spell(profile.spellings, "grad_enabled")) +
                     define("is_tensor(x)", has_tensors ? of_x("is_tensor") : "False") +
                     define("tensor_number(x)", of_x("number")) +
                     define("tensor_gradient(x)", of_x("gradient_of")) +
                     define("use_grad_for_differentiable(step)",
                            spell(profile.spellings, "step_decorator") + "(step)");
  for (const auto& [field, key] : {std::pair("requires_grad", "requires_grad"),
                                   {"grad_fn", "has_grad_fn"},
                                   {"is_inference", "is_inference"},
                                   {"dtype", "dtype"}}) {
    text += define(fmt::format("{}_of(x)", field),
                   fmt::format("({}) if is_tensor(x) else None", of_x(key)));
  }
  text += "FRAMEWORK_ERRORS = [\n";
  for (const auto& [kind, pattern] : profile.errors) {
    text += fmt::format("    ({}, {}),\n", string_literal(kind), string_literal(pattern));
  }
  return text + "]\n";
}

std::string definitions_for_compiler(const Profile& profile) {
  const Spellings& spellings = profile.spellings;
  std::vector<std::string> refusals;
  for (const std::string& pattern : profile.refusals) refusals.push_back(string_literal(pattern));
  return fmt::format("BACKEND = {}\nREFUSALS = [{}]\n", string_literal(profile.backend),
                     fmt::join(refusals, ", ")) +
         define("tensor_copy(x)", spell(spellings, "clone", {spell(spellings, "detach", {"x"})}));
}

std::string definitions_for_tracer(const Profile& profile) {
  const Spellings& spellings = profile.spellings;
  return define("make_graph(function, inputs)", traced(profile, "function", "inputs")) +
         define("new_tensor(value, requires_grad)",
                spell(spellings, "tensor", {"value", "requires_grad"})) +
         fmt::format("def set_requires_grad(x, to):\n    {}\n",
                     spell(spellings, "set_requires_grad", {"x", "to"})) +
         define("inference_enabled()", spell(spellings, "inference_enabled")) +
         define("isolated()",
                profile.isolate.empty() ? "contextlib.nullcontext()" : profile.isolate) +
         fmt::format("def set_mode(mode):\n    {}\n", spell(spellings, "set_mode", {"mode"}));
}

}  // namespace

std::string traced(const Profile& profile, std::string_view function, std::string_view inputs) {
  return boost::replace_all_copy(boost::replace_all_copy(profile.tracer, "$function", function),
                                 "$inputs", inputs);
}

Runtime::Runtime(Profile profile) : profile_(std::move(profile)), taken_(words_in(kAlsoTaken)) {
  add_pieces(definitions_from(profile_));
  add_pieces(read_text(data_folder() / "python" / "runtime.py"));
  if (profile_.is_compiler()) {
    add_pieces(definitions_for_compiler(profile_));
    add_pieces(read_text(data_folder() / "python" / "compiled.py"));
    if (profile_.is_tracer()) add_pieces(definitions_for_tracer(profile_));
    add_pieces(read_text(profile_.is_tracer() ? data_folder() / "python" / "boundary.py"
                                              : profile_.compiler));
    taken_.insert("program");
  }
  for (const Definition& piece : pieces_) taken_.insert(piece.name);
  taken_.merge(words_in(profile_.imports));
  // What spellings start with is what the profile's import lines bind.
  for (const auto& [key, text] : profile_.spellings) {
    for (const std::string& word : words_in(text)) {
      if (words_in(profile_.imports).contains(word)) imported_.insert(word);
    }
  }
}

Runtime Runtime::extended(std::string_view names, std::string_view source) const {
  Runtime other = *this;
  other.add_pieces(source);
  for (const Definition& piece : other.pieces_) other.taken_.insert(piece.name);
  other.taken_.merge(words_in(names));
  return other;
}

// A compiler's file may repeat an import, and may replace a helper.
void Runtime::add_pieces(std::string_view source) {
  for (Definition& piece : definitions_in(source)) {
    if (piece.is_import && std::ranges::count(pieces_, piece.text, &Definition::text) > 0) continue;
    if (!piece.is_import)
      std::erase_if(pieces_, [&](const Definition& old) { return old.name == piece.name; });
    pieces_.push_back(std::move(piece));
  }
}

std::vector<std::string> Runtime::used_by(std::string_view source) const {
  std::vector<std::string> used;
  for (const std::string& word : words_in(source)) {
    if (imported_.contains(word) || std::ranges::count(pieces_, word, &Definition::name) > 0)
      used.push_back(word);
  }
  return used;
}

std::string Runtime::everything() const {
  std::string text;
  for (const Definition& piece : pieces_) text += piece.text;
  return text;
}

std::pair<std::string, std::string> Runtime::needed_by(std::string_view source) const {
  Words words = words_in(source);
  for (std::size_t known = 0; known != words.size();) {
    known = words.size();
    for (const Definition& piece : pieces_) {
      if (words.contains(piece.name)) words.insert(piece.uses.begin(), piece.uses.end());
    }
  }
  std::string imports;
  std::string rest;
  for (const Definition& piece : pieces_) {
    if (!words.contains(piece.name)) continue;
    if (piece.is_import) {
      imports += piece.text;
    } else {
      rest += "\n\n" + piece.text;
    }
  }
  return {imports, rest};
}

}  // namespace gradspec::python
