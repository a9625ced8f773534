// What an implementation answers for one program, as plain values.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "harness/results/results.hpp"

namespace gradspec {

// A compiler said no on purpose, whether or not the program caught its error.
struct Refusal {
  enum class Kind : std::uint8_t {
    Declined,   // It does not compile such a program.
    Fullgraph,  // It was asked for one whole graph, and raised or fell back.
    Foresaw,    // It raised the program's own error while it compiled. `why` is that error's kind.
  };
  Kind kind = Kind::Declined;
  std::string why;

  bool operator==(const Refusal&) const = default;
};

// Where the error that ended a program was raised.
struct Origin {
  int line = 0;  // In the source that ran, from 1. 0 if it is not known.
  // The innermost frame inside the framework, of the root cause if a compiler wraps it, as
  // "torch/_dynamo/variables/ctx_manager.py:create". Empty if there is none.
  std::string where;

  bool operator==(const Origin&) const = default;
};

struct Reply {
  std::optional<Outcome> outcome;  // None when there is a trace to judge.
  Trace trace;                     // Its last event is `end`.
  std::string reason;
  std::optional<Origin> origin;

  // From a compiler, beside a trace.
  std::string untraced;  // What it left to eager mode.
  bool broke_graph = false;
  std::optional<Refusal> refusal;
  std::string internal_error;  // An error of its own, whether or not the program caught it.
};

enum class Start : std::uint8_t {
  Warm,
  Fresh,  // Nothing that ran before can affect the program.
};

}  // namespace gradspec
