// Helpers for words in messages.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace gradspec {

// The choice that `word` is most likely a misspelling of, if any is near.
std::optional<std::string> nearest_word(std::string_view word,
                                        const std::vector<std::string>& choices);

// "unknown WHAT 'word'; did you mean 'near'?". With nothing near, it lists the choices if they are
// few.
std::string unknown_word(std::string_view what, std::string_view word,
                         const std::vector<std::string>& choices);

// Users' text made safe for one line of a terminal: control characters and invalid UTF-8 are
// escaped.
std::string printable(std::string_view text);

// printable of the text's first 80 characters, with "…" if there are more.
std::string excerpt(std::string_view text);

// One word of a shell command, quoted if it needs to be.
std::string shell_word(std::string_view text);

// Matches `*`, `?` and `[…]`.
bool glob_matches(const std::string& glob, const std::string& text);

}  // namespace gradspec
