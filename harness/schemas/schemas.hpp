// JSON Schemas of the files that users write, made from the tables that their readers follow.
// A schema is for an editor: it may let through what `gradspec check` refuses.
#pragma once

#include <string>

namespace gradspec {

std::string schema_of_cases();
std::string schema_of_profiles();
std::string schema_of_deviations();

}  // namespace gradspec
