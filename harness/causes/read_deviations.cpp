#include <fmt/format.h>

#include <algorithm>

#include "harness/causes/deviations_file.hpp"
#include "harness/causes/versions.hpp"
#include "harness/python/text.hpp"
#include "spec/input/files.hpp"
#include "spec/input/words.hpp"
#include "spec/language/editions.hpp"

namespace gradspec {
namespace {

using yaml::Node;
using Lines = std::vector<std::string_view>;

std::string optional_text(const Node& entry, std::string_view key) {
  const Node* node = entry.find(key);
  return node == nullptr || node->is_null() ? "" : node->text(fmt::format("'{}'", key));
}

std::string required_text(const Node& entry, std::string_view key, std::string_view what) {
  const Node& node = entry.require(key, what);
  std::string text = optional_text(entry, key);
  if (text.empty()) node.fail(fmt::format("'{}' is empty", key));
  return text;
}

std::set<std::string> read_words(const Node& node, std::string_view what) {
  std::set<std::string> words;
  for (const Node& word : node.list(what)) words.insert(word.text(what));
  return words;
}

Places read_places(const Node& node) { return read_words(node, "the places where a case differs"); }

std::string read_versions(const Node& entry) {
  std::string versions = optional_text(entry, "versions");
  if (!versions.empty() && !is_version_range(versions)) {
    entry.find("versions")
        ->fail(R"('versions' is a range such as ">=2.1, <2.5", or a version such as "2.14")");
  }
  return versions;
}

Case read_one_case(const Node& node) {
  std::vector<Case> cases = expand_case(node);
  if (cases.size() != 1) node.fail("a listed program is one case, with no matrix");
  return std::move(cases.front());
}

std::string comment_above(const Lines& lines, Position position) {
  std::string comment;
  for (int i = std::min(position.line - 1, static_cast<int>(lines.size())); i > 0; --i) {
    std::string_view line = lines[i - 1];
    line.remove_prefix(std::min(line.find_first_not_of(' '), line.size()));
    if (!line.empty() && !line.starts_with('#')) break;
    if (!line.empty()) comment.insert(0, std::string(line) + "\n");
  }
  return comment;
}

// Format 1 is a list with an entry for each difference, and no causes.

ListedCause read_entry(const Node& entry) {
  constexpr std::string_view kWhat = "a deviation";
  entry.allow_keys({"cases", "finding", "clause", "difference", "reason", "link", "versions"},
                   kWhat);
  const Node* cases = entry.find("cases");
  const Node* finding = entry.find("finding");
  if ((cases == nullptr) == (finding == nullptr))
    entry.fail("a deviation has either 'cases' or a 'finding'; it never excuses a whole clause");
  const std::string difference = required_text(entry, "difference", kWhat);
  ListedCause cause{.id = optional_text(entry, "clause"),
                    .reason = required_text(entry, "reason", kWhat),
                    .link = optional_text(entry, "link"),
                    .versions = read_versions(entry)};
  if (!cause.id.empty()) read_clause_id(*entry.find("clause"));
  cause.title = cause.reason == kUnexplained ? difference : cause.reason;

  if (finding != nullptr) {
    cause.programs.push_back({read_one_case(*finding), difference});
    cause.id = cause.programs.front().subject.id;
    return cause;
  }
  if (cause.id.empty()) cause.id = "deviation";
  if (cases->kind == Node::Kind::Map) {
    for (const auto& [id, places] : cases->entries)
      cause.cases[id.scalar] = {read_places(places), difference};
  } else {
    for (const std::string& id : read_words(*cases, "'cases'")) cause.cases[id] = {{}, difference};
  }
  if (cause.cases.empty())
    cases->fail("'cases' is empty; a deviation excuses given cases, and never a whole clause");
  return cause;
}

// Entries that give one reason are one cause, which takes the id of its first finding.
void add_entry(std::vector<ListedCause>& causes, ListedCause entry) {
  const auto same = std::ranges::find_if(causes, [&](const ListedCause& cause) {
    return entry.reason != kUnexplained && cause.reason == entry.reason &&
           cause.link == entry.link && cause.versions == entry.versions &&
           std::ranges::none_of(entry.cases,
                                [&](const auto& each) { return cause.cases.contains(each.first); });
  });
  entry.id = unused_id(causes, entry.id);
  if (same == causes.end()) return causes.push_back(std::move(entry));
  if (same->programs.empty() && !entry.programs.empty()) same->id = entry.id;
  same->comment += entry.comment;
  same->cases.merge(entry.cases);
  std::ranges::move(entry.programs, std::back_inserter(same->programs));
}

// Format 2.

Pin read_pin(const Node& node) {
  if (node.kind != Node::Kind::Map) {
    Pin pin{read_places(node)};
    if (pin.places.empty())
      node.fail("say where this case differs; `gradspec run --write-deviations` does");
    return pin;
  }
  node.allow_keys({"difference", "places"}, "a listed case");
  const Node* places = node.find("places");
  return {places != nullptr ? read_places(*places) : Places{},
          required_text(node, "difference", "a listed case")};
}

CauseStatus read_status(const Node& entry) {
  const Node* node = entry.find("status");
  if (node == nullptr) return CauseStatus::Bug;
  std::vector<std::string> names;
  for (const CauseStatus status : kCauseStatuses) {
    if (to_string(status) == node->text("'status'")) return status;
    names.emplace_back(to_string(status));
  }
  node->fail(unknown_word("status", node->scalar, names));
}

// One with no title is explained in the list that this one extends.
ListedCause read_explanation(const Node& entry, const std::vector<ListedCause>& base) {
  constexpr std::string_view kWhat = "a cause";
  const std::string id = required_text(entry, "id", kWhat);
  const auto shared = std::ranges::find(base, id, &ListedCause::id);
  if (entry.find("title") == nullptr && shared != base.end()) {
    entry.allow_keys({"id", "cases", "programs"}, "a cause of the list that this one extends");
    ListedCause cause = *shared;
    cause.cases.clear();
    return cause;
  }
  ListedCause cause{.id = id,
                    .title = required_text(entry, "title", kWhat),
                    .status = read_status(entry),
                    .reason = optional_text(entry, "reason"),
                    .link = optional_text(entry, "link"),
                    .versions = read_versions(entry)};
  if (const Node* when = entry.find("when")) cause.when = read_rule(*when);
  return cause;
}

ListedCause read_cause(const Node& entry, const std::vector<ListedCause>& base) {
  constexpr std::string_view kWhat = "a cause";
  entry.allow_keys(
      {"id", "title", "status", "reason", "link", "versions", "when", "cases", "programs"}, kWhat);
  ListedCause cause = read_explanation(entry, base);
  if (const Node* cases = entry.find("cases")) {
    for (const auto& [id, pin] : cases->map("'cases'")) cause.cases[id.scalar] = read_pin(pin);
  }
  if (const Node* programs = entry.find("programs")) {
    cause.programs.clear();
    for (const Node& each : programs->list("'programs'")) {
      each.allow_keys({"difference", "case"}, "a listed program");
      cause.programs.push_back({read_one_case(each.require("case", "a listed program")),
                                optional_text(each, "difference")});
    }
  }
  if (cause.when.empty() && cause.cases.empty() && cause.programs.empty())
    entry.fail("this cause excuses nothing; give it 'cases', 'when' or 'programs'");
  return cause;
}

Gaps read_gaps(const Node& node) {
  node.allow_keys({"edition", "features", "cases"}, "'unsupported'");
  Gaps gaps;
  if (const Node* edition = node.find("edition"))
    gaps.edition = edition->integer("'edition'", 1, kEdition);
  if (const Node* features = node.find("features")) {
    for (const Node& each : features->list("'features'")) {
      if (!find_feature(each.text("a feature")))
        each.fail(unknown_word("feature", each.scalar, names_of(FeatureSet().set())));
      gaps.features.insert(each.scalar);
    }
  }
  if (const Node* cases = node.find("cases")) gaps.cases = read_words(*cases, "'cases'");
  return gaps;
}

Deviations read_list(const std::filesystem::path& path, int depth);

Deviations read_map(const std::filesystem::path& path, const Lines& lines, int depth) {
  constexpr int kMaxExtends = 8;
  const Node root = yaml::read_document(path);
  constexpr std::string_view kWhat = "a list of deviations";
  const Node& format = root.require("format", kWhat);
  if (format.integer("'format'", kDeviationsFormat, INT32_MAX) > kDeviationsFormat)
    format.fail("this list is from a later gradspec; upgrade to open it");
  root.allow_keys({"format", "extends", "written_for", "causes", "unsupported"}, kWhat);
  Deviations list{comment_above(lines, root.position), optional_text(root, "written_for")};
  if (const Node* base = root.find("extends")) {
    if (depth >= kMaxExtends) base->fail("these lists extend each other in a circle");
    list.extends = base->text("'extends'");
    list.base = read_list(path.parent_path() / list.extends, depth + 1).causes;
  }
  if (const Node* causes = root.find("causes")) {
    for (const Node& entry : causes->list("'causes'")) {
      ListedCause cause = read_cause(entry, list.base);
      if (unused_id(list.causes, cause.id) != cause.id)
        entry.fail(fmt::format("the id '{}' is there twice", printable(cause.id)));
      cause.comment = comment_above(lines, entry.position);
      list.causes.push_back(std::move(cause));
    }
  }
  if (const Node* gaps = root.find("unsupported")) list.unsupported = read_gaps(*gaps);
  return list;
}

Deviations read_list(const std::filesystem::path& path, int depth) {
  const std::string text = read_text(path);
  const Lines lines = python::lines_of(text);
  Deviations list{.is_format_1 = true};
  bool has_items = false;
  try {
    yaml::for_each_item(text, path.string(), "deviations", [&](const Node& item) {
      has_items = true;
      ListedCause entry = read_entry(item);
      entry.comment = comment_above(lines, item.position);
      add_entry(list.causes, std::move(entry));
    });
    return list;
  } catch (const InputError&) {
    if (has_items) throw;  // Otherwise it is no list, and the reader of maps has the last word.
  }
  return read_map(path, lines, depth);
}

}  // namespace

Deviations read_deviations(const std::filesystem::path& path) { return read_list(path, 0); }

}  // namespace gradspec
