#include "harness/judging/places.hpp"

#include <gmock/gmock.h>

#include "harness/judging/symptom.hpp"

namespace gradspec {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;
using testing::SizeIs;

Event probe(const std::string& label, const Datum& value) {
  return {label, {{Field::Value, value}}};
}

Event ending(const std::string& error) { return {"end", {{Field::Error, error}}}; }

const Trace kExpected = {probe("a", true), probe("a", 1.0), ending("none")};

Places places(const Trace& actual) { return places_of(Outcome::Fail, kExpected, actual); }

TEST(Places, EachWrongReadingIsOneWithItsValue) {
  EXPECT_THAT(places({probe("a", false), probe("a", 2.5), ending("none")}),
              ElementsAre("a.value#2=2.5", "a.value=False"));
  EXPECT_THAT(places_of(Outcome::Timeout, kExpected, {}), ElementsAre("timeout"));
}

TEST(Places, WhatComesInsteadOfAnEventIsPartOfItsPlace) {
  EXPECT_NE(places({ending("ValueError")}), places({ending("TypeError")}));
  const auto astray = [](bool last) {
    return places({probe("b", true), probe("b", true), probe("b", last), ending("none")});
  };
  EXPECT_NE(astray(true), astray(false));
}

TEST(Places, TheyAreTheSameOnAnotherRunAndMachine) {
  EXPECT_EQ(places({ending("OSError: node 12 at 0x7f3a in /home/a/x.py\n  line one")}),
            places({ending("OSError: node 345 at 0x55be in /srv/x.py\n  other")}));
  EXPECT_NE(places({ending("OSError: failed:\n  no disk")}),
            places({ending("OSError: failed:\n  no memory")}));
}

TEST(Places, OneWithNoValueAllowsAnyButANumber) {
  EXPECT_THAT(differences_beyond({"a.value"}, kExpected,
                                 {probe("a", false), probe("a", 1.0), ending("none")}),
              IsEmpty());
  EXPECT_THAT(differences_beyond({"a.value#2"}, kExpected,
                                 {probe("a", true), probe("a", 2.0), ending("none")}),
              SizeIs(1));
}

TEST(Symptom, ItIgnoresTheNamesInAnErrorsText) {
  const auto symptom = [](const std::string& name) {
    const Program program{.body = {{.op = Op::Def, .name = name}}};
    return symptom_of(program, {.outcome = Outcome::Fail,
                                .difference = Difference{0, Field::Error},
                                .actual = {ending("OSError: " + name + "() failed")}})
        .text();
  };
  EXPECT_EQ(symptom("look"), "error=OSError: () failed");
  EXPECT_EQ(symptom("f2"), symptom("look"));
}

}  // namespace
}  // namespace gradspec
