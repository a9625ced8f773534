// decode_text: from bytes as editors save them to UTF-8 with LF line ends.
#include <fmt/format.h>

#include <boost/locale/utf.hpp>
#include <iterator>

#include "spec/input/files.hpp"
#include "spec/input/position.hpp"

namespace gradspec {
namespace {

namespace utf = boost::locale::utf;

constexpr utf::code_point kByteOrderMark = 0xFEFF;

template <typename Unit>
std::string decode(std::basic_string_view<Unit> units, const std::string& file) {
  std::string text;
  text.reserve(units.size());
  const auto refuse = [&](const std::string& cause) {
    return InputError({file, position_after(text)}, cause + "; save the file as UTF-8 text");
  };
  utf::code_point previous = 0;
  for (auto next = units.begin(); next != units.end();) {
    const auto first = static_cast<unsigned char>(*next);
    const utf::code_point code = utf::utf_traits<Unit>::decode(next, units.end());
    if (code == utf::illegal || code == utf::incomplete) {
      throw refuse(sizeof(Unit) == 1 ? fmt::format("byte 0x{:02X} is not valid UTF-8", first)
                                     : "this is not valid UTF-16");
    }
    if (code == '\r' || code == '\n') {
      if (code == '\r' || previous != '\r') text += '\n';
    } else if (code < ' ' && code != '\t') {
      throw refuse(fmt::format("control character U+{:04X} is not text", code));
    } else if (code != kByteOrderMark || !(text.empty() || text.back() == '\n')) {
      // Files that were joined have a mark at the start of each part.
      utf::utf_traits<char>::encode(code, std::back_inserter(text));
    }
    previous = code;
  }
  return text;
}

}  // namespace

// As YAML says, UTF-16 starts with a mark, or else with the zero half of an ASCII character.
std::string decode_text(std::string_view bytes, const std::string& file) {
  const bool half_zero = bytes.size() >= 2 && (bytes[0] == 0) != (bytes[1] == 0);
  const bool big = bytes.starts_with("\xFE\xFF") || (half_zero && bytes[0] == 0);
  if (!half_zero && !big && !bytes.starts_with("\xFF\xFE")) return decode(bytes, file);
  std::u16string units((bytes.size() + 1) / 2, 0xD800);  // An odd last byte stays half a pair.
  for (std::size_t i = 0; i + 1 < bytes.size(); i += 2) {
    units[i / 2] = (bytes[big ? i : i + 1] & 0xFF) << 8 | (bytes[big ? i + 1 : i] & 0xFF);
  }
  return decode<char16_t>(units, file);
}

}  // namespace gradspec
