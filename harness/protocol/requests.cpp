// Written straight into one string: fuzzing sends thousands of programs a second.
#include "harness/protocol/requests.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>
#include <utility>

#include "spec/language/wrappers.hpp"

namespace gradspec {
namespace {

class Writer {
 public:
  std::string line(const Batch& batch) && {
    out_ += R"({"run":[)";
    std::uint64_t id = batch.first_id;
    for (const Request& request : batch.requests) {
      if (id != batch.first_id) out_ += ',';
      fmt::format_to(std::back_inserter(out_), R"({{"id":{})", id++);
      if (batch.as_source) {
        member("source", request.source);
      } else {
        member("program", request.program->body);
        member("end", names_of(request.program->end_reads));
      }
      out_ += '}';
    }
    out_ += ']';
    member("fresh", batch.start == Start::Fresh);
    member("seconds", std::chrono::duration<double>(batch.limit).count());
    if (batch.starts_over) member("start_over", true);
    out_ += "}\n";
    return std::move(out_);
  }

 private:
  template <class T>
  void first_member(std::string_view key, const T& value) {
    out_.append("{\"").append(key).append("\":");
    write(value);
  }

  template <class T>
  void member(std::string_view key, const T& value) {
    out_.append(",\"").append(key).append("\":");
    write(value);
  }

  void write(std::nullptr_t) { out_ += "null"; }
  void write(bool flag) { out_ += flag ? "true" : "false"; }
  void write(double number) { fmt::format_to(std::back_inserter(out_), "{}", number); }

  void write(std::string_view text) {
    out_ += '"';
    for (const char letter : text) {
      if (letter == '\n') {
        out_ += "\\n";
      } else if (static_cast<unsigned char>(letter) < ' ') {
        fmt::format_to(std::back_inserter(out_), "\\u{:04x}", static_cast<int>(letter));
      } else {
        if (letter == '"' || letter == '\\') out_ += '\\';
        out_ += letter;
      }
    }
    out_ += '"';
  }

  template <class T>
  void write(const std::vector<T>& items) {
    out_ += '[';
    for (const T& item : items) {
      if (&item != items.data()) out_ += ',';
      write(item);
    }
    out_ += ']';
  }

  template <class T>
  void write(const std::optional<T>& item) {
    item ? write(*item) : write(nullptr);
  }

  void write(const Operand& operand) {
    switch (operand.kind) {
      case Operand::Kind::Null: first_member("literal", nullptr); break;
      case Operand::Kind::Boolean: first_member("literal", operand.number != 0); break;
      case Operand::Kind::Number: first_member("literal", operand.number); break;
      case Operand::Kind::Text: first_member("literal", operand.text); break;
      case Operand::Kind::Name: first_member("name", operand.text); break;
    }
    out_ += '}';
  }

  void write(const Binding& binding) {
    first_member("name", binding.name);
    member("value", binding.value);
    out_ += '}';
  }

  void write(Setting setting) {
    const Datum datum = datum_of(setting);
    const auto* text = std::get_if<std::string>(&datum);
    if (setting == Setting::Unset) {
      out_ += "null";
    } else if (text != nullptr) {
      write(*text);
    } else {
      write(std::get<bool>(datum));
    }
  }

  void write(const Wrapper& wrapper) {
    const WrapperRow& row = row_of(wrapper.kind);
    first_member("kind", row.name);
    if (wrapper.kind == Wrapper::Kind::Named) member("name", wrapper.name);
    for (std::size_t i = 0; i < row.parameters.size(); ++i)
      member(row.parameters[i].name, wrapper.arguments.at(i));
    if (wrapper.bare) member("bare", true);
    out_ += '}';
  }

  void write(const Handler& handler) {
    first_member("error", handler.error);
    member("body", handler.body);
    out_ += '}';
  }

  void write(const Statement& statement) {
    const StatementRow& row = row_of(statement.op);
    first_member("op", row.key());
    for (const Part& part : row.parts) {
      if (!part.feature || is_set(statement, part))
        write_part(wire_key(row, part), part, statement);
    }
    out_ += '}';
  }

  void word_or_null(std::string_view key, const std::string& word) {
    word.empty() ? member(key, nullptr) : member(key, word);
  }

  // A part that is not set is there too, so that an adapter needs no defaults.
  void write_part(std::string_view key, const Part& part, const Statement& statement) {
    switch (part.slot) {
      case Slot::Nothing: return;
      case Slot::Label:
      case Slot::Use:
      case Slot::Define: return member(key, statement.name);
      case Slot::UseOther:
      case Slot::DefineOther: return word_or_null(key, statement.other);
      case Slot::Target: return word_or_null(key, statement.target);
      case Slot::Word: return word_or_null(key, statement.word);
      case Slot::Guard:
      case Slot::GuardOrName: return member(key, statement.guard);
      case Slot::Value:
      case Slot::Number:
        if (part.required && !statement.value) return member(key, Operand{});
        return member(key, statement.value);
      case Slot::Args:
      case Slot::Pair: return member(key, statement.args);
      case Slot::Kwargs: return member(key, statement.kwargs);
      case Slot::Count: return member(key, static_cast<double>(statement.count));
      case Slot::Flag: return member(key, statement.*part.flag);
      case Slot::Reads: return member(key, names_of(statement.reads));
      case Slot::Decorators: return member(key, statement.decorators);
      case Slot::Params: return member(key, statement.params);
      case Slot::KeywordOnly: return member(key, statement.keyword_only);
      case Slot::Defaults: return member(key, statement.defaults);
      case Slot::Annotations: return member(key, statement.annotations);
      case Slot::Doc: return member(key, statement.doc);
      case Slot::Body:
      case Slot::Methods: return member(key, statement.body);
      case Slot::Handlers: return member(key, statement.handlers);
      case Slot::Finally: return member(key, statement.finally);
    }
  }

  std::string out_;
};

}  // namespace

std::string greeting_line(std::string_view setup_json) {
  std::string line = fmt::format(R"({{"protocol":{},"setup":{}}})", kProtocolVersion, setup_json);
  std::ranges::replace(line, '\n', ' ');  // In JSON a line end can only be white space.
  return line + '\n';
}

std::string batch_line(const Batch& batch) { return Writer().line(batch); }

std::string_view wire_key(const StatementRow& row, const Part& part) {
  if (&part != row.parts.data()) return part.key;
  switch (part.slot) {
    case Slot::Label: return "label";
    case Slot::Use: return "on";
    case Slot::Define: return "name";
    case Slot::Word: return "kind";
    case Slot::Guard:
    case Slot::GuardOrName: return "guard";
    case Slot::Value:
    case Slot::Number: return "value";
    case Slot::Args:
    case Slot::Pair: return "args";
    case Slot::Count: return "count";
    case Slot::Flag: return "to";
    case Slot::Body: return "body";
    default: return {};
  }
}

}  // namespace gradspec
