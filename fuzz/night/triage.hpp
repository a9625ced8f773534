// Guesses, before the cost of running or reducing a program, whether it only repeats a known cause.
// A guess decides where the time goes, and never what is reported.
#pragma once

#include "fuzz/reduction/known.hpp"

namespace gradspec::fuzz {

class Triage {
 public:
  // Takes note of the triggers that have been added since the last call.
  void know(const KnownRules& known);

  // Programs that are much like those that keep failing in a known way are mostly left out.
  // `dice` is a number that depends on the program alone.
  bool is_worth_running(const Facts& facts, std::uint64_t dice);

  // Whether an unreduced failure looks like a known cause, or like one that turned out to be one.
  bool looks_known(const Failure& failure);

  // A failure was reduced to these facts, and its cause is known from now on.
  void learn(const Failure& unreduced, const Facts& needed);

  bool knows_nothing() const { return suspects_.empty(); }

 private:
  struct Suspect {
    KnownTrigger looks;
    std::uint64_t runs = 0;  // Of programs that have its facts.
    std::uint64_t failures = 0;
  };

  std::vector<Suspect> suspects_;
  std::size_t known_ = 0;
};

}  // namespace gradspec::fuzz
