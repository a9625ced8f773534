#include "harness/causes/rule.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <boost/algorithm/string/split.hpp>
#include <boost/algorithm/string/trim.hpp>

#include "harness/causes/cures.hpp"
#include "spec/input/words.hpp"

namespace gradspec {
namespace {

using yaml::Node;

// A rule that matches many programs of which few fail does not say what sets its cause off.
constexpr std::uint64_t kEnoughToTell = 20;
constexpr std::uint64_t kMostPassesPerFailure = 10;

// Under `shows`: the program runs, in whatever wrong way. A new kind of error is still news.
constexpr std::string_view kAnyResult = "result";

std::vector<Node> one_or_list(const Node& node) {
  return node.kind == Node::Kind::List || node.is_null() ? node.list("a list") : std::vector{node};
}

void check_word(const Node& node, std::string_view what, std::string_view word,
                const std::vector<std::string>& choices) {
  if (std::ranges::count(choices, word) == 0) node.fail(unknown_word(what, word, choices));
}

AnyOf read_need(const Node& node) {
  static const std::vector<std::string> names = fact_names();
  AnyOf facts;
  boost::split(facts, node.text("a fact"), [](char c) { return c == '|'; });
  for (std::string& fact : facts) {
    boost::trim(fact);
    check_word(node, "fact", stem_of(fact), names);
  }
  return facts;
}

std::string read_symptom(const Node& node) {
  const std::string& text = node.text("a symptom");
  check_word(node, "symptom", text.substr(0, text.find('=')), symptom_names());
  return text;
}

Trigger read_trigger(const Node& node) {
  node.allow_keys({"has", "shows", "error", "raised_in", "cure"}, "a rule");
  Trigger trigger;
  if (const Node* has = node.find("has")) {
    for (const Node& need : one_or_list(*has)) trigger.has.push_back(read_need(need));
  }
  if (const Node* shows = node.find("shows")) {
    for (const Node& each : one_or_list(*shows)) trigger.shows.push_back(read_symptom(each));
  }
  if (const Node* error = node.find("error")) trigger.error = error->text("'error'");
  if (const Node* place = node.find("raised_in")) trigger.raised_in = place->text("'raised_in'");
  if (const Node* cure = node.find("cure")) {
    trigger.cure = cure->text("'cure'");
    check_word(*cure, "cure", trigger.cure, cure_names());
  }
  if (trigger.is_only_a_symptom() && trigger.error.empty() && trigger.raised_in.empty() &&
      trigger.shows != AnyOf{std::string(kNeedsHistory)}) {
    node.fail(
        "this rule would excuse every program; give it 'has', 'cure', 'error' or 'raised_in'");
  }
  return trigger;
}

std::string flow_list(std::vector<std::string> items) {
  for (std::string& item : items) item = yaml::quote(item);
  return fmt::format("[{}]", fmt::join(items, ", "));
}

std::string print_trigger(const Trigger& trigger) {
  std::vector<std::string> needs;
  for (const AnyOf& need : trigger.has) needs.push_back(fmt::format("{}", fmt::join(need, " | ")));
  std::vector<std::string> lines;
  if (!needs.empty()) lines.push_back("has: " + flow_list(needs));
  if (!trigger.shows.empty()) lines.push_back("shows: " + flow_list(trigger.shows));
  if (!trigger.error.empty()) lines.push_back("error: " + yaml::quote(trigger.error));
  if (!trigger.raised_in.empty()) lines.push_back("raised_in: " + yaml::quote(trigger.raised_in));
  if (!trigger.cure.empty()) lines.push_back("cure: " + trigger.cure);
  return fmt::format("- {}\n", fmt::join(lines, "\n  "));
}

}  // namespace

bool Trigger::holds_for(const Facts& facts) const {
  return std::ranges::all_of(has, [&](const AnyOf& need) {
    return std::ranges::any_of(need, [&](const std::string& fact) { return holds(facts, fact); });
  });
}

bool Trigger::fits(const Symptom& symptom) const {
  // A crash, a hang or lost support is worse than a wrong result, and is excused only by name.
  const bool is_wrong_result = symptom.field || symptom.what == kWrongEvents;
  const auto is_shown = [&](const std::string& word) {
    if (word == kAnyResult) return is_wrong_result && !symptom.is_foreign_error();
    // `error` is one that comes. One that does not is `error=none`.
    return word == symptom.text() || (word == kAnyFlag && symptom.is_flag()) ||
           (word == symptom.what &&
            (symptom.field != Field::Error || symptom.is_unexpected_error()));
  };
  return (shows.empty() ? is_wrong_result : std::ranges::any_of(shows, is_shown)) &&
         symptom.value.find(error) != std::string::npos &&
         symptom.raised_in.find(raised_in) != std::string::npos;
}

std::vector<std::string> symptom_names() {
  std::vector<std::string> names = names_of(FieldSet().set());
  for (const Outcome outcome : {Outcome::Crash, Outcome::Timeout, Outcome::Unsupported})
    names.emplace_back(to_string(outcome));
  for (const std::string_view word : {kAnyFlag, kAnyResult, kWrongEvents, kNeedsHistory})
    names.emplace_back(word);
  return names;
}

std::vector<std::string> cure_names() {
  std::vector<std::string> names;
  for (const Cure& each : cures()) names.emplace_back(each.name);
  return names;
}

Rule read_rule(const Node& node) {
  Rule rule;
  for (const Node& each : one_or_list(node)) rule.push_back(read_trigger(each));
  return rule;
}

std::string print_rule(const Rule& rule) {
  std::string text;
  for (const Trigger& trigger : rule) text += print_trigger(trigger);
  return text;
}

void count_reach(Reach& reach, const Rule& rule, const Facts& facts, const Symptom* symptom) {
  const auto matches = [&](const Trigger& trigger) {
    const bool is_narrowed_by_running = trigger.has.empty() || !trigger.error.empty() ||
                                        !trigger.raised_in.empty() || !trigger.cure.empty();
    return trigger.holds_for(facts) &&
           (!is_narrowed_by_running || (symptom != nullptr && trigger.fits(*symptom)));
  };
  if (std::ranges::none_of(rule, matches)) return;
  add_reach(reach, {reach.cause, 1, symptom != nullptr ? 1U : 0U});
}

void add_reach(Reach& sum, const Reach& more) {
  sum.cause = more.cause;
  sum.matched += more.matched;
  sum.failed += more.failed;
  sum.too_wide =
      sum.matched >= kEnoughToTell && sum.matched - sum.failed > kMostPassesPerFailure * sum.failed;
}

}  // namespace gradspec
