// A reply is read from the parser's events, with no tree between: that is quick, and nesting that a
// reply cannot have is refused at its first bracket.
#include <fmt/format.h>

#include <algorithm>
#include <limits>
#include <nlohmann/json.hpp>
#include <utility>

#include "harness/protocol/answers.hpp"
#include "harness/protocol/limits.hpp"
#include "spec/input/words.hpp"

namespace gradspec {
namespace {

constexpr std::size_t kMaxKeyBytes = 64;  // As much of an unknown key as a message shows.

std::optional<Outcome> outcome_with_reason(std::string_view key) {
  if (key == "unsupported") return Outcome::Unsupported;
  if (key == "error") return Outcome::Error;
  if (key == "crash") return Outcome::Crash;
  if (key == "timeout") return Outcome::Timeout;
  return std::nullopt;
}

std::optional<Refusal::Kind> refusal_kind(std::string_view word) {
  if (word == "declined") return Refusal::Kind::Declined;
  if (word == "fullgraph") return Refusal::Kind::Fullgraph;
  if (word == "foresaw") return Refusal::Kind::Foresaw;
  return std::nullopt;
}

bool fits(const FieldRow& row, const Datum& datum) {
  if (std::holds_alternative<std::monostate>(datum)) {
    return row.about != FieldRow::About::Thread && row.about != FieldRow::About::End;
  }
  switch (row.type) {
    case FieldRow::Type::Boolean: return std::holds_alternative<bool>(datum);
    case FieldRow::Type::Text: return std::holds_alternative<std::string>(datum);
    case FieldRow::Type::Number:
      return std::holds_alternative<double>(datum) || datum == Datum(Opaque{"nan"}) ||
             datum == Datum(Opaque{"inf"});
    case FieldRow::Type::Any: break;
  }
  return true;
}

std::string_view type_name(FieldRow::Type type) {
  switch (type) {
    case FieldRow::Type::Boolean: return "true or false";
    case FieldRow::Type::Text: return "a string";
    case FieldRow::Type::Number: return "a number";
    case FieldRow::Type::Any: break;
  }
  return R"(null, true, false, a number, a string or {"object": KIND})";
}

class ReplyReader {
 public:
  explicit ReplyReader(std::string_view line) : line_(line) {}

  Reply read(std::uint64_t id) && {
    // The parser takes a zero byte for the end of its input.
    if (line_.find('\0') != std::string_view::npos) refuse_as_noise();
    nlohmann::json::sax_parse(line_, this);
    if (!id_) refuse(R"("id" is missing)");
    if (*id_ != id) {
      throw ProtocolError(fmt::format("answered request {} when request {} was due", *id_, id));
    }
    if (!has_answer_) refuse(R"(it needs "trace", "unsupported", "error", "crash" or "timeout")");
    if (reply_.outcome && (reply_.refusal || reply_.origin || !reply_.internal_error.empty()))
      refuse(R"("origin", "refusal" and "internal_error" come only with "trace")");
    return std::move(reply_);
  }

  // The parser calls these.
  bool null() { return scalar({}); }
  bool number_integer(std::int64_t number) { return scalar(static_cast<double>(number)); }
  bool number_float(double number, const std::string& /*text*/) { return scalar(number); }
  bool binary(nlohmann::json::binary_t& /*bytes*/) { refuse_value(); }

  bool boolean(bool flag) {
    if (next_ != Next::BrokeGraph) return scalar(flag);
    reply_.broke_graph = flag;
    return expect(Next::ReplyKey);
  }

  bool number_unsigned(std::uint64_t number) {
    if (next_ == Next::OriginLine && number <= std::numeric_limits<int>::max()) {
      origin_.line = static_cast<int>(number);
      return expect(Next::OriginKey);
    }
    if (next_ != Next::Id) return scalar(static_cast<double>(number));
    id_ = number;
    return expect(Next::ReplyKey);
  }

  bool string(std::string& text) {
    switch (next_) {
      case Next::Reason: reply_.reason = words(text); return expect(Next::ReplyKey);
      case Next::InternalError: reply_.internal_error = words(text); return expect(Next::ReplyKey);
      case Next::OriginWhere: origin_.where = passage(text); return expect(Next::OriginKey);
      case Next::RefusalWhy: refusal_why_ = words(text); return expect(Next::RefusalKey);
      case Next::RefusalKind:
        refusal_kind_ = refusal_kind(text);
        if (!refusal_kind_) refuse_value();
        return expect(Next::RefusalKey);
      case Next::Untraced: reply_.untraced = passage(text); return expect(Next::ReplyKey);
      case Next::Label: reply_.trace.back().label = text; return expect(Next::EventKey);
      case Next::OpaqueKind: add_reading(Opaque{text}); return expect(Next::OpaqueEnd);
      default: return scalar(text);
    }
  }

  bool start_object(std::size_t /*size*/) {
    if (next_ == Next::Reply) return expect(Next::ReplyKey);
    if (next_ == Next::Datum) return expect(Next::OpaqueKey);
    if (next_ == Next::Origin) return expect(Next::OriginKey);
    if (next_ == Next::Refusal) return expect(Next::RefusalKey);
    if (next_ != Next::Event) refuse_value();
    if (reply_.trace.size() == kMaxTraceEvents) {
      throw ProtocolError(fmt::format("sent a trace of over {} events", kMaxTraceEvents));
    }
    reply_.trace.emplace_back();
    has_label_ = false;
    return expect(Next::EventKey);
  }

  bool key(std::string& name) {
    if (next_ == Next::ReplyKey) return reply_key(name);
    if (next_ == Next::EventKey) return event_key(name);
    if (next_ == Next::OriginKey && name == "line") return expect(Next::OriginLine);
    if (next_ == Next::OriginKey && name == "where") return expect(Next::OriginWhere);
    if (next_ == Next::RefusalKey && name == "kind") return expect(Next::RefusalKind);
    if (next_ == Next::RefusalKey && name == "why") return expect(Next::RefusalWhy);
    if (next_ != Next::OpaqueKey || name != "object") refuse_value();
    return expect(Next::OpaqueKind);
  }

  bool end_object() {
    if (next_ == Next::ReplyKey) return true;
    if (next_ == Next::OpaqueEnd) return expect(Next::EventKey);
    if (next_ == Next::OriginKey) {
      reply_.origin = origin_;
      return expect(Next::ReplyKey);
    }
    if (next_ == Next::RefusalKey && refusal_kind_ && !refusal_why_.empty()) {
      reply_.refusal = {*refusal_kind_, refusal_why_};
      return expect(Next::ReplyKey);
    }
    if (next_ != Next::EventKey) refuse_value();
    if (!has_label_) refuse(R"(an event has no "label")");
    std::ranges::sort(reply_.trace.back().readings, {}, &Reading::field);
    return expect(Next::Event);
  }

  bool start_array(std::size_t /*size*/) {
    if (next_ != Next::Trace) refuse_value();
    return expect(Next::Event);
  }

  bool end_array() { return expect(Next::ReplyKey); }

  bool parse_error(std::size_t /*position*/, const std::string& /*token*/,
                   const nlohmann::json::exception& /*error*/) {
    refuse_as_noise();
  }

 private:
  enum class Next : std::uint8_t {
    Reply,
    ReplyKey,
    Id,
    Reason,
    Untraced,
    BrokeGraph,
    InternalError,
    Origin,
    OriginKey,
    OriginLine,
    OriginWhere,
    Refusal,
    RefusalKey,
    RefusalKind,
    RefusalWhy,
    Trace,
    Event,
    EventKey,
    Label,
    Datum,
    OpaqueKey,
    OpaqueKind,
    OpaqueEnd,
  };

  bool expect(Next next) {
    next_ = next;
    return true;
  }

  std::string words(const std::string& text) const {
    std::string safe = passage(text);
    if (safe.empty()) refuse_value();
    return safe;
  }

  bool reply_key(const std::string& name) {
    if (name == "id") {
      if (id_) refuse(R"("id" is there twice)");
      return expect(Next::Id);
    }
    if (name == "untraced") return expect(Next::Untraced);
    if (name == "broke_graph") return expect(Next::BrokeGraph);
    if (name == "internal_error") return expect(Next::InternalError);
    if (name == "origin") return expect(Next::Origin);
    if (name == "refusal") return expect(Next::Refusal);
    reply_.outcome = outcome_with_reason(name);
    if (!reply_.outcome && name != "trace") {
      refuse(unknown_word("key", name.substr(0, kMaxKeyBytes),
                          {"id", "trace", "unsupported", "error", "crash", "timeout", "origin",
                           "refusal", "internal_error", "untraced", "broke_graph"}));
    }
    if (std::exchange(has_answer_, true)) refuse("it has more than one answer");
    return expect(name == "trace" ? Next::Trace : Next::Reason);
  }

  bool event_key(const std::string& name) {
    if (name == "label") {
      if (std::exchange(has_label_, true)) refuse(R"(an event has "label" twice)");
      return expect(Next::Label);
    }
    const std::optional<Field> field = find_field(name);
    if (!field) {
      refuse(unknown_word("field", name.substr(0, kMaxKeyBytes), names_of(FieldSet().set())));
    }
    if (reply_.trace.back().find(*field) != nullptr) {
      refuse(fmt::format("an event has \"{}\" twice", name));
    }
    field_ = *field;
    return expect(Next::Datum);
  }

  bool scalar(Datum datum) {
    if (next_ != Next::Datum) refuse_value();
    add_reading(std::move(datum));
    return expect(Next::EventKey);
  }

  void add_reading(Datum datum) {
    if (!fits(row_of(field_), datum)) refuse_value();
    reply_.trace.back().readings.push_back({field_, std::move(datum)});
  }

  [[noreturn]] void refuse_value() const {
    switch (next_) {
      case Next::Reply: refuse_as_noise();
      case Next::Id: refuse(R"("id" must be the request's, an integer)");
      case Next::Origin:
      case Next::OriginKey:
      case Next::OriginLine:
      case Next::OriginWhere: refuse(R"("origin" must be {"line": NUMBER, "where": TEXT})");
      case Next::Refusal:
      case Next::RefusalKey:
      case Next::RefusalKind:
      case Next::RefusalWhy:
        refuse(R"("refusal" must have "why", and the "kind" "declined", "fullgraph" or "foresaw")");
      case Next::BrokeGraph: refuse(R"("broke_graph" must be true or false)");
      case Next::Untraced:
      case Next::InternalError:
      case Next::Reason: refuse("a reason must be a string that says something");
      case Next::Trace:
      case Next::Event: refuse(R"("trace" must be a list of objects)");
      case Next::Label: refuse(R"("label" must be a string)");
      default: break;
    }
    const FieldRow& row = row_of(field_);
    refuse(fmt::format("\"{}\" must be {}", row.name, type_name(row.type)));
  }

  [[noreturn]] void refuse_as_noise() const {
    throw ProtocolError("sent a line that is not a JSON object: " + quoted_line(line_));
  }

  [[noreturn]] void refuse(const std::string& problem) const {
    throw ProtocolError(fmt::format("sent a wrong reply, {}: {}", quoted_line(line_), problem));
  }

  std::string_view line_;
  Next next_ = Next::Reply;
  std::optional<std::uint64_t> id_;
  bool has_answer_ = false;
  bool has_label_ = false;
  Field field_ = Field::Grad;
  Origin origin_;
  std::optional<Refusal::Kind> refusal_kind_;
  std::string refusal_why_;
  Reply reply_;
};

}  // namespace

Reply parse_reply(std::string_view line, std::uint64_t id) { return ReplyReader(line).read(id); }

}  // namespace gradspec
