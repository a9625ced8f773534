#include "spec/language/case.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "spec/input/words.hpp"
#include "spec/language/errors.hpp"
#include "spec/language/limits.hpp"
#include "spec/language/matrix.hpp"
#include "spec/language/read_program.hpp"
#include "spec/language/reads.hpp"
#include "spec/language/walk.hpp"

namespace gradspec {
namespace {

using yaml::Entry;
using yaml::Node;

// Whether a probe with this label has a value.
using Labels = std::map<std::string, bool>;

Labels labels_of(const ProgramAsRead& read) {
  Labels labels{{std::string(kEndLabel), false}};
  for (const std::string& word : read.unread_words) labels.emplace(word, true);
  for_each_statement(read.program.body, [&](const Statement& probe) {
    if (probe.op == Op::Probe) labels[probe.name] |= probe.value.has_value();
  });
  return labels;
}

Datum read_value(const Node& node) {
  if (node.is_null()) return {};
  if (const auto flag = node.as_boolean()) return *flag;
  if (const auto number = node.as_number()) return *number;
  if (node.kind == Node::Kind::Scalar) {
    node.fail(fmt::format("an expected value cannot be a name; for text, write {{text: {}}}",
                          printable(node.scalar)));
  }
  node.allow_keys({"text", "object"}, "an expected value");
  if (const Node* kind = node.find("object")) return Opaque{kind->text("'object'")};
  return node.require("text", "an expected value").text("'text'");
}

Datum read_error(const Node& node) {
  if (node.is_null() || node.text("'error'") == kNoError || node.scalar == "None")
    return std::string(kNoError);
  if (!find_error(node.scalar)) {
    std::vector<std::string> choices = error_names();
    choices.emplace_back(kNoError);
    node.fail(unknown_word("error", node.scalar, choices));
  }
  return node.scalar;
}

Datum read_datum(const FieldRow& row, const Node& node) {
  const std::string what = fmt::format("'{}'", row.name);
  if (row.field == Field::Error) return read_error(node);
  if (node.is_null() && needs_value(row.field)) return {};
  switch (row.type) {
    case FieldRow::Type::Boolean: return node.boolean(what);
    case FieldRow::Type::Number: return node.number(what);
    case FieldRow::Type::Text:
      return node.kind == Node::Kind::Map ? read_value(node) : node.text(what);
    case FieldRow::Type::Any: break;
  }
  return read_value(node);
}

Reading read_reading(const Entry& entry, const std::string& label, bool has_value) {
  const auto field = find_field(entry.key.scalar);
  if (!field) entry.key.fail(unknown_word("field", entry.key.scalar, names_of(FieldSet().set())));
  if (*field == Field::Error && label != kEndLabel) entry.key.fail("only 'end' has an 'error'");
  if (needs_value(*field) && !has_value) {
    entry.key.fail(
        fmt::format("'{}' is read from a value, and '{}' has none; give its probe a 'value'",
                    entry.key.scalar, printable(label)));
  }
  return {*field, read_datum(row_of(*field), entry.value)};
}

Event read_event(const Node& node, const Labels& labels, Mistakes& mistakes) {
  if (node.kind != Node::Kind::Scalar && node.entries.size() != 1) {
    node.fail("an event is one label with its fields, as in '- caller: {grad: true}'");
  }
  const Node& label = node.entries.empty() ? node : node.entries.front().key;
  const auto probe = labels.find(label.scalar);
  if (probe == labels.end()) {
    std::vector<std::string> choices;
    for (const auto& [name, has_value] : labels) choices.push_back(name);
    mistakes.add(InputError(label.location(), unknown_word("label", label.scalar, choices)));
  }
  Event event{label.scalar};
  if (node.entries.empty()) return event;
  const bool has_value = probe == labels.end() || probe->second;
  for (const Entry& entry : node.entries.front().value.map("an event's fields")) {
    mistakes.attempt(
        [&] { event.readings.push_back(read_reading(entry, event.label, has_value)); });
  }
  return event;
}

void read_expectation(Case& result, const Node& node, const Labels& labels, Mistakes& mistakes) {
  Trace& trace = result.expect.emplace();
  for (const Node& item : node.list("'expect'")) {
    if (!trace.empty() && trace.back().label == kEndLabel)
      mistakes.add(InputError(item.location(), "'end' is always the last event"));
    mistakes.attempt([&] { trace.push_back(read_event(item, labels, mistakes)); });
    result.expect_positions.push_back(item.position);
  }
  if (trace.empty() || trace.back().label != kEndLabel) trace.push_back({std::string(kEndLabel)});
  Event& end = trace.back();
  if (end.find(Field::Grad) == nullptr) end.readings.push_back({Field::Grad, true});
  if (end.find(Field::Error) == nullptr)
    end.readings.push_back({Field::Error, std::string(kNoError)});
  for (Event& event : trace) std::ranges::sort(event.readings, {}, &Reading::field);
}

// All but the program and the expectation.
Case read_heading(const Node& node, const std::string& suffix, Mistakes& mistakes) {
  Case result{.location = node.location()};
  mistakes.attempt([&] {
    const Node& id = node.require("id", "a case");
    if (id.kind == Node::Kind::Empty || id.text("'id'").empty())
      id.fail("'id' is empty; give the case a name");
    result.id = id.scalar + suffix;
    result.location = id.location();
  });
  const auto read_text = [&](std::string_view key, std::string& text) {
    const Node* value = node.find(key);
    if (value != nullptr && value->kind != Node::Kind::Empty)
      mistakes.attempt([&] { text = value->text(fmt::format("'{}'", key)); });
  };
  read_text("about", result.about);
  read_text("link", result.link);
  if (const Node* clauses = node.find("clauses")) {
    mistakes.attempt([&] {
      for (const Node& item : clauses->list("'clauses'"))
        mistakes.attempt([&] { result.clauses.push_back(read_clause_id(item)); });
    });
  }
  return result;
}

// Nothing if it cannot run. A mistake in its heading does not keep it from that.
std::optional<Case> read_case(const Node& node, const std::string& suffix, Mistakes& mistakes) {
  Case result = read_heading(node, suffix, mistakes);
  const std::size_t before = mistakes.count();
  ProgramAsRead read = read_program(node.require("program", "a case"), mistakes);
  if (const Node* expect = node.find("expect"))
    read_expectation(result, *expect, labels_of(read), mistakes);
  if (const Node* all = node.find("judge_all")) {
    mistakes.attempt([&] {
      result.judge_all = all->boolean("'judge_all'");
      if (result.judge_all && node.find("expect") == nullptr)
        all->fail("'judge_all' needs an 'expect', which says what should happen");
    });
  }
  if (mistakes.count() > before || result.id.empty()) return std::nullopt;
  result.program = std::move(read.program);
  if (result.expect) {
    read_what_is_expected(result.program, *result.expect);
  } else {
    read_defaults(result.program);
  }
  return result;
}

std::size_t text_bytes_of(const Node& node) {
  std::size_t bytes = node.scalar.size();
  for (const Node& item : node.items) bytes += text_bytes_of(item);
  for (const Entry& entry : node.entries)
    bytes += text_bytes_of(entry.key) + text_bytes_of(entry.value);
  return bytes;
}

// Matrices and aliases let a small file stand for a great deal.
struct FileSize {
  int statements = 0;
  std::size_t text_bytes = 0;

  bool is_too_large() const {
    return statements > kMaxStatementsInFile || text_bytes > kMaxTextBytes;
  }
};

void add_cases(std::vector<Case>& cases, const Node& written, FileSize& size, Mistakes& mistakes) {
  const std::vector<std::string> keys = {"id",     "about",   "link",   "clauses",
                                         "matrix", "program", "expect", "judge_all"};
  if (!mistakes.allow_keys(written, keys, "a case").empty() && written.find("program") == nullptr)
    return;  // It is misspelt.
  for_each_variant(written, [&](const Node& node, const std::string& suffix) {
    size.text_bytes += suffix.size() + text_bytes_of(node);
    if (size.text_bytes > kMaxTextBytes) {
      written.fail(fmt::format("this file expands to more than the limit of {} MiB of text",
                               kMaxTextBytes >> 20));
    }
    std::optional<Case> read = read_case(node, suffix, mistakes);
    if (!read) return;
    cases.push_back(std::move(*read));
    size.statements += 1 + count_statements(cases.back().program.body);
    if (size.statements > kMaxStatementsInFile) {
      written.fail(fmt::format("this file has more than the limit of {} statements; split it",
                               kMaxStatementsInFile));
    }
  });
}

}  // namespace

Clause read_clause_id(const Node& node) {
  if (const auto clause = find_clause(node.text("a clause's id"))) return *clause;
  std::vector<std::string> ids;
  for (const ClauseRow& row : kClauses) ids.emplace_back(row.id);
  node.fail(unknown_word("clause", node.scalar, ids));
}

std::vector<Case> expand_case(const Node& written) {
  std::vector<Case> cases;
  FileSize size;
  Mistakes first;
  add_cases(cases, written, size, first);
  return cases;
}

std::vector<Case> parse_cases(const std::string& text, const std::string& file) {
  Mistakes first;
  return parse_cases(text, file, first);
}

std::vector<Case> parse_cases(const std::string& text, const std::string& file,
                              Mistakes& mistakes) {
  std::vector<Case> cases;
  FileSize size;
  mistakes.attempt([&] {
    yaml::for_each_item(text, file, "cases", [&](const Node& written) {
      if (!size.is_too_large())
        mistakes.attempt([&] { add_cases(cases, written, size, mistakes); });
    });
  });
  return cases;
}

}  // namespace gradspec
