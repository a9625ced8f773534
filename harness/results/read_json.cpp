// Only the fields that docs/schemas requires must be there, and unknown ones are ignored.
#include <fmt/format.h>

#include <unordered_set>

#include "harness/results/json.hpp"
#include "harness/results/json_document.hpp"
#include "spec/input/files.hpp"
#include "spec/input/words.hpp"

namespace gradspec {
namespace {

constexpr std::size_t kMaxResultBytes = std::size_t{128} << 20;

// All declared first, so that the templates find them.
void read(const JsonValue& from, std::string& to) { to = from.text(); }
void read(const JsonValue& from, bool& to) { to = from.boolean(); }
void read(const JsonValue& from, double& to) { to = from.number(); }
void read(const JsonValue& from, int& to) { to = from.integer(); }
void read(const JsonValue& from, std::uint64_t& to) { to = from.whole(); }
void read(const JsonValue& from, Outcome& to);
void read(const JsonValue& from, Level& to);
void read(const JsonValue& from, Event& to);
void read(const JsonValue& from, EventPlace& to);
void read(const JsonValue& from, Difference& to);
void read(const JsonValue& from, Evidence& to);
void read(const JsonValue& from, ClauseText& to);
void read(const JsonValue& from, CaseResult& to);
void read(const JsonValue& from, Group& to);
void read(const JsonValue& from, CauseStatus& to);
void read(const JsonValue& from, Cause& to);
void read(const JsonValue& from, Reach& to);
void read(const JsonValue& from, OtherForm& to);
void read(const JsonValue& from, Finding& to);
void read(const JsonValue& from, Unrepeatable& to);
void read(const JsonValue& from, Identity& to);

template <typename T>
void read(const JsonValue& from, std::vector<T>& to) {
  for (const JsonValue& item : from.items()) read(item, to.emplace_back());
}

template <typename T>
void read(const JsonValue& from, std::optional<T>& to) {
  T value;
  read(from, value);
  to = std::move(value);
}

template <typename T>
void required(const JsonValue& object, std::string_view key, T& to) {
  read(object.require(key), to);
}

template <typename T>
void optional(const JsonValue& object, std::string_view key, T& to) {
  if (const auto value = object.find(key)) read(*value, to);
}

template <typename Choices>
auto choice_of(const JsonValue& from, std::string_view what, const Choices& choices) {
  std::vector<std::string> names;
  for (const auto choice : choices) {
    if (to_string(choice) == from.text()) return choice;
    names.emplace_back(to_string(choice));
  }
  from.fail(unknown_word(what, from.text(), names));
}

void read(const JsonValue& from, Outcome& to) { to = choice_of(from, "outcome", kOutcomes); }

void read(const JsonValue& from, CauseStatus& to) {
  to = choice_of(from, "status", kCauseStatuses);
}

void read(const JsonValue& from, Level& to) {
  const std::optional<Level> level = find_level(from.text());
  if (!level)
    from.fail(unknown_word("level", from.text(), {"required", "observed", "unspecified"}));
  to = *level;
}

Datum datum_of(const JsonValue& event, const std::string& key) {
  const std::optional<JsonValue> value = event.find(key);
  if (!value) return std::monostate{};
  if (value->json().is_boolean()) return value->boolean();
  if (value->json().is_number()) return value->number();
  if (value->json().is_string()) return value->text();
  return Opaque{value->require("object").text()};
}

void read(const JsonValue& from, Event& to) {
  required(from, "label", to.label);
  for (const auto& item : from.json().items()) {
    if (const std::optional<Field> field = find_field(item.key())) {
      to.readings.push_back({*field, datum_of(from, item.key())});
    }
  }
}

void read(const JsonValue& from, EventPlace& to) {
  optional(from, "line", to.line);
  optional(from, "nesting", to.nesting);
}

void read(const JsonValue& from, Difference& to) {
  to.event = from.require("event").whole();
  if (const auto field = from.find("field")) to.field = find_field(field->text());
  required(from, "expected", to.expected);
  required(from, "actual", to.actual);
  optional(from, "line", to.line);
}

void read(const JsonValue& from, Evidence& to) {
  optional(from, "clause", to.clause);
  optional(from, "level", to.level);
  optional(from, "program", to.program);
  optional(from, "source", to.source);
  optional(from, "language", to.language);
  optional(from, "expected", to.expected);
  optional(from, "places", to.places);
  optional(from, "actual", to.actual);
  optional(from, "difference", to.difference);
  optional(from, "rerun", to.rerun);
  optional(from, "reproducer", to.reproducer);
  optional(from, "raised_at", to.raised_at);
  optional(from, "raised_in", to.raised_in);
  optional(from, "history", to.history);
  optional(from, "history_programs", to.history_programs);
}

void read(const JsonValue& from, ClauseText& to) {
  required(from, "id", to.id);
  required(from, "level", to.level);
  optional(from, "title", to.title);
  optional(from, "rule", to.rule);
  optional(from, "sources", to.sources);
  optional(from, "general", to.general);
}

std::optional<Excuse> excuse_of(const JsonValue& from) {
  const std::optional<JsonValue> known = from.find("known");
  if (!known || !known->boolean()) return std::nullopt;
  Excuse excuse;
  if (const auto details = from.find("excuse")) {
    optional(*details, "reason", excuse.reason);
    optional(*details, "link", excuse.link);
    optional(*details, "in_baseline", excuse.in_baseline);
  }
  return excuse;
}

void read(const JsonValue& from, CaseResult& to) {
  required(from, "id", to.id);
  required(from, "outcome", to.outcome);
  to.known = excuse_of(from);
  optional(from, "clauses", to.clauses);
  optional(from, "about", to.about);
  optional(from, "reason", to.reason);
  optional(from, "evidence", to.evidence);
  optional(from, "baseline", to.baseline);
  optional(from, "lost", to.lost);
  optional(from, "lacks", to.lacks);
}

void read(const JsonValue& from, Cause& to) {
  required(from, "id", to.id);
  required(from, "title", to.title);
  required(from, "cases", to.cases);
  optional(from, "status", to.status);
  to.known = excuse_of(from);
  optional(from, "remark", to.remark);
  optional(from, "smallest", to.smallest);
}

void read(const JsonValue& from, Reach& to) {
  required(from, "cause", to.cause);
  required(from, "matched", to.matched);
  required(from, "failed", to.failed);
  optional(from, "too_wide", to.too_wide);
}

void read(const JsonValue& from, OtherForm& to) {
  required(from, "id", to.id);
  optional(from, "case", to.case_file);
}

void read(const JsonValue& from, Unrepeatable& to) {
  required(from, "outcome", to.outcome);
  optional(from, "reason", to.reason);
  optional(from, "program", to.program);
  optional(from, "case", to.case_file);
}

void read(const JsonValue& from, Identity& to) {
  required(from, "name", to.name);
  required(from, "version", to.version);
}

void read(const JsonValue& from, Group& to) {
  required(from, "clause", to.clause);
  required(from, "level", to.level);
  required(from, "cases", to.cases);
}

void read(const JsonValue& from, Finding& to) {
  required(from, "id", to.id);
  optional(from, "evidence", to.evidence);
  required(from, "clause", to.evidence.clause);
  optional(from, "new", to.is_new);
  to.known = excuse_of(from);
  optional(from, "outcome", to.outcome);
  optional(from, "reason", to.reason);
  optional(from, "statements", to.statements);
  optional(from, "found_after_s", to.found_after_s);
  optional(from, "first_seen", to.first_seen);
  optional(from, "case", to.case_file);
  optional(from, "reproducer", to.reproducer);
  optional(from, "title", to.title);
  optional(from, "status", to.status);
  optional(from, "forms", to.forms);
}

template <typename AnyResults>
void read_common(const JsonValue& from, AnyResults& to) {
  required(from, "implementation", to.implementation);
  optional(from, "baseline", to.baseline);
  optional(from, "created", to.provenance.created);
  optional(from, "gradspec", to.provenance.gradspec);
  optional(from, "command", to.provenance.command);
  optional(from, "strict", to.strict);
  optional(from, "interrupted", to.interrupted);
  optional(from, "seconds", to.seconds);
  optional(from, "clauses", to.clauses);
  optional(from, "stale", to.stale);
  optional(from, "rules", to.rules);
  optional(from, "unresolved", to.unresolved);
}

// With two results for one id, a report or a diff would have to hide one.
void check_unique_ids(const JsonValue& list) {
  std::unordered_set<std::string_view> seen;
  for (const JsonValue& item : list.items()) {
    const JsonValue id = item.require("id");
    if (!seen.insert(id.text()).second) {
      id.fail(fmt::format("the id '{}' is there twice", printable(id.text())));
    }
  }
}

RunResults read_run(const JsonValue& from) {
  RunResults run;
  read_common(from, run);
  optional(from, "require_all", run.require_all);
  required(from, "cases", run.cases);
  check_unique_ids(from.require("cases"));
  optional(from, "groups", run.groups);
  optional(from, "filtered", run.filtered);
  optional(from, "notices", run.notices);
  optional(from, "lacks", run.lacks);
  optional(from, "causes", run.causes);
  return run;
}

FuzzResults read_fuzz(const JsonValue& from) {
  FuzzResults fuzz;
  read_common(from, fuzz);
  optional(from, "seed", fuzz.seed);
  required(from, "programs", fuzz.programs);
  optional(from, "errors", fuzz.errors);
  optional(from, "first_error", fuzz.first_error);
  optional(from, "remarks", fuzz.remarks);
  optional(from, "covered", fuzz.covered);
  required(from, "findings", fuzz.findings);
  check_unique_ids(from.require("findings"));
  optional(from, "fixed", fuzz.fixed);
  optional(from, "in_baseline", fuzz.in_baseline);
  optional(from, "unrepeatable", fuzz.unrepeatable);
  return fuzz;
}

void check_format(const JsonValue& root) {
  if (!root.json().is_object() || !root.find("format")) {
    root.fail("not a result file: it has no 'format'; make one with `gradspec run --out FILE`");
  }
  const JsonValue format = root.require("format");
  if (format.whole() > kResultFormat) {
    format.fail(fmt::format("{} is a later format than this gradspec reads ({}); update gradspec",
                            format.whole(), kResultFormat));
  }
  if (format.whole() == 0) format.fail("there is no format 0; the first is 1");
}

}  // namespace

Results parse_results(const std::string& text, const std::string& file) {
  const JsonDocument document(text, file);
  const JsonValue root(document, document.root());
  check_format(root);
  const JsonValue kind = root.require("kind");
  if (kind.text() == "run") return read_run(root);
  if (kind.text() == "fuzz") return read_fuzz(root);
  kind.fail(unknown_word("kind of result file", kind.text(), {"run", "fuzz"}));
}

Results read_results(const std::filesystem::path& path) {
  return parse_results(read_text(path, kMaxResultBytes), path.string());
}

Finding parse_finding(const std::string& text, const std::string& file) {
  const JsonDocument document(text, file);
  Finding finding;
  read(JsonValue(document, document.root()), finding);
  return finding;
}

}  // namespace gradspec
