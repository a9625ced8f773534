#include "spec/language/read_program.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "spec/input/words.hpp"
#include "spec/language/errors.hpp"
#include "spec/language/limits.hpp"
#include "spec/language/python_habits.hpp"
#include "spec/language/validate.hpp"
#include "spec/language/wrappers.hpp"

namespace gradspec {
namespace {

using yaml::Entry;
using yaml::Node;

// In one program. Each costs a search for a near name.
constexpr std::size_t kMaxProblemsShown = 100;

// What reading has come across, besides the statements.
struct Reader {
  Mistakes& mistakes;
  std::set<std::string> unread_words;
  std::set<std::pair<int, int>> broken;  // Where the statements stand that lack a part.

  void skip(const Node& node) {
    if (node.kind == Node::Kind::Scalar) unread_words.insert(node.scalar);
    for (const Node& item : node.items) skip(item);
    for (const Entry& entry : node.entries) skip(entry.value);
  }
};

Block read_block(Reader& reader, const Node& node, std::string_view what);

std::string read_name(const Node& node, std::string_view what) {
  if (node.kind == Node::Kind::Empty || node.text(what).empty()) {
    node.fail(fmt::format("{} is empty; write a name", what));
  }
  return node.scalar;
}

std::string read_word(const Node& node, const std::vector<std::string>& choices,
                      std::string_view what) {
  std::string word = read_name(node, fmt::format("the {}", what));
  if (!choices.empty() && std::ranges::find(choices, word) == choices.end()) {
    node.fail(unknown_word(what, word, choices));
  }
  return word;
}

Operand read_operand(const Node& node) {
  if (node.is_null()) return {};
  if (node.kind == Node::Kind::Map) {
    for (const Entry& entry : node.entries) {
      if (find_statement(entry.key.scalar) == nullptr) continue;
      entry.key.fail(
          fmt::format("'{0}' is a statement, and cannot stand inside a value; put "
                      "'- {{{0}: …, as: t}}' before this statement, and write t here",
                      entry.key.scalar));
    }
    node.allow_keys({"text"}, "a value");
    return {Operand::Kind::Text, 0, node.require("text", "a value").text("'text'")};
  }
  if (node.kind == Node::Kind::List) {
    node.fail("a value is a number, true, false, null, {text: …} or a name, not a list");
  }
  if (const auto flag = node.as_boolean()) return Operand::boolean(*flag);
  if (const auto number = node.as_number()) return Operand::of(*number + 0.0);  // Not -0.
  return Operand::name(read_name(node, "a value"));
}

Operand read_literal(const Node& node) {
  Operand operand = read_operand(node);
  if (operand.is_name())
    node.fail("a default is a number, true, false, null or {text: …}, not a name");
  return operand;
}

Operand read_annotation(const Node& node) {
  return {Operand::Kind::Text, 0, read_word(node, annotation_names(), "type")};
}

std::vector<std::string> spellings(bool guards_only) {
  std::vector<std::string> words;
  for (const WrapperForm& form : wrapper_forms()) {
    if (!guards_only || (form.wrapper.is_guard() && !form.wrapper.bare))
      words.emplace_back(form.spelling);
  }
  return words;
}

bool looks_like_call(const std::string& text) {
  return text.find_first_of("()") != std::string::npos;
}

// With no brackets it may be a name, which can be any text.
std::string read_spelling(const Node& node, std::string_view what) {
  const std::string text = read_name(node, what);
  return looks_like_call(text) ? without_module(text) : text;
}

Wrapper read_guard(const Node& node, bool may_be_name) {
  const std::string text = read_spelling(node, "the guard");
  const auto known = find_wrapper(text);
  if (known && known->is_guard() && !known->bare) return *known;
  if (may_be_name && !looks_like_call(text)) return {.kind = Wrapper::Kind::Named, .name = text};
  node.fail(unknown_word("guard", without_module(text), spellings(true)));
}

Wrapper read_decorator(const Node& node) {
  const std::string text = read_spelling(node, "the decorator");
  if (const auto known = find_wrapper(text)) return *known;
  if (looks_like_call(text)) node.fail(unknown_word("decorator", text, spellings(false)));
  return {.kind = Wrapper::Kind::Named, .name = text};
}

void check_length(const Node& node, std::string_view what) {
  if (std::max(node.items.size(), node.entries.size()) > kMaxListItems) {
    node.fail(fmt::format("{} has more than the limit of {} items", what, kMaxListItems));
  }
}

template <typename Read>
auto read_list(const Node& node, std::string_view what, Read read) {
  check_length(node, what);
  std::vector<decltype(read(node))> items;
  for (const Node& item : node.list(what)) items.push_back(read(item));
  return items;
}

std::vector<Binding> read_bindings(const Node& node, std::string_view what,
                                   Operand (*read)(const Node&)) {
  check_length(node, what);
  std::vector<Binding> bindings;
  for (const Entry& entry : node.map(what)) {
    bindings.push_back({read_name(entry.key, "the key"), read(entry.value)});
  }
  return bindings;
}

std::vector<Handler> read_handlers(Reader& reader, const Node& node) {
  std::vector<Handler> handlers;
  for (const Entry& entry : node.map("'except'")) {
    Handler& handler = handlers.emplace_back();
    reader.mistakes.attempt(
        [&] { handler.error = read_word(entry.key, handler_names(), "error"); });
    handler.body = read_block(reader, entry.value, "a handler");
  }
  return handlers;
}

FieldSet read_fields(const Node& node) {
  FieldSet fields;
  const auto choices = names_of(FieldSet().set().reset(index_of(Field::Error)));
  for (const Node& item : node.list("'read'")) {
    fields.set(index_of(find_field(read_word(item, choices, "field")).value_or(Field::Grad)));
  }
  return fields.reset(index_of(Field::Grad));
}

void read_part(Reader& reader, Statement& statement, const Part& part, const Node& node) {
  const std::string what = fmt::format("'{}'", part.key);
  const auto name = [&](const Node& item) { return read_name(item, what); };
  switch (part.slot) {
    case Slot::Nothing:
      if (!node.is_null()) node.fail(what + " takes no value");
      break;
    case Slot::Label:
    case Slot::Use:
    case Slot::Define: statement.name = name(node); break;
    case Slot::UseOther:
    case Slot::DefineOther: statement.other = name(node); break;
    case Slot::Target: statement.target = name(node); break;
    case Slot::Word:
      statement.word = read_word(node, part.choices, part.key == "raise" ? "error" : part.key);
      break;
    case Slot::Guard: statement.guard = read_guard(node, false); break;
    case Slot::GuardOrName: statement.guard = read_guard(node, true); break;
    case Slot::Value:
      // `yield:` and `return:` have no value, where `value:` has null.
      if (node.kind != Node::Kind::Empty ||
          (statement.op != Op::Yield && statement.op != Op::Return)) {
        statement.value = read_operand(node);
      }
      break;
    case Slot::Number: statement.value = Operand::of(node.number(what) + 0.0); break;
    case Slot::Args: statement.args = read_list(node, what, read_operand); break;
    case Slot::Pair:
      statement.args = read_list(node, what, read_operand);
      if (statement.args.size() != 2) node.fail(what + " takes two values, as in [x, 2]");
      break;
    case Slot::Kwargs: statement.kwargs = read_bindings(node, what, read_operand); break;
    case Slot::Count:
      statement.count = node.integer(what, part.required ? 1 : 0, kMaxCallDepth);
      break;
    case Slot::Flag: statement.*part.flag = node.boolean(what); break;
    case Slot::Reads: statement.reads = read_fields(node); break;
    case Slot::Decorators: statement.decorators = read_list(node, what, read_decorator); break;
    case Slot::Params: statement.params = read_list(node, what, name); break;
    case Slot::KeywordOnly: statement.keyword_only = read_list(node, what, name); break;
    case Slot::Defaults: statement.defaults = read_bindings(node, what, read_literal); break;
    case Slot::Annotations:
      statement.annotations = read_bindings(node, what, read_annotation);
      break;
    case Slot::Doc: statement.doc = node.text(what); break;
    case Slot::Body:
    case Slot::Methods: statement.body = read_block(reader, node, what); break;
    case Slot::Handlers: statement.handlers = read_handlers(reader, node); break;
    case Slot::Finally: statement.finally = read_block(reader, node, what); break;
  }
}

bool has_part(const StatementRow& row, std::string_view key) {
  return std::ranges::find(row.parts, key, &Part::key) != row.parts.end();
}

std::string sketch(const Entry& entry) {
  if (entry.value.kind == Node::Kind::Empty) return printable(entry.key.scalar) + ":";
  return fmt::format("{}: {}", printable(entry.key.scalar),
                     entry.value.kind == Node::Kind::Scalar ? printable(entry.value.scalar) : "…");
}

// `[probe: a, value: x]` is two list items to YAML, as are two lines that each start with a dash.
void refuse_split_statement(const Node& node, const Node& before, bool flow) {
  if (node.entries.empty() || before.entries.empty()) return;
  const StatementRow* row = find_statement(before.entries.front().key.scalar);
  const Entry& part = node.entries.front();
  if (row == nullptr || !has_part(*row, part.key.scalar)) return;
  const std::string first = sketch(before.entries.front());
  part.key.fail(fmt::format(
      "'{}' is a list item of its own here, not a part of the '{}' before it; write\n{}",
      part.key.scalar, row->key(),
      flow ? fmt::format("  [{{{}, {}}}]", first, sketch(part))
           : fmt::format("  - {}\n    {}", first, sketch(part))));
}

// One more indent makes `as: x` the value of `yield:`.
void refuse_indented_part(const StatementRow& row, const Node& value) {
  for (const Entry& entry : value.entries) {
    if (!has_part(row, entry.key.scalar)) continue;
    entry.key.fail(fmt::format(
        "'{0}' is indented under the value of '{1}'; line it up with '{1}':\n  - {1}:\n    {2}",
        entry.key.scalar, row.key(), sketch(entry)));
  }
}

[[noreturn]] void refuse_unknown_statement(const Node& key) {
  if (const auto advice = advice_for_statement(key.scalar))
    key.fail(fmt::format("unknown statement '{}'; {}", excerpt(key.scalar), *advice));
  std::vector<std::string> keys;
  for (const StatementRow& row : statement_table()) keys.emplace_back(row.key());
  key.fail(unknown_word("statement", key.scalar, keys));
}

const StatementRow* find_row(const Node& node) {
  const StatementRow* found = nullptr;
  for (const Entry& entry : node.entries) {
    const StatementRow* row = find_statement(entry.key.scalar);
    if (row != nullptr && found != nullptr) {
      entry.key.fail(
          fmt::format("'{0}' and '{1}' are two statements; start the second with '- {1}'",
                      found->key(), row->key()));
    }
    if (row != nullptr) found = row;
  }
  return found;
}

// `- yield` means `- yield:`.
Statement read_bare_statement(const Node& node) {
  const StatementRow* row = find_statement(node.scalar);
  if (row == nullptr) refuse_unknown_statement(node);
  if (!may_be_bare(*row)) {
    node.fail(fmt::format("'{0}' needs a value, as in '{0}: …'", row->key()));
  }
  return {.op = row->op, .position = node.position};
}

Statement read_statement(Reader& reader, const Node& node, const StatementRow& row) {
  Statement statement{.op = row.op, .position = node.position};
  const std::string what = fmt::format("'{}'", row.key());
  std::vector<std::string> keys;
  for (const Part& part : row.parts) keys.emplace_back(part.key);
  refuse_indented_part(row, node.require(row.key(), what));
  const std::vector<const Node*> others = reader.mistakes.allow_keys(node, keys, what);
  for (const Node* other : others) reader.skip(*other);
  bool whole = others.empty();
  for (const Part& part : row.parts) {
    const Node* value = node.find(part.key);
    if (value == nullptr && !(part.required && others.empty())) continue;  // Or it is misspelt.
    const std::size_t before = reader.mistakes.count();
    const bool read = reader.mistakes.attempt(
        [&] { read_part(reader, statement, part, node.require(part.key, what)); });
    if (!read && value != nullptr) reader.skip(*value);
    const bool holds_parts = part.slot == Slot::Methods || part.slot == Slot::Handlers;
    if (!read || (holds_parts && reader.mistakes.count() > before)) whole = false;
  }
  if (!whole) {
    reader.broken.emplace(node.position.line, node.position.column);
    if (row.op == Op::Probe) reader.unread_words.insert(statement.name);
  }
  return statement;
}

Statement read_item(Reader& reader, const Node& block, std::size_t index) {
  const Node& item = block.items[index];
  if (item.kind == Node::Kind::Scalar) return read_bare_statement(item);
  if (const StatementRow* row = find_row(item)) return read_statement(reader, item, *row);
  if (item.entries.empty()) item.fail("expected a statement, such as 'probe: here'");
  if (index > 0) refuse_split_statement(item, block.items[index - 1], block.flow);
  refuse_unknown_statement(item.entries.front().key);
}

Block read_block(Reader& reader, const Node& node, std::string_view what) {
  const std::vector<Node>& items = node.list(what);
  Block block;
  block.reserve(items.size());
  for (std::size_t i = 0; i < items.size(); ++i) {
    if (reader.mistakes.attempt([&] { block.push_back(read_item(reader, node, i)); })) continue;
    reader.skip(items[i]);
    // Only for the mistakes inside it.
    for (const Entry& entry : items[i].entries) {
      if (entry.key.scalar == "body" && !entry.value.items.empty())
        read_block(reader, entry.value, what);
    }
  }
  return block;
}

}  // namespace

Program read_program(const Node& node) {
  Mistakes first;
  return read_program(node, first).program;
}

ProgramAsRead read_program(const Node& node, Mistakes& mistakes) {
  Reader reader{mistakes};
  Program program{read_block(reader, node, "'program'")};
  const std::size_t most = mistakes.keeps_all() ? kMaxProblemsShown : 1;
  for (const Problem& problem : find_problems(program, most, reader.unread_words)) {
    if (!reader.broken.contains({problem.position.line, problem.position.column}))
      mistakes.add(InputError({node.location().file, problem.position}, problem.message));
  }
  return {std::move(program), std::move(reader.unread_words)};
}

bool may_be_bare(const StatementRow& row) {
  return row.op == Op::Yield || row.op == Op::Return || row.parts.front().slot == Slot::Nothing;
}

}  // namespace gradspec
