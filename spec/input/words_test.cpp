#include "spec/input/words.hpp"

#include <gtest/gtest.h>

namespace gradspec {
namespace {

TEST(Words, SuggestsOnlyWhatIsNear) {
  const std::vector<std::string> words = {"as", "body", "probe", "no_grad", "yield", "yield_from"};
  EXPECT_EQ(nearest_word("porbe", words), "probe");
  EXPECT_EQ(nearest_word("NO-GRAD", words), "no_grad");
  EXPECT_EQ(nearest_word("yieldfrom", words), "yield_from");
  EXPECT_EQ(nearest_word("banana", words), std::nullopt);
  EXPECT_EQ(nearest_word("x", {"y"}), std::nullopt);
  EXPECT_EQ(unknown_word("key", "bod", words), "unknown key 'bod'; did you mean 'body'?");
  EXPECT_EQ(unknown_word("key", "z\n", {"as", "body"}),
            "unknown key 'z\\n'; expected one of as, body");
}

TEST(Words, KeepsTextOnOneLine) {
  EXPECT_EQ(printable("é\x1B[0m\n\xFF\xC2\x9B"), "é\\x1b[0m\\n\\xff\\x9b");
  EXPECT_EQ(excerpt(std::string(79, 'a') + "éb"), std::string(79, 'a') + "é…");
}

TEST(Words, QuotesForTheShell) {
  EXPECT_EQ(shell_word("cases/a.yaml"), "cases/a.yaml");
  EXPECT_EQ(shell_word(""), "''");
  EXPECT_EQ(shell_word("it's $HOME"), "'it'\\''s $HOME'");
}

TEST(Words, MatchesWholeGlobs) {
  EXPECT_TRUE(glob_matches("gen*.[a-c]?", "generator.resume.b1"));
  EXPECT_FALSE(glob_matches("gen", "generator"));
}

}  // namespace
}  // namespace gradspec
