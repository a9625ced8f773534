// libFuzzer as a source of programs. It keeps the corpus and chooses the parents; our mutator makes
// the children, and the engine's traits are its only counters, so nothing needs instrumenting.
#pragma once

#include <functional>

#include "fuzz/mutation/mutator.hpp"

namespace gradspec::fuzz {

// libFuzzer starts once in a process, so there can be only one of these in its life. Only the
// thread that made it may use it.
class Guide {
 public:
  // `next_seed` is asked first, until it has none left.
  Guide(const Palette& palette, std::uint64_t seed,
        std::function<std::optional<Program>()> next_seed);

  // The same arguments give the same sequence.
  std::unique_ptr<Specimen> next();

  // Whether what `next` last gave was a seed.
  bool is_seeding() const;

  struct State;

 private:
  State* state_;
};

}  // namespace gradspec::fuzz
