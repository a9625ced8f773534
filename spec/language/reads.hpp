// A probe reads no more than will be judged, because reading can change the result: asking for
// inference mode breaks a compiler's graph, and hides its bugs.
#pragma once

#include "spec/language/program.hpp"

namespace gradspec {

// Whether a field is read from a probe's `value`.
bool needs_value(Field field);

// Each probe reads the fields that the events with its label name. One that is never expected
// keeps its own `read`: it is still part of the code that a compiler gets.
void read_what_is_expected(Program& program, const Trace& expect);

// For a program with no expectation, each probe also reads its value, a tensor's flags, and the
// flags of the modes that the program uses.
void read_defaults(Program& program);

}  // namespace gradspec
