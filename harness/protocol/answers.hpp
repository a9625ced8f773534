// Reading the lines that an adapter sends. Any bytes may come.
#pragma once

#include <cstdint>
#include <stdexcept>
#include <string>
#include <string_view>

#include "harness/protocol/adapter.hpp"

namespace gradspec {

// what() follows "the adapter": "sent a line that is not JSON: …". It is safe to print.
class ProtocolError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

// These throw ProtocolError. The first does so also when the adapter says that it cannot start.
Handshake parse_handshake(std::string_view line);
Reply parse_reply(std::string_view line, std::uint64_t id);

// Whether the trace can be this program's: it has only its probes, each with all that it reads, and
// then `end`. Whether it is right is for the judge to say.
void validate_trace(const Trace& trace, const Program& program);

// An adapter's text, cut short and safe to print: one line in quotes, or a passage of several.
std::string quoted_line(std::string_view line);
std::string passage(std::string_view text);

}  // namespace gradspec
