// A first title for a cause, which says what goes wrong. A person can write a better one.
#pragma once

#include "fuzz/reduction/lab.hpp"

namespace gradspec::fuzz {

std::string title_of(const Failure& failure);

}  // namespace gradspec::fuzz
