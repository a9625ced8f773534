#include "spec/language/clause_text.hpp"

#include <fmt/format.h>
#include <gmock/gmock.h>
#include <unistd.h>

#include "spec/input/files.hpp"

namespace gradspec {
namespace {

namespace fs = std::filesystem;
using testing::HasSubstr;

std::string clause(std::string_view id, std::string_view level,
                   std::string_view source = "https://example.org") {
  return fmt::format("- id: {}\n  level: {}\n  title: T\n  rule: |\n    R\n  sources: [{}]\n", id,
                     level, source);
}

class ClauseFiles : public testing::Test {
 protected:
  void SetUp() override { fs::create_directory(folder); }
  void TearDown() override { fs::remove_all(folder); }

  std::vector<ClauseText> read(const std::string& text) const {
    write_file(folder / "topic.yaml", text);
    return read_clauses(folder);
  }
  void expect_error(const std::string& text, const std::string& message) const {
    EXPECT_THAT([&] { read(text); }, testing::ThrowsMessage<InputError>(HasSubstr(message)));
  }

  const fs::path folder = fs::temp_directory_path() / fmt::format("gradspec-clauses-{}", getpid());
};

TEST_F(ClauseFiles, ComeInTheOrderOfTheTable) {
  std::string backwards;
  for (const ClauseRow& row : kClauses) backwards.insert(0, clause(row.id, to_string(row.level)));
  const std::vector<ClauseText> texts = read(backwards);
  ASSERT_EQ(texts.size(), kClauses.size());
  for (const ClauseRow& row : kClauses) EXPECT_EQ(texts[index_of(row.clause)].id, row.id);
  EXPECT_EQ(texts[0].rule, "R");
}

TEST_F(ClauseFiles, MustAgreeWithTheTable) {
  const std::string good = clause("mode.set", "required");
  expect_error(good, "have no text: mode.initial, ");
  expect_error(good + good, "topic.yaml:7:7: duplicate clause 'mode.set'");
  expect_error(clause("mode.sett", "required"), "did you mean 'mode.set'?");
  expect_error(clause("mode.set", "observed"), "observed here, but required in clauses.def");
  expect_error(clause("mode.set", "required", "hearsay"), "need a link");
}

}  // namespace
}  // namespace gradspec
