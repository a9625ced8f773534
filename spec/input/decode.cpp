// decode_text: from bytes as editors save them to UTF-8 with LF line ends.
#include <fmt/format.h>

#include <algorithm>
#include <cstdint>

#include "spec/input/error.hpp"
#include "spec/input/files.hpp"
#include "spec/input/unicode.hpp"

namespace gradspec {
namespace {

enum class Encoding : std::uint8_t { Utf8, Utf16Little, Utf16Big };

constexpr char32_t kByteOrderMark = 0xFEFF;

bool is_visible_ascii(char byte) { return byte >= ' ' && byte <= '~'; }

// With no mark, UTF-16 shows by the zero half of its first character, which is ASCII.
Encoding encoding_of(std::string_view bytes) {
  if (bytes.starts_with("\xFF\xFE")) return Encoding::Utf16Little;
  if (bytes.starts_with("\xFE\xFF")) return Encoding::Utf16Big;
  if (bytes.size() < 2 || (bytes[0] == 0) == (bytes[1] == 0)) return Encoding::Utf8;
  return bytes[0] == 0 ? Encoding::Utf16Big : Encoding::Utf16Little;
}

std::optional<Character> first_utf16(std::string_view bytes, Encoding encoding) {
  const auto unit = [&](std::size_t at) -> char32_t {
    const auto first = static_cast<unsigned char>(bytes[at]);
    const auto second = static_cast<unsigned char>(bytes[at + 1]);
    return encoding == Encoding::Utf16Big ? first << 8 | second : second << 8 | first;
  };
  if (bytes.size() < 2) return std::nullopt;
  if (unit(0) < 0xD800 || unit(0) > 0xDFFF) return Character{unit(0), 2};
  if (bytes.size() < 4) return std::nullopt;
  const std::optional<char32_t> code = join_surrogates(unit(0), unit(2));
  if (!code) return std::nullopt;
  return Character{*code, 4};
}

}  // namespace

std::string decode_text(std::string_view bytes, const std::string& file) {
  const Encoding encoding = encoding_of(bytes);
  const bool utf8 = encoding == Encoding::Utf8;
  std::string text;
  text.reserve(bytes.size());
  const auto refuse = [&](const std::string& cause) {
    return InputError({file, position_after(text)}, cause + "; save the file as UTF-8 text");
  };
  char32_t previous = 0;
  while (!bytes.empty()) {
    if (utf8 && is_visible_ascii(bytes[0])) {  // Most text is, and needs no decoding.
      previous = static_cast<unsigned char>(bytes[0]);
      const auto run = std::ranges::find_if_not(bytes, is_visible_ascii) - bytes.begin();
      text += bytes.substr(0, run);
      bytes.remove_prefix(run);
      continue;
    }
    const auto next = utf8 ? first_character(bytes) : first_utf16(bytes, encoding);
    if (!next) {
      throw refuse(fmt::format("byte 0x{:02X} is not valid {}",
                               static_cast<unsigned char>(bytes[0]), utf8 ? "UTF-8" : "UTF-16"));
    }
    const char32_t code = next->code;
    if (code == '\r' || code == '\n') {
      if (code == '\r' || previous != '\r') text += '\n';
    } else if (code < ' ' && code != '\t') {
      throw refuse(fmt::format("control character U+{:04X} is not text", unsigned{code}));
    } else if (code != kByteOrderMark || !(text.empty() || text.back() == '\n')) {
      append_utf8(text, code);  // Files that were joined have a mark at the start of each part.
    }
    previous = code;
    bytes.remove_prefix(next->bytes);
  }
  return text;
}

}  // namespace gradspec
