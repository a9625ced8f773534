#include "harness/protocol/answers.hpp"

#include <gmock/gmock.h>

#include "harness/protocol/limits.hpp"

namespace gradspec {
namespace {

using namespace std::string_literals;
using testing::HasSubstr;
using testing::ThrowsMessage;
using Table = std::vector<std::pair<std::string, std::string>>;

const std::string kEnd = R"({"label": "end", "grad": true, "error": "none"})";

auto refused_with(const std::string& words) {
  return ThrowsMessage<ProtocolError>(HasSubstr(words));
}

std::string reply_with(const std::string& events) {
  return R"({"id": 7, "trace": [)" + events + "]}";
}

TEST(Reply, ReadsEveryKindOfDatumInAnyOrder) {
  const Reply reply = parse_reply(R"({"trace": [
      {"value": -1.5, "grad": false, "label": "\u00e9", "gradient": null},
      {"label": "b", "value": {"object": "tuple"}, "length": 2},
      {"label": "c", "value": "text", "gradient": {"object": "nan"}}], "id": 7})"
                                  "\r",
                                  7);
  const Trace expected = {
      {"é", {{Field::Grad, false}, {Field::Value, -1.5}, {Field::Gradient, {}}}},
      {"b", {{Field::Value, Opaque{"tuple"}}, {Field::Length, 2.0}}},
      {"c", {{Field::Value, "text"s}, {Field::Gradient, Opaque{"nan"}}}}};
  EXPECT_FALSE(reply.outcome);
  EXPECT_EQ(reply.trace, expected);
}

TEST(Reply, AReasonIsSafeToPrint) {
  const Reply reply = parse_reply(R"({"id": 7, "unsupported": "no\u001b[2J\nway"})", 7);
  EXPECT_EQ(reply.outcome, Outcome::Unsupported);
  EXPECT_EQ(reply.reason.find('\x1b'), std::string::npos);
  EXPECT_THAT(reply.reason, testing::EndsWith("[2J\nway"));
}

TEST(Reply, ReadsWhatStandsBesideATrace) {
  const Reply reply = parse_reply(R"({"origin": {"where": "a/b.py:f", "line": 3}, "id": 7,
      "refusal": {"why": "no loops", "kind": "fullgraph"}, "internal_error": "KeyError: 1",
      "broke_graph": true, "trace": [)" +
                                      kEnd + "]}",
                                  7);
  EXPECT_EQ(reply.origin, (Origin{3, "a/b.py:f"}));
  EXPECT_EQ(reply.refusal, (Refusal{Refusal::Kind::Fullgraph, "no loops"}));
  EXPECT_EQ(reply.internal_error, "KeyError: 1");
  EXPECT_TRUE(reply.broke_graph);
}

TEST(Reply, RefusesAllElse) {
  const Table table = {
      {R"({"id": 7, "trace": [], "origin": {"line": -1}})", "\"origin\" must be"},
      {R"({"id": 7, "trace": [], "origin": {"file": "a"}})", "\"origin\" must be"},
      {R"({"id": 7, "trace": [], "broke_graph": 1})", "\"broke_graph\" must be true or false"},
      {R"({"id": 7, "trace": [], "refusal": {"why": "a"}})", "\"refusal\" must have"},
      {R"({"id": 7, "trace": [], "refusal": {"kind": "a", "why": "a"}})", "\"refusal\" must have"},
      {R"({"id": 7, "unsupported": "a", "internal_error": "b"})", "only with \"trace\""},
      {"", "not a JSON object"},
      {"7", "not a JSON object"},
      {"[]", "not a JSON object"},
      {reply_with(kEnd) + "x", "not a JSON object"},
      {reply_with(kEnd) + "\0x"s, "not a JSON object"},
      {reply_with(kEnd) + reply_with(kEnd), "not a JSON object"},
      {reply_with("{\"label\": \"\xff\"}"), "not a JSON object"},
      {reply_with(R"({"label": "a", "value": NaN})"), "not a JSON object"},
      {R"({"trace": []})", "\"id\" is missing"},
      {R"({"id": "7", "trace": []})", "an integer"},
      {R"({"id": 7, "id": 7, "trace": []})", "twice"},
      {R"({"id": 8, "trace": []})", "answered request 8 when request 7 was due"},
      {R"({"id": 7})", "it needs \"trace\""},
      {R"({"id": 7, "traces": []})", "did you mean 'trace'"},
      {R"({"id": 7, "error": "x", "trace": []})", "more than one answer"},
      {R"({"id": 7, "unsupported": " "})", "a reason must be"},
      {R"({"id": 7, "unsupported": true})", "a reason must be"},
      {R"({"id": 7, "trace": {}})", "a list of objects"},
      {reply_with("null"), "a list of objects"},
      {reply_with(R"({"grad": true})"), "no \"label\""},
      {reply_with(R"({"label": 1})"), "\"label\" must be a string"},
      {reply_with(R"({"label": "a", "grads": true})"), "did you mean 'grad'"},
      {reply_with(R"({"label": "a", "grad": true, "grad": false})"), "\"grad\" twice"},
      {reply_with(R"({"label": "a", "grad": 1})"), "\"grad\" must be true or false"},
      {reply_with(R"({"label": "a", "grad": null})"), "\"grad\" must be true or false"},
      {reply_with(R"({"label": "end", "error": null})"), "\"error\" must be a string"},
      {reply_with(R"({"label": "a", "gradient": {"object": "tuple"}})"), "must be a number"},
      {reply_with(R"({"label": "a", "value": [1]})"), "\"value\" must be"},
      {reply_with(R"({"label": "a", "value": {}})"), "\"value\" must be"},
      {reply_with(R"({"label": "a", "value": {"object": {"object": "x"}}})"), "\"value\" must be"},
  };
  for (const auto& row : table) {
    EXPECT_THAT([&] { parse_reply(row.first, 7); }, refused_with(row.second)) << row.first;
  }
}

TEST(Reply, ATraceHasALimit) {
  std::string events = kEnd;
  for (std::size_t i = 0; i < kMaxTraceEvents; ++i) events += R"(,{"label":""})";
  EXPECT_THAT([&] { parse_reply(reply_with(events), 7); }, refused_with("over 100000 events"));
}

TEST(Trace, MustFitItsProgram) {
  const FieldSet inference = FieldSet().set(index_of(Field::Inference));
  const Statement a = {.op = Op::Probe, .name = "a"};
  const Statement reading_a = {.op = Op::Probe, .name = "a", .reads = inference};
  const Statement b = {.op = Op::Probe, .name = "b", .reads = inference};
  Program program = {
      {reading_a, {.op = Op::Try, .handlers = {{"Exception", {b}}}, .finally = {a}}}};
  const auto check = [&](const std::string& events) {
    validate_trace(parse_reply(reply_with(events), 7).trace, program);
  };
  check(R"({"label": "a", "grad": true}, {"label": "b", "grad": true, "inference": true},)" + kEnd);

  const Table table = {
      {"", "last event is not 'end'"},
      {kEnd + R"(, {"label": "a", "grad": true})", "last event is not 'end'"},
      {kEnd + "," + kEnd, "no such probe"},
      {R"({"label": "c", "grad": true},)" + kEnd, "no such probe"},
      {R"({"label": "a"},)" + kEnd, "left \"grad\" out of the event 'a'"},
      {R"({"label": "b", "grad": true},)" + kEnd, "left \"inference\" out of the event 'b'"},
      {R"({"label": "a", "grad": true, "error": "none"},)" + kEnd, "only 'end' has one"},
      {R"({"label": "end", "grad": true})", "left \"error\" out"},
      {R"({"label": "end", "error": "none"})", "left \"grad\" out"},
  };
  for (const auto& row : table) {
    EXPECT_THAT([&] { check(row.first); }, refused_with(row.second)) << row.first;
  }
  program.end_reads = inference;
  EXPECT_THAT([&] { check(kEnd); }, refused_with("left \"inference\" out of the event 'end'"));
}

// A later key replaces an earlier one.
std::string handshake_with(const std::string& members) {
  return R"({"protocol": 1, "name": "toy", "version": "2.10", "takes": "programs",
             "features": ["no_grad"], )" +
         members + "}";
}

TEST(Handshake, IsRead) {
  const Handshake handshake =
      parse_handshake(handshake_with(R"("lacks": {"threads": "one core"}, "supervises": true)"));
  EXPECT_EQ(handshake.identity.name, "toy");
  EXPECT_EQ(handshake.identity.version, "2.10");
  EXPECT_FALSE(handshake.takes_source);
  EXPECT_THAT(names_of(handshake.features), testing::ElementsAre("core", "no_grad"));
  EXPECT_EQ(handshake.lacks.at("threads"), "one core");
  EXPECT_TRUE(handshake.supervises);
}

TEST(Handshake, AWholeBringsItsPartsAndAPartOnlyItsWhole) {
  const auto features = [](const std::string& members) {
    return names_of(parse_handshake(handshake_with(members)).features);
  };
  EXPECT_THAT(features(R"("features": ["in_place"])"),
              testing::ElementsAre("core", "in_place", "add_in_place", "mul_in_place"));
  EXPECT_THAT(features(R"("features": ["add_in_place"])"),
              testing::ElementsAre("core", "in_place", "add_in_place"));
  EXPECT_THAT(features(R"("features": ["in_place"], "lacks": {"mul_in_place": "no"})"),
              testing::ElementsAre("core", "in_place", "add_in_place"));
}

TEST(Handshake, SaysWhatIsWrong) {
  const Table table = {
      {R"("protocol": 2, "new": 1)", "speaks protocol 2"},
      {R"("version": 2.1)", "\"version\" must be a string"},
      {R"("name": "")", "\"name\" is empty"},
      {R"("takes": "program")", "\"programs\" or \"source\""},
      {R"("features": ["nograd"])", "did you mean 'no_grad'"},
      {R"("features": [1])", "a list of names"},
      {R"("lacks": {"no_grad": "x"})", "both has and lacks"},
      {R"("features": ["clone"], "lacks": {"tensors": "x"})", "has its part 'clone'"},
      {R"("supervise": true)", "did you mean 'supervises'"},
      {R"("name": )" + std::string(20000, '[') + std::string(20000, ']'), "must be a string"},
      {R"("name": )" + std::string(70000, '['), "over 64 KiB"},
  };
  for (const auto& row : table) {
    EXPECT_THAT([&] { parse_handshake(handshake_with(row.first)); }, refused_with(row.second));
  }
  EXPECT_THAT([] { parse_handshake(R"({"protocol": 1})"); }, refused_with("\"name\" is missing"));
}

}  // namespace
}  // namespace gradspec
