// An imported case expects what the engine predicts, except where an `assert` says otherwise.
#pragma once

#include "harness/importing/importer.hpp"
#include "harness/importing/observation.hpp"

namespace gradspec {

// Notes each assert that the engine disagrees with. If the importer `changed_numbers`, that may be
// its own doing, so such an assert about numbers is refused. Throws InputError.
void add_expectation(ImportedCase& imported, Observations observations, bool changed_numbers);

}  // namespace gradspec
