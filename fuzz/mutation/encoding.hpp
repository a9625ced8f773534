// Programs as the bytes that libFuzzer keeps in memory. They are never stored, so they may change.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "spec/language/program.hpp"

namespace gradspec::fuzz {

std::string encode(const Program& program);

// Nothing for bytes that `encode` did not write.
std::optional<Program> decode(std::string_view bytes);

}  // namespace gradspec::fuzz
