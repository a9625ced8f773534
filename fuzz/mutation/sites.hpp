// The places in a program where a statement stands or could stand, and what it could use there.
#pragma once

#include <string>
#include <vector>

#include "spec/language/statements.hpp"

namespace gradspec::fuzz {

// Before the statement at `index`, or at the block's end.
struct Site {
  Block* block = nullptr;
  std::size_t index = 0;
  bool is_method = false;  // Only a `def` may stand in this block.

  Statement& statement() const { return (*block)[index]; }
  Block::iterator at() const { return block->begin() + static_cast<std::ptrdiff_t>(index); }
  void insert(Block statements) const;
  Statement take() const;
  void replace(Block statements) const;
};

// Each statement before those inside it. Any change to the program ends a site's validity.
std::vector<Site> statement_sites(Program& program);
std::vector<Site> gaps(Program& program);

// A name, and a guess at what it holds. The engine has the last word.
struct Known {
  std::string name;
  Sort sort = Sort::Any;
  Sort gives = Sort::Any;  // When it is called or applied.
  // The parameters to give it, how many of the last may be left out, and those given by keyword.
  std::vector<std::string> params;
  std::size_t optional = 0;
  std::vector<std::string> keywords;
  std::string method;    // Of a class or an instance.
  bool is_leaf = false;  // A tensor that was made to require grad.
  bool is_matrix = false;
};

struct Surroundings {
  std::vector<Known> names;
  Op function = Op::Probe;  // Def or Decorator, inside one.
  bool is_method = false;
  bool is_async = false;
  bool in_thread = false;

  bool allows(Place place) const;
  // Adds what a statement binds, and forgets what it drops.
  void pass(const Statement& statement);
  // Goes inside one of a statement's blocks. `owner` is a method's class.
  void enter(const Statement& statement, const Statement* owner = nullptr);
  const Known* find(const std::string& name) const;
};

Surroundings surroundings_of(const Program& program, const Site& site);

}  // namespace gradspec::fuzz
