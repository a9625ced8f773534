#include <algorithm>

#include "harness/protocol/answers.hpp"
#include "spec/input/words.hpp"

namespace gradspec {
namespace {

constexpr std::size_t kLineBytes = 160;
constexpr std::size_t kPassageBytes = 8000;

}  // namespace

std::string quoted_line(std::string_view line) {
  return "'" + printable(line.substr(0, kLineBytes)) + (line.size() > kLineBytes ? "...'" : "'");
}

std::string passage(std::string_view text) {
  const bool cut = text.size() > kPassageBytes;
  text = text.substr(0, kPassageBytes);
  std::string lines;
  while (!text.empty()) {
    const std::string_view line = text.substr(0, text.find('\n'));
    text.remove_prefix(std::min(text.size(), line.size() + 1));
    const std::size_t last = line.find_last_not_of(" \t\r");
    if (last == std::string_view::npos) continue;
    if (!lines.empty()) lines += '\n';
    lines += printable(line.substr(0, last + 1));
  }
  return cut ? lines + "..." : lines;
}

}  // namespace gradspec
