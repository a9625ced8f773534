// Options and small jobs that several commands share.
#pragma once

#include <string>
#include <vector>

#include "cli/command.hpp"
#include "harness/causes/deviations_file.hpp"
#include "harness/running/tester.hpp"

namespace gradspec {

Option impl_option(Target& target);
Option python_option(Target& target);
Option baseline_option(Builds& builds);
Option quiet_option(bool& quiet);
Option parser_option(Target& target);  // --python, for a command that only parses with it.
Option strict_option(bool& strict);
Option jobs_option(int& jobs);

struct DeviationFiles {
  std::string read;
  std::string write;

  Option read_option();
  Option write_option();
  // The file that `read` names, which may be the one that ships with this implementation.
  std::string path_to_read(const Target& target) const;
  Deviations known(const Target& target) const;
  // What a new list starts from: the file that it replaces, or else the one that is read.
  Deviations earlier(const Target& target) const;
};

// As read_cases. A `.py` file that is named itself is imported, with notes on standard error.
std::vector<Case> read_any_cases(const std::vector<std::string>& paths, const Target& target,
                                 Mistakes& mistakes);

// The cases under these paths, or the bundled ones, whose ids match any of the globs.
std::vector<Case> select_cases(const std::vector<std::string>& paths,
                               const std::vector<std::string>& globs, const Target& target = {});

// The same, as the target takes them: for a tracer as functions, and if `placed`, with a copy of
// each for every placement of a compiler's. See start_mode.hpp for `may_leave_guard_open`.
std::vector<Case> select_cases_for(const Target& target, const std::vector<std::string>& paths,
                                   const std::vector<std::string>& globs, bool placed,
                                   bool may_leave_guard_open = true);

// Fails now, and not after a long run, if a file cannot be written or would replace another.
// Empty names are left out.
void check_outputs(const std::vector<std::string>& outputs, std::vector<std::string> inputs);

// Writes each file that has a name, whatever becomes of the others. False, with a message on
// standard error, if any could not be written.
struct Output {
  std::string path;
  std::function<std::string()> text;
};
bool write_outputs(const std::vector<Output>& outputs);

// To standard output, at once. A closed pipe must not cost a run its files, so a failure is left
// for main to report.
void print_now(const std::string& text);

void set_command_line(const std::vector<std::string>& words);
Provenance provenance();

// One line on a terminal's standard error, which each update replaces. In a pipe, nothing.
class StatusLine {
 public:
  StatusLine() = default;
  ~StatusLine() { clear(); }
  StatusLine(const StatusLine&) = delete;
  StatusLine& operator=(const StatusLine&) = delete;

  void show(const std::string& text);
  void clear();

 private:
  std::size_t width_ = 0;  // Of what is shown.
};

}  // namespace gradspec
