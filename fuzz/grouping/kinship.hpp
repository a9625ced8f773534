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

// Whether a form is the plainest one of a cause with other guards or parts: it breaks the same
// clause, or needs the same rare statement, such as a checkpoint, to call its code.
bool is_special_case(const Form& form, const Form& plainest);

// A compiler has too many bugs for those guesses. There it takes one error from one place.
bool are_kin_on_compiler(const Form& left, const Form& right);

// Whether both show in flags, or both in values, and so on.
bool show_alike(const Form& left, const Form& right);

}  // namespace gradspec::fuzz
