#include "spec/language/clause_text.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <optional>

#include "spec/input/files.hpp"
#include "spec/input/words.hpp"
#include "spec/input/yaml.hpp"

namespace gradspec {
namespace {

namespace fs = std::filesystem;

std::vector<fs::path> yaml_files(const fs::path& folder) {
  std::error_code error;
  std::vector<fs::path> files;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder, error)) {
    if (entry.path().extension() == ".yaml") files.push_back(entry.path());
  }
  if (error) throw InputError({folder.string()}, "cannot read the clauses: " + error.message());
  std::ranges::sort(files);
  return files;
}

Clause read_id(const yaml::Node& node) {
  if (const std::optional<Clause> clause = find_clause(node.text("'id'"))) return *clause;
  std::vector<std::string> ids;
  ids.reserve(kClauses.size());
  for (const ClauseRow& row : kClauses) ids.emplace_back(row.id);
  node.fail("not in clauses.def: " + unknown_word("clause", node.scalar, ids));
}

Level read_level(const yaml::Node& node, Clause clause) {
  const std::optional<Level> level = find_level(node.text("'level'"));
  if (!level) {
    node.fail(unknown_word("level", node.scalar, {"required", "observed", "unspecified"}));
  }
  if (*level != level_of(clause)) {
    node.fail(fmt::format("'{}' is {} here, but {} in clauses.def", id_of(clause), node.scalar,
                          to_string(level_of(clause))));
  }
  return *level;
}

std::string read_prose(const yaml::Node& node, std::string_view what) {
  const std::string& text = node.text(what);
  const std::size_t last = text.find_last_not_of(" \n");
  if (last == std::string::npos) node.fail(fmt::format("{} is empty", what));
  return text.substr(0, last + 1);
}

ClauseText read_clause(const yaml::Node& node, Clause clause) {
  const yaml::Node& title = node.require("title", "a clause");
  ClauseText text{.id = std::string(id_of(clause)),
                  .level = read_level(node.require("level", "a clause"), clause),
                  .title = read_prose(title, "'title'"),
                  .rule = read_prose(node.require("rule", "a clause"), "'rule'"),
                  .location = node.location()};
  if (text.title.find('\n') != std::string::npos) title.fail("'title' must be one line");
  if (const yaml::Node* general = node.find("general")) {
    text.general = general->boolean("'general'");
    if (text.general && text.level != Level::Required)
      general->fail("only a required clause can be general");
  }
  if (const yaml::Node* sources = node.find("sources")) {
    for (const yaml::Node& source : sources->list("'sources'")) {
      text.sources.push_back(read_prose(source, "a source"));
    }
  }
  const auto has_link = [](const std::string& source) {
    return source.find("https://") != std::string::npos;
  };
  if (text.level == Level::Required && std::ranges::none_of(text.sources, has_link)) {
    node.fail(fmt::format(
        "'{}' is required, so its 'sources' need a link (https://…) to the promise", text.id));
  }
  return text;
}

}  // namespace

std::vector<ClauseText> read_clauses(const fs::path& folder) {
  std::vector<ClauseText> texts(kClauses.size());
  for (const fs::path& file : yaml_files(folder)) {
    yaml::for_each_item(read_text(file), file.string(), "clauses", [&](const yaml::Node& node) {
      node.allow_keys({"id", "level", "general", "title", "rule", "sources"}, "a clause");
      const yaml::Node& id = node.require("id", "a clause");
      const Clause clause = read_id(id);
      ClauseText& text = texts[index_of(clause)];
      if (!text.id.empty()) {
        id.fail(
            fmt::format("duplicate clause '{}', first at {}", text.id, to_string(text.location)));
      }
      text = read_clause(node, clause);
    });
  }
  std::vector<std::string_view> missing;
  for (const ClauseRow& row : kClauses) {
    if (texts[index_of(row.clause)].id.empty()) missing.push_back(row.id);
  }
  if (!missing.empty()) {
    throw InputError(
        {folder.string()},
        fmt::format("clauses.def lists clauses that have no text: {}", fmt::join(missing, ", ")));
  }
  return texts;
}

}  // namespace gradspec
