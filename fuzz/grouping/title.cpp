#include "fuzz/grouping/title.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cctype>

#include "harness/judging/compiler_verdict.hpp"
#include "spec/input/words.hpp"
#include "spec/language/walk.hpp"
#include "spec/language/wrappers.hpp"

namespace gradspec::fuzz {
namespace {

constexpr std::size_t kMostParts = 4;

// Those that nearly every program needs say nothing of this one.
bool is_worth_naming(const Statement& statement) {
  constexpr std::array kCommon = {Op::Probe,  Op::With,   Op::Def, Op::Call,
                                  Op::Return, Op::Tensor, Op::Try, Op::Function,
                                  Op::Tuple,  Op::Item,   Op::Next};
  return std::ranges::count(kCommon, statement.op) == 0;
}

std::string name_of(const Statement& statement) {
  if (statement.op == Op::Make) return "a stored " + to_string(statement.guard);
  if (statement.op == Op::Raise) return "an error";
  if (statement.op == Op::Apply) return "a custom function";
  if (statement.op == Op::Yield) return "a generator";
  if (statement.op == Op::SetGradEnabled) return statement.enabled ? "grad set on" : "grad set off";
  if (statement.op == Op::Transform) return "func." + statement.word;
  if (statement.op == Op::Functional) return "functional." + statement.word;
  if (statement.op == Op::ModuleHook) return "a " + statement.word + " hook";
  if (statement.op == Op::GlobalHook) return "a global " + statement.word + " hook";
  if (statement.op == Op::MatrixOp) return statement.word;
  if (statement.reentrant) return "a reentrant checkpoint";
  return std::string(row_of(statement.op).key());
}

std::vector<std::string> parts_of(const Program& program) {
  std::vector<std::string> parts;
  const auto add = [&](const std::string& part) {
    if (std::ranges::count(parts, part) == 0) parts.push_back(part);
  };
  for_each_statement(program.body, [&](const Statement& each) {
    if (each.op == Op::With && each.guard.is_guard()) add(to_string(each.guard));
    for (const Wrapper& decorator : each.decorators) {
      if (decorator.kind != Wrapper::Kind::Named && decorator.kind != Wrapper::Kind::Compile)
        add("@" + to_string(decorator));
    }
    if (is_worth_naming(each)) add(name_of(each));
    if (each.op == Op::Tensor && !each.word.empty()) add(each.word);
    if (each.op == Op::Function && find_method(each, kSetupContext) != nullptr)
      add(std::string(kSetupContext));
    if (each.create_graph) add("create_graph");
    // An option that is a feature of its own is seldom there by chance.
    for (const Part& part : row_of(each.op).parts) {
      if (part.feature && is_set(each, part)) add(std::string(part.key));
    }
  });
  // The last are nearest to where it goes wrong.
  if (parts.size() > kMostParts) parts.erase(parts.begin(), parts.end() - kMostParts);
  return parts;
}

std::string circumstances(const Program& program) {
  std::vector<std::string> parts = parts_of(program);
  if (parts.empty()) return "";
  const std::string last = parts.back();
  parts.pop_back();
  return fmt::format(", with {}{}{}", fmt::join(parts, ", "), parts.empty() ? "" : " and ", last);
}

std::string wrong_flag(const Failure& failure) {
  std::string name = failure.symptom.what;
  name.front() = static_cast<char>(std::toupper(name.front()));
  if (failure.symptom.field == Field::AutocastDtype) return "Autocast has the wrong dtype";
  const bool is_on = failure.symptom.value == to_string(Datum{true});
  const Event& event = failure.verdict.actual[failure.verdict.difference->event];
  return fmt::format("{} mode is {}{} where it should be {}", name,
                     event.label == kEndLabel ? "left " : "", is_on ? "on" : "off",
                     is_on ? "off" : "on");
}

std::string what_goes_wrong(const Failure& failure) {
  const Symptom& symptom = failure.symptom;
  if (failure.verdict.outcome == Outcome::Crash) return "The process dies";
  if (failure.verdict.outcome == Outcome::Timeout) return "The program hangs";
  if (symptom.is_unexpected_error()) return "Unexpected error " + symptom.value;
  if (symptom.field == Field::Error) return "An error that is due does not come";
  if (!symptom.field) return "Code runs that should not, or is skipped";
  if (symptom.is_flag()) return wrong_flag(failure);
  const Difference& difference = *failure.verdict.difference;
  return fmt::format("{} has {} in place of {}", symptom.is_metadata() ? "A function" : "A result",
                     excerpt(difference.actual), excerpt(difference.expected));
}

}  // namespace

std::string title_of(const Failure& failure) {
  const Symptom& symptom = failure.symptom;
  if (symptom.what == kNeedsHistory) return "A program goes wrong only after others have run";
  if (failure.verdict.outcome == Outcome::Unsupported)
    return "What the baseline runs is now unsupported: " + excerpt(failure.verdict.reason);
  if (symptom.is_foreign_error()) {
    const auto& error = std::get<std::string>(*failure.verdict.actual.back().find(Field::Error));
    return (is_refusal(error) ? "The compiler " : "Unexpected ") +
           excerpt(error.substr(0, error.find('\n')));
  }
  return what_goes_wrong(failure) + circumstances(failure.program);
}

}  // namespace gradspec::fuzz
