#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "cli/common.hpp"
#include "harness/causes/deviations.hpp"
#include "harness/protocol/interrupt.hpp"
#include "harness/python/plain.hpp"
#include "harness/python/pytest_file.hpp"
#include "harness/running/trials.hpp"
#include "spec/input/files.hpp"
#include "spec/input/words.hpp"
#include "spec/language/needs.hpp"

namespace gradspec {
namespace {

namespace fs = std::filesystem;
using python::ExportedTest;

struct ExportArguments {
  std::vector<std::string> paths;
  std::vector<std::string> filters;
  Target target;
  DeviationFiles deviations;
  std::string out;
};

// A topic is a folder of the bundled suite, or a user's file.
fs::path file_of(const Case& subject, const ExportArguments& arguments) {
  const fs::path source = subject.location.file;
  const fs::path topic = arguments.paths.empty() ? source.parent_path().filename() : source.stem();
  return fs::path(arguments.out) / ("test_" + python::snake_case(topic.string()) + ".py");
}

void check_replaceable(const fs::path& file) {
  std::error_code ignored;
  if (fs::exists(file, ignored) && !read_text(file).starts_with(python::kExportedHeader))
    throw InputError({file.string()}, "export did not write this file, and will not replace it");
  check_writable(file);
}

// Those that it cites, or else those that its readings are blamed on.
std::vector<Clause> clauses_of(const Trial& trial) {
  if (!trial.subject->clauses.empty()) return trial.subject->clauses;
  std::set<Clause> blamed;
  for (const auto& blame : trial.prediction.blames) blamed.insert(blame.rule);
  if (blamed.size() > 1) blamed.erase(Clause::ModeControlFlow);
  if (trial.prediction.mark) blamed.insert(trial.prediction.mark->clause);
  return {blamed.begin(), blamed.end()};
}

std::string listed_cause(const Deviations& list, const Identity& identity, const std::string& id) {
  for (const ListedCause* cause : causes_for(list, identity)) {
    if (cause->cases.contains(id)) return cause->title;
  }
  return "";
}

ExportedTest test_of(const Trial& trial, const Verdict& verdict, std::string cause) {
  if (verdict.outcome == Outcome::Error)
    throw RunError(fmt::format("{}: {}", printable(trial.subject->id), verdict.reason));
  return {.subject = trial.subject,
          .expected = trial.expected(),
          .clauses = clauses_of(trial),
          .skip = verdict.outcome == Outcome::Unsupported ? verdict.reason : "",
          .xfail = std::move(cause),
          .ends_pytest = verdict.outcome == Outcome::Crash || verdict.outcome == Outcome::Timeout ||
                         python::error_at_end(verdict.actual).starts_with("KeyboardInterrupt")};
}

// Only a run can tell what an installed version lacks, and what a compiler refuses.
std::vector<Verdict> verdicts_of(Implementation& implementation, const std::vector<Trial>& trials) {
  StatusLine status;
  std::vector<Verdict> verdicts;
  for (const Trial& trial : trials) {
    status.show(fmt::format("{} of {} cases", verdicts.size(), trials.size()));
    std::optional<Verdict> verdict = run_and_judge(implementation, trial, Start::Warm);
    if (!verdict) throw RunError("interrupted; nothing was written");
    verdicts.push_back(std::move(*verdict));
  }
  return verdicts;
}

int export_tests(const ExportArguments& arguments) {
  const Profile profile = load_profile(arguments.target.impl);
  if (profile.kind != Profile::Kind::Python) {
    throw InputError(
        fmt::format("export needs a Python implementation, such as torch; {} is not one",
                    printable(profile.name)));
  }
  // Exported tests share a process, in which nothing would undo a guard that sets a starting mode.
  const std::vector<Case> cases =
      select_cases_for(arguments.target, arguments.paths, arguments.filters, /*placed=*/false,
                       /*may_leave_guard_open=*/false);
  const Deviations known = arguments.deviations.known(arguments.target);
  Engine engine;
  std::vector<Trial> trials;
  FeatureSet features;
  std::map<fs::path, std::vector<ExportedTest>> files;
  for (const Case& each : cases) {
    trials.push_back(prepare_trial(engine, each));
    features |= trials.back().features();
    files.try_emplace(file_of(each, arguments));
  }
  std::error_code error;
  fs::create_directories(arguments.out, error);
  if (error)
    throw RunError(fmt::format("cannot make {}: {}", printable(arguments.out), error.message()));
  for (const auto& [file, tests] : files) check_replaceable(file);

  catch_interrupts();
  const auto implementation = start(profile, arguments.target, features);
  const Handshake& handshake = implementation->handshake();
  const std::vector<Verdict> verdicts = verdicts_of(*implementation, trials);
  int skips = 0;
  int xfails = 0;
  int unlisted = 0;
  for (std::size_t i = 0; i < cases.size(); ++i) {
    const ExportedTest& test = files[file_of(cases[i], arguments)].emplace_back(
        test_of(trials[i], verdicts[i], listed_cause(known, handshake.identity, cases[i].id)));
    if (!test.skip.empty()) {
      ++skips;
    } else if (!test.xfail.empty()) {
      ++xfails;
    } else if (verdicts[i].deviates()) {
      ++unlisted;
    }
  }
  for (const auto& [file, tests] : files)
    write_file(file, python::pytest_file(*implementation->runtime(), handshake, tests));

  fmt::print("{}: {} test{} in {} file{}, {} skipped, {} expected to fail\n",
             printable(arguments.out), cases.size(), cases.size() == 1 ? "" : "s", files.size(),
             files.size() == 1 ? "" : "s", skips, xfails);
  if (unlisted > 0) {
    fmt::print("{} more fail{} today; --deviations marks known failures as expected\n", unlisted,
               unlisted == 1 ? "s" : "");
  }
  return 0;
}

}  // namespace

Command export_command() {
  const auto arguments = std::make_shared<ExportArguments>();
  Option impl = impl_option(arguments->target);
  impl.help = "A bundled Python implementation (see `gradspec list implementations`) or a profile";
  impl.required = true;
  return {
      .name = "export",
      .summary = "Write cases as pytest files that need only the framework",
      .examples =
          "  gradspec export --impl torch --out test/grad_modes\n"
          "  gradspec export my-cases.yaml --impl torch-compile --deviations known.yaml --out test",
      .options = {{"PATH", "", "Files or folders of cases; default: the bundled suite",
                   &arguments->paths},
                  impl,
                  python_option(arguments->target),
                  {"--filter", "GLOB", "Only the cases whose id matches; may be repeated",
                   &arguments->filters},
                  arguments->deviations.read_option(),
                  {"--out", "DIR", "The folder for the files", &arguments->out, true}},
      .run = [arguments] { return export_tests(*arguments); },
  };
}

}  // namespace gradspec
