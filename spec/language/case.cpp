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

Labels labels_of(const Program& program) {
  Labels labels{{std::string(kEndLabel), false}};
  for_each_statement(program.body, [&](const Statement& probe) {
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

Event read_event(const Node& node, const Labels& labels) {
  if (node.kind != Node::Kind::Scalar && node.entries.size() != 1) {
    node.fail("an event is one label with its fields, as in '- caller: {grad: true}'");
  }
  const Node& label = node.entries.empty() ? node : node.entries.front().key;
  const auto probe = labels.find(label.scalar);
  if (probe == labels.end()) {
    std::vector<std::string> choices;
    for (const auto& [name, has_value] : labels) choices.push_back(name);
    label.fail(unknown_word("label", label.scalar, choices));
  }
  Event event{label.scalar};
  if (node.entries.empty()) return event;
  for (const Entry& entry : node.entries.front().value.map("an event's fields")) {
    const auto field = find_field(entry.key.scalar);
    if (!field) entry.key.fail(unknown_word("field", entry.key.scalar, names_of(FieldSet().set())));
    if (*field == Field::Error && event.label != kEndLabel)
      entry.key.fail("only 'end' has an 'error'");
    if (needs_value(*field) && !probe->second) {
      entry.key.fail(
          fmt::format("'{}' is read from a value, and '{}' has none; give its probe a 'value'",
                      entry.key.scalar, printable(event.label)));
    }
    event.readings.push_back({*field, read_datum(row_of(*field), entry.value)});
  }
  return event;
}

void read_expectation(Case& result, const Node& node) {
  const Labels labels = labels_of(result.program);
  Trace trace;
  for (const Node& item : node.list("'expect'")) {
    if (!trace.empty() && trace.back().label == kEndLabel)
      item.fail("'end' is always the last event");
    trace.push_back(read_event(item, labels));
    result.expect_positions.push_back(item.position);
  }
  if (trace.empty() || trace.back().label != kEndLabel) trace.push_back({std::string(kEndLabel)});
  Event& end = trace.back();
  if (end.find(Field::Grad) == nullptr) end.readings.push_back({Field::Grad, true});
  if (end.find(Field::Error) == nullptr)
    end.readings.push_back({Field::Error, std::string(kNoError)});
  for (Event& event : trace) std::ranges::sort(event.readings, {}, &Reading::field);
  read_what_is_expected(result.program, trace);
  result.expect = std::move(trace);
}

Case read_case(const Node& node, const std::string& suffix) {
  const Node& id = node.require("id", "a case");
  if (id.kind == Node::Kind::Empty || id.text("'id'").empty())
    id.fail("'id' is empty; give the case a name");
  Case result{.id = id.scalar + suffix, .location = id.location()};
  const auto optional_text = [&](std::string_view key) {
    const Node* value = node.find(key);
    return value == nullptr || value->kind == Node::Kind::Empty
               ? ""
               : value->text(fmt::format("'{}'", key));
  };
  result.about = optional_text("about");
  result.link = optional_text("link");
  if (const Node* clauses = node.find("clauses")) {
    for (const Node& item : clauses->list("'clauses'"))
      result.clauses.push_back(read_clause_id(item));
  }
  result.program = read_program(node.require("program", "a case"));
  if (const Node* expect = node.find("expect")) {
    read_expectation(result, *expect);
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
};

void add_cases(std::vector<Case>& cases, const Node& written, FileSize& size) {
  written.allow_keys({"id", "about", "link", "clauses", "matrix", "program", "expect"}, "a case");
  for_each_variant(written, [&](const Node& node, const std::string& suffix) {
    size.text_bytes += suffix.size() + text_bytes_of(node);
    if (size.text_bytes > kMaxTextBytes) {
      written.fail(fmt::format("this file expands to more than the limit of {} MiB of text",
                               kMaxTextBytes >> 20));
    }
    cases.push_back(read_case(node, suffix));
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
  add_cases(cases, written, size);
  return cases;
}

std::vector<Case> parse_cases(const std::string& text, const std::string& file) {
  std::vector<Case> cases;
  FileSize size;
  yaml::for_each_item(text, file, "cases",
                      [&](const Node& written) { add_cases(cases, written, size); });
  return cases;
}

}  // namespace gradspec
