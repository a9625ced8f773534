// How guards and decorators are spelled.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "spec/language/feature.hpp"
#include "spec/language/program.hpp"

namespace gradspec {

struct WrapperRow {
  std::string_view spelling;
  Wrapper wrapper;
  Feature feature;
  std::string_view meaning;
};

// Every wrapper but Named. Of two spellings for one wrapper, the first is the one printed.
std::span<const WrapperRow> wrapper_table();
const WrapperRow& row_of(const Wrapper& wrapper);

// Spaces do not matter, and an argument may be written `mode=False` or `false`.
std::optional<Wrapper> find_wrapper(std::string_view spelling);

// "no_grad()", "compile(fullgraph=True)", or the name.
std::string to_string(const Wrapper& wrapper);

}  // namespace gradspec
