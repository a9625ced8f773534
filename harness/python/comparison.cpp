#include "harness/python/comparison.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>

#include "harness/python/plain.hpp"
#include "spec/language/errors.hpp"

namespace gradspec::python {
namespace {

using About = Comparison::About;

// Whether every framework computes it exactly, in single precision too.
bool is_exact(const Datum& datum) {
  const auto* number = std::get_if<double>(&datum);
  return number == nullptr ||
         (std::abs(*number) < 1024 && *number * 256 == std::round(*number * 256));
}

// Whether Python prints it as plain_literal does, whatever the framework's types are.
bool prints_predictably(const Datum& datum) {
  if (const auto* text = std::get_if<std::string>(&datum))
    return std::ranges::all_of(*text, [](char c) { return c >= '(' && c <= 'z' && c != '\\'; });
  return std::holds_alternative<bool>(datum) || std::holds_alternative<std::monostate>(datum);
}

// To Python True is 1, and to a case it is not.
bool are_equal_in_python(const Datum& flag, const Datum& number) {
  return std::holds_alternative<bool>(flag) && number == Datum{std::get<bool>(flag) ? 1.0 : 0.0};
}

std::vector<Datum> readings_of(std::span<const Event> events, const std::string& label,
                               Field field) {
  std::vector<Datum> data;
  for (const Event& event : events) {
    if (const Datum* datum = event.label == label ? event.find(field) : nullptr)
      data.push_back(*datum);
  }
  return data;
}

void compare_readings(Comparison& comparison, const Evidence& evidence, std::size_t event) {
  const std::string& label = comparison.label = evidence.expected[event].label;
  const auto count_in = [&](std::span<const Event> events) {
    return static_cast<std::size_t>(std::ranges::count(events, label, &Event::label));
  };
  const Datum& expected = *evidence.expected[event].find(comparison.field);
  comparison.expected = readings_of(evidence.expected, label, comparison.field);
  comparison.whole = !comparison.expected_error.empty() &&
                     comparison.expected.size() == count_in(evidence.expected);
  if (!comparison.whole) {
    comparison.first = count_in(std::span(evidence.expected).first(event));
    comparison.expected = {expected};
  }
  const auto so_far = std::span(evidence.actual).first(std::min(event + 1, evidence.actual.size()));
  comparison.actual = readings_of(so_far, label, comparison.field);

  if (!comparison.actual.empty() && (are_equal_in_python(expected, comparison.actual.back()) ||
                                     are_equal_in_python(comparison.actual.back(), expected))) {
    comparison.form = Comparison::Form::IsBool;
    for (std::vector<Datum>* data : {&comparison.expected, &comparison.actual}) {
      for (Datum& datum : *data) datum = std::holds_alternative<bool>(datum);
    }
  } else if (!std::ranges::all_of(comparison.expected, is_exact)) {
    comparison.form = Comparison::Form::Rounded;
    for (Datum& datum : comparison.expected) {
      if (auto* number = std::get_if<double>(&datum))
        *number = std::stod(fmt::format("{:.5g}", *number));
    }
  }
  if (!std::ranges::all_of(comparison.actual, prints_predictably)) comparison.actual.clear();
}

std::string joined(const std::vector<Datum>& data) {
  std::vector<std::string> literals;
  for (const Datum& datum : data) literals.push_back(plain_literal(datum));
  return fmt::format("{}", fmt::join(literals, ", "));
}

std::string escaped(std::string_view text) {
  std::string pattern;
  for (const char c : text) {
    if (std::string_view(R"(\^$.|?*+()[]{})").find(c) != std::string_view::npos) pattern += '\\';
    pattern += c;
  }
  return pattern;
}

std::string symptom_of_error(const std::string& error, const Profile& profile) {
  if (error == kNoError) return "^" + std::string(kNothingRaised);
  if (find_error(error)) return error_pattern(profile, error);
  if (const std::string name = class_of_error(error); !name.empty()) return "^" + name + ":";
  // A refusal, whose first words are the compiler's own.
  const std::string why = error.substr(std::min(error.find(": "), error.size() - 2) + 2);
  if (find_error(why)) return error_pattern(profile, why);
  return error.starts_with("refused") ? escaped(why.substr(0, why.find(' ', 10))) : "";
}

Wording wording_of_error(const Comparison& comparison, const Profile& profile) {
  const std::string& kind = comparison.expected_error;
  const std::string symptom = symptom_of_error(comparison.actual_error, profile);
  const std::string nothing = string_literal(kNothingRaised);
  if (kind == kNoError) return {std::string(kNothingRaised), "got != " + nothing, symptom};
  // There is no knowing the words of an error that the framework does not raise yet.
  const std::string pattern = error_pattern(profile, kind);
  return {fmt::format("an error ({})", kind),
          comparison.actual_error == kNoError || pattern.empty()
              ? "got == " + nothing
              : fmt::format("not re.search({}, got)", string_literal(pattern)),
          symptom};
}

// As Python prints the first items of a list, or the one value.
std::string symptom_of_values(const Comparison& comparison, bool collects) {
  std::string text = joined(comparison.actual);
  std::ranges::replace(text, '"', '\'');
  if (!collects) std::erase(text, '\'');
  return "^" + escaped((collects ? "[" : "") + text + (comparison.actual_is_whole ? "]" : ""));
}

void compare_order(Comparison& comparison, const Evidence& evidence, std::size_t event) {
  comparison.whole = !comparison.expected_error.empty();
  for (const Event& each : evidence.expected) comparison.expected.emplace_back(each.label);
  if (comparison.whole) comparison.expected.pop_back();
  for (std::size_t i = 0; i <= event && i + 1 < evidence.actual.size(); ++i)
    comparison.actual.emplace_back(evidence.actual[i].label);
  if (!std::ranges::all_of(comparison.actual, prints_predictably)) return comparison.actual.clear();
  comparison.actual_is_whole = event + 1 >= evidence.actual.size();
}

}  // namespace

std::string Comparison::formed(const std::string& reading) const {
  if (form == Form::IsBool) return fmt::format("isinstance({}, bool)", reading);
  if (form == Form::AsItIs) return reading;
  const bool all_numbers = std::ranges::all_of(
      expected, [](const Datum& datum) { return std::holds_alternative<double>(datum); });
  return all_numbers && whole
             ? fmt::format(R"(float("%.5g" % ({})))", reading)
             : fmt::format(R"((lambda v: float("%.5g" % v) if type(v) is float else v)({}))",
                           reading);
}

Comparison comparison_for(const Evidence& evidence) {
  Comparison comparison{.expected_error = error_at_end(evidence.expected),
                        .actual_error = error_at_end(evidence.actual)};
  if (!evidence.difference) return comparison;
  const Difference& difference = *evidence.difference;
  if (difference.field == Field::Error) {
    comparison.about = About::Error;
  } else if (difference.field) {
    comparison.about = About::Reading;
    comparison.field = *difference.field;
    compare_readings(comparison, evidence, difference.event);
  } else if (comparison.expected_error == kNoError && comparison.actual_error != kNoError &&
             difference.event + 1 == evidence.actual.size()) {
    comparison.about = About::Error;  // A probe did not run because of it.
  } else {
    comparison.about = About::Order;
    compare_order(comparison, evidence, difference.event);
  }
  return comparison;
}

Wording wording_of(const Comparison& comparison, const Profile& profile, bool collects,
                   std::string_view name) {
  if (comparison.about == About::Error) return wording_of_error(comparison, profile);
  const std::string open = collects ? "[" : "";
  const std::string literal = open + joined(comparison.expected) + (collects ? "]" : "");
  const std::string part =
      comparison.whole || !collects
          ? ""
          : fmt::format("[{}:{}]", comparison.first, comparison.first + comparison.expected.size());
  const std::string subject = comparison.form == Comparison::Form::IsBool ? "is_bool"
                              : comparison.about == About::Order          ? "order"
                                                                          : std::string(name);
  std::string shown = literal;
  std::ranges::replace(shown, '"', '\'');
  return {fmt::format("{}{}={}", subject, part, shown), fmt::format("got{} != {}", part, literal),
          symptom_of_values(comparison, collects)};
}

std::string class_of_error(const std::string& error) {
  const std::string name = error.substr(0, error.find(": "));
  return name != error && name.ends_with("Error") && name.find(' ') == std::string::npos ? name
                                                                                         : "";
}

}  // namespace gradspec::python
