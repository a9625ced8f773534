#include "harness/python/scripts.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <cmath>

#include "spec/input/words.hpp"
#include "spec/language/needs.hpp"

namespace gradspec::python {
namespace {

std::string import_or_skip(const Profile& profile, const Program& program) {
  std::string body = profile.opening() + "\n";
  const FeatureSet features = features_of(program);
  for (std::size_t i = 0; i < kFeatureCount; ++i) {
    // The names that every release has would only add noise.
    const auto feature = static_cast<Feature>(i);
    if (!features[i] || whole_of(feature) == Feature::Tensors) continue;
    for (const std::string& condition : conditions_of(profile, feature))
      body += "assert " + condition + "\n";
  }
  if (profile.is_compiler()) body += "prepare_compiler()\n";
  body += fmt::format("print({}, framework_version(), flush=True)\n", string_literal(profile.name));
  return "try:\n" + indented(body) +
         "except Exception as caught:\n    leave(125, f\"cannot run: {caught!r}\")\n";
}

Datum reported_error(const Trace& actual) {
  const Datum* error = actual.empty() ? nullptr : actual.back().find(Field::Error);
  return error != nullptr ? *error : Datum{std::string()};
}

std::string run_to_end(const Profile& profile, const Program& program, const Evidence& evidence) {
  // Most reports are not about errors, and are shorter without the patterns.
  const auto& difference = evidence.difference;
  const bool by_kind = difference && difference->field == Field::Error;
  std::string text =
      "uncaught = \"none\"\ntry:\n" + indented(evidence.source.empty() ? "pass" : evidence.source);
  text += fmt::format("except BaseException as caught:\n{}    uncaught = {}(caught)\n",
                      profile.is_compiler() ? "    note_refusal()\n" : "",
                      by_kind ? "error_kind" : "repr");
  text += "probe(\"end\"";
  for (const FlagRow& row : kFlags) {
    if (program.end_reads[index_of(row.field)])
      text += fmt::format(", {}={}", row.name, spell(profile.spellings, row.spelling));
  }
  text += ", error=uncaught)\n";
  if (!profile.is_compiler()) return text;
  return text + fmt::format("look_outside()\nleave_if_not_compiled({})\n",
                            datum_literal(reported_error(evidence.actual)));
}

std::string verdict(const Evidence& evidence) {
  if (!evidence.difference) return "leave(100, \"the program ended\")\n";
  const Difference& difference = *evidence.difference;
  std::vector<std::string> labels;
  for (std::size_t i = 0; i <= difference.event; ++i)
    labels.push_back(string_literal(evidence.expected[i].label));
  const Event& event = evidence.expected[difference.event];
  return fmt::format(
      "compare([{}], {}, {})\n", fmt::join(labels, ", "),
      string_literal(difference.field ? row_of(*difference.field).name : "label"),
      datum_literal(difference.field ? *event.find(*difference.field) : Datum{event.label}));
}

}  // namespace

std::string plain_script(const Runtime& runtime, const std::string& source) {
  const std::string main =
      (runtime.profile().is_compiler() ? "prepare_compiler()\n" + source + "\nlook_outside()"
                                       : source) +
      "\nprint(*events, sep=\"\\n\")\n";
  const auto [imports, helpers] = runtime.needed_by(main);
  const std::string opening = runtime.profile().opening();
  return fmt::format("{}\n{}\n{}\n\n{}", imports, fmt::join(lines_of(opening), "\n"), helpers,
                     main);
}

std::string reproducer(const Runtime& runtime, const Program& program, const Evidence& evidence) {
  const Profile& profile = runtime.profile();
  std::string main = import_or_skip(profile, program) + "\n";
  if (!evidence.difference) main += fmt::format("supervise({})\n", std::ceil(profile.seconds));
  main += run_to_end(profile, program, evidence) + "\n" + verdict(evidence);
  const auto [imports, helpers] = runtime.needed_by(main);
  const std::string what = evidence.difference
                               ? fmt::format("expected {}, got {}", evidence.difference->expected,
                                             evidence.difference->actual)
                               : "the program crashes or hangs";
  return fmt::format(
      "#!/usr/bin/env python3\n# -*- coding: utf-8 -*-\n# {}: {}\n"
      "# Exits 1 while this is so, 0 once it is fixed, and 125 if it cannot run.\n{}{}\n\n{}",
      evidence.clause, printable(what), imports, helpers, main);
}

}  // namespace gradspec::python
