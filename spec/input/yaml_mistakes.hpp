// Words for what people get wrong in YAML.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "spec/input/yaml.hpp"
#include "spec/input/yaml_source.hpp"

namespace gradspec::yaml {

inline constexpr const char* kTabMessage = "a tab cannot indent in YAML; write spaces";
std::string too_deep_message();

// Throws yaml-cpp's complaint in terms of what was written. `inside` is the innermost open list or
// map, if there is one.
[[noreturn]] void refuse_syntax(Source& source, std::size_t offset, const std::string& complaint,
                                const Node* inside);

// Throws for text that belongs to no list or map.
[[noreturn]] void refuse_stray_text(Source& source, std::size_t offset, std::string_view advice);

// Throws if unquoted text, which is valid YAML, shows that it came through a word processor or a
// chat.
void refuse_pasted_text(Source& source, std::size_t start, std::size_t end);

}  // namespace gradspec::yaml
