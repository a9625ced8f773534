// The ways to change a program. Each may leave it invalid: the mutator checks, and tries again.
#pragma once

#include <span>

#include "fuzz/mutation/builder.hpp"

namespace gradspec::fuzz {

struct Mutation {
  std::string_view name;
  std::size_t weight;
  void (*apply)(Program&, Random&, const Palette&);
};

// The first inserts new code, which is all that can be done to an empty program.
std::span<const Mutation> mutations();

// Takes out a statement or a few.
void shrink(Program& program, Random& random, const Palette& palette);

// Puts some of the donor's statements, with the definitions that they use, into the program.
void splice(Program& program, Program donor, Random& random);

}  // namespace gradspec::fuzz
