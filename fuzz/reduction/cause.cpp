#include "fuzz/reduction/cause.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <set>

#include "fuzz/mutation/random.hpp"
#include "spec/language/walk.hpp"
#include "spec/language/wrappers.hpp"

namespace gradspec::fuzz {
namespace {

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

// How a program calls, resumes, raises, sets the mode and holds a guard. The clauses that it uses
// say what comes of that.
bool is_mechanism(const std::string& ingredient) {
  const StatementRow* row = find_statement(ingredient);
  if (row == nullptr) return ingredient.ends_with("object");
  return row->feature == Feature::Functions || row->feature == Feature::Exceptions ||
         row->feature == Feature::Generators || row->feature == Feature::GuardObjects ||
         row->op == Op::With || row->op == Op::SetGradEnabled;
}

// What a guard does depends on the mode that it meets, however that came about.
std::string describe(const Decision& decision) {
  const std::string_view id = id_of(decision.clause);
  const bool of_guard = id.starts_with("guard.") || id.starts_with("inference.");
  return fmt::format("{} {}", id, of_guard && !decision.grad() ? "with grad off" : "");
}

Ingredients essentials_of(const Program& program, const Signature& cause) {
  Ingredients essentials;
  for (const std::string& ingredient : cause.ingredients) {
    if (!is_mechanism(ingredient))
      essentials.push_back(ingredient.substr(ingredient.starts_with('@') ? 1 : 0));
  }
  for (const Decision& decision : Engine().run(program).decisions) {
    if (decision.clause != Clause::ModeControlFlow &&
        (decision.clause != Clause::ModeSet || cause.clause == Clause::ModeSet))
      essentials.push_back(describe(decision));
  }
  std::ranges::sort(essentials);
  return essentials;
}

// "grad" for both "grad=True" and "grad=False".
std::string_view field_of(std::string_view symptom) {
  return symptom.starts_with("error=") ? symptom : symptom.substr(0, symptom.find('='));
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

}  // namespace

Ingredients ingredients_of(const Program& program) {
  Ingredients found;
  collect(program.body, false, found);
  std::ranges::sort(found);
  return found;
}

std::string symptom_of(const Program& program, const Verdict& verdict) {
  if (!verdict.difference) return std::string(to_string(verdict.outcome));
  const Difference& difference = *verdict.difference;
  if (!difference.field) {
    const auto error = difference.actual.find("error=");
    return error == std::string::npos
               ? "events"
               : without_particulars(difference.actual.substr(error), program);
  }
  const FieldRow& row = row_of(*difference.field);
  if (row.field == Field::Error) return without_particulars(difference.actual, program);
  return row.type == FieldRow::Type::Boolean ? difference.actual : std::string(row.name);
}

std::string Signature::id() const {
  const std::uint64_t hash =
      stable_hash(fmt::format("{}: {}", symptom, fmt::join(ingredients, ", ")));
  return fmt::format("{}-{:08x}", id_of(clause), hash >> 32U);
}

bool Signature::explains(const Signature& other) const {
  const bool looks_alike = clause == other.clause && symptom == other.symptom;
  if (looks_alike && std::ranges::includes(other.ingredients, ingredients)) return true;
  if (!essentials || !other.essentials || !std::ranges::includes(*other.essentials, *essentials))
    return false;
  // The other program sets off this bug too, wherever that then shows. But essentials that lack
  // the blamed clause may lack what sets it off.
  const std::string use = fmt::format("{} ", id_of(clause));
  const auto is_use = [&](const std::string& each) { return each.starts_with(use); };
  return looks_alike ||
         (field_of(symptom) == field_of(other.symptom) && std::ranges::any_of(*essentials, is_use));
}

Signature rough_cause_of(const Program& program, const Verdict& verdict) {
  return {verdict.clause, symptom_of(program, verdict), ingredients_of(program)};
}

Signature cause_of(const Program& program, const Verdict& verdict, bool compiler) {
  Signature cause = rough_cause_of(program, verdict);
  // Without a difference, the clause says nothing of where the program went wrong.
  if (!compiler && verdict.difference) cause.essentials = essentials_of(program, cause);
  return cause;
}

}  // namespace gradspec::fuzz
