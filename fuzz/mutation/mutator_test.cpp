#include "fuzz/mutation/mutator.hpp"

#include <gmock/gmock.h>

#include "fuzz/mutation/encoding.hpp"
#include "fuzz/mutation/mutations.hpp"
#include "spec/language/needs.hpp"
#include "spec/language/print.hpp"
#include "spec/language/walk.hpp"

namespace gradspec::fuzz {
namespace {

// Mutates from an empty corpus, keeping what shows something new, and visits each result.
template <typename Visit>
void explore(const Palette& palette, int mutations, Visit visit) {
  Mutator mutator(palette);
  Random random(1);
  Tally tally;
  std::vector<std::string> corpus(1);
  for (int i = 0; i < mutations; ++i) {
    const std::string parent = random.pick(corpus);
    const auto child = mutator.mutate(parent, random.pick(corpus), random);
    visit(parent, child.get());
    if (child != nullptr && tally.add(child->traits)) corpus.push_back(child->bytes);
  }
}

TEST(Mutator, MutantsAreValidChangedAndJudgedToTheirEnd) {
  constexpr int kMutations = 5000;
  Engine engine;
  int good = 0;
  explore({}, kMutations, [&](const std::string& parent, const Specimen* child) {
    if (child == nullptr || child->bytes == parent) return;
    // Through the reader, so that the mutator's own checks are not the judge.
    const Case read =
        parse_cases(print_case({.id = "mutant", .program = child->subject.program}), "mutant")
            .front();
    const Prediction prediction = engine.run(read.program);
    if (!prediction.trace.empty() && prediction.trace.back().label == kEndLabel) good += 1;
    ASSERT_EQ(encode(read.program), child->bytes) << print_case(read);
  });
  EXPECT_GE(good, kMutations * 95 / 100);
}

TEST(Mutator, StaysWithinThePalette) {
  Palette palette{.features = {}};
  for (const Feature feature : {Feature::NoGrad, Feature::Functions, Feature::Tensors})
    palette.features.set(index_of(feature));
  FeatureSet used;
  explore(palette, 2000, [&](const std::string& /*parent*/, const Specimen* child) {
    if (child != nullptr) used |= features_of(child->subject.program);
  });
  EXPECT_EQ(used, palette.features);
}

TEST(Mutator, EachMutationChangesSomeProgramValidly) {
  std::vector<Program> parents;
  explore({}, 400, [&](const std::string& /*parent*/, const Specimen* child) {
    if (child != nullptr) parents.push_back(child->subject.program);
  });
  Mutator mutator({});
  Random random(2);
  for (const Mutation& mutation : mutations()) {
    const auto works = [&](Program program) {
      const std::string before = encode(program);
      mutation.apply(program, random, {});
      const auto child = mutator.admit(std::move(program));
      return child != nullptr && child->bytes != before;
    };
    EXPECT_TRUE(std::ranges::any_of(parents, works)) << mutation.name;
  }
}

TEST(Encoding, RefusesWhatIsCutShort) {
  const Program program{
      {{.op = Op::With, .body = {{.op = Op::Probe, .name = "inside", .value = Operand::of(0.1)}}}}};
  const std::string bytes = encode(program);
  EXPECT_EQ(print_program(decode(bytes).value_or(Program{})).text, print_program(program).text);
  for (std::size_t size = 0; size < bytes.size(); ++size)
    EXPECT_FALSE(decode(bytes.substr(0, size))) << size;
}

}  // namespace
}  // namespace gradspec::fuzz
