// Result files as plain values. A file holds all that a report needs.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "spec/language/clause_text.hpp"
#include "spec/language/trace.hpp"

namespace gradspec {

inline constexpr int kResultFormat = 1;

enum class Outcome : std::uint8_t { Pass, Fail, Unsupported, Error, Crash, Timeout };

inline constexpr std::array kOutcomes = {Outcome::Pass,  Outcome::Fail,  Outcome::Unsupported,
                                         Outcome::Error, Outcome::Crash, Outcome::Timeout};

std::string_view to_string(Outcome outcome);

struct Identity {
  std::string name;
  std::string version;
};

struct Provenance {
  std::string created;   // UTC, as 2026-01-31T23:59:59Z.
  std::string gradspec;  // Its version.
  std::string command;   // As a shell would read it.
};

// The difference between two traces that a failure is blamed on.
struct Difference {
  std::size_t event = 0;       // An index into both traces.
  std::optional<Field> field;  // None when another event came, or none did.
  std::string expected;        // "grad=True", or "probe 'caller'".
  std::string actual;
  int line = 0;  // In Evidence::source, from 1. Zero for `end`, which follows the last line.
};

// Where an expected event happens.
struct EventPlace {
  int line = 0;                      // As Difference::line.
  std::vector<std::string> nesting;  // Outermost first: "@no_grad()", "rows()", "with no_grad()".
};

// Why a case or a finding is not a pass. After a crash, a time-out or an error there is no actual
// trace and no difference.
struct Evidence {
  std::string clause;
  Level level = Level::Required;
  std::string program;   // The case, as YAML that `gradspec run` reads.
  std::string source;    // The Python that ran, without its helpers; or else the program's YAML.
  std::string language;  // Of the source: "python" or "yaml".
  Trace expected;
  std::vector<EventPlace> places;  // One for each expected event.
  Trace actual;
  std::optional<Difference> difference;
  std::string rerun;       // The command that runs it again.
  std::string reproducer;  // A stand-alone script, or empty.

  // For an error that the program should not have ended with: the line of `source` that raised it,
  // or zero, and the place in the framework, or nothing.
  int raised_at = 0;
  std::string raised_in;

  // For a failure that a clean start does not repeat: the cases that bring it on when they run
  // before it, by their ids and as YAML.
  std::vector<std::string> history;
  std::string history_programs;
};

enum class CauseStatus : std::uint8_t { Bug, Intended, WontFix };

inline constexpr std::array kCauseStatuses = {CauseStatus::Bug, CauseStatus::Intended,
                                              CauseStatus::WontFix};

std::string_view to_string(CauseStatus status);

// Why a failure is known: what a list of deviations says of it, or that the baseline has it too.
struct Excuse {
  std::string reason;
  std::string link;
  bool in_baseline = false;
};

inline Excuse baseline_excuse() {
  return {.reason = "The baseline does the same.", .in_baseline = true};
}

struct CaseResult {
  std::string id;
  std::string about;
  std::vector<std::string> clauses;  // Those that it cites.
  Outcome outcome = Outcome::Pass;
  std::optional<Excuse> known;  // In JSON: "known": true, and "excuse": {…}.
  std::string reason;           // Why it is unsupported, the adapter's last words, or a remark.
  std::optional<Evidence> evidence;
  std::optional<Outcome> baseline;  // What the build of --baseline made of it.
  bool lost = false;  // It is unsupported, though the baseline or the list says that it ran.
  std::vector<std::string> lacks;  // The features that it needs and the implementation lacks.
  std::vector<std::string> needs;  // All of its features, if it is unsupported. Not in JSON.
};

// One bug, or one difference that is meant.
struct Cause {
  std::string id;
  std::string title;  // What goes wrong.
  CauseStatus status = CauseStatus::Bug;
  std::optional<Excuse> known;     // Then all of its cases are known, and otherwise none is.
  std::vector<std::string> cases;  // The shortest first.
  std::string remark;              // Such as the listed cause that it looks like.
  // The smallest program that shows it. If there is none, its first case stands for it.
  std::optional<Evidence> smallest;
};

// How far the rule of a listed cause reaches, among the programs of one run.
struct Reach {
  std::string cause;
  std::uint64_t matched = 0;
  std::uint64_t failed = 0;  // Of those that it matched.
  bool too_wide = false;
};

// The failed cases that are blamed on one clause, the shortest first.
struct Group {
  std::string clause;
  Level level = Level::Required;
  std::vector<std::string> cases;
};

struct RunResults {
  Provenance provenance;
  Identity implementation;
  bool strict = false;
  bool require_all = false;
  bool interrupted = false;  // Ctrl-C: the cases that had not run are absent.
  double seconds = 0;
  std::vector<ClauseText> clauses;
  std::vector<CaseResult> cases;
  std::vector<Group> groups;
  std::vector<std::string> stale;  // A line for each listed deviation that no longer happens.

  std::optional<Identity> baseline;
  bool filtered = false;  // --filter or --exclude left cases out.
  // Each failure, crash and time-out is in exactly one. Files of the first release have none.
  std::vector<Cause> causes;
  std::vector<Reach> rules;
  std::vector<std::string> notices;     // What the user should know, but does not fail the run.
  std::vector<std::string> unresolved;  // A line for each spelling that names nothing.
  std::vector<std::string> lacks;       // The features that the implementation lacks.
};

// Another program that shows a finding's cause, and was once a finding itself.
struct OtherForm {
  std::string id;
  std::string case_file;  // "case" in JSON.
};

struct Finding {
  std::string id;
  bool is_new = false;  // "new" in JSON: first found in this run.
  std::optional<Excuse> known;
  Outcome outcome = Outcome::Fail;  // Or Crash, Timeout, or Unsupported where a baseline passes.
  std::string reason;               // The adapter's last words.
  int statements = 0;
  double found_after_s = 0;
  std::string first_seen;                 // UTC.
  std::string case_file;                  // "case" in JSON; relative to the state folder.
  std::optional<std::string> reproducer;  // The same, or null.
  Evidence evidence;                      // Its clause is also the finding's "clause" in JSON.

  std::string title;  // Of its cause. Files of the first release have none.
  CauseStatus status = CauseStatus::Bug;
  std::vector<OtherForm> forms;
};

// A program that went wrong once, and did not again, either alone or after those before it.
struct Unrepeatable {
  Outcome outcome = Outcome::Fail;
  std::string reason;
  std::string program;    // As a case.
  std::string case_file;  // "case" in JSON; relative to the state folder.
};

struct FuzzResults {
  Provenance provenance;
  Identity implementation;
  bool strict = false;
  bool interrupted = false;
  std::uint64_t seed = 0;
  std::uint64_t programs = 0;  // Those that ran on the implementation.
  double seconds = 0;          // Without its start-up.
  std::vector<ClauseText> clauses;
  std::uint64_t errors = 0;  // Programs that could not be judged.
  std::string first_error;
  std::vector<std::string> remarks;  // What else limits what the run shows, a line each.
  std::vector<std::string> covered;  // The clauses that those programs exercised.
  std::vector<Finding> findings;     // New, or still there.
  std::vector<Finding> fixed;        // Found by an earlier run, and gone in this one.
  std::vector<std::string> stale;

  std::optional<Identity> baseline;
  std::uint64_t in_baseline = 0;           // Programs that the baseline gets wrong in the same way.
  std::vector<Unrepeatable> unrepeatable;  // The first of them. All count among the errors.
  std::vector<Reach> rules;
  std::vector<std::string> unresolved;
};

using Results = std::variant<RunResults, FuzzResults>;

std::size_t count(const RunResults& results, Outcome outcome);

struct BlamedClause {
  std::string clause;  // Empty if none is blamed.
  Level level = Level::Required;
};

// From the case's evidence, or from its group in a file that has no evidence.
BlamedClause blame_of(const RunResults& results, const CaseResult& result);

// Whether a case makes its run exit 1: an unlisted crash or time-out, an unlisted failure that is
// required or in a strict run, or an unsupported case that is lost or under --require-all.
bool counts_against(const RunResults& results, const CaseResult& result);
bool counts_against(const FuzzResults& results, const Finding& finding);

// 0, 1 or 3, as in docs/commands.md.
int exit_code(const RunResults& results);
int exit_code(const FuzzResults& results);

}  // namespace gradspec
