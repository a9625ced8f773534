// Shrinks a program for as long as an implementation still gets it wrong, and stays on its bug: no
// step leads from a failure that a known rule does not match to one that it does, unless it is
// shown to be the same failure.
#pragma once

#include "fuzz/reduction/known.hpp"
#include "fuzz/reduction/rewrites.hpp"

namespace gradspec::fuzz {

// The failure is never of another outcome than at first, nor of a lower level, unless that is a
// known cause's which would excuse the higher one too.
class Reducer {
 public:
  Reducer(Lab& lab, Failure failure, const KnownRules& known)
      : lab_(lab), best_(std::move(failure)), known_(known) {}

  // Takes away all that the symptom does not need.
  void remove();
  // Moves to the first thing that goes wrong. Whether that is something else.
  bool move_to_first_difference();
  // Puts plainer statements in, so that the forms of one bug meet. It stops early, and says so, if
  // the failure comes to resemble a known one.
  bool simplify();
  // For a compiler: says with `compile` what is compiled, if statements are there only to say it.
  void mark_what_is_compiled();

  const Failure& best() const { return best_; }

 private:
  enum class Step : std::uint8_t { SameSymptom, Removal, Simplification };

  static bool asks_more(const Facts& before, const Facts& after);

  bool move_to(Failure source);
  bool move_to_error_before_finally();
  bool move_to_caught_error();
  bool move_to_first_reading(int detours);
  bool move_to_mode_before_error();
  bool move_to_lost_metadata();
  bool is_covered(const Failure& next) const;
  bool is_as_bad(const Failure& next) const;
  bool comes_to_be_known(const Failure& next) const;
  bool is_same_bug(const Failure& next, Step step);
  bool accept(Program program, Step step);
  bool accept_with_probes(Program program);
  bool rewrite_at(Rewrite rewrite, std::size_t place, Step step);
  bool shrink(Step step);

  Lab& lab_;
  Failure best_;
  const KnownRules& known_;
  bool met_known_ = false;
};

// All of those steps, with nothing known.
Failure reduce(Lab& lab, Failure failure);

}  // namespace gradspec::fuzz
