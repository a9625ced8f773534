#include "harness/judging/symptom.hpp"

#include <algorithm>
#include <cctype>
#include <map>
#include <set>

#include "harness/judging/compiler_verdict.hpp"
#include "harness/judging/places.hpp"
#include "spec/language/errors.hpp"
#include "spec/language/walk.hpp"

namespace gradspec {
namespace {

std::string error_of(const Event& event) {
  const auto* text = std::get_if<std::string>(event.find(Field::Error));
  return text != nullptr ? *text : std::string(kNoError);
}

// The trace stops short, and may be empty, if a step is unspecified.
std::string error_that_ends(const Program& program) {
  const Trace trace = Engine().run(program).trace;
  return trace.empty() ? std::string(kNoError) : error_of(trace.back());
}

// A message may quote the program's names, and then differs in every form of one bug.
std::string without_names(const std::string& message, const Program& program) {
  constexpr std::size_t kEnough = 100;
  std::set<std::string> names;
  for_each_statement(program.body, [&](const Statement& each) {
    if (opens_scope(each)) names.insert(lasting_text(each.name));
  });
  std::string plain;
  std::string word;
  bool quoted = false;
  for (const char c : message + " ") {
    if (std::isalnum(static_cast<unsigned char>(c)) != 0 || c == '_' || c == '#') {
      word += c;
      continue;
    }
    // A function's name may be a plain word too. A class's is not, and may end a longer one.
    const std::string last = word.substr(word.rfind('_') + 1);
    if (names.contains(last) && std::isupper(static_cast<unsigned char>(last.front())) != 0)
      word.resize(word.size() - last.size());
    const bool is_name = (c == '(' || c == '.') && (names.contains(word) || word.ends_with('#'));
    if (!quoted && !is_name) plain += word;
    if (c == '\'') quoted = !quoted && word.empty();  // Not the one in "can't".
    if (!quoted || c == '\'') plain += c;
    word.clear();
  }
  plain.resize(std::min(plain.size(), kEnough));
  // Only ASCII is safe to end on.
  while (!plain.empty() && std::isgraph(static_cast<unsigned char>(plain.back())) == 0)
    plain.pop_back();
  return plain;
}

Symptom of_error(const std::string& error, const Program& program, const Verdict& verdict) {
  Symptom symptom{std::string(row_of(Field::Error).name), Field::Error, error};
  if (symptom.is_foreign_error()) symptom.value = without_names(lasting_text(error), program);
  if (symptom.is_unexpected_error() && verdict.origin) symptom.raised_in = verdict.origin->where;
  return symptom;
}

Symptom of_field(Field field, const Datum* seen) {
  const FieldRow& row = row_of(field);
  const bool is_flag = row.type == FieldRow::Type::Boolean && seen != nullptr;
  return {std::string(row.name), field, is_flag ? to_string(*seen) : ""};
}

// The field that `get` has read into the name which this probe logs.
std::optional<Field> field_behind(const Program& program, const std::string& label) {
  std::map<std::string, std::optional<Field>> read;
  std::optional<Field> field;
  for_each_statement(program.body, [&](const Statement& each) {
    if (!each.target.empty())
      read[each.target] = each.op == Op::Get ? find_field(each.word) : std::nullopt;
    if (each.op == Op::Probe && each.name == label && each.value && each.value->is_name())
      field = read[each.value->text];
  });
  return field;
}

}  // namespace

std::string Symptom::text() const { return field && !value.empty() ? what + "=" + value : what; }

bool Symptom::is_foreign_error() const { return is_unexpected_error() && !find_error(value); }

std::vector<Symptom> other_symptoms_of(const Program& program, const Verdict& verdict) {
  if (!verdict.difference || verdict.difference->event >= verdict.actual.size()) return {};
  const Symptom symptom = symptom_of(program, verdict);
  const Event& event = verdict.actual[verdict.difference->event];
  std::vector<Symptom> others;
  // A handler can make any symptom of the error with which a compiler broke down.
  if (verdict.reason.starts_with(kBrokeDown) && symptom.field != Field::Error)
    others.push_back(of_error(verdict.reason.substr(kBrokeDown.size()), program, verdict));
  // A wrong error is the same, whether it comes while the compiler traces or when the graph runs.
  if (symptom.value.starts_with(kForesaw))
    others.push_back(of_error(symptom.value.substr(kForesaw.size()), program, verdict));
  // The error that is due does come, after a probe too many.
  if (symptom.field == Field::Error && event.label != kEndLabel &&
      error_of(verdict.actual.back()) == verdict.error_due)
    others.push_back({std::string(kWrongEvents)});
  // Or it comes after a probe too few.
  if (symptom.is_unexpected_error() && event.label == kEndLabel &&
      error_of(event) == error_that_ends(program))
    others.push_back({std::string(kWrongEvents)});
  if (symptom.field == Field::Value) {
    if (const std::optional<Field> field = field_behind(program, event.label))
      others.push_back(of_field(*field, event.find(Field::Value)));
  }
  return others;
}

Symptom symptom_of(const Program& program, const Verdict& verdict) {
  if (verdict.outcome == Outcome::Unsupported) {
    return {.what = std::string(to_string(verdict.outcome)),
            .value = without_names(lasting_text(verdict.reason), program)};
  }
  if (!verdict.difference) return {std::string(to_string(verdict.outcome))};
  const Difference& difference = *verdict.difference;
  if (difference.event >= verdict.actual.size()) return {std::string(kWrongEvents)};

  const Event& event = verdict.actual[difference.event];
  const bool ends_otherwise = error_of(event) != kNoError || !verdict.error_due.empty();
  if (difference.field == Field::Error || (!difference.field && ends_otherwise))
    return of_error(error_of(event), program, verdict);
  if (!difference.field) return {std::string(kWrongEvents)};

  return of_field(*difference.field, event.find(*difference.field));
}

}  // namespace gradspec
