#include "spec/language/print.hpp"

#include <fmt/format.h>

#include <set>

#include "spec/input/yaml.hpp"
#include "spec/language/statements.hpp"
#include "spec/language/wrappers.hpp"

namespace gradspec {
namespace {

using yaml::quote;

template <typename Items, typename Spell>
std::string joined(const Items& items, Spell spell) {
  std::string text;
  for (const auto& item : items) text += (text.empty() ? "" : ", ") + spell(item);
  return text;
}

template <typename Items, typename Spell>
std::string list_of(const Items& items, Spell spell) {
  return "[" + joined(items, spell) + "]";
}

std::string spell_flag(bool flag) { return flag ? "true" : "false"; }
std::string spell_text(const std::string& text) { return "{text: " + quote(text) + "}"; }

std::string spell_operand(const Operand& operand) {
  switch (operand.kind) {
    case Operand::Kind::Null: return "null";
    case Operand::Kind::Boolean: return spell_flag(operand.number != 0);
    case Operand::Kind::Number: return fmt::format("{}", operand.number);
    case Operand::Kind::Text: return spell_text(operand.text);
    case Operand::Kind::Name: break;
  }
  return quote(operand.text);
}

std::string spell_wrapper(const Wrapper& wrapper) {
  return wrapper.kind == Wrapper::Kind::Named ? quote(wrapper.name) : to_string(wrapper);
}

std::string spell_bindings(const std::vector<Binding>& bindings, bool types = false) {
  return "{" +
         joined(bindings,
                [&](const Binding& binding) {
                  return quote(binding.name) + ": " +
                         (types ? binding.value.text : spell_operand(binding.value));
                }) +
         "}";
}

// A part that fits on its key's line.
std::string spell_part(const Statement& statement, const Part& part) {
  switch (part.slot) {
    case Slot::Label:
    case Slot::Use:
    case Slot::Define: return quote(statement.name);
    case Slot::UseOther:
    case Slot::DefineOther: return quote(statement.other);
    case Slot::Target: return quote(statement.target);
    case Slot::Word: return quote(statement.word);
    case Slot::Guard:
    case Slot::GuardOrName: return spell_wrapper(statement.guard);
    case Slot::Value:
    case Slot::Number: return statement.value ? spell_operand(*statement.value) : "";
    case Slot::Args:
    case Slot::Pair: return list_of(statement.args, spell_operand);
    case Slot::Kwargs: return spell_bindings(statement.kwargs);
    case Slot::Count: return std::to_string(statement.count);
    case Slot::Flag: return spell_flag(statement.*part.flag);
    case Slot::Reads: return list_of(names_of(statement.reads), quote);
    case Slot::Decorators: return list_of(statement.decorators, spell_wrapper);
    case Slot::Params: return list_of(statement.params, quote);
    case Slot::KeywordOnly: return list_of(statement.keyword_only, quote);
    case Slot::Defaults: return spell_bindings(statement.defaults);
    case Slot::Annotations: return spell_bindings(statement.annotations, true);
    case Slot::Doc: return quote(statement.doc.value_or(""));
    default: return "";
  }
}

std::string spell_reading(const Reading& reading) {
  std::string text = "null";
  if (const auto* flag = std::get_if<bool>(&reading.datum)) text = spell_flag(*flag);
  if (const auto* number = std::get_if<double>(&reading.datum)) text = fmt::format("{}", *number);
  if (const auto* object = std::get_if<Opaque>(&reading.datum))
    text = "{object: " + quote(object->kind) + "}";
  if (const auto* words = std::get_if<std::string>(&reading.datum)) {
    text = reading.field == Field::Value ? spell_text(*words) : quote(*words);
  }
  return fmt::format("{}: {}", row_of(reading.field).name, text);
}

class Printer {
 public:
  Printer() = default;
  // Where `expect` says what is read, `read` would only repeat it.
  explicit Printer(const Trace& expect) : with_reads_(true) {
    for (const Event& event : expect) expected_.insert(event.label);
  }

  void line(int indent, const std::string& text) {
    listing_.text.append(indent, ' ').append(text) += '\n';
    ++lines_;
  }

  void statements(int indent, const Block& block) {
    for (const Statement& each : block) statement(indent, each);
  }

  void block(int indent, const std::string& head, const Block& block, int inner_indent) {
    line(indent, head + (block.empty() ? " []" : ""));
    statements(inner_indent, block);
  }

  Listing take() { return std::move(listing_); }

 private:
  void statement(int indent, const Statement& statement) {
    if (statement.op == Op::Probe) listing_.probe_lines[&statement] = lines_ + 1;
    std::string_view lead = "- ";
    for (const Part& part : row_of(statement.op).parts) {
      if (!part.required && !is_set(statement, part)) continue;
      if (part.slot == Slot::Reads && (!with_reads_ || expected_.contains(statement.name)))
        continue;
      const std::string head = fmt::format("{}{}:", lead, part.key);
      lead = "  ";
      if (part.slot == Slot::Body || part.slot == Slot::Methods || part.slot == Slot::Finally) {
        block(indent, head, part.slot == Slot::Finally ? statement.finally : statement.body,
              indent + 4);
      } else if (part.slot == Slot::Handlers) {
        line(indent, head);
        for (const Handler& handler : statement.handlers) {
          block(indent + 4, handler.error + ":", handler.body, indent + 6);
        }
      } else {
        const std::string value = spell_part(statement, part);
        line(indent, value.empty() ? head : fmt::format("{} {}", head, value));
      }
    }
  }

  bool with_reads_ = false;
  std::set<std::string> expected_;
  Listing listing_;
  int lines_ = 0;
};

}  // namespace

Listing print_program(const Program& program) {
  Printer printer;
  printer.statements(0, program.body);
  return printer.take();
}

std::string print_case(const Case& each) {
  Printer printer(each.expect.value_or(Trace{}));
  printer.line(0, "- id: " + quote(each.id));
  if (!each.about.empty()) printer.line(2, "about: " + quote(each.about));
  if (!each.link.empty()) printer.line(2, "link: " + quote(each.link));
  if (!each.clauses.empty()) {
    printer.line(2, "clauses: " + list_of(each.clauses, [](Clause clause) {
                      return std::string(id_of(clause));
                    }));
  }
  if (each.judge_all) printer.line(2, "judge_all: true");
  printer.block(2, "program:", each.program.body, 4);
  if (each.expect) {
    printer.line(2, "expect:");
    for (const Event& event : *each.expect) {
      printer.line(4, fmt::format("- {}: {{{}}}", quote(event.label),
                                  joined(event.readings, spell_reading)));
    }
  }
  return printer.take().text;
}

}  // namespace gradspec
