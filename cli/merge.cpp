#include "fuzz/state/merge.hpp"

#include <fmt/format.h>

#include "cli/common.hpp"
#include "spec/input/words.hpp"

namespace gradspec {
namespace {

struct MergeArguments {
  std::vector<std::string> sources;
  std::string target;
};

int merge(const MergeArguments& arguments) {
  const fuzz::Merged merged =
      fuzz::merge({arguments.sources.begin(), arguments.sources.end()}, arguments.target);
  for (const std::string& warning : merged.warnings) fmt::print(stderr, "{}\n", printable(warning));
  fmt::print("added to {}: findings {}, programs {}\n", printable(arguments.target),
             merged.findings, merged.programs);
  return merged.is_whole ? 0 : 3;
}

}  // namespace

Command merge_command() {
  const auto arguments = std::make_shared<MergeArguments>();
  return {
      .name = "merge",
      .summary = "Join the fuzz states of several machines",
      .examples = "  gradspec merge states/* --state nightly",
      .options = {{"STATES", "", "Folders from `fuzz --state`; they are left as they are",
                   &arguments->sources, true},
                  {"--state", "DIR", "The state to add them to; it is made if it is missing",
                   &arguments->target, true}},
      .run = [arguments] { return merge(*arguments); },
  };
}

}  // namespace gradspec
