// Rewrites that keep a program's meaning. If one makes a failure go, it names that failure's cause.
#pragma once

#include <optional>
#include <span>
#include <string_view>

#include "spec/language/program.hpp"

namespace gradspec {

struct Cure {
  std::string_view name;
  bool (*rewrite)(Program& program);  // Whether it changed anything.
};

std::span<const Cure> cures();
const Cure* find_cure(std::string_view name);

// Nothing if the cure changes nothing, or would change the engine's trace.
std::optional<Program> cured(const Cure& cure, const Program& program);

}  // namespace gradspec
