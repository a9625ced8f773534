// From YAML to statements.
#pragma once

#include "spec/input/yaml.hpp"
#include "spec/language/program.hpp"

namespace gradspec {

// Throws InputError if the program is malformed or invalid.
Program read_program(const yaml::Node& node);

}  // namespace gradspec
