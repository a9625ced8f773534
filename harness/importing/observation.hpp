// What a `print` or an `assert` wants of its probe.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "spec/language/trace.hpp"

namespace gradspec {

struct Observation {
  enum class Claim : std::uint8_t {
    None,
    Equals,       // values[0], as Python's `==` has it.
    Identical,    // values[0]
    Truth,        // values[0]
    Present,      // It is not None.
    Like,         // It is as labels[0] last was.
    Items,        // The probes in `labels` have read `values` by now.
    Unreachable,  // `assert False`
    Assumed,      // values[0]. This is not the user's claim, but the importer's.
  };

  Field field = Field::Grad;
  bool is_whole = false;  // Of a tuple, the items are meant too.
  bool is_printed = false;
  bool compares_numbers = false;
  bool is_afresh = false;  // For Items: only what has been read since this probe last ran.
  Claim claim = Claim::None;
  std::vector<Datum> values;
  std::vector<std::string> labels;
  std::string otherwise;  // For Assumed: why the file is refused if it is not so.
};

// By label. A probe that gradspec printed has none, and reads just what it says.
using Observations = std::map<std::string, Observation>;

}  // namespace gradspec
