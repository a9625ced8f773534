#include "reports/page_data.hpp"

#include <nlohmann/json.hpp>
#include <unordered_map>
#include <unordered_set>

#include "reports/bug_report.hpp"
#include "reports/causes.hpp"
#include "reports/rating.hpp"
#include "reports/wording.hpp"
#include "spec/language/modes.hpp"

namespace gradspec {
namespace {

using Json = nlohmann::ordered_json;

std::string dump(const Json& json) {
  return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

// Runs repeat each other's cases, events and lines of code. The page holds each once, and refers to
// it by its index.
class Pool {
 public:
  std::size_t value(const Json& json) {
    const auto [place, is_new] = values_.try_emplace(dump(json), items_.size());
    if (is_new) items_.push_back(json);
    return place->second;
  }

  // A line is a string. Longer text lists its paragraphs or else its lines, to be joined with "\n".
  std::size_t text(std::string_view text) {
    // Each night's bug reports differ in one line, so a copy of each would fill the memory.
    if (text.find("\n\n") != std::string_view::npos) return value(parts_of(text));
    const auto known = texts_.find(std::string(text));
    if (known != texts_.end()) return known->second;
    Json item = text;
    if (text.find('\n') != std::string_view::npos) item = parts_of(text);
    texts_.emplace(text, items_.size());
    items_.push_back(std::move(item));
    return items_.size() - 1;
  }

  Json take() { return std::move(items_); }

 private:
  Json parts_of(std::string_view whole) {
    const std::string_view gap = whole.find("\n\n") != std::string_view::npos ? "\n\n" : "\n";
    Json parts = Json::array();
    for (std::size_t at = whole.find(gap); at != std::string_view::npos; at = whole.find(gap)) {
      parts.push_back(text(whole.substr(0, at)));
      whole.remove_prefix(at + 1);
    }
    parts.push_back(text(whole));
    return parts;
  }

  Json items_ = Json::array();
  std::unordered_map<std::string, std::size_t> values_;
  std::unordered_map<std::string, std::size_t> texts_;
};

// Each event is [label, [field, value, whether the other trace disagrees]…].
Json trace_json(const Trace& trace, const Trace& other, Pool& pool) {
  Json events = Json::array();
  for (std::size_t index = 0; index < trace.size(); ++index) {
    const bool paired = index < other.size() && other[index].label == trace[index].label;
    Json event = Json::array({trace[index].label});
    for (const Reading& reading : trace[index].readings) {
      const Datum* twin = paired ? other[index].find(reading.field) : nullptr;
      const std::string_view name = row_of(reading.field).name;
      event.push_back({name, to_string(reading).substr(name.size() + 1),
                       twin != nullptr && !agree(reading.datum, *twin)});
    }
    events.push_back(pool.value(event));
  }
  return events;
}

template <typename AnyResults>
Json evidence_json(const Failure& failure, const AnyResults& results, Pool& pool) {
  const Evidence& evidence = failure.evidence;
  Json places = Json::array();
  for (const EventPlace& place : evidence.places) places.push_back(pool.value(place.nesting));
  Json json = {{"source", pool.text(evidence.source)},
               {"language", evidence.language},
               {"program", pool.text(evidence.program)},
               {"reproducer", pool.text(evidence.reproducer)},
               {"rerun", evidence.rerun},
               {"report", pool.text(to_bug_report(failure, results.implementation,
                                                  results.provenance, results.clauses))},
               {"expected", trace_json(evidence.expected, evidence.actual, pool)},
               {"actual", trace_json(evidence.actual, evidence.expected, pool)},
               {"nesting", places}};
  if (const auto& difference = evidence.difference) {
    json["difference"] =
        pool.value({{"event", difference->event},
                    {"field", difference->field ? row_of(*difference->field).name : ""},
                    {"line", difference->line},
                    {"text", to_string(*difference)}});
  }
  return json;
}

Json excuse_json(const Excuse& excuse) {
  return {{"reason", excuse.reason}, {"link", excuse.link}};
}

template <typename AnyResults>
Json common_json(const AnyResults& results) {
  return {{"name", results.implementation.name},
          {"version", results.implementation.version},
          {"created", results.provenance.created},
          {"gradspec", results.provenance.gradspec},
          {"command", results.provenance.command},
          {"strict", results.strict},
          {"interrupted", results.interrupted},
          {"seconds", results.seconds},
          {"stale", results.stale},
          {"verdict", to_string(rating_of(results))}};
}

// [the case, its status, its reason, its evidence], without those at the end that it lacks.
Json case_json(const CaseResult& result, const RunResults& run, Pool& pool) {
  Json json = {
      pool.value({{"id", result.id}, {"about", result.about}, {"clauses", result.clauses}}),
      to_string(status_of(run, result))};
  if (!result.reason.empty() || result.evidence) json.push_back(pool.text(result.reason));
  if (result.evidence) {
    json.push_back(
        evidence_json({result.id, result.outcome, result.reason, *result.evidence}, run, pool));
  }
  return json;
}

Json cause_json(Outcome outcome, const BlamedClause& blame, const Excuse* known) {
  const bool failed = outcome == Outcome::Fail;
  return {{"outcome", to_string(outcome)},
          {"explanation", failed ? "" : explanation(outcome)},
          {"clause", failed ? blame.clause : ""},
          {"level", to_string(blame.level)},
          {"excuse", known != nullptr ? excuse_json(*known) : Json()}};
}

Json json_of(const RunResults& run, Pool& pool) {
  Json cases = Json::array();
  for (const CaseResult& result : run.cases) cases.push_back(case_json(result, run, pool));
  Json causes = Json::array();
  for (const Section& cause : sections_of(run)) {
    Json& json = causes.emplace_back(cause_json(cause.outcome, cause.blame, cause.known));
    for (const CaseResult* result : cause.cases) json["cases"].push_back(result - run.cases.data());
  }
  Json json = common_json(run);
  json["causes"] = std::move(causes);
  json["cases"] = std::move(cases);
  return json;
}

Json findings_json(const std::vector<Finding>& findings, const FuzzResults& fuzz, Pool& pool) {
  Json list = Json::array();
  for (const Finding& finding : findings) {
    const Evidence& evidence = finding.evidence;
    list.push_back(
        {{"id", finding.id},
         {"status", to_string(status_of(fuzz, finding))},
         {"isNew", finding.is_new},
         {"statements", finding.statements},
         {"firstSeen", finding.first_seen},
         {"reason", pool.text(finding.reason)},
         {"cause", cause_json(finding.outcome, {evidence.clause, evidence.level},
                              finding.known ? &*finding.known : nullptr)},
         {"evidence",
          evidence_json({finding.id, finding.outcome, finding.reason, evidence}, fuzz, pool)}});
  }
  return list;
}

Json json_of(const FuzzResults& fuzz, Pool& pool) {
  Json json = common_json(fuzz);
  json["seed"] = std::to_string(fuzz.seed);  // JavaScript's numbers have 53 bits.
  json["programs"] = fuzz.programs;
  json["errors"] = fuzz.errors;
  json["firstError"] = fuzz.first_error;
  json["remarks"] = fuzz.remarks;
  json["covered"] = pool.value(fuzz.covered);
  json["findings"] = findings_json(fuzz.findings, fuzz, pool);
  json["fixed"] = findings_json(fuzz.fixed, fuzz, pool);
  return json;
}

// Where files disagree on a clause, the latest wins.
Json clauses_json(const std::vector<Results>& results) {
  std::vector<std::pair<std::string, const std::vector<ClauseText>*>> lists;
  for (const Results& each : results) {
    std::visit(
        [&](const auto& either) { lists.emplace_back(either.provenance.created, &either.clauses); },
        each);
  }
  std::ranges::stable_sort(lists, std::greater{}, [](const auto& list) { return list.first; });
  Json clauses = Json::array();
  std::unordered_set<std::string_view> seen;
  for (const auto& [created, list] : lists) {
    for (const ClauseText& clause : *list) {
      if (!seen.insert(clause.id).second) continue;
      clauses.push_back({{"id", clause.id},
                         {"level", to_string(clause.level)},
                         {"title", clause.title},
                         {"rule", clause.rule},
                         {"sources", clause.sources}});
    }
  }
  return clauses;
}

}  // namespace

std::string page_data(const std::vector<Results>& results) {
  Pool pool;
  Json runs = Json::array();
  Json nights = Json::array();
  for (const Results& each : results) {
    Json& list = std::holds_alternative<RunResults>(each) ? runs : nights;
    list.push_back(std::visit([&](const auto& either) { return json_of(either, pool); }, each));
  }
  Json flags = Json::array();
  for (const FlagRow& row : kFlags) flags.push_back(row.name);
  const Json data = {{"clauses", clauses_json(results)},
                     {"flags", std::move(flags)},
                     {"runs", std::move(runs)},
                     {"nights", std::move(nights)},
                     {"pool", pool.take()}};
  std::string text;
  for (const char letter : dump(data)) {
    if (letter == '<') {
      text += "\\u003c";  // Only a `<` can end the element.
    } else {
      text += letter;
    }
  }
  return text;
}

}  // namespace gradspec
