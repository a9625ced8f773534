// The mode that a case starts in, for a framework that has guards but no `set_mode`.
#pragma once

#include "harness/profile/profile.hpp"
#include "spec/language/case.hpp"

namespace gradspec {

// The case with a guard in place of the statement that sets its starting mode, if the profile has
// no such statement and the case needs it for nothing else. Its trace stays the same.
Case with_start_by_guard(Case subject, const Profile& profile);

}  // namespace gradspec
