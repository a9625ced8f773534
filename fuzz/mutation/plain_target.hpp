// What the plain libFuzzer targets on programs share.
#pragma once

#include <cstdint>
#include <optional>

#include "spec/language/program.hpp"

namespace gradspec::fuzz {

// LLVMFuzzerCustomMutator without the mutator's checks, and with awkward texts as names and labels.
std::size_t mutate_unchecked(std::uint8_t* data, std::size_t size, std::size_t room, unsigned seed);

std::optional<Program> valid_program(const std::uint8_t* data, std::size_t size);

}  // namespace gradspec::fuzz
