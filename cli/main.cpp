// Reads the arguments, runs one command, and turns its errors into exit codes.
#include <fmt/format.h>

#include <CLI/CLI.hpp>
#include <charconv>
#include <cmath>
#include <cstdio>

#include "cli/command.hpp"
#include "cli/common.hpp"
#include "harness/results/build_info.hpp"
#include "harness/results/results.hpp"
#include "spec/input/error.hpp"
#include "spec/input/words.hpp"

namespace gradspec {
namespace {

constexpr int kWrongInput = 2;

template <typename Number>
Number read_number(const Option& option, const std::string& text, std::string_view what,
                   bool may_be_zero = false) {
  Number number{};
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  if (error != std::errc{} || end != text.data() + text.size() || !(may_be_zero || number > 0) ||
      !std::isfinite(number)) {
    throw InputError(fmt::format("{} needs {}, not '{}'", option.name, what, printable(text)));
  }
  return number;
}

void store(const Option& option, const std::string& text) {
  if (auto* const* words = std::get_if<std::string*>(&option.target)) {
    if (text.empty()) throw InputError(fmt::format("{} is empty", option.name));
    **words = text;
  } else if (auto* const* count = std::get_if<int*>(&option.target)) {
    **count = read_number<int>(option, text, "a whole number above 0");
  } else if (auto* const* seconds = std::get_if<double*>(&option.target)) {
    **seconds = read_number<double>(option, text, "a number of seconds above 0");
  } else {
    *std::get<std::optional<std::uint64_t>*>(option.target) =
        read_number<std::uint64_t>(option, text, "a whole number", true);
  }
}

void declare(CLI::App& parser, const Option& option) {
  CLI::Option* declared = nullptr;
  if (auto* const* flag = std::get_if<bool*>(&option.target)) {
    declared = parser.add_flag(option.name, **flag, option.help);
  } else if (auto* const* list = std::get_if<std::vector<std::string>*>(&option.target)) {
    declared = parser.add_option(option.name, **list, option.help);
    if (option.name.starts_with('-')) declared->allow_extra_args(false);
  } else {
    declared = parser.add_option_function<std::string>(
        option.name, [&option](const std::string& text) { store(option, text); }, option.help);
  }
  declared->type_name(option.value_name)->required(option.required);
}

// The parser's own messages offer no nearest word.
void refuse_unknown_words(const std::vector<Command>& commands,
                          const std::vector<std::string>& words) {
  if (words.empty()) return;
  std::vector<std::string> choices = {"--help", "-h"};
  const auto command = std::ranges::find(commands, words.front(), &Command::name);
  if (command == commands.end()) {
    choices.emplace_back("--version");
    if (std::ranges::count(choices, words.front()) > 0) return;
    for (const Command& each : commands) choices.push_back(each.name);
    throw InputError(unknown_word("command", words.front(), choices));
  }
  for (const Option& option : command->options) {
    if (option.name.starts_with('-')) choices.push_back(option.name);
  }
  for (const std::string& word : words) {
    if (word == "--") return;
    const std::string flag = word.substr(0, word.find('='));
    const bool is_flag = flag.size() > 1 && flag.front() == '-' &&
                         std::isdigit(static_cast<unsigned char>(flag[1])) == 0;
    if (is_flag && std::ranges::count(choices, flag) == 0) {
      throw InputError(fmt::format("{} (see `gradspec {} --help`)",
                                   unknown_word("option", flag, choices), command->name));
    }
  }
}

int run_program(int argc, char** argv) {
  const std::vector<std::string> words(argv + 1, argv + argc);
  const std::vector<Command> commands = {
      run_command(),           fuzz_command(), reduce_command(), merge_command(),  check_command(),
      check_adapter_command(), show_command(), import_command(), export_command(), list_command(),
      report_command(),        diff_command(), schema_command(),
  };
  refuse_unknown_words(commands, words);

  CLI::App parser("Checks a tensor framework's grad modes and decorators against a specification.",
                  "gradspec");
  parser.set_version_flag("--version",
                          fmt::format("gradspec {} (result format {})", version(), kResultFormat));
  parser.footer(
      "Examples:\n"
      "  gradspec run --impl torch\n"
      "  gradspec fuzz --impl torch --time 60 --state nightly\n"
      "  gradspec show generator.resume\n\n"
      "Exit codes: 0 passed, 1 the implementation deviates, 2 wrong input, 3 could not run in "
      "full.");
  parser.require_subcommand(0, 1);
  for (const Command& command : commands) {
    CLI::App* subparser = parser.add_subcommand(command.name, command.summary);
    subparser->footer("Examples:\n" + command.examples);
    for (const Option& option : command.options) declare(*subparser, option);
  }
  try {
    parser.parse(argc, argv);
  } catch (const CLI::Success& request) {
    return parser.exit(request);
  } catch (const CLI::ParseError& error) {
    throw InputError(
        fmt::format("{} (see `gradspec {} --help`)", printable(error.what()), words.front()));
  }
  for (const Command& command : commands) {
    if (parser.got_subcommand(command.name)) {
      set_command_line(words);
      return command.run();
    }
  }
  fmt::print(stderr, "{}", parser.help());
  return kWrongInput;
}

int complain(const char* message, int code) {
  static_cast<void>(std::fprintf(stderr, "gradspec: %s\n", message));
  return code;
}

}  // namespace
}  // namespace gradspec

int main(int argc, char** argv) {
  using namespace gradspec;
  try {
    const int code = run_program(argc, argv);
    return std::fflush(stdout) == 0 && std::ferror(stdout) == 0
               ? code
               : complain("cannot write to standard output", std::max(code, kCannotRun));
  } catch (const InputError& error) {
    // A located message starts with its place, as a compiler's does, so that editors can jump to
    // it.
    if (error.location().file.empty()) return complain(error.what(), kWrongInput);
    static_cast<void>(std::fprintf(stderr, "%s\n", error.what()));
    return kWrongInput;
  } catch (const std::bad_alloc&) {
    return complain("out of memory", kCannotRun);
  } catch (const std::exception& error) {
    return complain(error.what(), kCannotRun);
  }
}
