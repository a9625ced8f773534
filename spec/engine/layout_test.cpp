// The rules stay readable beside their clauses.
#include <gmock/gmock.h>

#include <filesystem>

#include "spec/input/files.hpp"
#include "spec/language/clause_text.hpp"

namespace gradspec {
namespace {

namespace fs = std::filesystem;

const fs::path kRules = "spec/engine/rules";

TEST(Rules, EachClauseIsNamedInTheFileThatGoesWithItsOwn) {
  for (const ClauseText& clause : read_clauses("spec/clauses")) {
    const fs::path file = kRules / fs::path(clause.location.file).stem().concat(".cpp");
    EXPECT_NE(read_text(file).find(clause.id), std::string::npos) << clause.id << " in " << file;
  }
}

TEST(Rules, LeaveTheChoiceOfBlameToOthers) {
  for (const fs::directory_entry& entry : fs::directory_iterator(kRules)) {
    const std::string text = read_text(entry.path());
    for (const char* word : {".blame", ">blame", "_blame", ".history", ".after(", " by(", "(by(",
                             ".cite(", ".steer(", ".mention(", "level_of("})
      EXPECT_EQ(text.find(word), std::string::npos) << word << " in " << entry.path();
  }
}

}  // namespace
}  // namespace gradspec
