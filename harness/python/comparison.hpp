// The one comparison that a short script makes: what it keeps in `got`, and what that must be.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "harness/profile/profile.hpp"
#include "harness/results/results.hpp"

namespace gradspec::python {

inline constexpr std::string_view kNothingRaised = "no error";

struct Comparison {
  enum class About : std::uint8_t {
    Reading,  // One field of the events with one label.
    Order,    // Which probes ran.
    Error,    // What the program raised.
    Ending,   // That it ends at all.
  };
  enum class Form : std::uint8_t { AsItIs, Rounded, IsBool };

  About about = About::Ending;
  std::string label;
  Field field = Field::Grad;
  Form form = Form::AsItIs;

  // For a reading or an order, `got` has these from index `first`, and nothing else if `whole`.
  std::vector<Datum> expected;
  std::size_t first = 0;
  bool whole = true;
  std::vector<Datum> actual;  // From index 0 to the difference. Empty if it cannot be foreseen.
  bool actual_is_whole = false;

  std::string expected_error;  // A kind, or nothing if the end is not judged.
  std::string actual_error;

  bool is_of_end() const { return about == About::Reading && label == kEndLabel; }
  bool is_single() const { return whole && expected.size() == 1; }

  // A reading as it is compared.
  std::string formed(const std::string& reading) const;
};

Comparison comparison_for(const Evidence& evidence);

struct Wording {
  std::string expected;  // For people.
  std::string differs;   // Python that is true while `got` is wrong.
  std::string symptom;   // A regular expression for the wrong `got`, as it is printed.
};

// For all but an ending. `got` is a list if `collects`. `name` is what was read.
Wording wording_of(const Comparison& comparison, const Profile& profile, bool collects,
                   std::string_view name);

// The class of an error that has no kind, if the trace gives it: "AssertionError".
std::string class_of_error(const std::string& error);

}  // namespace gradspec::python
