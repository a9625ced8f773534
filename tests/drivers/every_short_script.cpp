// usage: every_short_script IMPLEMENTATION MUTATIONS
// Prints, as JSON lines, the short scripts for each way in which a program could go wrong: for the
// bundled cases, and for that many mutations by the fuzzer. A compiler's are left uncompiled.
#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "fuzz/mutation/mutator.hpp"
#include "harness/judging/judge.hpp"
#include "harness/python/compilation.hpp"
#include "harness/python/short_script.hpp"
#include "harness/suite/bundled.hpp"
#include "spec/language/needs.hpp"

namespace gradspec {
namespace {

std::vector<Evidence> possible_failures(std::span<const Event> expected) {
  std::vector<Evidence> failures;
  const Trace trace(expected.begin(), expected.end());
  const auto add = [&](std::size_t event, std::optional<Field> field) {
    failures.push_back(
        {.expected = trace, .actual = trace, .difference = Difference{event, field}});
  };
  for (std::size_t event = 0; event < trace.size(); ++event) {
    for (const Reading& reading : trace[event].readings) add(event, reading.field);
  }
  if (!trace.empty()) add(0, std::nullopt);
  return failures;
}

bool takes(const Profile& profile, const Program& program) {
  const FeatureSet features = features_of(program);
  for (std::size_t i = 0; i < kFeatureCount; ++i) {
    if (features[i] && !why_never(profile, static_cast<Feature>(i)).empty()) return false;
  }
  return !profile.is_compiler() || python::why_not_compilable(profile, program).empty();
}

void print_scripts(const python::Runtime& runtime, const Case& subject, fuzz::Random* sample) {
  if (!takes(runtime.profile(), subject.program)) return;
  Engine engine;
  std::vector<Evidence> failures = possible_failures(prepare_trial(engine, subject).expected());
  if (sample != nullptr) failures = {sample->pick(failures)};
  std::set<std::string> texts;
  for (const Evidence& evidence : failures) {
    for (const auto& script :
         python::short_scripts(runtime, subject.program, Outcome::Fail, evidence))
      texts.insert(runtime.profile().is_compiler() ? script.uncompiled : script.text);
  }
  for (const std::string& text : texts)
    fmt::print("{}\n", nlohmann::json{{"id", subject.id}, {"script", text}}.dump());
}

void print_all(const Profile& profile, int mutations) {
  const python::Runtime runtime(profile);
  for (const Case& subject : bundled_cases()) print_scripts(runtime, subject, nullptr);

  fuzz::Mutator mutator({.compiler = profile.is_compiler()});
  fuzz::Random random(1);
  fuzz::Tally tally;
  std::vector<std::string> corpus(1);
  for (int i = 0; i < mutations; ++i) {
    const std::string parent = random.pick(corpus);
    const auto child = mutator.mutate(parent, random.pick(corpus), random);
    if (child == nullptr) continue;
    if (tally.add(child->traits)) corpus.push_back(child->bytes);
    child->subject.id = fmt::format("mutant-{}", i);
    print_scripts(runtime, child->subject, &random);
  }
}

}  // namespace
}  // namespace gradspec

int main(int argc, char** argv) {
  if (argc != 3) return 2;
  gradspec::print_all(gradspec::load_profile(argv[1]), std::stoi(argv[2]));
}
