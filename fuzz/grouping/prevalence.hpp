// What the bundled cases say of facts: how common each is, and which go together.
#pragma once

#include "harness/causes/facts.hpp"

namespace gradspec::fuzz {

// Of the cases that have it. Zero if none does.
double share_in_suite(const std::string& fact);

// Without each fact that always comes with one of the rest, as `backward.mode` does with
// `backward`. A rule that asks for it too would be longer, and miss forms that no case has.
Facts without_implied(Facts facts);

}  // namespace gradspec::fuzz
