// Whether two new forms, neither of which reduces to the other, are likely to be one bug. That only
// decides what is shown together: each form keeps its own rule, and nothing joins a listed cause
// so.
#pragma once

#include "fuzz/grouping/form.hpp"

namespace gradspec::fuzz {

bool are_kin(const Form& left, const Form& right);

// Whether in both an error leaves the mode changed as it passes through the same part, and no guard
// is to blame.
bool leak_alike(const Form& left, const Form& right);

// Whether the plainest form of a cause needs no guard in particular, and this one breaks the same
// clause with some guard or part around it.
bool is_special_case(const Form& form, const Form& plainest);

// A compiler has too many bugs for those guesses. There it takes one error from one place.
bool are_kin_on_compiler(const Form& left, const Form& right);

// Whether both show in flags, or both in values, and so on.
bool show_alike(const Form& left, const Form& right);

}  // namespace gradspec::fuzz
