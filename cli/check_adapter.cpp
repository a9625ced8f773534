#include <fmt/format.h>

#include <cstdio>
#include <memory>

#include "cli/common.hpp"
#include "harness/diagnosis/diagnosis.hpp"
#include "harness/protocol/interrupt.hpp"

namespace gradspec {
namespace {

int print_diagnosis(const Target& target) {
  const Profile profile = load_profile(target.impl);
  catch_interrupts();
  const int code = diagnose_adapter(profile, target, [](const DiagnosisStep& step) {
    fmt::print("{}", to_string(step));
    std::fflush(stdout);
  });
  if (code == 0) fmt::print("\nNext, judge the framework: gradspec run {}\n", target.flags());
  return code;
}

}  // namespace

Command check_adapter_command() {
  const auto target = std::make_shared<Target>();
  return {
      .name = "check-adapter",
      .summary = "Say what is wrong with an adapter or a profile, step by step",
      .examples =
          "  gradspec check-adapter --impl my-adapter.yaml\n"
          "  gradspec check-adapter --impl libtorch --python venv/bin/python",
      .options = {{"--impl", "NAME|FILE", "A profile, or a bundled implementation", &target->impl,
                   true},
                  python_option(*target)},
      .run = [target] { return print_diagnosis(*target); },
  };
}

}  // namespace gradspec
