// Rewrites edit a tree through pointers into it, so this is worth most under AddressSanitizer.
#include "fuzz/reduction/rewrites.hpp"

#include <gmock/gmock.h>

#include "fuzz/mutation/mutator.hpp"
#include "spec/language/walk.hpp"

namespace gradspec::fuzz {
namespace {

// How many variants of a rewrite, at every place, give a valid program that costs less.
int count_improvements(Rewrite rewrite, const Program& program) {
  int improvements = 0;
  for (int place = 0; place < count_statements(program.body); ++place) {
    for (std::size_t variant = 0;; ++variant) {
      Program candidate = program;
      if (!rewrite(candidate, statement_sites(candidate)[place], variant)) break;
      if (!find_problem(candidate) && cost_of(candidate) < cost_of(program)) improvements += 1;
    }
  }
  return improvements;
}

TEST(Rewrites, EachIsSafeAnywhereAndHelpsSomewhere) {
  std::vector<Rewrite> rewrites(removals().begin(), removals().end());
  rewrites.insert(rewrites.end(), simplifications().begin(), simplifications().end());
  std::vector<int> improvements(rewrites.size());
  Mutator mutator({});
  Random random(1);
  std::string parent;
  for (int i = 0; i < 1000; ++i) {
    const auto child = mutator.mutate(parent, {}, random);
    if (child == nullptr) continue;
    if (count_statements(child->subject.program.body) > 12) continue;  // To stay quick.
    parent = child->bytes;
    for (std::size_t each = 0; each < rewrites.size(); ++each)
      improvements[each] += count_improvements(rewrites[each], child->subject.program);
  }
  EXPECT_THAT(improvements, testing::Each(testing::Gt(0)));
}

}  // namespace
}  // namespace gradspec::fuzz
