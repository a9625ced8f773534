// Any line from an adapter is read or refused, and what is shown of it is safe on a terminal.
#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <cstdlib>

#include "harness/protocol/answers.hpp"

namespace gradspec {
namespace {

void require(bool condition) {
  if (!condition) std::abort();
}

void require_printable(std::string_view text) {
  require(!text.empty());
  require(std::ranges::none_of(text, [](unsigned char c) { return c < ' ' && c != '\n'; }));
}

void read_as_reply(std::string_view line) {
  static const Program program = {{{.op = Op::Probe, .name = "a"}}};
  const Reply reply = parse_reply(line, 1);
  if (reply.outcome) {
    require(reply.outcome != Outcome::Pass && reply.outcome != Outcome::Fail);
    require(reply.trace.empty());
    require_printable(reply.reason);
    return;
  }
  validate_trace(reply.trace, program);
  for (const Event& event : reply.trace) {
    const Datum* grad = event.find(Field::Grad);
    require(grad != nullptr && std::holds_alternative<bool>(*grad));
  }
  require(reply.trace.back().find(Field::Error) != nullptr);
}

void read_as_handshake(std::string_view line) {
  const Handshake handshake = parse_handshake(line);
  require_printable(handshake.identity.name);
  require_printable(handshake.identity.version);
}

}  // namespace
}  // namespace gradspec

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  for (const auto read : {gradspec::read_as_reply, gradspec::read_as_handshake}) {
    try {
      read({reinterpret_cast<const char*>(data), size});
    } catch (const gradspec::ProtocolError& error) {
      gradspec::require_printable(error.what());
    }
  }
  return 0;
}
