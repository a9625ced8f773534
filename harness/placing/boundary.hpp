// Which programs can be judged by what goes into a graph and what comes out of it.
#pragma once

#include <string>

#include "spec/language/program.hpp"

namespace gradspec {

// What in this program would happen only while a tracer looks at it, or nothing.
std::string why_not_traceable(const Program& program);

// Whether a tensor that comes out of the graph can show these fields.
bool is_visible_outside(const FieldSet& reads);

}  // namespace gradspec
