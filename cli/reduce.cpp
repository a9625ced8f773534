#include <fmt/format.h>

#include "cli/common.hpp"
#include "fuzz/grouping/form.hpp"
#include "fuzz/reduction/finding.hpp"
#include "harness/protocol/interrupt.hpp"
#include "spec/input/files.hpp"
#include "spec/input/words.hpp"
#include "spec/language/needs.hpp"
#include "spec/language/walk.hpp"

namespace gradspec {
namespace {

struct ReduceArguments {
  std::string what;
  std::vector<std::string> filters;
  Target target;
  bool strict = false;
  std::string out;
  std::string reproducer;
};

std::vector<Case> cases_of(const ReduceArguments& arguments) {
  std::error_code ignored;
  const bool is_path = std::filesystem::exists(arguments.what, ignored) ||
                       arguments.what.ends_with(".yaml") || arguments.what.ends_with(".py");
  return is_path ? select_cases_for(arguments.target, {arguments.what}, arguments.filters, false)
                 : select_cases_for(arguments.target, {}, {arguments.what}, true);
}

int write_reduced(const ReduceArguments& arguments, Implementation& implementation,
                  const Case& original, const fuzz::Failure& reduced) {
  const Case subject = fuzz::case_of(reduced, original.id + ".reduced");
  Finding finding = fuzz::finding_of(implementation, subject, reduced.verdict);
  if (!arguments.reproducer.empty()) fuzz::add_witness(finding, implementation, subject);
  fmt::print(stderr, "{}: reduced from {} statements to {}, under {}\n", printable(original.id),
             count_statements(original.program.body), finding.statements, finding.evidence.clause);
  if (arguments.out.empty()) {
    print_now(finding.evidence.program);
  } else {
    write_file(arguments.out, finding.evidence.program);
  }
  if (!arguments.reproducer.empty()) write_file(arguments.reproducer, finding.evidence.reproducer);
  return 1;
}

int reduce(const ReduceArguments& arguments) {
  const Profile profile = load_profile(arguments.target.impl);
  const std::vector<Case> cases = cases_of(arguments);
  if (!arguments.reproducer.empty() && profile.kind != Profile::Kind::Python) {
    throw InputError(
        "--reproducer needs a Python implementation; for this one, the case is the reproducer");
  }
  check_outputs({arguments.out, arguments.reproducer}, {arguments.what, arguments.target.impl});
  Engine engine;
  FeatureSet features;
  for (const Case& each : cases) features |= prepare_trial(engine, each).features();

  catch_interrupts();
  Tester tester = start_tester(profile, {arguments.target}, features);
  fuzz::Lab clean(tester, Start::Fresh);
  std::string unjudged;
  for (const Case& each : cases) {
    const Verdict* verdict = clean.judge(each.program);
    if (verdict == nullptr && !interrupted()) continue;  // It has no statement.
    if (verdict == nullptr) throw RunError("interrupted");
    if (verdict->outcome == Outcome::Unsupported || verdict->outcome == Outcome::Error)
      unjudged = each.id + ": " + verdict->reason;
    if (!verdict->deviates()) continue;
    const fuzz::Failure failure = fuzz::failure_of(each.program, *verdict);
    const std::optional<fuzz::Form> form =
        fuzz::diagnose(tester, failure, {}, [] { return false; }).form;
    return write_reduced(arguments, tester.tested(), each, form ? form->failure : failure);
  }
  if (!unjudged.empty())
    throw RunError("nothing to reduce, but a case could not be judged: " + printable(unjudged));
  fmt::print(stderr, "nothing to reduce: {} does what the specification says\n",
             printable(profile.name));
  return 0;
}

}  // namespace

Command reduce_command() {
  const auto arguments = std::make_shared<ReduceArguments>();
  return {
      .name = "reduce",
      .summary = "Shrink the first case that an implementation gets wrong",
      .examples =
          "  gradspec reduce my-case.yaml --impl torch\n"
          "  gradspec reduce my-case.yaml --impl torch-compile --out small.yaml --reproducer "
          "bug.py",
      .options = {{"CASE", "", "A file of cases, or the id of a bundled one", &arguments->what,
                   true},
                  impl_option(arguments->target),
                  python_option(arguments->target),
                  {"--filter", "GLOB", "Only the cases whose id matches", &arguments->filters},
                  {"--strict", "", "Accepted as in `run`; a difference of any level is reduced",
                   &arguments->strict},
                  {"--out", "FILE", "Write the reduced case here, and not to standard output",
                   &arguments->out},
                  {"--reproducer", "FILE", "Write a stand-alone Python script",
                   &arguments->reproducer}},
      .run = [arguments] { return reduce(*arguments); },
  };
}

}  // namespace gradspec
