// What gradspec prints as Python, it reads back with the same meaning.
#include <gmock/gmock.h>

#include <cstdlib>

#include "fuzz/mutation/mutator.hpp"
#include "harness/importing/importer.hpp"
#include "harness/python/compilation.hpp"
#include "harness/python/render.hpp"
#include "harness/python/scripts.hpp"
#include "harness/python/short_script.hpp"
#include "harness/suite/bundled.hpp"
#include "spec/language/print.hpp"

namespace gradspec::fuzz {
namespace {

class PythonRoundTrip : public testing::Test {
 protected:
  // As `gradspec show` prints it, and then as `gradspec import` does.
  void check(const python::Runtime& runtime, const Program& program) {
    const std::string script = python::plain_script(runtime, python::render(runtime, program).text);
    try {
      const std::string yaml = print_case(importer_.parse(script, "shown.py").subject);
      const Case read = parse_cases(yaml, "shown.yaml").front();
      // With no `expect`, YAML adds to what is read.
      Program imported =
          read.expect ? read.program : importer_.parse(script, "shown.py").subject.program;
      imported.end_reads = program.end_reads;  // The script does not print its end.
      EXPECT_EQ(text_of(imported), text_of(program)) << script;
    } catch (const InputError& error) {
      ADD_FAILURE() << error.what() << "\n" << script;
    }
  }

  void check_if_compilable(const python::Runtime& runtime, const Program& program) {
    if (python::why_not_compilable(runtime.profile(), program).empty()) check(runtime, program);
  }

  // A short script for one reading must find that reading again, or the product that stands for it.
  void check_short_scripts(const python::Runtime& runtime, const Program& program, Random& random) {
    const Prediction prediction = engine_.run(program);
    if (prediction.mark || prediction.trace.size() < 2) return;
    const Trace& trace = prediction.trace;
    const std::size_t event = random.below(trace.size() - 1);
    const Reading& wanted = random.pick(trace[event].readings);
    const Field field = random.percent(15) ? Field::Error : wanted.field;
    const Evidence evidence{
        .expected = trace,
        .actual = trace,
        .difference = Difference{field == Field::Error ? trace.size() - 1 : event, field}};
    for (const auto& script : python::short_scripts(runtime, program, Outcome::Fail, evidence)) {
      SCOPED_TRACE(script.text);
      Trace again;
      ASSERT_NO_THROW(
          again = engine_.run(importer_.parse(script.text, "short.py").subject.program).trace);
      if (field == Field::Error) {
        EXPECT_EQ(again.back().readings.back(), trace.back().readings.back());
      } else {
        const bool by_product =
            field == Field::Grad && script.text.find("expected grad") == std::string::npos;
        EXPECT_EQ(readings_of(again, "got", by_product ? Field::RequiresGrad : field),
                  readings_of(trace, trace[event].label, field));
      }
    }
  }

  static std::vector<std::string> readings_of(const Trace& trace, const std::string& label,
                                              Field field) {
    std::vector<std::string> found;
    for (const Event& event : trace) {
      // Where no product can be made, the flag itself is read.
      const Datum* datum = event.find(
          field == Field::RequiresGrad && event.readings.size() == 1 ? Field::Grad : field);
      if (event.label == label && datum != nullptr) found.push_back(to_string(*datum));
    }
    return found;
  }

  std::string text_of(const Program& program) {
    const Prediction prediction = engine_.run(program);
    std::string text;
    for (const Event& event : prediction.trace) {
      text += event.label;
      for (const Reading& reading : event.readings) text += " " + to_string(reading);
      text += "\n";
    }
    return text;
  }

  const python::Runtime eager_{load_profile("torch")};
  const python::Runtime traced_{load_profile("torch-compile")};
  const python::Runtime scripted_{load_profile("torch-script")};
  Importer importer_{"python3"};
  Engine engine_;
};

TEST_F(PythonRoundTrip, BundledCases) {
  const std::vector<Case> cases = bundled_cases();
  for (std::size_t i = 0; i < cases.size(); ++i) {
    SCOPED_TRACE(cases[i].id);
    check(eager_, cases[i].program);
    if (i % 8 == 0) check_if_compilable(traced_, cases[i].program);
    if (i % 8 == 4) check_if_compilable(scripted_, cases[i].program);
  }
}

TEST_F(PythonRoundTrip, ShortReproducers) {
  Random random(1);
  const std::vector<Case> cases = bundled_cases();
  for (std::size_t i = 0; i < cases.size(); i += 2) {
    const python::Runtime& runtime = *random.one_of({&eager_, &traced_, &traced_, &scripted_});
    if (!runtime.profile().is_compiler() ||
        python::why_not_compilable(runtime.profile(), cases[i].program).empty())
      check_short_scripts(runtime, cases[i].program, random);
  }
}

// tests/test_import.py has a slow test that asks for 10,000.
TEST_F(PythonRoundTrip, FuzzedPrograms) {
  const char* asked = std::getenv("GRADSPEC_ROUND_TRIPS");
  const int wanted = asked != nullptr ? std::stoi(asked) : 300;
  Mutator mutator({.compiler = true});
  Mutator eager_mutator({});
  Random random(1);
  Tally tally;
  std::vector<std::string> corpus(1);
  for (int done = 0; done < wanted && !HasFailure();) {
    const std::string parent = random.pick(corpus);
    const auto child =
        (done % 10 == 0 ? mutator : eager_mutator).mutate(parent, random.pick(corpus), random);
    if (child == nullptr) continue;
    if (tally.add(child->traits)) corpus.push_back(child->bytes);
    check(eager_, child->subject.program);
    if (done++ % 10 == 0) check_if_compilable(traced_, child->subject.program);
  }
}

}  // namespace
}  // namespace gradspec::fuzz
