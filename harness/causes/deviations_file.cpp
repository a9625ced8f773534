#include "harness/causes/deviations_file.hpp"

#include <fmt/format.h>

#include "harness/causes/versions.hpp"
#include "harness/python/text.hpp"
#include "spec/input/files.hpp"
#include "spec/input/words.hpp"
#include "spec/language/print.hpp"

namespace gradspec {
namespace {

using yaml::Node;
using yaml::quote;

constexpr std::string_view kWhat = "a deviation";

std::string optional_text(const Node& entry, std::string_view key) {
  const Node* node = entry.find(key);
  return node == nullptr || node->is_null() ? "" : node->text(fmt::format("'{}'", key));
}

std::string required_text(const Node& entry, std::string_view key) {
  const Node& node = entry.require(key, kWhat);
  std::string text = optional_text(entry, key);
  if (text.empty()) node.fail(fmt::format("'{}' is empty", key));
  return text;
}

std::map<std::string, Places> read_case_list(const Node& node) {
  std::map<std::string, Places> cases;
  if (node.kind == Node::Kind::Map) {
    for (const auto& [id, places] : node.entries) {
      Places& allowed = cases[id.scalar];
      for (const Node& place : places.list("the places where a case differs"))
        allowed.insert(place.text("a place"));
    }
  } else {
    for (const Node& id : node.list("'cases'")) cases[id.text("a case's id")];
  }
  if (cases.empty())
    node.fail("'cases' is empty; a deviation excuses given cases, and never a whole clause");
  return cases;
}

Case read_finding(const Node& node) {
  std::vector<Case> cases = expand_case(node);
  if (cases.size() != 1) node.fail("a finding is one case, with no matrix");
  return std::move(cases.front());
}

std::string comment_above(const std::vector<std::string_view>& lines, Position position) {
  std::string comment;
  for (int i = std::min(position.line - 1, static_cast<int>(lines.size())); i > 0; --i) {
    const std::string_view line = lines[i - 1];
    if (!line.empty() && !line.starts_with('#')) break;
    if (!line.empty()) comment.insert(0, std::string(line) + "\n");
  }
  return comment;
}

Deviation read_deviation(const Node& entry) {
  entry.allow_keys({"cases", "finding", "clause", "difference", "reason", "link", "versions"},
                   kWhat);
  const Node* cases = entry.find("cases");
  const Node* finding = entry.find("finding");
  if ((cases == nullptr) == (finding == nullptr)) {
    entry.fail("a deviation has either 'cases' or a 'finding'; it never excuses a whole clause");
  }
  Deviation deviation{optional_text(entry, "clause"),
                      required_text(entry, "difference"),
                      {required_text(entry, "reason"), optional_text(entry, "link")},
                      optional_text(entry, "versions")};
  if (!deviation.clause.empty()) read_clause_id(entry.require("clause", kWhat));
  if (!deviation.versions.empty() && !is_version_range(deviation.versions)) {
    entry.require("versions", kWhat)
        .fail(R"('versions' is a range such as ">=2.1, <2.5", or a version such as "2.14")");
  }
  if (cases != nullptr) deviation.cases = read_case_list(*cases);
  if (finding != nullptr) deviation.finding = read_finding(*finding);
  return deviation;
}

std::string print_deviation(const Deviation& deviation) {
  std::string text =
      deviation.comment + fmt::format("- difference: {}\n", quote(deviation.difference));
  if (!deviation.clause.empty()) text += fmt::format("  clause: {}\n", deviation.clause);
  text += fmt::format("  reason: {}\n  link: {}\n", quote(deviation.excuse.reason),
                      quote(deviation.excuse.link));
  if (!deviation.versions.empty())
    text += fmt::format("  versions: {}\n", quote(deviation.versions));
  if (deviation.finding) {
    // The case without the dash of its list.
    const std::string item = "  " + print_case(*deviation.finding).substr(2);
    text += "  finding:\n";
    for (const std::string_view line : python::lines_of(item)) text += fmt::format("  {}\n", line);
    return text;
  }
  text += "  cases:\n";
  for (const auto& [id, places] : deviation.cases) {
    std::vector<std::string> quoted;
    for (const std::string& place : places) quoted.push_back(quote(place));
    text += fmt::format("    {}: [{}]\n", quote(id), fmt::join(quoted, ", "));
  }
  return text;
}

}  // namespace

Deviations read_deviations(const std::filesystem::path& path) {
  const std::string text = read_text(path);
  const std::vector<std::string_view> lines = python::lines_of(text);
  Deviations deviations;
  yaml::for_each_item(text, path.string(), "deviations", [&](const Node& entry) {
    deviations.push_back(read_deviation(entry));
    deviations.back().comment = comment_above(lines, entry.position);
  });
  return deviations;
}

std::string print_deviations(const Deviations& deviations) {
  std::string text;
  for (const Deviation& deviation : deviations)
    text += (text.empty() ? "" : "\n") + print_deviation(deviation);
  return text.empty() ? "[]\n" : text;
}

}  // namespace gradspec
