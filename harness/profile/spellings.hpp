// What a profile says about how a Python framework is written.
#pragma once

#include <map>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "spec/language/feature.hpp"

namespace gradspec {

struct SpellingRow {
  std::string_view key;
  Feature feature;                 // It is unsupported without this spelling.
  std::vector<std::string> holes;  // "$x" is written where the renderer puts a value.
};

std::span<const SpellingRow> spelling_table();
const SpellingRow* find_spelling(std::string_view key);

using Spellings = std::map<std::string, std::string, std::less<>>;

// The spelling with its holes filled, in the order of its row. A value is never read for holes.
std::string spell(const Spellings& spellings, std::string_view key,
                  const std::vector<std::string>& values = {});

// The `$words` in a spelling.
std::vector<std::string> holes_in(std::string_view spelling);

// The dotted names in a spelling, such as torch.no_grad, which an installed version may lack.
std::vector<std::string> dotted_names_in(const std::string& spelling);

}  // namespace gradspec
