// The language's tables as Markdown, for docs/language.md.
#pragma once

#include <string>

namespace gradspec {

std::string language_tables();

}  // namespace gradspec
