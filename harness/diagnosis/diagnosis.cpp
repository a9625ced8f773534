#include "harness/diagnosis/diagnosis.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cctype>
#include <sstream>

#include "harness/diagnosis/advice.hpp"
#include "harness/diagnosis/gains.hpp"
#include "harness/profile/start_mode.hpp"
#include "harness/protocol/interrupt.hpp"
#include "harness/running/trials.hpp"
#include "harness/suite/bundled.hpp"
#include "spec/input/words.hpp"
#include "spec/language/implied.hpp"
#include "spec/language/needs.hpp"
#include "spec/language/walk.hpp"
#include "spec/language/wrappers.hpp"

namespace gradspec {
namespace {

// The batch's line is longer than a pipe holds. It has few programs, for each may cost a time-out.
constexpr int kBatchPrograms = 10;
constexpr int kBatchProbes = 200;
constexpr std::size_t kCasesPerFeature = 8;

bool is_problem(Outcome outcome) {
  return outcome != Outcome::Pass && outcome != Outcome::Unsupported;
}

Statement probe(const std::string& label) { return {.op = Op::Probe, .name = label}; }
Case case_of(Block body) { return {.program = {std::move(body)}}; }

std::string describe(const Verdict& verdict) {
  if (verdict.outcome == Outcome::Unsupported) return "it answered unsupported: " + verdict.reason;
  if (!verdict.difference) return verdict.reason;
  return fmt::format("expected {}, got {}", verdict.difference->expected,
                     verdict.difference->actual);
}

DiagnosisStep step_of(const std::string& name, const Verdict& verdict, const std::string& advice) {
  if (verdict.outcome == Outcome::Pass) return {name};
  return {name, is_problem(verdict.outcome) ? verdict.outcome : Outcome::Fail, describe(verdict),
          advice};
}

// Each way to leave a mode changed, and the fields that would show it in the next program.
std::vector<std::pair<Block, FieldSet>> untidy_programs() {
  std::vector<std::pair<Block, FieldSet>> programs = {
      {{{.op = Op::SetGradEnabled, .enabled = false}}, {}},
      {{{.op = Op::SetForwardGrad, .enabled = false}},
       FieldSet().set(index_of(Field::ForwardGrad))},
  };
  for (const FlagRow& row : kFlags) {
    const auto guards = wrapper_table();
    const auto guard = std::ranges::find_if(guards, [&](const WrapperRow& each) {
      return std::ranges::count(each.flags, row.flag) > 0;
    });
    if (guard == guards.end()) continue;
    const Block left_open = {{.op = Op::Make, .target = "guard", .guard = plainest(guard->kind)},
                             {.op = Op::Enter, .name = "guard"}};
    programs.emplace_back(left_open, FieldSet().set(index_of(row.field)) & optional_flags());
  }
  return programs;
}

class Diagnosis {
 public:
  Diagnosis(Implementation& implementation, const Advice& advice)
      : implementation_(implementation),
        advice_(advice),
        usable_(implementation.handshake().features) {}

  // The declared features, without those that a step has found missing.
  const FeatureSet& usable() const { return usable_; }

  DiagnosisStep one_program() {
    const Verdict verdict = run({case_of({probe("first")})}, Start::Warm).front();
    return step_of("one program", verdict, advice_.on_one_program(verdict));
  }

  DiagnosisStep ids() {
    return must_pass("ids", {case_of({probe("second")})}, Start::Fresh,
                     "Copy each request's id into its reply: a new process does not start at 1.");
  }

  DiagnosisStep batches() {
    std::vector<Case> cases(kBatchPrograms);
    for (int i = 0; i < kBatchPrograms * kBatchProbes; ++i) {
      cases[i / kBatchProbes].program.body.push_back(probe(fmt::format("p{}", i)));
    }
    const std::string advice =
        "Read whole lines of any length until the input ends, and answer each request in \"run\",\n"
        "in order, with a line and a trace of its own.";
    // After each fault comes a restart or a wait, so a large batch is only for one that can do two.
    const DiagnosisStep two = must_pass("batches", {cases[0], cases[1]}, Start::Warm, advice);
    return is_problem(two.outcome) ? two : must_pass("batches", cases, Start::Warm, advice);
  }

  DiagnosisStep text() {
    return must_pass("text", {case_of({probe("caf\u00e9 \"\\\n\U0001F525")})}, Start::Warm,
                     "Read and write UTF-8, with a JSON library: a label may be any text.");
  }

  // `cases` has the simplest first.
  DiagnosisStep feature(Feature feature, const std::vector<Case>& cases) {
    const std::string name = fmt::format("feature {}", to_string(feature));
    std::vector<Case> chosen;
    for (const Case& each : cases) {
      if (chosen.size() == kCasesPerFeature) break;
      if (features_of(each)[index_of(feature)] && can_run(each)) chosen.push_back(each);
    }
    if (chosen.empty()) {
      return {name, Outcome::Unsupported,
              "every bundled case of it needs a feature that is missing"};
    }

    // One at a time, for one case that breaks the adapter is enough.
    std::size_t passed = 0;
    std::optional<DiagnosisStep> miss;  // The first, unless a later one is worse.
    for (const Case& each : chosen) {
      Verdict verdict = run({each}, Start::Warm).front();
      if (verdict.deviates()) verdict = run({each}, Start::Fresh).front();
      const std::string detail = each.id + ": " + describe(verdict);
      if (verdict.outcome == Outcome::Pass) {
        passed += 1;
      } else if (verdict.outcome != Outcome::Fail && verdict.outcome != Outcome::Unsupported) {
        return {name, verdict.outcome, detail, advice_.on_broken_case(each)};
      } else if (const bool is_tip = advice_.blames_framework(feature, verdict);
                 !miss || (miss->is_tip && !is_tip)) {
        miss = {name, is_tip ? Outcome::Pass : Outcome::Fail, detail,
                fmt::format("It passes none of {} simple cases. {}", chosen.size(),
                            advice_.on_failed_feature(feature, each, verdict)),
                is_tip};
      }
    }
    if (passed == 0) return *miss;
    return {name, Outcome::Pass,
            fmt::format("passes {} of {} simple cases", passed, chosen.size())};
  }

  // A guard that is no decorator would fail hundreds of cases with one error.
  std::optional<DiagnosisStep> guard_is_callable(const WrapperRow& guard) {
    const Case decorating =
        case_of({{.op = Op::Def, .name = "f", .decorators = {plainest(guard.kind)}}});
    if (!can_run(decorating)) return std::nullopt;
    const Verdict verdict = run({decorating}, Start::Warm).front();
    if (describe(verdict).find("not callable") == std::string::npos) return std::nullopt;
    const Feature feature =
        guard.decorator_feature == Feature::Core ? Feature::Decorators : guard.decorator_feature;
    usable_.reset(index_of(feature));
    return DiagnosisStep{
        fmt::format("'{}' as a decorator", guard.name), Outcome::Fail, describe(verdict),
        fmt::format("This guard cannot be called. Write `features: {{{}: false}}`.",
                    to_string(feature))};
  }

  std::optional<DiagnosisStep> guard_is_reusable() {
    const Statement use{.op = Op::With, .guard = {.kind = Wrapper::Kind::Named, .name = "guard"}};
    const Case twice = case_of({{.op = Op::Make, .target = "guard"}, use, use});
    if (!can_run(twice)) return std::nullopt;
    const Verdict verdict = run({twice}, Start::Warm).front();
    if (!verdict.difference || verdict.difference->field != Field::Error) return std::nullopt;
    return DiagnosisStep{"one guard in two blocks", Outcome::Pass, describe(verdict),
                         "If a guard is meant for one use, as one from `contextmanager` is, write\n"
                         "`features: {guard_objects: false}`.",
                         true};
  }

  DiagnosisStep isolation() {
    DiagnosisStep step = {"isolation", Outcome::Unsupported,
                          "no declared feature can leave a mode changed"};
    for (const auto& [body, reads] : untidy_programs()) {
      const Case untidy = case_of(body);
      Case next = case_of({probe("next")});
      next.program.body[0].reads = reads;
      if (!can_run(untidy)) continue;
      const Verdict verdict = run({untidy, next}, Start::Warm).back();
      if (verdict.outcome != Outcome::Pass) {
        return {step.name, is_problem(verdict.outcome) ? verdict.outcome : Outcome::Fail,
                fmt::format("{}, in the program after this one:\n{}", describe(verdict),
                            print_program(untidy.program).text),
                "Reset every mode before each program, or run each on a new thread."};
      }
      step = {step.name};
    }
    return step;
  }

 private:
  bool can_run(const Case& each) const { return (features_of(each) & ~usable_).none(); }

  std::vector<Verdict> run(const std::vector<Case>& cases, Start start) {
    std::vector<Trial> trials;
    std::vector<const Trial*> pointers;
    trials.reserve(cases.size());
    pointers.reserve(cases.size());
    for (const Case& each : cases) {
      pointers.push_back(&trials.emplace_back(prepare_trial(engine_, each)));
    }
    std::vector<Verdict> verdicts = run_and_judge(implementation_, pointers, start);
    if (verdicts.size() < cases.size()) throw RunError("interrupted");
    return verdicts;
  }

  DiagnosisStep must_pass(const std::string& name, const std::vector<Case>& cases, Start start,
                          const std::string& advice) {
    for (const Verdict& verdict : run(cases, start)) {
      if (verdict.outcome != Outcome::Pass) return step_of(name, verdict, advice);
    }
    return {name};
  }

  Implementation& implementation_;
  const Advice& advice_;
  FeatureSet usable_;
  Engine engine_;
};

std::vector<Case> simplest_first(std::vector<Case> cases) {
  std::ranges::stable_sort(cases, {}, [](const Case& each) {
    return std::pair(features_of(each).count(), count_statements(each.program.body));
  });
  return cases;
}

using Report = std::function<void(const DiagnosisStep&)>;

// Whether it passed. After a basic fault, every later step would only repeat it.
bool passes(const DiagnosisStep& step, const Report& report) {
  report(step);
  return !is_problem(step.outcome);
}

void check_adapter(Diagnosis& diagnosis, const Report& report) {
  if (!passes(diagnosis.ids(), report) || !passes(diagnosis.batches(), report)) return;
  report(diagnosis.text());
  if (!passes(diagnosis.isolation(), report)) return;
  const std::vector<Case> cases = simplest_first(bundled_cases());
  for (std::size_t i = index_of(Feature::Core) + 1; i < kFeatureCount; ++i) {
    // An adapter may declare a whole, and answer "unsupported" for a part.
    const auto feature = static_cast<Feature>(i);
    if (diagnosis.usable()[i] && implied_by(feature) == feature)
      report(diagnosis.feature(feature, cases));
  }
}

void check_profile(Diagnosis& diagnosis, const Profile& profile, const Report& report) {
  for (const WrapperRow& row : wrapper_table()) {
    if (!row.is_guard || row.flags.front() != Flag::Grad) continue;
    if (const auto step = diagnosis.guard_is_callable(row)) report(*step);
  }
  if (const auto step = diagnosis.guard_is_reusable()) report(*step);
  const std::vector<Case> written = bundled_cases();
  std::vector<Case> cases;
  for (const Case& each : written) cases.push_back(with_start_by_guard(each, profile));
  cases = simplest_first(std::move(cases));
  for (std::size_t i = index_of(Feature::Core) + 1; i < kFeatureCount; ++i) {
    const auto feature = static_cast<Feature>(i);
    if (diagnosis.usable()[i] && parts_that_make(feature).empty())
      report(diagnosis.feature(feature, cases));
  }
  const std::vector<Gain> gains = gains_for(profile, diagnosis.usable(), written);
  if (gains.empty()) return;
  report({"what would let more cases run", Outcome::Pass, to_string(gains),
          "A row alone gains the first number of cases; the second counts all that need it.\n"
          "Add only what the framework has.",
          true});
}

void run_steps(const Profile& profile, const Target& target, const Report& report) {
  const Advice advice(profile, target);
  const std::string first = advice.is_for_profile() ? "import" : "start and handshake";
  std::unique_ptr<Implementation> implementation;
  try {
    implementation = start(profile, target, {});
  } catch (const RunError& error) {
    if (interrupted()) throw RunError("interrupted");
    return report({first, Outcome::Error, error.what(), advice.on_start()});
  }
  const Handshake& handshake = implementation->handshake();
  report({first, Outcome::Pass, handshake.identity.name + " " + handshake.identity.version});
  if (!handshake.unresolved.empty()) {
    report({"spellings", Outcome::Fail, fmt::format("{}", fmt::join(handshake.unresolved, "\n")),
            "Correct the spelling. If the framework has no such thing, set the spelling to null;\n"
            "if only some releases lack it, say which under 'absent'."});
  }

  Diagnosis diagnosis(*implementation, advice);
  if (!passes(diagnosis.one_program(), report)) return;
  advice.is_for_profile() ? check_profile(diagnosis, profile, report)
                          : check_adapter(diagnosis, report);
}

}  // namespace

int diagnose_adapter(const Profile& profile, const Target& target,
                     const std::function<void(const DiagnosisStep&)>& report) {
  int code = 0;
  run_steps(profile, target, [&](const DiagnosisStep& step) {
    report(step);
    if (is_problem(step.outcome) && code != 1) code = step.outcome == Outcome::Error ? 3 : 1;
  });
  return code;
}

std::string to_string(const DiagnosisStep& step) {
  if (!is_problem(step.outcome) && !step.is_tip) {
    return fmt::format("{:<9} {}{}{}\n", step.outcome == Outcome::Pass ? "ok" : "unchecked",
                       step.name, step.detail.empty() ? "" : ": ", step.detail);
  }
  std::string word(step.is_tip ? "tip" : to_string(step.outcome));
  std::ranges::transform(word, word.begin(), [](unsigned char c) { return std::toupper(c); });
  std::string text = fmt::format("{:<9} {}\n", word, step.name);
  std::istringstream lines(step.detail + "\n" + step.advice);
  for (std::string line; std::getline(lines, line);) {
    if (!line.empty()) text += "    " + line + "\n";
  }
  return text;
}

}  // namespace gradspec
