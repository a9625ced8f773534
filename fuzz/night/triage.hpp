// Guesses, before the cost of running or reducing a program, whether it only repeats a known cause.
// A guess decides where the time goes, and never what is reported.
#pragma once

#include "fuzz/reduction/cause.hpp"

namespace gradspec::fuzz {

class Triage {
 public:
  // Programs that are much like those that keep failing in a known way are mostly left out.
  // `dice` is a number that depends on the program alone.
  bool is_worth_running(const Program& program, std::uint64_t dice);

  // Whether an unreduced failure looks like one that was reduced to a known cause.
  bool looks_known(const Signature& unreduced);

  void learn(const Signature& unreduced, const Signature& reduced);

 private:
  struct Suspect {
    Ingredients ingredients;
    std::uint64_t runs = 0;  // Of programs that have them all.
    std::uint64_t failures = 0;
    bool hangs = false;
  };

  std::vector<Signature> looks_;
  std::vector<Suspect> suspects_;
};

}  // namespace gradspec::fuzz
