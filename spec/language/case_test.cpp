#include "spec/language/case.hpp"

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "spec/language/limits.hpp"
#include "spec/language/needs.hpp"
#include "spec/language/print.hpp"
#include "spec/language/walk.hpp"

namespace gradspec {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::StartsWith;

std::vector<Case> read(const std::string& text) { return parse_cases(text, "f"); }

std::string refusal(const std::string& text) {
  try {
    read(text);
  } catch (const InputError& error) {
    return error.what();
  }
  return "accepted";
}

struct Wrong {
  std::string text;
  std::string place;
  std::string words;
};

void expect_refused(const std::string& start, const std::vector<Wrong>& table) {
  for (const auto& [text, place, words] : table) {
    EXPECT_THAT(refusal(start + text), AllOf(StartsWith("f:" + place + ": "), HasSubstr(words)))
        << text;
  }
}

TEST(Reader, RefusesAMalformedStatementAtItsPlace) {
  expect_refused("- id: a\n  program:\n",
                 {
                     {"  - prob: a", "3:5", "did you mean 'probe'?"},
                     {"  - probe", "3:5", "needs a value"},
                     {"  - {probe: a, valeu: 1}", "3:16", "did you mean 'value'?"},
                     {"  - {probe: a, value: [1]}", "3:23", "not a list"},
                     {"  - {probe: a, read: [infernce]}", "3:23", "did you mean 'inference'?"},
                     {"  - {with: nograd(), body: []}", "3:12", "did you mean 'no_grad()'?"},
                     {"  - with: no_grad()", "3:5", "'body'"},
                     {"  - raise: ValueErorr", "3:12", "did you mean 'ValueError'?"},
                     {"  - set_grad_enabled: 1", "3:23", "true"},
                     {"  - add: [1]", "3:10", "takes two values"},
                     {"  - probe: a\n    raise: ValueError", "4:5", "two statements"},
                     {"  - probe: a\n  - value: 1", "4:5", "  - probe: a\n    value: 1"},
                     {"    [probe: a, value: 1]", "3:16", "[{probe: a, value: 1}]"},
                     {"  - yield:\n      as: x", "4:7", "  - yield:\n    as: x"},
                 });
}

TEST(Reader, TakesGuardsAsPythonSpellsThem) {
  constexpr const char* kText = R"(
- id: a
  program:
    - with: {0}no_grad()
      body: [make: {0}set_grad_enabled(mode=False)]
    - def: f
      decorators: [{0}inference_mode(), {0}compile(fullgraph=True)]
      body: []
)";
  const auto printed = [&](const std::string& module) {
    return print_case(read(fmt::format(kText, module)).at(0));
  };
  EXPECT_EQ(printed("torch."), printed(""));
  EXPECT_EQ(printed("torch.autograd.grad_mode."), printed(""));
}

TEST(Reader, SaysWhatToWriteInsteadOfPython) {
  expect_refused(
      "- id: a\n  program:\n  - {tensor: 1, as: x}\n",
      {
          {"  - {probe: p, value: x.grad}", "4:5", "'value: x', and expect the field 'gradient'"},
          {"  - {probe: p, value: x.requires_grad}", "4:5", "the field 'requires_grad'"},
          {"  - {probe: p, value: x.__name__}", "4:5", "the field 'name'"},
          {"  - mul: [x.grad, 2]", "4:5", "put '- {gradient_of: x, as: t}' before"},
          {"  - clone: x.detach()", "4:5", "put '- {detach: x, as: t}' before"},
          {"  - {probe: p, value: x * 2}", "4:5", "cannot be an expression"},
          {"  - {probe: p, value: None}", "4:5", "write null"},
          {"  - {probe: p, value: f(x)}", "4:5", "put '- {call: f, as: t}' before"},
          {"  - call: f()", "4:5", "write 'call: f'"},
          {"  - add: [{mul: [x, 2]}, 1]", "4:12", "put '- {mul: …, as: t}' before"},
          {"  - {with: torch.no_grad, body: []}", "4:5", "write 'no_grad()'"},
          {"  - {with: torch.nograd(), body: []}", "4:12", "did you mean 'no_grad()'?"},
          {"  - {def: f, decorators: [torch.compile], body: []}", "4:5", "write 'compile'"},
          {"  - with torch.no_grad():", "4:5", "write 'with: no_grad()'"},
          {"  - raise ValueError", "4:5", "write 'raise: …'"},
          {"  - y = x * 2", "4:5", "looks like Python"},
      });
}

TEST(Reader, RefusesAWrongExpectationAtItsPlace) {
  expect_refused("- id: a\n  program: [probe: here]\n  expect:\n",
                 {
                     {"  - heer", "4:5", "did you mean 'here'?"},
                     {"  - here: {gard: true}", "4:12", "did you mean 'grad'?"},
                     {"  - here: {value: 1}", "4:12", "give its probe a 'value'"},
                     {"  - here: {error: none}", "4:12", "only 'end'"},
                     {"  - end: {error: no_grap}", "4:18", "did you mean 'no_graph'?"},
                     {"  - end\n  - here", "5:5", "always the last"},
                 });
}

TEST(Reader, AddsTheEndThatIsAlwaysJudged) {
  const Case each = read("- {id: a, program: [probe: p], expect: [p]}").at(0);
  const Event end{"end", {{Field::Grad, true}, {Field::Error, std::string("none")}}};
  EXPECT_EQ(each.expect, (Trace{{"p"}, end}));
}

TEST(Reader, AProbeReadsInferenceOnlyWhereItIsJudged) {
  const auto reads = [](const std::string& rest) -> bool {
    const Case each = read("- {id: a, program: [probe: p" + rest + "}").at(0);
    return each.program.body[0].reads[index_of(Field::Inference)];
  };
  EXPECT_FALSE(reads("]"));
  EXPECT_TRUE(reads(", make: inference_mode()]"));
  EXPECT_FALSE(reads(", make: inference_mode()], expect: [p: {grad: true}]"));
  EXPECT_TRUE(reads("], expect: [p: {inference: false}]"));
}

TEST(Validation, RefusesAnInvalidProgramAtItsStatement) {
  expect_refused(
      "- id: a\n  program:\n  - {def: rows, body: [{tensor: 1, as: local}]}\n",
      {
          {"  - call: row", "4:5", "did you mean 'rows'?"},
          {"  - clone: local", "4:5", "nothing binds the name 'local'"},
          {"  - {probe: a, value: hello}", "4:5", "{text: hello}"},
          {"  - probe: end", "4:5", "'end' is taken"},
          {"  - yield", "4:5", "belongs in the body of a 'def'"},
          {"  - call_wrapped", "4:5", "belongs in the body of a 'decorator'"},
          {"  - {def: f, body: [pause]}", "4:21", "'async: true'"},
          {"  - {def: f, body: [thread: [return]]}", "4:30", "cannot cross a thread"},
          {"  - {def: f, params: [a, a], body: []}", "4:5", "listed twice"},
          {"  - {def: f, params: [a, b], defaults: {a: 1}, body: []}", "4:5", "'b' follows"},
          {"  - {function: F, methods: []}", "4:5", "needs the method 'forward'"},
          {"  - {decorator: d, module: m, body: [call: rows]}", "4:38", "nothing binds"},
      });
}

TEST(Validation, AllowsNestingUpToEachLimit) {
  const auto nested = [](const std::string& open, int depth) {
    std::string text = "[probe: p]";
    for (int i = 0; i < depth; ++i) text = "[{" + open + text.append("}]");
    return refusal("- {id: a, program: " + text + "}");
  };
  for (const auto& [open, limit] : {std::pair("with: no_grad(), body: ", kMaxPythonBlocks),
                                    {"def: f, body: ", kMaxNesting},
                                    {"try: [], finally: ", kMaxNestedFinally}}) {
    EXPECT_EQ(nested(open, limit), "accepted");
    EXPECT_THAT(nested(open, limit + 1), HasSubstr("limit of " + std::to_string(limit)));
  }
}

TEST(Matrix, GivesEachCombinationAnIdAndSplicesLists) {
  const std::vector<Case> cases = read(R"(
- id: a
  matrix:
    - {off: {guard: no_grad()}, on: {guard: enable_grad()}}
    - {none: {steps: []}, two: {steps: [probe: p, probe: q]}}
  program: [{with: $guard, body: [$steps, probe: "$steps"]}]
)");
  std::vector<std::string> ids;
  for (const Case& each : cases) ids.push_back(each.id);
  ASSERT_THAT(ids, ElementsAre("a.off.none", "a.off.two", "a.on.none", "a.on.two"));
  const Statement& with = cases[3].program.body[0];
  EXPECT_EQ(with.guard.kind, Wrapper::Kind::EnableGrad);
  ASSERT_EQ(with.body.size(), 3);
  EXPECT_EQ(with.body[2].name, "$steps");
}

TEST(Matrix, RefusesAWrongOneAtItsPlace) {
  const std::string axis = "\n  - {a: , b: , c: , d: , e: , f: }";
  expect_refused("- id: a\n  program: [probe: $label]\n  matrix:",
                 {
                     {" {}", "3:11", "no variant"},
                     {" {x: {labl: p}}", "2:20", "in the variant 'x'"},
                     {" {x: {label: $label}}", "3:23", "stands for itself"},
                     {axis + axis + axis + axis, "7:5", "limit of 1000 cases"},
                 });
}

TEST(Printer, EveryBundledCaseReadsBackAsItself) {
  const std::vector<Case> cases = read_cases({"cases"});
  ASSERT_GT(cases.size(), 400);
  for (const Case& each : cases) {
    const std::string text = print_case(each);
    const Case again = read(text).at(0);
    ASSERT_EQ(print_case(again), text);
    ASSERT_EQ(again.expect, each.expect) << text;
    ASSERT_EQ(again.clauses, each.clauses) << text;
    ASSERT_EQ(features_of(again.program), features_of(each.program)) << text;
    ASSERT_EQ(count_statements(again.program.body), count_statements(each.program.body)) << text;
  }
}

TEST(Printer, AProbeThatIsNeverExpectedKeepsWhatItReads) {
  const std::string text =
      "- id: a\n  program: [{def: f, body: [{probe: p, read: [inference]}]}]\n  expect: []";
  const Case again = parse_cases(print_case(parse_cases(text, "f").at(0)), "f").at(0);
  EXPECT_TRUE(again.program.body.at(0).body.at(0).reads[index_of(Field::Inference)]);
}

TEST(Printer, TextThatLooksLikeYamlStaysText) {
  for (const std::string text :
       {"on", "2.10", "null", "true", "a: b", "#", "$x", "- a", "a\nb", "é'\""}) {
    const std::string word = yaml::quote(text);
    const Case first = read(fmt::format("- {{id: {0}, program: [{{def: {0}, doc: {0}, body: []}},"
                                        " {{probe: {0}, value: {0}}}]}}",
                                        word))
                           .at(0);
    const Case again = read(print_case(first)).at(0);
    EXPECT_EQ(again.id, text);
    EXPECT_EQ(again.program.body[0].doc, text);
    EXPECT_EQ(again.program.body[1].name, text);
    EXPECT_EQ(again.program.body[1].value.value_or(Operand{}).text, text);
  }
}

}  // namespace
}  // namespace gradspec
