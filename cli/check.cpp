#include "harness/suite/lint.hpp"

#include <fmt/format.h>

#include "cli/common.hpp"
#include "harness/suite/bundled.hpp"

namespace gradspec {
namespace {

int check(const std::vector<std::string>& paths, const Target& target) {
  const std::vector<ClauseText> clauses = bundled_clauses();
  Mistakes mistakes(Mistakes::Policy::KeepAll);
  const std::vector<Case> cases =
      paths.empty() ? bundled_cases() : read_any_cases(paths, target, mistakes);
  const bool all_read = mistakes.count() == 0;
  for (const InputError& problem : lint_cases(cases)) mistakes.add(problem);
  std::vector<InputError> problems = mistakes.in_order();
  if (paths.empty()) std::ranges::move(lint_coverage(cases, clauses), std::back_inserter(problems));

  for (const InputError& problem : problems) fmt::print(stderr, "{}\n", problem.what());
  const std::string checked = fmt::format("{} case{}", cases.size(), cases.size() == 1 ? "" : "s");
  if (problems.empty()) {
    fmt::print("{}{}: no problems\n", checked,
               paths.empty() ? fmt::format(" and {} clauses", clauses.size()) : "");
    return 0;
  }
  fmt::print(stderr, "{}{} problem{}\n", all_read ? checked + ": " : "", problems.size(),
             problems.size() == 1 ? "" : "s");
  return 2;
}

}  // namespace

Command check_command() {
  const auto paths = std::make_shared<std::vector<std::string>>();
  const auto target = std::make_shared<Target>();
  return {
      .name = "check",
      .summary = "Validate cases against the specification, without running an implementation",
      .examples =
          "  gradspec check\n"
          "  gradspec check my-cases.yaml",
      .options = {{"PATH", "", "Files or folders of cases; default: the bundled suite",
                   paths.get()},
                  parser_option(*target)},
      .run = [paths, target] { return check(*paths, *target); },
  };
}

}  // namespace gradspec
