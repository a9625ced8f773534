#include <fmt/format.h>

#include <algorithm>

#include "cli/common.hpp"
#include "harness/suite/bundled.hpp"
#include "spec/input/words.hpp"
#include "spec/language/manual.hpp"

namespace gradspec {
namespace {

using Rows = std::vector<std::pair<std::string, std::string>>;

struct ListArguments {
  std::vector<std::string> words;
  std::vector<std::string> filters;
};

Rows clause_rows() {
  Rows rows;
  for (const ClauseText& clause : bundled_clauses()) {
    rows.emplace_back(clause.id, fmt::format("{:<11}  {}", to_string(clause.level), clause.title));
  }
  return rows;
}

Rows implementation_rows() {
  Rows rows;
  for (const std::string& name : bundled_profile_names())
    rows.emplace_back(name, load_profile(name).about);
  return rows;
}

Rows case_rows(const ListArguments& arguments) {
  const bool named = !arguments.words.empty() && arguments.words.front() == "cases";
  Rows rows;
  for (const Case& each : select_cases(
           {arguments.words.begin() + (named ? 1 : 0), arguments.words.end()}, arguments.filters)) {
    rows.emplace_back(each.id, each.about);
  }
  return rows;
}

void print_rows(Rows rows, const std::vector<std::string>& globs) {
  constexpr std::size_t kWidestColumn = 48;
  std::erase_if(rows, [&](const auto& row) {
    return !globs.empty() && std::ranges::none_of(globs, [&](const std::string& glob) {
      return glob_matches(glob, row.first);
    });
  });
  std::size_t width = 0;
  for (const auto& [id, text] : rows) width = std::max(width, std::min(id.size(), kWidestColumn));
  for (const auto& [id, text] : rows) {
    fmt::print("{:<{}}{}{}\n", printable(id), text.empty() ? 1 : width, text.empty() ? "" : "  ",
               printable(text));
  }
}

int list(const ListArguments& arguments) {
  const std::vector<std::string> topics = {"cases", "clauses", "implementations", "statements"};
  const std::string first = arguments.words.empty() ? "cases" : arguments.words.front();
  std::error_code ignored;
  if (std::ranges::count(topics, first) == 0 && first.find_first_of("./") == std::string::npos &&
      !std::filesystem::exists(first, ignored)) {
    throw InputError(unknown_word("thing to list", first, topics));
  }
  if (first == "statements") {
    fmt::print("{}", language_tables());
  } else if (first == "clauses") {
    print_rows(clause_rows(), arguments.filters);
  } else {
    print_rows(first == "implementations" ? implementation_rows() : case_rows(arguments),
               arguments.filters);
  }
  return 0;
}

}  // namespace

Command list_command() {
  const auto arguments = std::make_shared<ListArguments>();
  return {
      .name = "list",
      .summary = "List cases, clauses, implementations or statements",
      .examples =
          "  gradspec list --filter 'generator.*'\n"
          "  gradspec list clauses\n"
          "  gradspec list implementations",
      .options = {{"WHAT", "",
                   "cases (the default), clauses, implementations, statements, or files of cases",
                   &arguments->words},
                  {"--filter", "GLOB", "Only those whose id matches; may be repeated",
                   &arguments->filters}},
      .run = [arguments] { return list(*arguments); },
  };
}

}  // namespace gradspec
