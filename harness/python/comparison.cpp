#include "harness/python/comparison.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>

#include "harness/python/plain.hpp"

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

Wording wording_of_error(const Comparison& comparison, const Profile& profile) {
  const std::string& kind = comparison.expected_error;
  const std::string symptom = comparison.actual_error == kNoError
                                  ? std::string(kNothingRaised)
                                  : class_of_error(comparison.actual_error);
  if (kind == kNoError)
    return {std::string(kNothingRaised), "got != " + string_literal(kNothingRaised), symptom};
  const std::string pattern = error_pattern(profile, kind);
  // A profile with no pattern for this kind has never seen its framework raise it.
  return {"error=" + kind,
          pattern.empty() ? "got == " + string_literal(kNothingRaised)
                          : fmt::format("not re.search({}, got)", string_literal(pattern)),
          symptom};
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
    comparison.whole = !comparison.expected_error.empty();
    for (const Event& event : evidence.expected) comparison.expected.emplace_back(event.label);
    if (comparison.whole) comparison.expected.pop_back();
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
  return {fmt::format("{}{}={}", subject, part, literal), fmt::format("got{} != {}", part, literal),
          open + joined(comparison.actual)};
}

std::string class_of_error(const std::string& error) {
  const std::string name = error.substr(0, error.find(": "));
  return name != error && name.ends_with("Error") && name.find(' ') == std::string::npos ? name
                                                                                         : "";
}

}  // namespace gradspec::python
