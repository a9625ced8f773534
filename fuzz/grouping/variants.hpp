// Programs that differ from a reduced one only in what its bug seldom depends on.
#pragma once

#include <vector>

#include "spec/language/program.hpp"

namespace gradspec::fuzz {

std::vector<Program> variants_of(const Program& program);

}  // namespace gradspec::fuzz
