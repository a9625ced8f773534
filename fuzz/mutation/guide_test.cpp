#include <gmock/gmock.h>

#include <set>

#include "fuzz/mutation/selector.hpp"
#include "spec/language/walk.hpp"

namespace gradspec::fuzz {
namespace {

// libFuzzer starts once in a process, so this is the only test that may make a Selector.
TEST(Guide, ReachesEveryStatementAndJudgedClauseFromAnEmptyCorpus) {
  std::set<std::string_view> missing;
  for (const StatementRow& row : statement_table()) missing.insert(row.key());
  for (const ClauseRow& row : kClauses) {
    if (row.level != Level::Unspecified) missing.insert(row.id);
  }
  Selector selector({.compiler = true}, 3, {}, 1);
  for (int i = 0; i < 300'000 && !missing.empty(); ++i) {
    const auto specimen = selector.next();
    for_each_statement(specimen->subject.program.body,
                       [&](const Statement& each) { missing.erase(row_of(each.op).key()); });
    for (const ClauseRow& row : kClauses) {
      if (specimen->prediction.exercised[index_of(row.clause)]) missing.erase(row.id);
    }
  }
  EXPECT_THAT(missing, testing::IsEmpty());
}

}  // namespace
}  // namespace gradspec::fuzz
