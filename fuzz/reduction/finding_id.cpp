// Users have stored these ids, so what goes into one must not change.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cctype>
#include <set>

#include "fuzz/mutation/random.hpp"
#include "fuzz/reduction/finding.hpp"
#include "spec/language/walk.hpp"
#include "spec/language/wrappers.hpp"

namespace gradspec::fuzz {
namespace {

// The kinds of statement, guard and option in a program, as often as they occur.
using Ingredients = std::vector<std::string>;

std::string describe(const Wrapper& wrapper) {
  return wrapper.kind == Wrapper::Kind::Named ? "object" : to_string(wrapper);
}

void add_options(const Statement& statement, Ingredients& found) {
  for (const Part& part : row_of(statement.op).parts) {
    const bool is_choice = part.slot == Slot::Word && !part.choices.empty();
    if (is_choice && is_set(statement, part) && statement.word != part.choices.front())
      found.push_back(statement.word);
    const bool is_option =
        part.slot == Slot::Flag || part.slot == Slot::Kwargs || part.slot == Slot::Defaults ||
        (!part.required && (part.slot == Slot::UseOther || part.slot == Slot::Word));
    if (is_option && is_set(statement, part)) found.push_back(fmt::format("{} option", part.key));
  }
}

// A reducer cannot always put `next` in place of another resume, but it is one all the same.
bool implies_next(Op op) { return op == Op::Send || op == Op::For || op == Op::YieldFrom; }

void collect(const Block& block, bool methods, Ingredients& found) {
  for (const Statement& statement : block) {
    if (statement.op == Op::Probe) continue;
    if (statement.op != Op::Return)
      found.emplace_back(methods ? statement.name : row_of(statement.op).key());
    if (implies_next(statement.op)) found.emplace_back(row_of(Op::Next).key());
    if (statement.op == Op::With || statement.op == Op::Make)
      found.push_back(describe(statement.guard));
    for (const Wrapper& decorator : statement.decorators)
      found.push_back("@" + describe(decorator));
    add_options(statement, found);

    for_each_block(statement,
                   [&](const Block& inner) { collect(inner, has_methods(statement), found); });
  }
}

// An error that no pattern knows may quote names and addresses. Its first words tell it from
// others.
std::string without_particulars(const std::string& text, const Program& program) {
  constexpr std::size_t kEnough = 60;
  std::set<std::string> names;
  for_each_statement(program.body, [&](const Statement& each) {
    if (opens_scope(each)) names.insert(each.name);
  });
  std::string plain;
  std::string word;
  bool quoted = false;
  for (const char c : text + " ") {
    if (std::isalnum(static_cast<unsigned char>(c)) != 0 || c == '_') {
      word += c;
      continue;
    }
    if (!quoted && !names.contains(word))
      std::ranges::copy_if(word, std::back_inserter(plain),
                           [](char each) { return each < '0' || each > '9'; });
    word.clear();
    if (c == '\'') quoted = !quoted;
    if (!quoted) plain += c;
  }
  if (plain.ends_with(' ')) plain.pop_back();
  return plain.substr(0, kEnough);
}

std::string symptom_in_id(const Failure& failure) {
  if (!failure.symptom.is_foreign_error()) return failure.symptom.text();
  const Reading error{Field::Error, *failure.verdict.actual.back().find(Field::Error)};
  return without_particulars(to_string(error), failure.program);
}

}  // namespace

std::string id_of(const Failure& failure) {
  Ingredients ingredients;
  collect(failure.program.body, false, ingredients);
  std::ranges::sort(ingredients);
  const std::uint64_t hash =
      stable_hash(fmt::format("{}: {}", symptom_in_id(failure), fmt::join(ingredients, ", ")));
  return fmt::format("{}-{:08x}", id_of(failure.verdict.clause), hash >> 32U);
}

}  // namespace gradspec::fuzz
