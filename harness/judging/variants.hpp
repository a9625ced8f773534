// Programs that differ from a given one in one respect, to find out what a compiler objects to.
#pragma once

#include <optional>

#include "spec/language/program.hpp"

namespace gradspec {

// With a probe in each handler, whose value is the kind of the error that it caught.
Program showing_caught_errors(Program program);

// These give nothing if the program would stay as it is.

// Without what gradspec itself adds to a graph. Reading metadata is the program's own work.
std::optional<Program> without_probes_and_breaks(Program program);

// Without those that leave a function callable as before. A context manager is another thing.
std::optional<Program> without_decorators(Program program);

}  // namespace gradspec
