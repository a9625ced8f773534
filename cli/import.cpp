#include <fmt/format.h>

#include "cli/common.hpp"
#include "harness/importing/importer.hpp"
#include "spec/language/print.hpp"

namespace gradspec {
namespace {

struct ImportArguments {
  std::string file;
  Target target;
};

int import_file(const ImportArguments& arguments) {
  const ImportedCase imported = Importer(arguments.target.python).read(arguments.file);
  for (const std::string& note : imported.notes) fmt::print("# {}\n", note);
  fmt::print("{}", print_case(imported.subject));
  return 0;
}

}  // namespace

Command import_command() {
  const auto arguments = std::make_shared<ImportArguments>();
  return {
      .name = "import",
      .summary = "Print a Python file as a YAML case, without running it",
      .examples = "  gradspec import bug.py > bug.yaml",
      .options = {{"FILE", "", "A Python file that uses PyTorch", &arguments->file, true},
                  parser_option(arguments->target)},
      .run = [arguments] { return import_file(*arguments); },
  };
}

}  // namespace gradspec
