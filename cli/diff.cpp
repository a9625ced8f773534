#include "reports/diff.hpp"

#include <fmt/format.h>

#include <memory>

#include "cli/command.hpp"
#include "harness/results/json.hpp"
#include "spec/input/error.hpp"

namespace gradspec {
namespace {

struct DiffArguments {
  std::string before;
  std::string after;
  bool markdown = false;
};

int compare(const DiffArguments& arguments) {
  const Results before = read_results(arguments.before);
  const Results after = read_results(arguments.after);
  const bool is_run = std::holds_alternative<RunResults>(before);
  if (before.index() != after.index()) {
    throw InputError(
        {arguments.after},
        fmt::format("this is of the kind '{}' and {} is of the kind '{}'; compare two of one kind",
                    is_run ? "fuzz" : "run", arguments.before, is_run ? "run" : "fuzz"));
  }
  const Diff diff = is_run ? diff_of(std::get<RunResults>(before), std::get<RunResults>(after))
                           : diff_of(std::get<FuzzResults>(before), std::get<FuzzResults>(after));
  fmt::print("{}", arguments.markdown ? to_markdown(diff) : to_text(diff));
  return exit_code(diff);
}

}  // namespace

Command diff_command() {
  const auto arguments = std::make_shared<DiffArguments>();
  return {
      .name = "diff",
      .summary = "Say what broke, what was fixed and what is new between two result files",
      .examples =
          "  gradspec diff main.json branch.json\n"
          "  gradspec diff main.json branch.json --markdown >> \"$GITHUB_STEP_SUMMARY\"",
      .options = {{"OLD", "", "The earlier result file", &arguments->before, true},
                  {"NEW", "", "The later one. Any change for the worse gives exit 1",
                   &arguments->after, true},
                  {"--markdown", "", "Print Markdown, for a pull request or a job summary",
                   &arguments->markdown}},
      .run = [arguments] { return compare(*arguments); },
  };
}

}  // namespace gradspec
