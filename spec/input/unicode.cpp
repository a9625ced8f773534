#include "spec/input/unicode.hpp"

#include <array>
#include <bit>

namespace gradspec {
namespace {

// The least character that needs 1, 2, 3 and 4 bytes.
constexpr std::array<char32_t, 4> kLeast = {0, 0x80, 0x800, 0x10000};

bool continues(char byte) { return (byte & 0xC0) == 0x80; }

}  // namespace

std::optional<Character> first_character(std::string_view text) {
  if (text.empty()) return std::nullopt;
  const auto lead = static_cast<unsigned char>(text[0]);
  if (lead < 0x80) return Character{lead, 1};
  const auto bytes = static_cast<std::size_t>(std::countl_one(lead));
  if (bytes < 2 || bytes > 4 || bytes > text.size()) return std::nullopt;
  char32_t code = lead & (0x7FU >> bytes);
  for (const char byte : text.substr(1, bytes - 1)) {
    if (!continues(byte)) return std::nullopt;
    code = code << 6 | (byte & 0x3F);
  }
  const bool surrogate = code >= 0xD800 && code <= 0xDFFF;
  if (code < kLeast[bytes - 1] || code > 0x10FFFF || surrogate) return std::nullopt;
  return Character{code, bytes};
}

void append_utf8(std::string& text, char32_t code) {
  int rest = 3;
  while (code < kLeast[rest]) --rest;
  const unsigned lead = rest == 0 ? 0 : 0xFF80U >> rest;
  text += static_cast<char>(lead | code >> (6 * rest));
  while (rest-- > 0) text += static_cast<char>(0x80 | (code >> (6 * rest) & 0x3F));
}

std::optional<char32_t> join_surrogates(char32_t high, char32_t low) {
  if (high < 0xD800 || high > 0xDBFF || low < 0xDC00 || low > 0xDFFF) return std::nullopt;
  return 0x10000 + ((high - 0xD800) << 10) + (low - 0xDC00);
}

Position position_after(std::string_view text, Position start) {
  for (const char byte : text) {
    if (byte == '\n') {
      start = {start.line + 1, 1};
    } else if (!continues(byte)) {
      ++start.column;
    }
  }
  return start;
}

}  // namespace gradspec
