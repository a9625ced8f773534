#include <cmath>

#include "harness/results/json.hpp"
#include "harness/results/json_document.hpp"
#include "harness/results/scores.hpp"

namespace gradspec {
namespace {

struct DatumJson {
  Json operator()(std::monostate /*none*/) const { return nullptr; }
  Json operator()(bool flag) const { return flag; }
  Json operator()(const std::string& text) const { return text; }
  Json operator()(const Opaque& object) const { return {{"object", object.kind}}; }
  Json operator()(double number) const {
    if (std::isfinite(number)) return number;
    return (*this)(Opaque{std::isnan(number) ? "nan" : "inf"});
  }
};

// Declared first, so that list_of finds them.
Json json_of(const Event& event);
Json json_of(const EventPlace& place);
Json json_of(const ClauseText& clause);
Json json_of(const CaseResult& result);
Json json_of(const Group& group);
Json json_of(const Cause& cause);
Json json_of(const Reach& reach);
Json json_of(const OtherForm& form);
Json json_of(const Finding& finding);
Json json_of(const Unrepeatable& failure);

template <typename T>
Json list_of(const std::vector<T>& items) {
  Json list = Json::array();
  for (const T& item : items) list.push_back(json_of(item));
  return list;
}

void put_text(Json& object, const char* key, const std::string& text) {
  if (!text.empty()) object[key] = text;
}

void put_excuse(Json& object, const std::optional<Excuse>& known) {
  object["known"] = known.has_value();
  if (known) object["excuse"] = {{"reason", known->reason}, {"link", known->link}};
  if (known && known->in_baseline) object["excuse"]["in_baseline"] = true;
}

double to_milliseconds(double seconds) { return std::round(seconds * 1000) / 1000; }

Json json_of(const Event& event) {
  Json object = {{"label", event.label}};
  for (const Reading& reading : event.readings) {
    object[std::string(row_of(reading.field).name)] = std::visit(DatumJson{}, reading.datum);
  }
  return object;
}

Json json_of(const EventPlace& place) { return {{"line", place.line}, {"nesting", place.nesting}}; }

Json json_of(const Difference& difference) {
  return {{"event", difference.event},
          {"field", difference.field ? Json(row_of(*difference.field).name) : Json()},
          {"expected", difference.expected},
          {"actual", difference.actual},
          {"line", difference.line}};
}

Json json_of(const Evidence& evidence) {
  Json object = {{"clause", evidence.clause},
                 {"level", to_string(evidence.level)},
                 {"program", evidence.program},
                 {"source", evidence.source},
                 {"language", evidence.language},
                 {"expected", list_of(evidence.expected)},
                 {"places", list_of(evidence.places)},
                 {"actual", list_of(evidence.actual)},
                 {"difference", evidence.difference ? json_of(*evidence.difference) : Json()},
                 {"rerun", evidence.rerun}};
  put_text(object, "reproducer", evidence.reproducer);
  if (evidence.raised_at > 0) object["raised_at"] = evidence.raised_at;
  put_text(object, "raised_in", evidence.raised_in);
  if (!evidence.history.empty()) object["history"] = evidence.history;
  put_text(object, "history_programs", evidence.history_programs);
  return object;
}

Json json_of(const ClauseText& clause) {
  return {{"id", clause.id},           {"level", to_string(clause.level)},
          {"general", clause.general}, {"title", clause.title},
          {"rule", clause.rule},       {"sources", clause.sources}};
}

Json json_of(const CaseResult& result) {
  Json object = {{"id", result.id}, {"outcome", to_string(result.outcome)}};
  put_excuse(object, result.known);
  object["clauses"] = result.clauses;
  put_text(object, "about", result.about);
  put_text(object, "reason", result.reason);
  if (result.baseline) object["baseline"] = to_string(*result.baseline);
  if (!result.lacks.empty()) object["lacks"] = result.lacks;
  if (result.lost) object["lost"] = true;
  if (result.evidence) object["evidence"] = json_of(*result.evidence);
  return object;
}

Json json_of(const Cause& cause) {
  Json object = {{"id", cause.id},
                 {"title", cause.title},
                 {"status", to_string(cause.status)},
                 {"cases", cause.cases}};
  put_excuse(object, cause.known);
  put_text(object, "remark", cause.remark);
  if (cause.smallest) object["smallest"] = json_of(*cause.smallest);
  return object;
}

Json json_of(const Reach& reach) {
  return {{"cause", reach.cause},
          {"matched", reach.matched},
          {"failed", reach.failed},
          {"too_wide", reach.too_wide}};
}

Json json_of(const OtherForm& form) { return {{"id", form.id}, {"case", form.case_file}}; }

Json json_of(const Unrepeatable& failure) {
  return {{"outcome", to_string(failure.outcome)},
          {"reason", failure.reason},
          {"program", failure.program},
          {"case", failure.case_file}};
}

Json json_of(const Identity& identity) {
  return {{"name", identity.name}, {"version", identity.version}};
}

Json json_of(const Group& group) {
  return {{"clause", group.clause}, {"level", to_string(group.level)}, {"cases", group.cases}};
}

Json json_of(const Finding& finding) {
  Json object = {{"id", finding.id}, {"clause", finding.evidence.clause}, {"new", finding.is_new}};
  object["title"] = finding.title;
  object["status"] = to_string(finding.status);
  put_excuse(object, finding.known);
  object["outcome"] = to_string(finding.outcome);
  put_text(object, "reason", finding.reason);
  object["statements"] = finding.statements;
  object["found_after_s"] = to_milliseconds(finding.found_after_s);
  object["first_seen"] = finding.first_seen;
  object["case"] = finding.case_file;
  object["reproducer"] = finding.reproducer ? Json(*finding.reproducer) : Json();
  object["forms"] = list_of(finding.forms);
  object["evidence"] = json_of(finding.evidence);
  return object;
}

template <typename AnyResults>
Json common_json(const char* kind, const AnyResults& results) {
  return {{"format", kResultFormat},
          {"kind", kind},
          {"implementation", json_of(results.implementation)},
          {"baseline", results.baseline ? json_of(*results.baseline) : Json()},
          {"created", results.provenance.created},
          {"gradspec", results.provenance.gradspec},
          {"command", results.provenance.command},
          {"strict", results.strict},
          {"interrupted", results.interrupted},
          {"seconds", to_milliseconds(results.seconds)},
          {"stale", results.stale},
          {"rules", list_of(results.rules)},
          {"unresolved", results.unresolved}};
}

Json json_of(const Score& score) {
  return {{"passed", score.passed}, {"failed", score.failed}, {"not_run", score.not_run}};
}

Json json_of(const RunResults& run) {
  Json object = common_json("run", run);
  object["require_all"] = run.require_all;
  for (const Outcome outcome : kOutcomes) {
    object["summary"][std::string(to_string(outcome))] = count(run, outcome);
  }
  if (const std::optional<Scores> scores = scores_of(run))
    object["scores"] = {{"general", json_of(scores->general)},
                        {"pytorch", json_of(scores->pytorch)}};
  object["filtered"] = run.filtered;
  object["lacks"] = run.lacks;
  object["notices"] = run.notices;
  object["causes"] = list_of(run.causes);
  object["groups"] = list_of(run.groups);
  object["cases"] = list_of(run.cases);
  object["clauses"] = list_of(run.clauses);
  return object;
}

Json json_of(const FuzzResults& fuzz) {
  Json object = common_json("fuzz", fuzz);
  object["seed"] = fuzz.seed;
  object["programs"] = fuzz.programs;
  object["findings"] = list_of(fuzz.findings);
  object["fixed"] = list_of(fuzz.fixed);
  object["in_baseline"] = fuzz.in_baseline;
  object["unrepeatable"] = list_of(fuzz.unrepeatable);
  object["errors"] = fuzz.errors;
  object["first_error"] = fuzz.first_error;
  object["remarks"] = fuzz.remarks;
  object["covered"] = fuzz.covered;
  object["clauses"] = list_of(fuzz.clauses);
  return object;
}

// An adapter's last words may be any bytes. Those that are not UTF-8 become U+FFFD.
std::string text_of(const Json& json) {
  return json.dump(1, ' ', false, Json::error_handler_t::replace) + "\n";
}

}  // namespace

std::string to_json_text(const Results& results) {
  return text_of(std::visit([](const auto& either) { return json_of(either); }, results));
}

std::string to_json_text(const Finding& finding) { return text_of(json_of(finding)); }

}  // namespace gradspec
