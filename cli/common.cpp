#include "cli/common.hpp"

#include <fmt/format.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include <algorithm>
#include <cstdlib>

#include "harness/importing/importer.hpp"
#include "harness/placing/placements.hpp"
#include "harness/profile/start_mode.hpp"
#include "harness/results/build_info.hpp"
#include "harness/suite/bundled.hpp"
#include "spec/input/files.hpp"
#include "spec/input/words.hpp"

namespace gradspec {
namespace {

namespace fs = std::filesystem;
using Names = std::vector<std::string>;

std::string& command_line() {
  static std::string line = "gradspec";
  return line;
}

bool is_same_file(const std::string& left, const std::string& right) {
  std::error_code ignored;
  if (fs::is_character_file(left, ignored)) return false;
  return fs::equivalent(left, right, ignored) ||
         fs::absolute(left, ignored).lexically_normal() ==
             fs::absolute(right, ignored).lexically_normal();
}

std::vector<Case> matching(std::vector<Case> cases, const Names& globs) {
  if (globs.empty()) return cases;
  for (const std::string& glob : globs) {
    if (std::ranges::any_of(cases, [&](const Case& each) { return glob_matches(glob, each.id); }))
      continue;
    std::vector<std::string> ids;
    for (const Case& each : cases) ids.push_back(each.id.starts_with(glob) ? glob + "*" : each.id);
    const auto near = nearest_word(glob, ids);
    throw InputError(fmt::format(
        "--filter '{}' matches no case; {}", printable(glob),
        near ? fmt::format("did you mean '{}'?", printable(*near)) : "see `gradspec list`"));
  }
  std::erase_if(cases, [&](const Case& each) {
    return std::ranges::none_of(
        globs, [&](const std::string& glob) { return glob_matches(glob, each.id); });
  });
  return cases;
}

}  // namespace

Option impl_option(Target& target) {
  return {"--impl", "NAME|FILE",
          "A bundled implementation (see `gradspec list implementations`) or a profile; default: "
          "reference",
          &target.impl};
}

Option python_option(Target& target) {
  return {"--python", "EXE", "The interpreter that has the framework; default: python3",
          &target.python};
}

Option baseline_option(Builds& builds) {
  return {"--baseline", "EXE",
          "The interpreter of a build that you accept; only what is worse than there counts",
          &builds.baseline};
}

Option quiet_option(bool& quiet) { return {"--quiet", "", "Do not list known causes", &quiet}; }

Option parser_option(Target& target) {
  return {"--python", "EXE", "The interpreter that parses .py files; default: python3",
          &target.python};
}

Option strict_option(bool& strict) {
  return {"--strict", "", "Also fail on clauses that are only observed", &strict};
}

Option jobs_option(int& jobs) {
  return {"--jobs", "N", "Processes of the implementation; default: 1", &jobs};
}

Option DeviationFiles::read_option() {
  return {"--deviations", "FILE|bundled",
          "Excuse the causes in this list, or in the implementation's own", &read};
}

Option DeviationFiles::write_option() {
  return {"--write-deviations", "FILE",
          "List this run's deviations, keeping the reasons already written", &write};
}

std::string DeviationFiles::path_to_read(const Target& target) const {
  if (read != "bundled") return read;
  const fs::path file = data_folder() / "implementations" / (target.impl + ".deviations.yaml");
  if (std::ranges::count(bundled_profile_names(), target.impl) == 0) {
    throw InputError(fmt::format(
        "--deviations bundled needs a bundled implementation, and '{}' is not one; write its list "
        "with --write-deviations",
        printable(target.impl)));
  }
  std::error_code ignored;
  return fs::exists(file, ignored) ? file.string() : "";  // One with no list has no deviation.
}

Deviations DeviationFiles::known(const Target& target) const {
  const std::string path = path_to_read(target);
  return path.empty() ? Deviations{} : read_deviations(path);
}

Deviations DeviationFiles::earlier(const Target& target) const {
  std::error_code ignored;
  if (!write.empty() && fs::is_regular_file(write, ignored)) return read_deviations(write);
  // The new file may be in another folder, so it has to stand alone.
  Deviations list = known(target);
  list.extends.clear();
  list.base.clear();
  return list;
}

std::vector<Case> read_any_cases(const std::vector<std::string>& paths, const Target& target,
                                 Mistakes& mistakes) {
  std::vector<fs::path> others(paths.begin(), paths.end());
  std::erase_if(others, is_python_file);
  std::vector<Case> cases = read_cases(others, mistakes);
  Importer importer(target.python);
  for (const std::string& path : paths) {
    const auto is_this = [&](const Case& each) { return is_same_file(each.location.file, path); };
    if (!is_python_file(path) || std::ranges::any_of(cases, is_this)) continue;
    std::optional<ImportedCase> imported = importer.read(path, mistakes);
    if (!imported) continue;
    for (const std::string& note : imported->notes) fmt::print(stderr, "{}\n", note);
    // A file's name is its id, and many are called repro.py.
    if (std::ranges::count(cases, imported->subject.id, &Case::id) > 0)
      imported->subject.id = printable(path);
    cases.push_back(std::move(imported->subject));
  }
  return cases;
}

std::vector<Case> select_cases(const std::vector<std::string>& paths,
                               const std::vector<std::string>& globs, const Target& target) {
  Mistakes first;
  return matching(paths.empty() ? bundled_cases() : read_any_cases(paths, target, first), globs);
}

std::vector<Case> select_cases_for(const Target& target, const std::vector<std::string>& paths,
                                   const std::vector<std::string>& globs, bool placed,
                                   bool may_leave_guard_open) {
  const Profile profile = load_profile(target.impl);
  std::vector<Case> cases;
  for (Case& each : select_cases(paths, {}, target)) {
    if (may_leave_guard_open) each = with_start_by_guard(std::move(each), profile);
    std::vector<Case> copies = placed_copies(each, placed ? profile.placements : Names{});
    cases.push_back(profile.is_tracer() ? as_a_function(std::move(each)) : std::move(each));
    std::ranges::move(copies, std::back_inserter(cases));
  }
  return matching(std::move(cases), globs);
}

void check_outputs(const std::vector<std::string>& outputs, std::vector<std::string> inputs) {
  for (const std::string& output : outputs) {
    if (output.empty()) continue;
    if (std::ranges::any_of(inputs, [&](const std::string& other) {
          return !other.empty() && is_same_file(output, other);
        })) {
      throw InputError(
          {output},
          "this file is named twice and would be overwritten; give each output a file of its own");
    }
    check_writable(output);
    inputs.push_back(output);
  }
}

bool write_outputs(const std::vector<Output>& outputs) {
  bool wrote_all = true;
  for (const Output& output : outputs) {
    try {
      if (!output.path.empty()) write_file(output.path, output.text());
    } catch (const RunError& error) {
      fmt::print(stderr, "gradspec: {}\n", error.what());
      wrote_all = false;
    }
  }
  return wrote_all;
}

void print_now(const std::string& text) {
  static_cast<void>(std::fwrite(text.data(), 1, text.size(), stdout));
  static_cast<void>(std::fflush(stdout));
}

void set_command_line(const std::vector<std::string>& words) {
  for (const std::string& word : words) command_line() += " " + shell_word(word);
}

Provenance provenance() { return {utc_now(), std::string(version()), command_line()}; }

void StatusLine::show(const std::string& text) {
  const char* terminal = std::getenv("TERM");
  if (isatty(STDERR_FILENO) == 0 || (terminal != nullptr && std::string_view(terminal) == "dumb"))
    return;
  winsize size{};
  const std::size_t width =
      ioctl(STDERR_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col > 0 ? size.ws_col : 80;
  fmt::print(stderr, "\r{:<{}}", text.substr(0, width - 1), width - 1);
  width_ = width - 1;
}

void StatusLine::clear() {
  if (width_ > 0) static_cast<void>(std::fprintf(stderr, "\r%*s\r", static_cast<int>(width_), ""));
  width_ = 0;
}

}  // namespace gradspec
