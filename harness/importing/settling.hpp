// What an imported program needs to know of its own values, which only running it can tell.
#pragma once

#include "harness/importing/observation.hpp"
#include "spec/language/case.hpp"

namespace gradspec {

// Gives each item of a tuple a probe, has each probe read what Python would show, and checks what
// the importer took for granted. Throws InputError.
void settle(Case& subject, Observations& observations);

}  // namespace gradspec
