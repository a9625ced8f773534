#include "spec/input/yaml.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <gmock/gmock.h>

#include <boost/locale/encoding_utf.hpp>
#include <random>

namespace gradspec::yaml {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::StartsWith;

std::string show(const Node& node) {
  std::vector<std::string> parts;
  for (const Node& item : node.items) parts.push_back(show(item));
  for (const Entry& entry : node.entries) {
    parts.push_back(show(entry.key) + "=" + show(entry.value));
  }
  if (node.kind == Node::Kind::List) return fmt::format("[{}]", fmt::join(parts, "|"));
  if (node.kind == Node::Kind::Map) return fmt::format("{{{}}}", fmt::join(parts, "|"));
  return node.quoted ? "<" + node.scalar + ">" : node.scalar;
}

// The documents, or the error.
std::string read(const std::string& text) {
  try {
    std::vector<std::string> documents;
    for (const Node& document : parse(text, "f")) documents.push_back(show(document));
    return fmt::format("{}", fmt::join(documents, " "));
  } catch (const InputError& error) {
    return error.what();
  }
}

Node value(const std::string& text) { return *parse("key: " + text, "f").at(0).find("key"); }

std::string repeat(const std::string& text, std::size_t times) {
  std::string result;
  while (times-- > 0) result += text;
  return result;
}

using Table = std::vector<std::pair<std::string, std::string>>;

TEST(Yaml, ReadsFilesAsPeopleSaveThem) {
  for (const char* text : {
           "- call: é\n  as: g\n- yield:\n",
           "- call: é\n  as: g\n- yield:",
           "\xEF\xBB\xBF- call: é\r\n  as: g\r\n- yield:\r\n",
           "- call: é\r  as: g\r- yield:\r",
           "# it's [one\n%YAML 1.2\n---\n- call: é # “why\n\n    # note: x\n  as: g\n- "
           "yield:\n...\n",
           "---\n---\n  - call: é\n    as: g\n  -\n    yield:\n---\n",
           "- call:\té\t\n\t\n\t# note\n  as: g\t# note\n- yield:\t\n",
           "- call:\n    é\n  as : g\n- ? yield\n",
           "[{call: é, as: g}, yield:]",
           "--- [{call: é, as: g}, {yield:},]",
           "[\n\t{call: é,\n\t as: g}, # note\n\t{yield: }\n]\n",
           "- {call: é, as: g}\n- {yield}",
       }) {
    EXPECT_EQ(read(text), "[{call=é|as=g}|{yield=}]") << text;
  }
}

TEST(Yaml, ReadsWhatWasMeant) {
  for (const auto& [text, tree] : Table{
           {"", ""},
           {"a: 1\n---\nb: 2\n...\nc: 3", "{a=1} {b=2} {c=3}"},
           {"[yield:, probe: a]", "[{yield=}|{probe=a}]"},
           {"[null, ~, NULL, 'null', &a null, *a]", "[null|~|NULL|<null>|null|null]"},
           {"a:\nnull: null", "{a=|null=null}"},
           {"[why?, http://x/y?z#w, 'a[:]', a:b]", "[why?|http://x/y?z#w|<a[:]>|a:b]"},
           {R"({"a":1,"b":["c"]})", "{<a>=1|<b>=[<c>]}"},
           {R"(["\ud83d\ude00\_\N", "\\_\"", 'it''s'])", "[<😀\u00A0\u0085>|<\\_\">|<it's>]"},
           {"a: |\n  b: \"[\n\n  \t“c”,\nd: >-\n  e\n  f\n", "{a=<b: \"[\n\n\t“c”,\n>|d=<e f>}"},
           {"- a: one, [two\n    'three - x\n    - y\n  b: c",
            "[{a=one, [two 'three - x - y|b=c}]"},
           {"a: \"one\n  two\"", "{a=<one two>}"},
           {"a: “Off” isn’t the default", "{a=“Off” isn’t the default}"},
           {"a:\n- b:\n  - c\n  d: e\n- - f\n  - g\nh: i", "{a=[{b=[c]|d=e}|[f|g]]|h=i}"},
           {"a: &x\n  b: c\nd: !!str 1\ne:\n  &y\n  - f", "{a={b=c}|d=<1>|e=[f]}"},
           {"- &a {x: 1, y: 2}\n- {<<: *a, y: 3}", "[{x=1|y=2}|{x=1|y=3}]"},
           {"{x: 0, <<: [{x: 1, y: 1}, {y: 2, z: 2}], '<': 1}", "{x=0|y=1|z=2|<<>=1}"},
       }) {
    EXPECT_EQ(read(text), tree) << text;
  }
}

TEST(Yaml, EndsBlocksOfTextAsYamlSays) {
  for (const auto& [text, scalar] : Table{
           {">+\n  a\n  b\n\nc: d", "a b\n\n"},
           {">+\n  a\n\n \n\n # note\nc: d", "a\n\n\n\n"},
           {">+\n  a\n\n", "a\n\n"},
           {">+\n  a\nc: d", "a\n"},
           {">+\n  a\n   b\n\nc: d", "a\n b\n\n"},
           {">1+\n  a\n b\n\nc: d", " a\nb\n\n"},
           {">+\n\nc: d", "\n"},
           {">\n  a\n\n\nc: d", "a\n"},
           {"|+\n  a\n\nc: d", "a\n\n"},
           {"|\n  a", "a"},
           {"|+\n  a", "a"},
           {">\n  a\n  b", "a b"},
           {">+\n  a", "a"},
           {"|\n  a\n", "a\n"},
           {"|\n  a\n# note", "a\n"},
       }) {
    EXPECT_EQ(value(text).text("x"), scalar) << text;
  }
}

TEST(Yaml, ReadsTagsInEverySpelling) {
  for (const auto& [text, tree] : Table{
           {"[! 12, ! null, ! a?, !!int '12']", "[<12>|<null>|<a?>|12]"},
           {"a: ! 12", "{a=<12>}"},
           {"[!<tag:yaml.org,2002:str> 1, !<tag:yaml.org,2002:int> '2']", "[<1>|2]"},
           {"a: !<tag:yaml.org,2002:seq> [b]", "{a=[b]}"},
           {"%TAG !y! tag:yaml.org,2002:\n---\na: !y!str true", "{a=<true>}"},
       }) {
    EXPECT_EQ(read(text), tree) << text;
  }
  EXPECT_THAT(read("a: !<tag:example.org,2000:x> [b]"), StartsWith("f:1:4: unknown tag"));
}

TEST(Yaml, NamesTheCauseAndThePlace) {
  for (const auto& [text, message] : Table{
           {"a:\n\tb: c", "f:2:1: a tab"},
           {"- a: b\n  \tc: d", "f:2:3: a tab"},
           {"- a: b\n\tc: d", "f:2:1: a tab"},
           {"-\ta: b", "f:1:2: a tab"},
           {"a: 1\n'a': 2", "f:2:1: duplicate key 'a', first on line 1"},
           {"é: “b”", "f:1:4: curly quotes"},
           {"[‘a, b’]", "f:1:2: curly quotes"},
           {"a:\n\u00A0\u00A0b: c", "f:2:1: a no-break space"},
           {"a: 1\nb: caf\xE9", "f:2:7: byte 0xE9 is not valid UTF-8"},
           {"a: 1\njunk", "f:2:1: unexpected text 'junk'"},
           {"- a\njunk\n", "f:2:1: unexpected text 'junk'"},
           {"a:\njunk\n", "f:2:1: unexpected text 'junk'"},
           {"[a] junk", "f:1:5: unexpected text 'junk'"},
           {"[a]\n[b]", "f:2:1: unexpected text '[b]'"},
           {"a: 'b' c", "f:1:8: unexpected text 'c'"},
           {"  - a\n- b", "f:2:1: unexpected text '- b'; check the indentation"},
           {"a:\n    b: 1\n  c: 2", "f:3:3: the indentation"},
           {"- a\nb: c", "f:2:1: unexpected text 'b: c'"},
           {"a: |\n  b\n \tc", "f:3:2: a tab"},
           {",", "f:1:1: stray comma"},
           {"- {a: b},\n- c", "f:1:9: stray comma"},
           {"[a,, b]", "f:1:4: stray comma"},
           {"[a: b\n c: d]", "f:2:3: expected a comma"},
           {"a: [b\n", "f:1:4: this '[' is not closed"},
           {"a: [{b]", "f:1:5: this '{' is not closed"},
           {"a: ]", "f:1:4: this ']' closes nothing"},
           {"a: \"b\n", "f:1:4: this quote is not closed"},
           {"a: \"b\nc: \"d\"", "f:1:4: this quote is not closed"},
           {"a: b: c", "f:1:5: a value cannot hold ': '"},
           {"a: `b`", "f:1:4: text that starts with this sign"},
           {"a: !b c", "f:1:4: unknown tag '!b'"},
           {"a: *b", "f:1:4: this alias names no anchor"},
           {"&a [*a]", "f:1:5: recursive alias"},
           {"- &a &a &a &a &a b", "f:1:6: invalid YAML: cannot assign multiple anchors"},
           {"a: - b", "f:1:4: `- ` must start a line"},
           {"<<: a", "f:1:1: '<<' must merge a map"},
           {"[a]: b", "f:1:1: a key must be text"},
           {"- call\n    as: g", "f:2:5: the item above needs a colon"},
       }) {
    EXPECT_THAT(read(text), StartsWith(message)) << text;
  }
}

TEST(Yaml, CorrectsALineThatIsIndentedUnderAValue) {
  for (const std::string written : {"f", "'f'", "f # note", "[f]", "f\n"}) {
    const std::string message = read("program:\n  - call: " + written + "\n      as: g\n");
    EXPECT_THAT(message, HasSubstr(":7: this line is indented under the value above it"));
    EXPECT_THAT(message, testing::EndsWith("after 4 spaces:\n    as: g"));
  }
}

TEST(Yaml, PositionsCountTheCharactersThatWereWritten) {
  const Node root = parse("- [é:, null, b]\n-\n\n- c:\n\n  d: e", "f").at(0);
  EXPECT_EQ(to_string(root.items[0].items[1].location()), "f:1:8");
  EXPECT_EQ(to_string(root.items[0].items[2].location()), "f:1:14");
  EXPECT_EQ(to_string(root.items[1].location()), "f:2:1");
  EXPECT_EQ(to_string(root.items[2].find("c")->location()), "f:4:3");
  EXPECT_EQ(to_string(root.items[2].find("d")->location()), "f:6:6");
  EXPECT_TRUE(root.items[0].flow);
  EXPECT_FALSE(root.items[2].flow);
}

TEST(Yaml, NestsUpToTheLimit) {
  const std::string deepest = repeat("[", kMaxDepth) + "a" + repeat("]", kMaxDepth);
  EXPECT_EQ(read(deepest), deepest);
  EXPECT_EQ(read(repeat("- ", kMaxDepth) + "a"), deepest);
  const std::string half = repeat("[", 200) + "*a" + repeat("]", 200);
  for (const std::string& text :
       {"- " + deepest, repeat("[", 100'000), repeat("- ", 100'000), repeat("{a: ", 100'000),
        "- &a x\n- &a " + std::string(200, '[') + std::string(200, ']') + "\n- " + half}) {
    EXPECT_THAT(read(text), HasSubstr("nested deeper than the limit"));
  }
}

TEST(Yaml, RefusesAliasBombs) {
  std::string bomb = "- &a0 x\n";
  for (int i = 0; i < 30; ++i) bomb += fmt::format("- &a{} [*a{}, *a{}]\n", i + 1, i, i);
  EXPECT_THAT(read(bomb), HasSubstr("aliases expand to more than the limit"));
  const std::string wide = "- &a " + repeat("x", 100'000) + repeat("\n- *a", 100'000);
  EXPECT_THAT([&] { for_each_item(wide, "f", "items", [](const Node&) {}); },
              testing::ThrowsMessage<InputError>(HasSubstr("aliases copy more than the limit")));
}

TEST(Yaml, RefusesTooManyValues) {
  EXPECT_THAT(read("[" + repeat("a,", kMaxBracketTokens)), StartsWith("f:1:1: these brackets"));
  EXPECT_THAT(read(repeat("&a ", kMaxBracketTokens + 1)), StartsWith("f:1:1: these brackets, or"));
  EXPECT_THAT(read(repeat("-\n", kMaxValues)), HasSubstr("values in one item or file"));
}

TEST(Yaml, VisitsItemsAcrossDocumentsWithTheirAnchors) {
  std::vector<std::string> seen;
  const auto visit = [&](const Node& item) { seen.push_back(show(item)); };
  for_each_item("- &a {b: &c [d]}\n- *c\n- {<<: *a}\n---\n---\n[e]", "f", "cases", visit);
  EXPECT_THAT(seen, ElementsAre("{b=[d]}", "[d]", "{b=[d]}", "e"));
  EXPECT_THAT([&] { for_each_item("id: a", "f", "cases", visit); },
              testing::ThrowsMessage<InputError>(StartsWith("f:1:1: expected a list of cases")));
}

TEST(YamlNode, ReadsScalarsOnlyAsAsked) {
  EXPECT_EQ(value("2.10").text("x"), "2.10");
  EXPECT_EQ(value("null").text("x"), "null");
  EXPECT_TRUE(value("True").boolean("x"));
  EXPECT_EQ(value("010").integer("x", 0, 10), 10);
  EXPECT_EQ(value("0x1fF").number("x"), 511);
  EXPECT_EQ(value("0o17").number("x"), 15);
  EXPECT_EQ(value("0x1fF").text("x"), "0x1fF");
  EXPECT_EQ(value("+1.5e1").number("x"), 15);
  for (const char* text : {"on", "yes", "'true'", "1"}) EXPECT_FALSE(value(text).as_boolean());
  for (const char* text :
       {"inf", "nan", "1e999", "0x", "-0x1", "0o8", "0x-1", "'1'", "+-1", "1 2", ""}) {
    EXPECT_FALSE(value(text).as_number()) << text;
  }
  EXPECT_FALSE(value("'null'").is_null());
  EXPECT_TRUE(value("~").list("x").empty());
  EXPECT_THROW(value("1.5").integer("x", 0, 10), InputError);
  EXPECT_THROW(value("11").integer("x", 0, 10), InputError);
  EXPECT_THROW(value("[]").map("x"), InputError);
  EXPECT_THROW(value("{a: b}").require("c", "x"), InputError);
  EXPECT_THAT(
      [] {
        value("{bdoy: 1}").allow_keys({"as", "body"}, "'with'");
      },
      testing::ThrowsMessage<InputError>(
          "f:1:7: in 'with', unknown key 'bdoy'; did you mean 'body'?"));
}

TEST(YamlQuote, ReadsBackInBothStyles) {
  EXPECT_EQ(quote("set_grad_enabled(False)"), "set_grad_enabled(False)");
  for (const char* text : {"on", "No", "null", "2.10", "", "<<", "a "}) {
    EXPECT_EQ(quote(text), fmt::format("\"{}\"", text));
  }
  const std::u32string alphabet = U"ab \n\t\r\1\2:#,[]{}'\"\\-?&*!|“é\u0085\u00A0\u2028\uFEFF😀";
  std::minstd_rand random(1);
  for (int round = 0; round < 2000; ++round) {
    std::u32string letters;
    for (auto n = random() % 6; n > 0; --n) letters += alphabet[random() % alphabet.size()];
    const std::string text = boost::locale::conv::utf_to_utf<char>(letters);
    ASSERT_EQ(value(quote(text)).text("x"), text);
    ASSERT_EQ(value("[" + quote(text) + "]").items.at(0).text("x"), text);
  }
}

}  // namespace
}  // namespace gradspec::yaml
