// Shrinks a program for as long as an implementation still gets it wrong.
#pragma once

#include <functional>

#include "harness/running/trials.hpp"

namespace gradspec::fuzz {

struct Failure {
  Program program;
  Verdict verdict;
};

// Judges a program against the engine. Nothing if it is invalid, or after an interrupt.
std::optional<Verdict> try_program(Implementation& implementation, Engine& engine,
                                   const Program& program, Start start);

struct Reduction {
  Implementation& implementation;
  Start start = Start::Warm;
  std::function<bool()> must_stop = [] { return false; };
  std::uint64_t programs = 0;  // Counts those that it runs.

  // The result is never of a lower level, nor a failure where there was a crash. A hang is given
  // little time, so the result must be confirmed.
  Failure reduce(Failure failure);
};

}  // namespace gradspec::fuzz
