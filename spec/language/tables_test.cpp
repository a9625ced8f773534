// What the compiler cannot check of the tables.
#include <gtest/gtest.h>

#include "spec/language/clause.hpp"
#include "spec/language/errors.hpp"
#include "spec/language/statements.hpp"
#include "spec/language/wrappers.hpp"

namespace gradspec {
namespace {

TEST(Tables, StatementsHaveKeysOfTheirOwn) {
  for (const StatementRow& row : statement_table()) {
    EXPECT_EQ(&row_of(row.op), &row) << row.key();
    EXPECT_EQ(find_statement(row.key()), &row) << row.key();
    // The reader would take such a part for a second statement.
    for (const Part& part : std::span(row.parts).subspan(1))
      EXPECT_EQ(find_statement(part.key), nullptr) << part.key;
  }
}

TEST(Tables, FieldsHaveNamesOfTheirOwn) {
  ASSERT_EQ(field_table().size(), kFieldCount);
  for (const FieldRow& row : field_table()) {
    EXPECT_EQ(&row_of(row.field), &row) << row.name;
    EXPECT_EQ(find_field(row.name), row.field);
  }
}

TEST(Tables, FeaturesAndErrorsHaveTheirNames) {
  for (std::size_t i = 0; i < kFeatureCount; ++i)
    EXPECT_EQ(find_feature(to_string(static_cast<Feature>(i))), static_cast<Feature>(i));
  EXPECT_EQ(to_string(Feature::Generators), "generators");
  EXPECT_EQ(to_string(Feature::Hooks), "hooks");
  EXPECT_EQ(to_string(Feature::KernelError), "kernel_error");
  EXPECT_EQ(to_string(ErrorKind::InPlaceOnLeaf), "in_place_on_leaf");
  EXPECT_EQ(find_error("inference_requires_grad"), ErrorKind::InferenceRequiresGrad);
}

TEST(Tables, ClausesAndWrappersAreFoundByName) {
  for (const ClauseRow& row : kClauses) EXPECT_EQ(find_clause(row.id), row.clause);
  for (const WrapperForm& form : wrapper_forms())
    EXPECT_EQ(find_wrapper(form.spelling), form.wrapper) << form.spelling;
}

TEST(Tables, AFlagsValuesHaveItsType) {
  for (const FlagRow& row : kFlags) {
    for (const Setting setting : {row.first, row.in_inference.value_or(row.first)}) {
      EXPECT_EQ(std::holds_alternative<bool>(datum_of(setting)),
                row.type == FieldRow::Type::Boolean)
          << row.name;
    }
  }
}

TEST(Tables, EveryGuardHasAFlagAndIsFuzzed) {
  for (const WrapperRow& row : wrapper_table()) {
    EXPECT_LE(row.parameters.size(), Wrapper::Arguments().size()) << row.name;
    if (!row.is_guard) continue;
    EXPECT_FALSE(row.flags.empty()) << row.name;
    EXPECT_GT(row.forms.at(0).weight, 0) << row.name;
  }
}

}  // namespace
}  // namespace gradspec
