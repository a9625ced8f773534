#include "harness/python/render.hpp"

#include <gmock/gmock.h>

#include "spec/language/needs.hpp"

namespace gradspec::python {
namespace {

// Otherwise a framework that lacks the spelling would fail with a NameError of our making.
TEST(Render, AProgramNeedsTheFeatureOfEverySpellingThatItUses) {
  const std::vector<Case> cases = read_cases({"cases"});
  for (const SpellingRow& row : spelling_table()) {
    if (row.feature == Feature::Core) continue;
    Profile profile = load_profile("torch");
    profile.spellings.erase(std::string(row.key));
    const Runtime runtime(profile);
    for (const Case& each : cases) {
      if (features_of(each.program)[index_of(row.feature)]) continue;
      ASSERT_THAT(render(runtime, each.program).text, Not(testing::HasSubstr("unsupported_")))
          << each.id;
    }
  }
}

}  // namespace
}  // namespace gradspec::python
