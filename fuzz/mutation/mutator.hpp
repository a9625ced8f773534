// Makes new programs from old ones, and lets through only those that can be judged to their end.
#pragma once

#include <memory>

#include "fuzz/mutation/builder.hpp"
#include "fuzz/mutation/feedback.hpp"
#include "spec/language/case.hpp"

namespace gradspec::fuzz {

// A program with the engine's view of it. It does not move, because the prediction points into it.
struct Specimen {
  Case subject;
  Prediction prediction;
  Traits traits;
  std::string bytes;
};

class Mutator {
 public:
  explicit Mutator(Palette palette) : palette_(palette) {}

  // Null if several attempts all fail. `donor` is the other parent of a crossover, or empty.
  std::unique_ptr<Specimen> mutate(std::string_view parent, std::string_view donor, Random& random);

  // Null if the program is invalid, too large, outside the palette, or not judged to its end.
  std::unique_ptr<Specimen> admit(Program program);

 private:
  void settle_reads(Program& program) const;

  Palette palette_;
  Engine engine_;
};

}  // namespace gradspec::fuzz
