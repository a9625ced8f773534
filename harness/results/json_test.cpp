#include "harness/results/json.hpp"

#include <gmock/gmock.h>

#include <limits>
#include <random>

#include "harness/results/samples.hpp"

namespace gradspec {
namespace {

using enum Outcome;
using namespace samples;
using testing::HasSubstr;

RunResults full_run() {
  RunResults results =
      run({result("a", Pass), known(result("b", Fail)), result("c", Crash, "x\ny")});
  results.cases[1].evidence->actual.push_back({"é\"",
                                               {{Field::Value, Opaque{"tuple"}},
                                                {Field::Gradient, std::monostate{}},
                                                {Field::Length, 0.1},
                                                {Field::Doc, std::string("null")}}});
  results.groups = {{"generator.resume", Level::Observed, {"b"}}};
  results.stale = {"a passes"};
  results.strict = results.require_all = results.interrupted = true;
  return results;
}

std::string error_of(const std::string& text) {
  try {
    parse_results(text, "r.json");
  } catch (const InputError& error) {
    return error.what();
  }
  return "no error";
}

std::string with_cases(const std::string& cases) {
  return R"({"format": 1, "kind": "run", "implementation": {"name": "a", "version": "1"}, "cases": [)"
         "\n" +
         cases + "]}";
}

TEST(Json, ReadsBackARun) {
  const std::string text = to_json_text(full_run());
  const auto read = std::get<RunResults>(parse_results(text, "r.json"));
  EXPECT_EQ(to_json_text(read), text);
  EXPECT_EQ(read.cases[1].evidence->actual, full_run().cases[1].evidence->actual);
  EXPECT_EQ(read.cases[1].known->link, "https://example.org/1");
  EXPECT_TRUE(read.strict && read.require_all && read.interrupted);
}

TEST(Json, ReadsBackANightAndAFinding) {
  FuzzResults results = night({finding("a")});
  results.seed = std::numeric_limits<std::uint64_t>::max();
  results.fixed = {finding("b")};
  results.fixed[0].reproducer.reset();
  const std::string text = to_json_text(results);
  const auto read = std::get<FuzzResults>(parse_results(text, "r.json"));
  EXPECT_EQ(to_json_text(read), text);
  EXPECT_EQ(read.seed, results.seed);
  EXPECT_THAT(text, HasSubstr("\"reproducer\": null"));
  EXPECT_EQ(to_json_text(parse_finding(to_json_text(finding("a")), "f.json")),
            to_json_text(finding("a")));
}

TEST(Json, NeedsOnlyTheFixedFieldsAndIgnoresOthers) {
  const auto read = std::get<RunResults>(parse_results(
      with_cases(
          R"({"id": "a", "outcome": "fail", "known": true, "clauses": ["x"], "later": [{}]})"),
      "r.json"));
  EXPECT_TRUE(read.cases.at(0).known);
  const auto fuzz = std::get<FuzzResults>(parse_results(
      R"({"format": 1, "kind": "fuzz", "implementation": {"name": "a", "version": "1"}, "programs": 7,
          "seconds": 1, "findings": [{"id": "f", "clause": "x", "new": true, "known": false,
          "statements": 2, "found_after_s": 0, "case": "f.yaml", "reproducer": null}]})",
      "r.json"));
  EXPECT_EQ(fuzz.findings.at(0).evidence.clause, "x");
  EXPECT_EQ(exit_code(fuzz), 1);
}

TEST(Json, WritesBytesThatAreNotTextAndNumbersThatAreNotFinite) {
  RunResults results = run({result("a", Fail, "bad \xff byte")});
  results.cases[0].evidence->actual = {
      {"p", {{Field::Value, std::numeric_limits<double>::infinity()}}}};
  const auto read = std::get<RunResults>(parse_results(to_json_text(results), "r.json"));
  EXPECT_EQ(read.cases[0].reason, "bad \uFFFD byte");
  EXPECT_EQ(read.cases[0].evidence->actual[0].readings[0].datum, Datum(Opaque{"inf"}));
}

TEST(Json, LocatesAWrongValue) {
  EXPECT_EQ(error_of(with_cases(R"({"id": "é", "outcome": "pas"})")),
            "r.json:2:24: cases[0].outcome: unknown outcome 'pas'; did you mean 'pass'?");
  EXPECT_EQ(error_of(with_cases(R"({"n": [1,2], "id": 3})")),
            "r.json:2:20: cases[0].id: expected text, found 3");
  EXPECT_EQ(error_of(with_cases(R"(  {"id": "a"})")), "r.json:2:3: cases[0]: 'outcome' is missing");
  EXPECT_EQ(error_of(with_cases(R"({"id": "a", "id": "b"})")), "r.json:2:13: duplicate key 'id'");
}

TEST(Json, NamesWhatIsWrongWithAFile) {
  EXPECT_THAT(error_of(" \n"), HasSubstr("empty"));
  EXPECT_THAT(error_of("- id: a\n"), HasSubstr("not a result file"));
  EXPECT_THAT(error_of("[]"), HasSubstr("not a result file"));
  EXPECT_THAT(error_of(R"({"format": 2})"), HasSubstr("later format"));
  EXPECT_THAT(error_of(R"({"format": 1, "kind": "bench"})"),
              HasSubstr("kind of result file 'bench'"));
  EXPECT_THAT(error_of("{“format”: 1}"), HasSubstr("curly quotes"));
  EXPECT_THAT(error_of(with_cases("") + "x"), HasSubstr("not valid JSON"));
  EXPECT_THAT(error_of(std::string(100000, '[')), HasSubstr("levels deep"));
  const std::string once = R"({"id": "a", "outcome": "pass"})";
  EXPECT_THAT(error_of(with_cases(once + "," + once)), HasSubstr("'a' is there twice"));
}

TEST(Json, SaysThatAFileIsCutShortWhereverItIsCut) {
  const std::string text = to_json_text(full_run());
  for (std::size_t size = 1; size + 1 < text.size(); ++size) {
    ASSERT_THAT(error_of(text.substr(0, size)), HasSubstr("cut short")) << text.substr(0, size);
  }
}

TEST(Json, ADamagedFileIsReadOrRefusedWithItsName) {
  const std::string text = to_json_text(full_run());
  const std::string_view bytes = "\"{}[],:-0e9 \\\xff";
  std::mt19937 random(1);
  for (int round = 0; round < 2000; ++round) {
    std::string damaged = text;
    damaged[random() % text.size()] = bytes[random() % bytes.size()];
    ASSERT_THAT(error_of(damaged), testing::AnyOf("no error", testing::StartsWith("r.json:")));
  }
}

}  // namespace
}  // namespace gradspec
