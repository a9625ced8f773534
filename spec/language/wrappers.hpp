// The one table of guards and decorators. Its rows are in wrappers.def.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "spec/language/feature.hpp"
#include "spec/language/program.hpp"

namespace gradspec {

struct Parameter {
  std::string_view name;            // Its key in the protocol, and `$name` in a profile.
  std::optional<Setting> fallback;  // Python leaves out an argument that has this value.
};

// One way in which a case may write a guard or a decorator.
struct WrapperForm {
  std::string_view spelling;
  Wrapper::Arguments arguments;
  double weight;  // Among the guards that the fuzzer picks, or among the other decorators.
  std::string_view meaning;
  Wrapper wrapper;  // Follows from the row.
};

struct WrapperRow {
  Wrapper::Kind kind;
  bool is_guard;
  std::string_view name;  // Its kind in the protocol.
  Feature feature;
  Feature decorator_feature = Feature::Core;  // What it also needs after `@`.
  std::vector<Flag> flags;                    // A program that uses it reads these by default.
  std::vector<Parameter> parameters;
  bool may_be_bare = false;    // `@name` means its first form.
  bool sets_on_entry = false;  // For a sibling, which has set its flag once when it was made.
  std::string_view python;     // Empty if a profile spells it, under its name.
  int cost;                    // The reducer prefers the cheaper.
  std::vector<WrapperForm> forms;
};

std::span<const WrapperRow> wrapper_table();
const WrapperRow& row_of(Wrapper::Kind kind);

// The guards' forms, their bare names, and then the other decorators. Of two spellings for one
// wrapper, the first is the one printed.
std::span<const WrapperForm> wrapper_forms();

// The first form of any kind but Named: `set_grad_enabled(False)`, `inference_mode()`.
const Wrapper& plainest(Wrapper::Kind kind);

// The guard that a `guard` statement makes for this mode.
const Wrapper& guard_made_by(const Statement& statement, bool mode);

// Spaces do not matter, and an argument may be written `mode=False` or `false`.
std::optional<Wrapper> find_wrapper(std::string_view spelling);

// "no_grad()", "compile(fullgraph=True)", or the name.
std::string to_string(const Wrapper& wrapper);

// Visits what stands after a statement's `with`, `make` or `@`. `statement` may be const or not.
template <typename S, typename Visit>
void for_each_wrapper(S& statement, Visit&& visit) {
  if (statement.op == Op::With || statement.op == Op::Make) visit(statement.guard);
  for (auto& decorator : statement.decorators) visit(decorator);
}

}  // namespace gradspec
