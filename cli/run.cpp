#include "harness/running/run.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "cli/common.hpp"
#include "fuzz/grouping/run_causes.hpp"
#include "fuzz/reduction/lab.hpp"
#include "fuzz/state/state.hpp"
#include "harness/causes/deviations.hpp"
#include "harness/importing/importer.hpp"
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
  std::vector<std::string> excludes;
  RunOptions options;
  DeviationFiles deviations;
  std::string out;
  std::string junit;
  std::string html;
  std::string reproducers;
  bool quiet = false;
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

fuzz::Effort effort_for(const RunArguments& arguments, const RunResults& results) {
  constexpr double kLeastSeconds = 15;
  // A list or a reproducer is written once and read for long, so it is worth more time.
  const bool is_kept = !arguments.deviations.write.empty() || !arguments.reproducers.empty();
  const double seconds = std::max(kLeastSeconds, results.seconds / 2) * (is_kept ? 20 : 1);
  return {std::chrono::duration<double>(seconds), !arguments.reproducers.empty()};
}

void make_room_for_reproducers(const std::string& folder, const Profile& profile) {
  if (folder.empty()) return;
  if (profile.kind != Profile::Kind::Python)
    throw InputError(
        "--reproducers needs a Python implementation; for this one, a case is the reproducer");
  std::error_code error;
  std::filesystem::create_directories(folder, error);
  if (error) throw RunError(fmt::format("cannot make {}: {}", printable(folder), error.message()));
}

// A failure that needs a history has no script.
std::vector<Output> reproducers_of(const RunResults& results, const std::string& folder) {
  std::vector<Output> outputs;
  for (const Cause& cause : results.causes) {
    if (folder.empty() || !cause.smallest || cause.smallest->reproducer.empty()) continue;
    outputs.push_back({std::filesystem::path(folder) / (fuzz::file_name_for(cause.id) + ".py"),
                       [&cause] { return cause.smallest->reproducer; }});
  }
  return outputs;
}

// A list from before there were placements would turn red on them.
bool is_too_old_for_placements(const RunArguments& arguments, const Deviations& known) {
  return known.is_format_1 && arguments.deviations.write.empty() && !arguments.options.placed;
}

std::vector<Case> cases_to_run(const RunArguments& arguments, const Deviations& known) {
  const bool placed = arguments.options.placed ||
                      (arguments.paths.empty() && !is_too_old_for_placements(arguments, known));
  std::vector<Case> cases =
      select_cases_for(arguments.options.builds.tested, arguments.paths, arguments.filters, placed);
  for (const std::string& glob : arguments.excludes) {
    const auto is_excluded = [&](const Case& each) { return glob_matches(glob, each.id); };
    if (std::erase_if(cases, is_excluded) == 0)
      fmt::print(stderr, "gradspec: --exclude '{}' leaves out no case\n", printable(glob));
  }
  if (cases.empty()) throw InputError("--exclude leaves no case to run");
  return cases;
}

// A cause shows its smallest program, so this says where each Python file's own failure is.
std::string failed_python_lines(const std::vector<Case>& cases, const RunResults& results) {
  std::string text;
  for (const Case& subject : cases) {
    if (!is_python_file(subject.location.file)) continue;
    const auto result = std::ranges::find(results.cases, subject.id, &CaseResult::id);
    if (result == results.cases.end() || result->known || !result->evidence) continue;
    const std::optional<Difference>& difference = result->evidence->difference;
    if (!difference) continue;
    Location place{subject.location.file};
    if (difference->event < subject.expect_positions.size())
      place.position = subject.expect_positions[difference->event];
    text += fmt::format("{}: expected {}, got {}\n", to_string(place),
                        printable(difference->expected), printable(difference->actual));
  }
  return text.empty() ? "" : text + "\n";
}

int run(RunArguments& arguments) {
  const DeviationFiles& files = arguments.deviations;
  const Target& target = arguments.options.builds.tested;
  const Profile profile = load_profile(target.impl);
  const Deviations known = files.known(target);
  const std::vector<Case> cases = cases_to_run(arguments, known);
  Deviations list = files.earlier(target);
  std::vector<std::string> taken = arguments.paths;
  taken.push_back(target.impl);
  check_outputs({files.write}, taken);
  taken.insert(taken.end(), {files.path_to_read(target), files.write});
  check_outputs({arguments.out, arguments.junit, arguments.html}, taken);
  make_room_for_reproducers(arguments.reproducers, profile);

  catch_interrupts();
  arguments.options.bundled = arguments.paths.empty();
  arguments.options.is_listed = [&](const Identity& identity, const CaseResult& result) {
    return cause_that_pins(known, identity, result) != nullptr;
  };
  arguments.options.explain = [&](RunResults& results, std::span<const Judged> judged,
                                  Tester& tester) {
    results.filtered = !arguments.filters.empty() || !arguments.excludes.empty();
    apply_deviations(results, known);
    if (arguments.paths.empty() && !profile.placements.empty() &&
        is_too_old_for_placements(arguments, known)) {
      results.notices.emplace_back(
          "The cases ran only as written, as the list is of format 1. Write it again with "
          "--write-deviations to add their other placements.");
    }
    std::vector<ListedCause> drafts =
        fuzz::sort_into_causes(results, judged, tester, list, effort_for(arguments, results));
    if (files.write.empty()) return;
    fuzz::Lab clean(tester, Start::Fresh);
    list = update_deviations(results, list, std::move(drafts), [&](const Case& subject) {
      const Verdict* verdict = clean.judge(subject.program);
      return verdict != nullptr && verdict->outcome == Outcome::Pass;
    });
  };
  RunResults results = run_with_progress(cases, profile, arguments.options);
  results.provenance = provenance();

  Style style = style_of_standard_output();
  style.quiet = arguments.quiet;
  print_now(failed_python_lines(cases, results) + describe_run(results, style));
  const bool is_safe = write_outputs({{arguments.out, [&] { return to_json_text(results); }},
                                      {arguments.junit, [&] { return to_junit(results); }},
                                      {arguments.html, [&] { return to_html({results}); }},
                                      {files.write, [&] { return print_deviations(list); }}});
  const bool has_scripts = write_outputs(reproducers_of(results, arguments.reproducers));
  return is_safe && has_scripts ? exit_code(results) : kCannotRun;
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
                  impl_option(options.builds.tested),
                  python_option(options.builds.tested),
                  baseline_option(options.builds),
                  strict_option(options.strict),
                  {"--require-all", "", "Fail if a case is unsupported", &options.require_all},
                  {"--filter", "GLOB", "Only the cases whose id matches; may be repeated",
                   &arguments->filters},
                  {"--exclude", "GLOB", "Leave out the cases whose id matches; may be repeated",
                   &arguments->excludes},
                  {"--placements", "", "Under a compiler, place your own cases as the suite's are",
                   &options.placed},
                  jobs_option(options.jobs),
                  arguments->deviations.read_option(),
                  arguments->deviations.write_option(),
                  quiet_option(arguments->quiet),
                  {"--reproducers", "DIR", "Write a Python script for each cause",
                   &arguments->reproducers},
                  {"--out", "FILE", "Write the results as JSON", &arguments->out},
                  {"--junit", "FILE", "Write JUnit XML", &arguments->junit},
                  {"--html", "FILE", "Write a report that works offline", &arguments->html}},
      .run = [arguments] { return run(*arguments); },
  };
}

}  // namespace gradspec
