// read_cases: from the paths that a user names to their cases.
#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>

#include "spec/input/files.hpp"
#include "spec/input/words.hpp"
#include "spec/language/case.hpp"

namespace gradspec {
namespace {

namespace fs = std::filesystem;

// The same for every way to one file.
fs::path identity_of(const fs::path& path) {
  std::error_code error;
  const fs::path real = fs::canonical(path, error);
  return error ? path : real;
}

// Results and other data lie beside cases, so a JSON file must show a program's list to be taken.
bool is_json_of_cases(const fs::path& file) {
  std::error_code error;
  if (!glob_matches(".[jJ][sS][oO][nN]", file.extension().string()) ||
      fs::file_size(file, error) > kMaxFileBytes) {
    return false;
  }
  std::string text = read_text(file);
  std::erase_if(text, [](char c) { return c == ' ' || c == '\t' || c == '\n'; });
  return text.find(R"("program":[)") != std::string::npos;
}

bool is_inside(const fs::path& path, const fs::path& folder) {
  return std::ranges::mismatch(folder, path).in1 == folder.end();
}

// Follows links, but enters no folder twice, and none that holds the link.
void add_files_under(const fs::path& folder, std::set<fs::path>& entered,
                     std::vector<fs::path>& files) {
  const fs::path real = identity_of(folder);
  if (!entered.insert(real).second) return;
  std::error_code error;
  std::set<fs::path> entries;
  for (fs::directory_iterator entry(folder, error), end; !error && entry != end;
       entry.increment(error)) {
    if (!entry->path().filename().string().starts_with('.')) entries.insert(entry->path());
  }
  if (error) throw InputError({folder.string()}, "cannot read this folder: " + error.message());
  for (const fs::path& entry : entries) {
    if (fs::is_directory(entry, error)) {
      if (!is_inside(real, identity_of(entry))) add_files_under(entry, entered, files);
    } else if (glob_matches(".[yY]*[mM][lL]", entry.extension().string()) ||
               is_json_of_cases(entry)) {
      files.push_back(entry);
    }
  }
}

std::vector<fs::path> files_under(const fs::path& path) {
  std::error_code error;
  if (!fs::is_directory(path, error)) return {path};
  std::set<fs::path> entered;
  std::vector<fs::path> files;
  add_files_under(path, entered, files);
  if (files.empty()) throw InputError({path.string()}, "this folder has no .yaml file");
  return files;
}

void refuse_duplicate_ids(const std::vector<Case>& cases, Mistakes& mistakes) {
  std::map<std::string_view, const Case*> first;
  for (const Case& each : cases) {
    if (const auto [earlier, added] = first.emplace(each.id, &each); !added) {
      mistakes.add(InputError(each.location,
                              fmt::format("duplicate id '{}'; it is also at {}", printable(each.id),
                                          to_string(earlier->second->location))));
    }
  }
}

void add_cases_of(const fs::path& file, std::vector<Case>& cases, Mistakes& mistakes) {
  const std::size_t before = mistakes.count();
  std::vector<Case> more = parse_cases(read_text(file), file.string(), mistakes);
  if (more.empty() && mistakes.count() == before)
    throw InputError({file.string(), {1, 1}},
                     "this file has no case; a case starts with '- id: …'");
  std::ranges::move(more, std::back_inserter(cases));
}

}  // namespace

std::vector<Case> read_cases(const std::vector<fs::path>& paths) {
  Mistakes first;
  return read_cases(paths, first);
}

std::vector<Case> read_cases(const std::vector<fs::path>& paths, Mistakes& mistakes) {
  std::vector<Case> cases;
  std::set<fs::path> seen;
  for (const fs::path& path : paths) {
    std::vector<fs::path> files;
    mistakes.attempt([&] { files = files_under(path); });
    for (const fs::path& file : files) {
      if (seen.insert(identity_of(file)).second)
        mistakes.attempt([&] { add_cases_of(file, cases, mistakes); });
    }
  }
  refuse_duplicate_ids(cases, mistakes);
  return cases;
}

}  // namespace gradspec
