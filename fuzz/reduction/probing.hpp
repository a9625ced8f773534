// A wrong mode or value often shows only later, as a wrong gradient, an error or a leak. More
// probes find where it first goes wrong.
#pragma once

#include "fuzz/reduction/lab.hpp"

namespace gradspec::fuzz {

// Two probes with one label would have to read the same fields.
Program with_unique_labels(Program program);

// Around every statement.
Program with_mode_probes(Program program);

// Of every name that is used, once it is bound or changed.
Program with_value_probes(Program program, const FeatureSet& features);

// Whether all else comes right when grad is set as it should be, wherever a probe finds it wrong.
bool wrong_mode_explains_all(Lab& lab, const Failure& probed);

}  // namespace gradspec::fuzz
