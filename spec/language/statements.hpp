// The one table of statements. The reader, the printer, the protocol, the mutator and the manual
// all follow it.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "spec/language/feature.hpp"
#include "spec/language/program.hpp"

namespace gradspec {

// How a part is written, and the member of Statement that holds it.
enum class Slot : std::uint8_t {
  Nothing,
  Label,        // name
  Use,          // name, which must have a value
  Define,       // name, which it binds
  UseOther,     // other, which must have a value
  DefineOther,  // other, which it binds
  Target,       // target
  Word,         // word: one of Part::choices, or any text if there are none
  Guard,        // guard
  GuardOrName,  // guard
  Value,        // value
  Number,       // value
  Args,         // args
  Pair,         // args, exactly two
  Kwargs,       // kwargs
  Count,        // count
  Flag,         // Part::flag
  Reads,        // reads
  Decorators,   // decorators
  Params,       // params
  KeywordOnly,  // keyword_only
  Defaults,     // defaults
  Annotations,  // annotations
  Doc,          // doc
  Body,         // body
  Methods,      // body, of `def` statements alone
  Handlers,     // handlers
  Finally,      // finally
};

// What a name holds while a program runs.
enum class Sort : std::uint8_t {
  Any,
  Guard,  // Or a context manager.
  Callable,
  Generator,
  Coroutine,
  Resumable,  // A generator or a coroutine.
  AsyncGenerator,
  Thread,
  Decorator,
  Instance,  // Of a class, or an optimizer.
  Tensor,
  Tuple,
  FunctionClass,
  Context,
  OptimizerClass,
  Optimizer,
  Operator,
  Module,
};

// Where a statement may stand. A thread's block is outside the function around it, except to
// `recurse` and `call_wrapped`.
enum class Place : std::uint8_t {
  Anywhere,
  Function,
  PlainFunction,
  AsyncFunction,
  Def,
  Decorator
};

struct Part {
  std::string_view key;
  Slot slot = Slot::Nothing;
  bool required = false;
  Sort sort = Sort::Any;  // Of the name that it uses or binds.
  bool Statement::*flag = nullptr;
  std::vector<std::string> choices;
  // For a part that is newer than its statement. Adapters are sent it only where it is set.
  std::optional<Feature> feature;
};

struct StatementRow {
  Op op;
  std::vector<Part> parts;  // The first one's key names the statement.
  Feature feature;
  std::string_view meaning;
  Place place = Place::Anywhere;
  std::optional<Flag> sets;  // A program that has the statement reads this flag by default.

  std::string_view key() const { return parts.front().key; }
  const Part* find(Slot slot) const;
};

std::span<const StatementRow> statement_table();
const StatementRow& row_of(Op op);
const StatementRow* find_statement(std::string_view key);

// Whether a statement has anything in this part. An optional part that has nothing is not written.
bool is_set(const Statement& statement, const Part& part);

// "a generator", for messages.
std::string_view to_string(Sort sort);

// The types that an annotation may name.
const std::vector<std::string>& annotation_names();

}  // namespace gradspec
