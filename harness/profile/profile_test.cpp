#include "harness/profile/profile.hpp"

#include <gmock/gmock.h>

#include "spec/input/error.hpp"
#include "spec/input/scratch_folder.hpp"

namespace gradspec {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;

const std::string kSmallest =
    "name: toy\nimport: import toy\nversion: toy.version\nspellings:\n  grad_enabled: toy.on()\n";

Profile read(const std::string& text) {
  return load_profile(ScratchFolder().write("mine.yaml", text));
}

TEST(Profile, EveryBundledOneLoadsUnderItsName) {
  const std::vector<std::string> names = bundled_profile_names();
  EXPECT_THAT(names, testing::IsSupersetOf({"reference", "torch", "paddle", "libtorch"}));
  for (const std::string& name : names) {
    EXPECT_EQ(load_profile(name).name, name);
    EXPECT_NE(load_profile(name).about, "") << name;
  }
}

TEST(Profile, TorchHasEveryFeature) {
  const Profile torch = load_profile("torch");
  for (std::size_t i = 0; i < kFeatureCount; ++i)
    EXPECT_EQ(why_never(torch, static_cast<Feature>(i)), "");
}

TEST(Profile, AFeatureNeedsItsSpellingsOrItsCondition) {
  const Profile toy = read(kSmallest + "features: {threads: false, setup_context: toy.new}");
  EXPECT_THAT(why_never(toy, Feature::NoGrad), HasSubstr("no spelling 'no_grad'"));
  EXPECT_NE(why_never(toy, Feature::BareDecorators), "");
  EXPECT_NE(why_never(toy, Feature::Threads), "");
  EXPECT_EQ(why_never(toy, Feature::Generators), "");
  EXPECT_THAT(conditions_of(toy, Feature::SetupContext), ElementsAre("toy.new"));
}

TEST(Profile, InheritedConditionsAskAboutTheFrameworkThatIsImported) {
  const auto condition = [](const std::string& imports) {
    return read("extends: torch\nversion: mine.VERSION\nimport: " + imports)
        .conditions.at(Feature::SetupContext);
  };
  for (const char* beside : {"import torch, mine", "import mine, torch.nn"})
    EXPECT_THAT(condition(beside), HasSubstr("torch.__version__")) << beside;
  for (const char* instead : {"import mine", "import mine as torch", "import mine, torchy"})
    EXPECT_THAT(condition(instead), HasSubstr("release()")) << instead;
}

TEST(Profile, ABackwardWithNoCreateGraphLacksOnlyThat) {
  const Profile mine = read("extends: torch\nspellings: {backward: $y.backward()}");
  EXPECT_EQ(why_never(mine, Feature::Backward), "");
  EXPECT_THAT(why_never(mine, Feature::BackwardCreateGraph), HasSubstr("$create_graph"));
}

TEST(Profile, AGraphIsRetainedIfBackwardHasAnOptionOrTheProfileSaysSo) {
  const auto why = [](const std::string& rest) {
    return why_never(read("extends: torch\nspellings:\n  backward: " + rest), Feature::RetainGraph);
  };
  EXPECT_THAT(why("$y.backward()"), HasSubstr("$retain_graph"));
  EXPECT_EQ(why("$y.backward(keep=$retain_graph)"), "");
  EXPECT_EQ(why("$y.backward(twice=$create_graph)"), "");
  EXPECT_EQ(why("$y.backward()\nfeatures: {retain_graph: true}"), "");
}

TEST(Profile, APartNeedsItsWholeAndNotItsSiblings) {
  const Profile no_detach = read("extends: torch\nspellings: {detach: null}");
  EXPECT_THAT(why_never(no_detach, Feature::Detach), HasSubstr("'detach'"));
  EXPECT_EQ(why_never(no_detach, Feature::Tensors), "");
  EXPECT_EQ(why_never(no_detach, Feature::Clone), "");
  EXPECT_THAT(why_never(read("extends: torch\nspellings: {number: null}"), Feature::Clone),
              HasSubstr("'number'"));
  EXPECT_NE(why_never(read("extends: torch\nfeatures: {in_place: false}"), Feature::AddInPlace),
            "");
}

TEST(Profile, MatricesNeedTensors) {
  EXPECT_EQ(why_never(read("extends: torch"), Feature::Matrices), "");
  EXPECT_NE(why_never(read("extends: torch\nfeatures: {tensors: false}"), Feature::Matrices), "");
}

TEST(Profile, AWholeWithNoSpellingIsThereIfAnyPartIs) {
  EXPECT_EQ(why_never(read("extends: torch\nspellings: {full: null}"), Feature::Factories), "");
  const Profile neither = read("extends: torch\nspellings: {full: null, scalar_tensor: null}");
  EXPECT_NE(why_never(neither, Feature::Factories), "");
}

TEST(Profile, ACompilerNeedsEveryPartOfTensorsForItsProbes) {
  const Profile mine = read("extends: torch-compile\nspellings: {detach: null}");
  EXPECT_THAT(why_never(mine, Feature::Tensors), HasSubstr("'detach'"));
}

TEST(Profile, AnExtensionReplacesRemovesAndKeeps) {
  const Profile mine = read("extends: torch\nspellings: {no_grad: torch.off(), view: null}");
  EXPECT_EQ(mine.name, "mine");
  EXPECT_EQ(spell(mine.spellings, "no_grad"), "torch.off()");
  EXPECT_EQ(spell(mine.spellings, "enable_grad"), "torch.enable_grad()");
  EXPECT_NE(why_never(mine, Feature::Views), "");
  EXPECT_THAT(conditions_of(mine, Feature::NoGrad), Contains("torch.off is not None"));
}

TEST(Profile, ABaseIsFoundBesideTheFile) {
  const ScratchFolder folder;
  folder.write("base.yaml", kSmallest);
  EXPECT_EQ(load_profile(folder.write("mine.yaml", "extends: base.yaml")).imports, "import toy");
}

TEST(Profile, AWrongOneIsRefusedAtItsPlace) {
  for (const auto& [text, message] : std::vector<std::pair<std::string, std::string>>{
           {kSmallest + "  nograd: x", "mine.yaml:6:3: "},
           {kSmallest + "  nograd: x", "did you mean 'no_grad'?"},
           {kSmallest + "  set_mode: toy.set($mod)", "did you mean '$mode'?"},
           {kSmallest + "  no_grad: \"a\\nb\"", ":6:12: a spelling must be one line"},
           {kSmallest + "features: {thread: false}", "did you mean 'threads'?"},
           {kSmallest + "errors: {no_grap: x}", "did you mean 'no_graph'?"},
           {kSmallest + "seconds: 0", ":6:10: 'seconds' must be above 0"},
           {kSmallest + "command: [x]", "either a 'command', or 'import'"},
           {"name: a\ncommand: []", ":2:10: 'command' needs a program"},
           {"name: a", "needs 'import'"},
           {"name: a\nimport: import a", "needs 'version'"},
           {"name: a\nimport: import a\nversion: a.v", "needs the spelling 'grad_enabled'"},
           {"extends: troch", "did you mean 'torch'?"},
           {"extends: mine.yaml", "in a circle"}}) {
    EXPECT_THAT([&text = text] { read(text); },
                testing::ThrowsMessage<InputError>(HasSubstr(message)));
  }
}

TEST(Spellings, AValueIsNeverReadForHoles) {
  const Spellings spellings = {{"add_in_place", "add($value, $x, $value)"}};
  EXPECT_EQ(spell(spellings, "add_in_place", {"t", "\"$x\""}), "add(\"$x\", t, \"$x\")");
}

TEST(Spellings, DottedNamesLeaveOutTextNumbersAndAttributesOfValues) {
  EXPECT_THAT(dotted_names_in("a.b.c($x.d.e, 'f.g', 1.5, h=i.j).k + m[\"n.o\"].p"),
              ElementsAre("a.b.c", "i.j", "m[\"n.o\"].p"));
}

TEST(Spellings, TheManualHasEveryOneAndEveryFeature) {
  const std::string manual = read_text("docs/implementations.md");
  for (const SpellingRow& row : spelling_table())
    EXPECT_THAT(manual, HasSubstr("`" + std::string(row.key) + "`"));
  for (const std::string& feature : names_of(FeatureSet().set()))
    EXPECT_THAT(manual, HasSubstr("`" + feature + "`"));
}

}  // namespace
}  // namespace gradspec
