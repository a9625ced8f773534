// Edits that both the mutator and the reducer make.
#pragma once

#include <functional>
#include <string>

#include "fuzz/mutation/sites.hpp"

namespace gradspec::fuzz {

// At any depth.
void erase_where(Block& block, const std::function<bool(const Statement&)>& unwanted);

// Takes out, until none is left, each statement or decorator that uses a name that nothing binds.
void erase_dangling(Program& program);

// A statement's blocks, one after the other.
Block contents_of(Statement statement);

// Renames what statements bind and use. Parameters and methods keep their names.
void rename_all(Program& program, const std::function<std::string(const std::string&)>& rename);

// The number that a name such as `f12` ends in, or zero.
int number_in(const std::string& name);
int next_free_number(const Program& program);

// Labels the probes p1, p2 and so on.
void relabel(Program& program);

}  // namespace gradspec::fuzz
