// A program as plain Python, in a framework's spellings.
#pragma once

#include "harness/python/runtime.hpp"
#include "spec/language/print.hpp"

namespace gradspec::python {

// The program alone, without imports and helpers.
Listing render(const Runtime& runtime, const Program& program);

}  // namespace gradspec::python
