#include "harness/python/test_body.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "harness/python/plain.hpp"
#include "spec/engine/engine.hpp"
#include "spec/language/modes.hpp"
#include "spec/language/walk.hpp"

namespace gradspec::python {
namespace {

constexpr std::size_t kLongLine = 80;

// What a reading must equal. `Near` also tells True from 1, which `==` does not.
std::string wanted(const Reading& reading) {
  const bool is_number = std::holds_alternative<double>(reading.datum);
  const bool is_loose =
      (is_number && reading.field == Field::Gradient) ||
      (reading.field == Field::Value && (is_number || std::holds_alternative<bool>(reading.datum)));
  return is_loose ? "Near(" + plain_literal(reading.datum) + ")" : plain_literal(reading.datum);
}

std::string negated(const std::string& test) {
  constexpr std::string_view kIsSet = " is not None";
  const auto spaces = std::ranges::count(test, ' ');
  if (spaces == 1 && test.starts_with("not ")) return test.substr(test.find(' ') + 1);
  if (spaces == 3 && test.ends_with(kIsSet)) return test.substr(0, test.find(' ')) + " is None";
  return spaces == 0 || test.starts_with("hasattr(") ? "not " + test : "not (" + test + ")";
}

std::string list_of(const std::vector<std::string>& items) {
  const std::string line = fmt::format("[{}]", fmt::join(items, ", "));
  return line.size() <= kLongLine - 20 ? line
                                       : fmt::format("[\n    {},\n]", fmt::join(items, ",\n    "));
}

// The index of the top-level statement that ends a program with an error.
std::size_t statement_that_raises(const Program& program) {
  Program marked;
  for (const Statement& statement : program.body) {
    marked.body.push_back(statement);
    marked.body.push_back({.op = Op::Probe});
  }
  const Prediction prediction = Engine().run(marked);
  std::size_t passed = 0;
  for (const Explanation& explanation : prediction.explanations) {
    if (2 * passed < marked.body.size() && explanation.probe == &marked.body[2 * passed + 1])
      ++passed;
  }
  return prediction.trap ? 0 : passed;
}

// A probe in straight code becomes assertions. One that may run at any time or never, or whose
// AssertionError could be caught, adds to the list `seen`, which the others then check.
class EagerTest {
 public:
  EagerTest(const Runtime& runtime, const Program& program, std::span<const Event> expected)
      : runtime_(runtime),
        program_(program),
        plain_(runtime, program),
        expected_(expected),
        error_(error_at_end(expected)),
        events_(error_.empty() ? expected : expected.first(expected.size() - 1)) {
    find_probes_of_events();
    for (const Statement* statement : straight()) find_asserted(*statement);
    bool reads_qualname = false;
    for_each_statement(program.body, [&](const Statement& each) {
      reads_qualname |= each.reads[index_of(Field::Qualname)];
      records_ |= each.op == Op::Probe && !asserted_.contains(&each);
    });
    // Python leaves `test.<locals>` out of the qualified name of a global.
    for_each_in_scope(program.body, [&](const Statement& each) {
      if (reads_qualname && opens_scope(each)) globals_.insert(each.name);
    });
  }

  std::string body() {
    const Dialect dialect{
        .rewrite = [this](const Statement& statement,
                          const std::string& text) { return rewrite(statement, text); },
        .compile = [](bool) { return ""; },
        .shared = {"seen", "ThreadPoolExecutor"},
        .globals = &globals_};
    std::string text = declarations(runtime_, program_, dialect) + (records_ ? "seen = []\n" : "") +
                       recursion_counters(runtime_, program_);
    for (const Statement* statement : straight()) {
      const bool stands_apart = opens_scope(*statement);
      if (stands_apart && !text.ends_with("\n\n")) text += '\n';
      text += plain_.render({&statement, 1}, dialect) + (stands_apart ? "\n" : "");
    }
    if (error_ != kNoError) {
      const std::string rest = plain_.render(statements(straight_end_, end_), dialect);
      text += error_.empty() ? "with contextlib.suppress(BaseException):  # Unspecified in part.\n"
                             : fmt::format("with Raises({}):\n", string_literal(error_));
      text += indented(rest.empty() ? "pass" : rest);
    }
    if (records_) text += check_of_seen(events_.size());
    return error_.empty() ? text : text + assertions(nullptr, expected_.back());
  }

 private:
  std::vector<const Statement*> statements(std::size_t from, std::size_t to) const {
    std::vector<const Statement*> some;
    for (std::size_t i = from; i < to; ++i) some.push_back(&program_.body[i]);
    return some;
  }
  std::vector<const Statement*> straight() const { return statements(0, straight_end_); }

  // A user's expectation may leave the engine's path. Then every probe is recorded.
  void find_probes_of_events() {
    const Prediction prediction = Engine().run(program_);
    follows_engine_ =
        !error_.empty() && error_ == error_at_end(prediction.trace) &&
        std::ranges::equal(expected_, prediction.trace, {}, &Event::label, &Event::label);
    for (std::size_t i = 0; i < events_.size(); ++i) {
      const bool is_known =
          i < prediction.trace.size() && prediction.trace[i].label == events_[i].label;
      const Statement* probe = is_known ? prediction.explanations[i].probe : nullptr;
      for_each_statement(program_.body, [&](const Statement& each) {
        if (probe == nullptr && each.op == Op::Probe && each.name == events_[i].label)
          probe = &each;
      });
      probes_.push_back(probe);
    }
    end_ = program_.body.size();
    if (error_ == kNoError) {
      straight_end_ = end_;
    } else if (follows_engine_) {
      straight_end_ = statement_that_raises(program_);
      if (straight_end_ > 0) end_ = std::min(end_, straight_end_ + 1);
    }
  }

  void find_asserted(const Statement& statement) {
    if (statement.op == Op::Probe && follows_engine_) asserted_.insert(&statement);
    if (!is_plain_guard(statement)) return;
    for (const Statement& inner : statement.body) find_asserted(inner);
  }

  // Those that it reads, and that some event with its label has.
  std::vector<Field> fields_of(const Statement& probe) const {
    std::vector<Field> fields;
    for (const FieldRow& row : field_table()) {
      if ((row.field == Field::Grad || probe.reads[index_of(row.field)]) &&
          std::ranges::any_of(events_, [&](const Event& event) {
            return event.label == probe.name && event.find(row.field) != nullptr;
          }))
        fields.push_back(row.field);
    }
    return fields;
  }

  static std::string tuple_of(const std::string& label, const std::vector<std::string>& items) {
    return items.empty() ? string_literal(label)
                         : fmt::format("({}, {})", string_literal(label), fmt::join(items, ", "));
  }

  std::string record(const Statement& probe) const {
    std::vector<std::string> items;
    for (const Field field : fields_of(probe))
      items.push_back(plain_.reading(&probe, field, plain_.value_of(probe)));
    return "seen.append(" + tuple_of(probe.name, items) + ")";
  }

  std::string recorded(std::size_t event) const {
    std::vector<std::string> items;
    for (const Field field :
         probes_[event] != nullptr ? fields_of(*probes_[event]) : std::vector<Field>()) {
      const Datum* datum = events_[event].find(field);
      items.push_back(datum != nullptr ? wanted({field, *datum}) : "ANY");
    }
    return tuple_of(events_[event].label, items);
  }

  // That what was recorded since the last check is what comes before this event.
  std::string check_of_seen(std::size_t event) {
    std::vector<std::string> items;
    for (; checked_events_ < event; ++checked_events_) {
      if (!asserted_.contains(probes_[checked_events_])) items.push_back(recorded(checked_events_));
    }
    std::string part = checked_items_ == 0 ? "" : fmt::format("[{}:]", checked_items_);
    if (error_.empty()) part = fmt::format("[:{}]", items.size());
    checked_items_ += items.size();
    return fmt::format("assert seen{} == {}\n", part, list_of(items));
  }

  std::string assertion(const Statement* probe, const Reading& reading) const {
    const std::string value = probe != nullptr ? plain_.value_of(*probe) : "";
    std::string read = plain_.reading(probe, reading.field, value);
    const bool is_null = std::holds_alternative<std::monostate>(reading.datum);
    if (reading.field == Field::Gradient && read.starts_with("None if ")) {
      read = plain_.words().spelled("gradient_of", {value});
      if (!is_null) read = plain_.words().spelled("number", {read});
    }
    const auto* flag = std::get_if<bool>(&reading.datum);
    const bool may_be_other =
        reading.field == Field::Value || read.find("_of(") != std::string::npos;
    if (flag != nullptr && !may_be_other) return *flag ? read : negated(read);
    if (flag != nullptr || is_null) return read + " is " + plain_literal(reading.datum);
    return read + " == " + wanted(reading);
  }

  std::string assertions(const Statement* probe, const Event& event) const {
    std::string text;
    for (const Reading& reading : event.readings) {
      if (reading.field != Field::Error) text += "assert " + assertion(probe, reading) + "\n";
    }
    return text;
  }

  std::string rewrite(const Statement& statement, const std::string& expression) {
    if (statement.op != Op::Probe) return expression;
    if (!asserted_.contains(&statement)) return record(statement);
    const std::size_t event = std::ranges::find(probes_, &statement) - probes_.begin();
    const auto is_recorded = [&](std::size_t other) {
      return other < probes_.size() && !asserted_.contains(probes_[other]);
    };
    // Between two of these checks nothing may be recorded, so the order is known everywhere.
    const bool borders = (event > 0 && is_recorded(event - 1)) || is_recorded(event + 1);
    return (borders ? check_of_seen(event) : "") + assertions(&statement, events_[event]);
  }

  const Runtime& runtime_;
  const Program& program_;
  PlainPython plain_;
  std::span<const Event> expected_;
  std::string error_;                     // Empty if the end is unspecified.
  std::span<const Event> events_;         // Without the end.
  std::vector<const Statement*> probes_;  // One for each of these.
  bool follows_engine_ = false;
  std::size_t straight_end_ = 0;  // The top-level statements before it raise nothing,
  std::size_t end_ = 0;           // and those from here on never run.
  std::set<const Statement*> asserted_;
  std::set<std::string_view> globals_;
  bool records_ = false;
  std::size_t checked_events_ = 0;
  std::size_t checked_items_ = 0;
};

// An assertion inside compiled code would change what is compiled. So this is the very source that
// `run` judges, and its top-level names are globals here too.
std::string compiler_test(const Runtime& runtime, const Program& program,
                          std::span<const Event> expected) {
  const Expressions words(runtime, program, nullptr);
  const std::string source = render(runtime, program).text;
  Words globals;
  for (const std::string_view name : names_bound_in(program.body)) globals.insert(words.name(name));
  if (!recursion_counters(runtime, program).empty()) globals.insert("active_calls");
  std::string text = globals.empty() ? "" : fmt::format("global {}\n", fmt::join(globals, ", "));
  text += "with Ending() as ending:\n" + indented(source) + "probe(\"end\"";
  for (const FlagRow& row : kFlags) {
    if (program.end_reads[index_of(row.field)])
      text += fmt::format(", {}={}", row.name, words.spelled(row.spelling));
  }
  text += ", error=ending.error)\nassert_compiled_with(\n";
  for (const Event& event : expected) {
    text += "    dict(label=" + string_literal(event.label);
    for (const Reading& reading : event.readings)
      text += fmt::format(", {}={}", row_of(reading.field).name, wanted(reading));
    text += "),\n";
  }
  return text + ")\n";
}

}  // namespace

std::string test_body(const Runtime& runtime, const Program& program,
                      std::span<const Event> expected) {
  return runtime.profile().is_compiler() ? compiler_test(runtime, program, expected)
                                         : EagerTest(runtime, program, expected).body();
}

}  // namespace gradspec::python
