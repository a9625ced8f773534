#include "harness/running/run.hpp"

#include <fmt/format.h>

#include "cli/common.hpp"
#include "harness/causes/deviations.hpp"
#include "harness/protocol/interrupt.hpp"
#include "harness/results/json.hpp"
#include "reports/html.hpp"
#include "reports/junit.hpp"
#include "reports/terminal.hpp"
#include "spec/input/files.hpp"
#include "spec/input/words.hpp"

namespace gradspec {
namespace {

struct RunArguments {
  std::vector<std::string> paths;
  std::vector<std::string> filters;
  RunOptions options;
  DeviationFiles deviations;
  std::string out;
  std::string junit;
  std::string html;
};

RunResults run_with_progress(const std::vector<Case>& cases, const Profile& profile,
                             RunOptions options) {
  StatusLine status;
  status.show(fmt::format("starting {}", printable(profile.name)));
  options.progress = [&](std::size_t done, std::size_t all) {
    status.show(fmt::format("{}: {} of {} cases", printable(profile.name), done, all));
  };
  return run_cases(cases, profile, options);
}

int run(RunArguments& arguments) {
  const DeviationFiles& files = arguments.deviations;
  const Profile profile = load_profile(arguments.options.target.impl);
  const std::vector<Case> cases = select_cases(arguments.paths, arguments.filters);
  const Deviations known = files.known();
  const Deviations earlier = files.earlier();
  std::vector<std::string> taken = arguments.paths;
  taken.push_back(arguments.options.target.impl);
  check_outputs({files.write}, taken);
  taken.insert(taken.end(), {files.read, files.write});
  check_outputs({arguments.out, arguments.junit, arguments.html}, taken);

  catch_interrupts();
  arguments.options.bundled = arguments.paths.empty();
  RunResults results = run_with_progress(cases, profile, arguments.options);
  results.provenance = provenance();
  apply_deviations(results, known);

  print_now(describe_run(results, style_of_standard_output()));
  if (!arguments.out.empty()) write_file(arguments.out, to_json_text(results));
  if (!arguments.junit.empty()) write_file(arguments.junit, to_junit(results));
  if (!arguments.html.empty()) write_file(arguments.html, to_html({results}));
  if (!files.write.empty())
    write_file(files.write, print_deviations(update_deviations(results, earlier)));
  return exit_code(results);
}

}  // namespace

Command run_command() {
  const auto arguments = std::make_shared<RunArguments>();
  RunOptions& options = arguments->options;
  return {
      .name = "run",
      .summary = "Run cases on an implementation",
      .examples =
          "  gradspec run --impl torch\n"
          "  gradspec run --impl torch --python venv/bin/python --strict --out results.json\n"
          "  gradspec run my-cases.yaml --impl torch-compile --filter 'generator.*'",
      .options = {{"PATH", "", "Files or folders of cases; default: the bundled suite",
                   &arguments->paths},
                  impl_option(options.target),
                  python_option(options.target),
                  strict_option(options.strict),
                  {"--require-all", "", "Fail if a case is unsupported", &options.require_all},
                  {"--filter", "GLOB", "Only the cases whose id matches; may be repeated",
                   &arguments->filters},
                  jobs_option(options.jobs),
                  arguments->deviations.read_option(),
                  arguments->deviations.write_option(),
                  {"--out", "FILE", "Write the results as JSON", &arguments->out},
                  {"--junit", "FILE", "Write JUnit XML", &arguments->junit},
                  {"--html", "FILE", "Write a report that works offline", &arguments->html}},
      .run = [arguments] { return run(*arguments); },
  };
}

}  // namespace gradspec
