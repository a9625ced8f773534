// A list of known deviations, as plain values. docs/deviations.md has the format.
#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "harness/causes/rule.hpp"
#include "harness/judging/places.hpp"
#include "spec/language/case.hpp"

namespace gradspec {

inline constexpr std::string_view kUnexplained = "Not explained yet.";

// How a listed case may go wrong.
struct Pin {
  Places places;  // If there are none, anywhere.
  // From a list of format 1: "expected grad=True, got grad=False", "crash" or "timeout".
  std::string difference;

  bool operator==(const Pin&) const = default;
};

struct ListedProgram {
  Case subject;
  std::string difference;  // As Pin::difference.
};

struct ListedCause {
  std::string id;
  std::string title;
  CauseStatus status = CauseStatus::Bug;
  std::string reason;
  std::string link;
  std::string versions;
  std::string comment;  // The comment lines above it.
  Rule when;
  std::map<std::string, Pin> cases;
  std::vector<ListedProgram> programs;  // The smallest first.

  Excuse excuse() const { return {reason.empty() ? title : reason, link}; }
};

// What may be unsupported. Anything else that is, fails the run.
struct Gaps {
  std::set<std::string> features;
  // Those that are unsupported though their features are there. None if no run has listed them.
  std::optional<std::set<std::string>> cases;
  int edition = 1;  // Of the language, when the features were listed.

  // Whether it lets this feature be missing. A feature's name covers its parts, and one from a
  // later edition cannot have been lost.
  bool allows(const std::string& feature) const;
  // These, in today's edition, take the place of the listed features.
  void set_features(const std::vector<std::string>& missing);
};

struct Deviations {
  std::string comment;      // At the top of the file.
  std::string written_for;  // The implementation's version, or empty.
  std::vector<ListedCause> causes;
  std::optional<Gaps> unsupported;
  bool is_format_1 = false;
  std::string extends;            // A list that explains some of these causes,
  std::vector<ListedCause> base;  // and its causes.
};

// `wanted`, with a number after it if a cause has that id.
std::string unused_id(const std::vector<ListedCause>& causes, const std::string& wanted);

}  // namespace gradspec
