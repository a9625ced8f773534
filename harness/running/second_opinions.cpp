#include "harness/running/second_opinions.hpp"

#include <algorithm>
#include <array>

#include "spec/input/words.hpp"
#include "spec/language/walk.hpp"

namespace gradspec {
namespace {

// How compiled.py starts the error of `end` when the compiler raised on purpose.
constexpr std::string_view kRefused = "refused";
constexpr std::string_view kRefusedFullgraph = "refused with fullgraph=True";
constexpr std::string_view kForesaw = "foresaw: ";

std::string error_of(std::span<const Event> trace) {
  const Datum* error = trace.empty() ? nullptr : trace.back().find(Field::Error);
  const auto* text = error != nullptr ? std::get_if<std::string>(error) : nullptr;
  return text != nullptr ? *text : "";
}

Verdict unsupported(const std::string& reason) { return {Outcome::Unsupported, reason}; }

// Whether the compiler takes a variant of a program, whatever it then makes of it.
bool accepts(Implementation& compiler, const Program& variant, Start start) {
  const std::vector<Reply> replies = compiler.run(std::array{&variant}, start);
  if (replies.empty() || replies.front().outcome) return false;
  const std::string error = error_of(replies.front().trace);
  return !error.starts_with(kRefused) && !error.starts_with(kForesaw);
}

bool reads_a_function(const Statement& probe) {
  return std::ranges::any_of(field_table(), [&](const FieldRow& row) {
    return row.about == FieldRow::About::Function && probe.reads[index_of(row.field)];
  });
}

// Without what gradspec itself adds to a graph. Reading metadata is the program's own work.
std::optional<Program> without_probes_and_breaks(Program program) {
  bool changed = false;
  const auto strip = [&](Block& block) {
    changed |=
        std::erase_if(block, [](const Statement& each) {
          return each.op == Op::GraphBreak || (each.op == Op::Probe && !reads_a_function(each));
        }) > 0;
  };
  for_each_statement(program.body, [&](Statement& statement) {
    for_each_block(statement, strip);
    for (const FieldRow& row : field_table()) {
      if (row.about == FieldRow::About::Function || !statement.reads[index_of(row.field)]) continue;
      statement.reads.reset(index_of(row.field));
      changed = true;
    }
  });
  return changed ? std::optional(std::move(program)) : std::nullopt;
}

// Those that leave a function callable as before. A context manager is another kind of thing.
std::optional<Program> without_decorators(Program program) {
  bool changed = false;
  for_each_statement(program.body, [&](Statement& statement) {
    changed |= std::erase_if(statement.decorators, [](const Wrapper& decorator) {
                 return decorator.kind != Wrapper::Kind::Compile &&
                        decorator.kind != Wrapper::Kind::ContextManager;
               }) > 0;
  });
  return changed ? std::optional(std::move(program)) : std::nullopt;
}

// Without its decorators, the program must do all that it did and be compiled.
bool only_decorators_are_refused(Implementation& compiler, const Trial& trial, Start start) {
  const std::optional<Program> plain = without_decorators(trial.program());
  if (!plain) return false;
  const Prediction prediction = Engine().run(*plain);
  if (prediction.trap || prediction.mark ||
      error_of(prediction.trace) != error_of(trial.expected()))
    return false;
  const std::vector<Reply> replies = compiler.run(std::array{&*plain}, start);
  return !replies.empty() && !replies.front().outcome && replies.front().untraced.empty() &&
         error_of(replies.front().trace) == error_of(prediction.trace);
}

bool may_raise(const Trial& trial, std::string_view kind) {
  bool may_be_caught = false;
  for_each_statement(trial.program().body, [&](const Statement& statement) {
    may_be_caught = may_be_caught || statement.op == Op::Try;
  });
  return may_be_caught || trial.prediction.mark || error_of(trial.expected()) == kind;
}

// Why a refusal is not held against the compiler, or nothing if it is.
std::string excuse_for(const std::string& error, Implementation& compiler, const Trial& trial,
                       Start start) {
  if (error.starts_with(kForesaw)) {
    const std::string kind = error.substr(kForesaw.size());
    return may_raise(trial, kind) ? "the compiler raised the program's error early: " + kind : "";
  }
  if (!error.starts_with(kRefused)) return "";
  const std::string refusal = "the compiler " + printable(error);
  if (trial.prediction.mark) return refusal;  // Perhaps at a step that is not judged.
  if (!error.starts_with(kRefusedFullgraph))
    return only_decorators_are_refused(compiler, trial, start) ? "" : refusal;
  const std::optional<Program> bare = without_probes_and_breaks(trial.program());
  return bare && accepts(compiler, *bare, start)
             ? "only a probe or a graph_break is in the way: " + refusal
             : "";
}

}  // namespace

Verdict judge_compiled(Implementation& compiler, const Trial& trial, Reply reply, Start start) {
  const std::string untraced = reply.untraced;
  const std::string error = error_of(reply.trace);
  Verdict verdict = judge(trial, std::move(reply));
  if (verdict.outcome == Outcome::Pass || verdict.outcome == Outcome::Fail) {
    if (const std::string excuse = excuse_for(error, compiler, trial, start); !excuse.empty())
      return unsupported(excuse);
  }
  if (verdict.outcome == Outcome::Pass && !untraced.empty())
    return unsupported("not compiled: " + untraced);
  if (!verdict.deviates()) return verdict;

  std::optional<Reply> eager = compiler.run_uncompiled(trial.program(), start);
  if (!eager) return unsupported("it was interrupted before it could run uncompiled");
  const Verdict uncompiled = judge(trial, std::move(*eager));
  if (uncompiled.outcome == Outcome::Error) return uncompiled;
  if (uncompiled.outcome == Outcome::Pass) return verdict;
  const auto& difference = uncompiled.difference;
  return unsupported("it fails uncompiled too: " +
                     (difference
                          ? "expected " + difference->expected + ", got " + difference->actual
                          : uncompiled.reason));
}

}  // namespace gradspec
