// The operators of `compute`, which are written as in Python.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "spec/language/program.hpp"

namespace gradspec {

inline std::vector<std::string> operator_signs() {
  return {"+",  "-",  "*", "/",  "**", "+=", "-=", "*=",    "/=",
          "==", "!=", "<", "<=", ">",  ">=", "is", "is not"};
}

inline bool is_identity(std::string_view sign) { return sign.starts_with("is"); }

inline bool is_comparison(std::string_view sign) { return sign.find_first_of("+-*/") != 0; }

// It changes a tensor in place, and gives a new number for a number.
inline bool is_augmented(std::string_view sign) {
  return !is_comparison(sign) && sign.ends_with('=');
}

inline bool changes_in_place(const Statement& statement) {
  return statement.op == Op::AddInPlace || statement.op == Op::MulInPlace ||
         statement.op == Op::MulInto ||
         (statement.op == Op::Compute && is_augmented(statement.word));
}

}  // namespace gradspec
