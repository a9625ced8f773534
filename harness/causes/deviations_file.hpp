// The YAML of a list of known deviations.
#pragma once

#include <filesystem>

#include "harness/causes/listed.hpp"

namespace gradspec {

inline constexpr int kDeviationsFormat = 2;

// Of either format. Throws InputError.
Deviations read_deviations(const std::filesystem::path& path);
std::string print_deviations(const Deviations& deviations);

}  // namespace gradspec
