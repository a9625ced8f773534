// A wrong mode or value often shows only later, as a wrong gradient, an error or a leak. More
// probes find where it first goes wrong.
#pragma once

#include <map>
#include <set>

#include "fuzz/reduction/lab.hpp"

namespace gradspec::fuzz {

// With that of the end.
std::set<std::string> labels_in(const Program& program);

// Two probes with one label would have to read the same fields.
Program with_unique_labels(Program program);

// Around every statement.
Program with_mode_probes(Program program);

// Of every name that is used, once it is bound or changed.
Program with_value_probes(Program program, const FeatureSet& features);

// By a probe's label, whether grad is on there.
using Modes = std::map<std::string, bool>;

// Sets grad before each of those probes.
Program with_modes_set(Program program, const Modes& modes);

}  // namespace gradspec::fuzz
