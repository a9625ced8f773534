// A command as plain values, so that only main.cpp depends on the argument parser.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <variant>
#include <vector>

namespace gradspec {

inline constexpr int kCannotRun = 3;  // An exit code.

struct Option {
  std::string name;        // "--out", or "PATH" for a positional argument.
  std::string value_name;  // "FILE"; empty for a flag or a positional argument.
  std::string help;
  // A count and a number of seconds must be above zero.
  std::variant<bool*, std::string*, std::vector<std::string>*, int*, double*,
               std::optional<std::uint64_t>*>
      target;
  bool required = false;
};

struct Command {
  std::string name;
  std::string summary;
  std::string examples;
  std::vector<Option> options;
  // Gives the exit code, and owns what the options point to. It may throw InputError or RunError.
  std::function<int()> run;
};

Command run_command();
Command fuzz_command();
Command reduce_command();
Command merge_command();
Command check_command();
Command import_command();
Command check_adapter_command();
Command show_command();
Command export_command();
Command list_command();
Command schema_command();
Command report_command();
Command diff_command();

}  // namespace gradspec
