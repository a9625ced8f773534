#include "harness/python/text.hpp"

#include <gmock/gmock.h>

namespace gradspec::python {
namespace {

using testing::ElementsAre;

TEST(PythonText, ALiteralStaysOnItsLineAndInItsQuotes) {
  EXPECT_EQ(string_literal("a\"b\\"), R"("a\"b\\")");
  EXPECT_EQ(string_literal(std::string("\n\r\t\0\x7f", 5)), R"("\n\x0d\x09\x00\x7f")");
  EXPECT_EQ(string_literal("é {x}"), "\"é {x}\"");
}

TEST(PythonText, NumbersKeepTheirTypeAndAllTheirDigits) {
  EXPECT_EQ(number_literal(2), "2");
  EXPECT_EQ(float_literal(2), "2.0");
  EXPECT_EQ(float_literal(0.1 + 0.2), "0.30000000000000004");
  EXPECT_EQ(float_literal(1e300), "1e+300");
}

TEST(PythonText, EachKindOfDatumHasALiteral) {
  EXPECT_EQ(datum_literal({}), "None");
  EXPECT_EQ(datum_literal(true), "True");
  EXPECT_EQ(datum_literal(1.0), "1.0");
  EXPECT_EQ(datum_literal(std::string("None")), "\"None\"");
  EXPECT_EQ(datum_literal(Opaque{"tuple"}), R"({"object": "tuple"})");
}

TEST(PythonText, OnlyANameThatPythonCannotHaveIsChanged) {
  const Words taken = {"torch"};
  EXPECT_EQ(identifier("my_rows2", taken), "my_rows2");
  EXPECT_EQ(identifier("class", taken), "class_");
  EXPECT_EQ(identifier("torch", taken), "torch_");
  EXPECT_EQ(identifier("a b", taken), "a_20b_");
  EXPECT_EQ(identifier("__x", taken), "_5f_5fx_");
}

TEST(PythonText, DifferentNamesGiveDifferentIdentifiers) {
  std::vector<std::string> names = {""};
  for (std::size_t i = 0; names[i].size() < 5; ++i) {
    for (const char c : std::string_view("if_20 \xc3")) names.push_back(names[i] + c);
  }
  Words seen;
  for (const std::string& name : names) {
    const std::string made = identifier(name, {"f"});
    ASSERT_TRUE(seen.insert(made).second) << name;
    ASSERT_THAT(words_in(made), ElementsAre(made));
    ASSERT_FALSE(made == "if" || made == "f" || made.starts_with("__") || made[0] == '2') << made;
  }
}

TEST(PythonText, WordsLeaveOutAttributes) {
  EXPECT_THAT(words_in("a.b(c_1, d.e)"), ElementsAre("a", "c_1", "d"));
}

TEST(PythonText, IndentingLeavesEmptyLinesEmpty) {
  EXPECT_EQ(indented("a\n\n  b"), "    a\n\n      b\n");
}

}  // namespace
}  // namespace gradspec::python
