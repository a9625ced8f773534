// What an adapter may send. Each limit is far above real use, and docs/protocol.md states it.
#pragma once

#include <cstddef>

namespace gradspec {

inline constexpr std::size_t kMaxLineBytes = std::size_t{16} << 20;
inline constexpr std::size_t kMaxHandshakeBytes = std::size_t{64} << 10;
inline constexpr std::size_t kMaxTraceEvents = 100'000;
inline constexpr std::size_t kMaxNoiseBytes = std::size_t{64} << 20;  // Standard error, per line.

}  // namespace gradspec
