#include "reports/page_data.hpp"

#include <nlohmann/json.hpp>
#include <unordered_map>
#include <unordered_set>

#include "harness/results/scores.hpp"
#include "reports/bug_report.hpp"
#include "reports/caveats.hpp"
#include "reports/rating.hpp"
#include "reports/sections.hpp"
#include "reports/shown_code.hpp"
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
Json evidence_json(const FailureView& failure, std::string_view found_as, const AnyResults& results,
                   Pool& pool) {
  const Evidence& evidence = *failure.evidence;
  Json places = Json::array();
  for (const EventPlace& place : evidence.places) places.push_back(pool.value(place.nesting));
  Json json = {{"source", pool.text(evidence.source)},
               {"language", evidence.language},
               {"program", pool.text(evidence.program)},
               {"reproducer", pool.text(evidence.reproducer)},
               {"rerun", failure.rerun},
               {"report", pool.text(to_bug_report(failure, found_as, results.implementation,
                                                  results.provenance, results.clauses))},
               {"expected", trace_json(evidence.expected, evidence.actual, pool)},
               {"actual", trace_json(evidence.actual, evidence.expected, pool)},
               {"nesting", places}};
  if (const auto& difference = evidence.difference) {
    json["difference"] =
        pool.value({{"event", difference->event},
                    {"field", difference->field ? row_of(*difference->field).name : ""}});
  }
  if (const std::string symptom = symptom_of(evidence); !symptom.empty()) {
    json["symptom"] = pool.value({{"line", symptom_line(evidence)}, {"text", symptom}});
  }
  if (has_short_script(evidence)) json["isShort"] = true;
  if (!evidence.history_programs.empty()) json["history"] = pool.text(evidence.history_programs);
  for (const auto& [name, value] : details_of(evidence)) {
    json["details"].push_back(pool.value(Json::array({name, value})));
  }
  return json;
}

Json caveats_json(const std::vector<Caveat>& caveats) {
  Json list = Json::array();
  for (const Caveat& caveat : caveats) {
    list.push_back({{"label", caveat.label}, {"text", caveat.text}, {"isLoud", caveat.is_loud}});
  }
  return list;
}

template <typename AnyResults>
Json common_json(const AnyResults& results) {
  Json rules = Json::array();
  for (const Reach& reach : results.rules) {
    rules.push_back(Json::array({reach.cause, reach.matched, reach.failed, reach.too_wide}));
  }
  return {{"name", results.implementation.name},
          {"version", results.implementation.version},
          {"created", results.provenance.created},
          {"gradspec", results.provenance.gradspec},
          {"command", results.provenance.command},
          {"strict", results.strict},
          {"interrupted", results.interrupted},
          {"seconds", results.seconds},
          {"stale", results.stale},
          {"rules", std::move(rules)},
          {"caveats", caveats_json(caveats_of(results))},
          {"verdict", to_string(rating_of(results))}};
}

// [the case, its status, its reason, its evidence], without those at the end that it lacks.
Json case_json(const CaseResult& result, const Cause* cause, const RunResults& run, Pool& pool) {
  Json json = {
      pool.value({{"id", result.id}, {"about", result.about}, {"clauses", result.clauses}}),
      to_string(status_of(run, result))};
  if (!result.reason.empty() || result.evidence) json.push_back(pool.text(result.reason));
  if (result.evidence)
    json.push_back(evidence_json(failure_of(run, result, cause), result.id, run, pool));
  return json;
}

template <typename AnyResults>
Json cause_json(const FailureView& failure, const AnyResults& results) {
  Json json = {
      {"id", failure.id},
      {"title", title_of(failure)},
      {"outcome", failure.outcome == Outcome::Unsupported ? "lost" : to_string(failure.outcome)},
      {"clause", failure.outcome == Outcome::Fail ? failure.blame.clause : ""},
      {"level", to_string(failure.blame.level)},
      {"breaksRule", broken_clause(failure, results.clauses) != nullptr}};
  if (const Excuse* known = failure.known) {
    json["excuse"] = {{"standing", standing_of(failure)},
                      {"reason", known->reason == failure.title ? "" : known->reason},
                      {"link", known->link},
                      {"reach", reach_of(failure.id, results.rules)}};
  }
  return json;
}

// Each case is [its index in the run, the cause as it shows in that case].
Json section_json(const Section& section, const RunResults& run, Pool& pool) {
  Json json = cause_json(section.failure, run);
  for (const CaseResult* result : section.cases) {
    const Json own = cause_json(failure_of(run, *result, section.cause), run);
    json["cases"].push_back(Json::array({result - run.cases.data(), pool.value(own)}));
  }
  if (const Cause* cause = section.cause) {
    json["remark"] = cause->remark;
    if (cause->smallest)
      json["smallest"] = evidence_json(section.failure, section.cases.front()->id, run, pool);
  }
  return json;
}

Json score_json(const Score& score) {
  return {{"pass", score.passed}, {"total", score.ran()}, {"notRun", score.not_run}};
}

Json json_of(const RunResults& run, Pool& pool) {
  Json causes = Json::array();
  std::unordered_map<const CaseResult*, const Cause*> cause_of;
  for (const Section& section : sections_of(run)) {
    causes.push_back(section_json(section, run, pool));
    for (const CaseResult* result : section.cases) cause_of[result] = section.cause;
  }
  Json cases = Json::array();
  Json in_baseline = Json::array();  // [a case's index, its outcome there], unless both pass.
  for (const CaseResult& result : run.cases) {
    if (result.baseline && (result.outcome != Outcome::Pass || is_fixed(result))) {
      in_baseline.push_back(Json::array({cases.size(), to_string(*result.baseline)}));
    }
    cases.push_back(case_json(result, cause_of[&result], run, pool));
  }
  Json json = common_json(run);
  json["filtered"] = run.filtered;
  if (const std::optional<Scores> scores = scores_of(run)) {
    json["scores"] = {{"general", score_json(scores->general)},
                      {"pytorch", score_json(scores->pytorch)}};
  }
  json["inBaseline"] = std::move(in_baseline);
  json["causes"] = std::move(causes);
  json["cases"] = std::move(cases);
  return json;
}

Json finding_json(const Finding& finding, const FuzzResults& fuzz, Pool& pool) {
  const FailureView failure = failure_of(finding);
  Json forms = Json::array();
  for (const OtherForm& form : finding.forms)
    forms.push_back({{"id", form.id}, {"file", form.case_file}});
  return {{"id", finding.id},
          {"status", to_string(status_of(fuzz, finding))},
          {"isNew", finding.is_new},
          {"statements", finding.statements},
          {"firstSeen", finding.first_seen},
          {"reason", pool.text(finding.reason)},
          {"forms", pool.value(forms)},
          {"cause", pool.value(cause_json(failure, fuzz))},
          {"evidence", evidence_json(failure, finding.id, fuzz, pool)}};
}

Json json_of(const FuzzResults& fuzz, Pool& pool) {
  Json json = common_json(fuzz);
  json["seed"] = std::to_string(fuzz.seed);  // JavaScript's numbers have 53 bits.
  json["programs"] = fuzz.programs;
  json["errors"] = fuzz.errors;
  json["firstError"] = fuzz.first_error;
  json["remarks"] = fuzz.remarks;
  json["covered"] = pool.value(fuzz.covered);
  for (const char* list : {"findings", "fixed", "unrepeatable"}) json[list] = Json::array();
  for (const Finding* finding : ordered_findings(fuzz))
    json["findings"].push_back(finding_json(*finding, fuzz, pool));
  for (const Finding& finding : fuzz.fixed)
    json["fixed"].push_back(finding_json(finding, fuzz, pool));
  for (const Unrepeatable& each : fuzz.unrepeatable) {
    json["unrepeatable"].push_back({{"outcome", to_string(each.outcome)},
                                    {"file", each.case_file},
                                    {"reason", pool.text(each.reason)},
                                    {"program", pool.text(each.program)}});
  }
  return json;
}

// Each file's time and clauses.
using ClauseLists = std::vector<std::pair<std::string, std::vector<ClauseText>>>;

// Where files disagree on a clause, the latest wins.
Json clauses_json(ClauseLists lists) {
  std::ranges::stable_sort(lists, std::greater{}, [](const auto& list) { return list.first; });
  Json clauses = Json::array();
  std::unordered_set<std::string_view> seen;
  for (const auto& [created, list] : lists) {
    for (const ClauseText& clause : list) {
      if (!seen.insert(clause.id).second) continue;
      clauses.push_back({{"id", clause.id},
                         {"level", to_string(clause.level)},
                         {"general", clause.general},
                         {"title", clause.title},
                         {"rule", clause.rule},
                         {"sources", clause.sources}});
    }
  }
  return clauses;
}

}  // namespace

std::string page_data(const ResultsSource& source) {
  Pool pool;
  Json runs = Json::array();
  Json nights = Json::array();
  ClauseLists clauses;
  source([&](const Results& each) {
    Json& list = std::holds_alternative<RunResults>(each) ? runs : nights;
    std::visit(
        [&](const auto& either) {
          list.push_back(json_of(either, pool));
          clauses.emplace_back(either.provenance.created, either.clauses);
        },
        each);
  });
  Json flags = Json::array();
  for (const FlagRow& row : kFlags) flags.push_back(row.name);
  const Json data = {{"clauses", clauses_json(std::move(clauses))},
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
