#include "harness/causes/versions.hpp"

#include <gtest/gtest.h>

namespace gradspec {
namespace {

TEST(Versions, CompareByNumbersAndNotAsText) {
  EXPECT_TRUE(in_range("2.10.0", ">2.9"));
  EXPECT_FALSE(in_range("2.10.0", "<2.9"));
  EXPECT_FALSE(in_range("2.10.0", "2.1"));
}

TEST(Versions, EachRelationTreatsItsBound) {
  for (const char* range : {">=2.5", "<=2.5", "==2.5", "2.5", "2.5.0", "2.*", "v2.5", ">= 2.5"})
    EXPECT_TRUE(in_range("2.5.0", range)) << range;
  for (const char* range : {">2.5", "<2.5", "!=2.5", "2.5.1", ">=2.5.1", "<=2.4.9"})
    EXPECT_FALSE(in_range("2.5.0", range)) << range;
}

TEST(Versions, AVersionAloneStandsForAllThatStartSo) {
  EXPECT_TRUE(in_range("2.14.1", "2.14"));
  EXPECT_FALSE(in_range("2.14.1", "!=2.14"));
  EXPECT_FALSE(in_range("2.15.0", "2.14"));
}

TEST(Versions, EveryComparisonMustHold) {
  EXPECT_TRUE(in_range("2.1.2", ">=2.1, <2.5"));
  EXPECT_FALSE(in_range("2.0.0", ">=2.1, <2.5"));
  EXPECT_FALSE(in_range("2.5.0", ">=2.1, <2.5"));
}

TEST(Versions, ANightlyBuildCountsAsItsRelease) {
  for (const char* version : {"2.15.0a0+git1234", "2.15.0.dev20260101+cpu", "v2.15.0-rc1"}) {
    EXPECT_TRUE(in_range(version, ">=2.15.0")) << version;
    EXPECT_FALSE(in_range(version, "<2.15")) << version;
    EXPECT_TRUE(in_range("2.15.0", version)) << version;
  }
}

TEST(Versions, OneWithNoNumberIsOnlyInTheEmptyRange) {
  EXPECT_TRUE(in_range("main", ""));
  EXPECT_FALSE(in_range("main", ">=0"));
}

TEST(Versions, ARangeInAnotherNotationIsRefusedAndNotMisread) {
  for (const char* range :
       {"latest", "~=2.1", "^2.1", "=>2.1", ">=2.1 <2.5", ">=2.1,", ">=", "2.1 2.5", "2.1-2.5",
        "2.1 - 2.5", "2.1..2.5", "2.1||2.5", "2.1+", "2.1 or later"})
    EXPECT_FALSE(is_version_range(range)) << range;
}

}  // namespace
}  // namespace gradspec
