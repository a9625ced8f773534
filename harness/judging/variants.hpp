// Programs that differ from a given one in one respect, to find out what a compiler objects to.
#pragma once

#include <optional>

#include "spec/language/program.hpp"

namespace gradspec {

// Each gives nothing if the program would stay as it is.

// Without what gradspec itself adds to a graph. Reading metadata is the program's own work.
std::optional<Program> without_probes_and_breaks(Program program);

// Without those that leave a function callable as before. A context manager is another thing.
std::optional<Program> without_decorators(Program program);

}  // namespace gradspec
