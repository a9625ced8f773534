#include <fmt/format.h>

#include <algorithm>

#include "cli/common.hpp"
#include "harness/placing/placements.hpp"
#include "harness/python/compilation.hpp"
#include "harness/python/render.hpp"
#include "harness/python/scripts.hpp"
#include "harness/suite/bundled.hpp"
#include "spec/input/words.hpp"
#include "spec/language/needs.hpp"
#include "spec/language/walk.hpp"

namespace gradspec {
namespace {

constexpr std::size_t kWidth = 100;

struct ShowArguments {
  std::string what;
  Target target;
};

std::string wrapped(std::string_view text) {
  std::string result;
  for (std::string_view line : python::lines_of(text)) {
    for (auto cut = line.rfind(' ', kWidth); line.size() > kWidth && cut != std::string_view::npos;
         cut = line.rfind(' ', kWidth)) {
      result.append(line.substr(0, cut)) += '\n';
      line.remove_prefix(cut + 1);
    }
    result.append(line) += '\n';
  }
  return result;
}

std::string unsupported_note(const Case& subject, const Profile& profile, const std::string& why) {
  return fmt::format("# Case {} is unsupported on {}: {}\n", printable(subject.id),
                     printable(profile.name), why);
}

// As YAML, or as the Python that this profile would run.
std::string show_case(const Case& subject, const Profile& profile) {
  if (profile.kind != Profile::Kind::Python) return print_case(subject);
  const FeatureSet features = features_of(subject.program);
  for (std::size_t i = 0; i < kFeatureCount; ++i) {
    const std::string why = features[i] ? why_never(profile, static_cast<Feature>(i)) : "";
    if (!why.empty()) return unsupported_note(subject, profile, why);
  }
  if (const std::string why = why_not_about(profile, subject.clauses); !why.empty())
    return unsupported_note(subject, profile, why);
  if (const std::string why =
          profile.is_compiler() ? python::why_not_compilable(profile, subject.program) : "";
      !why.empty())
    return unsupported_note(subject, profile, why);
  const python::Runtime runtime(profile);
  // The first line is fixed, because Python reads an encoding from the first two.
  return fmt::format("#!/usr/bin/env python3\n#\n# Case {}\n{}{}", printable(subject.id),
                     subject.about.empty() ? "" : "# " + printable(subject.about) + "\n",
                     python::plain_script(runtime, python::render(runtime, subject.program).text));
}

std::string show_clause(const ClauseText& clause, const std::vector<Case>& cases,
                        const Profile& profile) {
  std::string text =
      fmt::format("{} ({}{}): {}\n\n{}\n", clause.id, to_string(clause.level),
                  clause.general ? ", general" : "", clause.title, wrapped(clause.rule));
  for (const std::string& source : clause.sources) text += wrapped("Source: " + source);
  const Case* shortest = nullptr;
  for (const Case& each : cases) {
    if (std::ranges::count(each.clauses, clause.id, id_of) == 0) continue;
    if (shortest == nullptr ||
        count_statements(each.program.body) < count_statements(shortest->program.body))
      shortest = &each;
  }
  return shortest == nullptr ? text
                             : text + "\nIts shortest case:\n\n" + show_case(*shortest, profile);
}

std::string show_cases(const std::vector<Case>& cases, const Profile& profile) {
  std::string text;
  for (const Case& each : cases) text += (text.empty() ? "" : "\n") + show_case(each, profile);
  return text;
}

std::string show(const ShowArguments& arguments) {
  const std::string& what = arguments.what;
  const Profile profile = load_profile(arguments.target.impl);
  const bool is_placed = what.find(kPlacementSign) != std::string::npos;
  std::vector<Case> cases = select_cases_for(arguments.target, {}, {}, is_placed);
  std::vector<std::string> ids;
  for (const ClauseText& clause : bundled_clauses()) {
    if (clause.id == what) return show_clause(clause, cases, profile);
    ids.push_back(clause.id);
  }
  for (const Case& each : cases) {
    if (each.id == what) return show_case(each, profile);
    ids.push_back(each.id);
  }
  std::error_code ignored;
  if (std::filesystem::exists(what, ignored) || what.find('/') != std::string::npos ||
      what.ends_with(".yaml") || what.ends_with(".py")) {
    return show_cases(select_cases_for(arguments.target, {what}, {}, false), profile);
  }
  // The variants of a case with a matrix.
  std::erase_if(cases, [&](const Case& each) { return !each.id.starts_with(what + "."); });
  if (cases.empty()) throw InputError(unknown_word("clause, case or file", what, ids));
  return show_cases(cases, profile);
}

}  // namespace

Command show_command() {
  const auto arguments = std::make_shared<ShowArguments>();
  return {
      .name = "show",
      .summary = "Print a clause, or a case as YAML or as the Python that runs",
      .examples =
          "  gradspec show generator.resume\n"
          "  gradspec show my-cases.yaml --impl torch > program.py",
      .options = {{"ID", "", "The id of a clause or a case, or a file of cases", &arguments->what,
                   true},
                  impl_option(arguments->target),
                  python_option(arguments->target)},
      .run =
          [arguments] {
            fmt::print("{}", show(*arguments));
            return 0;
          },
  };
}

}  // namespace gradspec
