// The engine is far cheaper than a framework, so it chooses which programs are worth running.
#pragma once

#include "fuzz/mutation/guide.hpp"

namespace gradspec::fuzz {

class Selector {
 public:
  // Each program that is run is the best of so many that are made.
  Selector(const Palette& palette, std::uint64_t seed, std::vector<std::string> seeds,
           int candidates);

  // Never one that it gave lately. The same arguments give the same sequence.
  std::unique_ptr<Specimen> next();

  // The encoded mutants that showed a new trait, since the last call.
  std::vector<std::string> take_discoveries();

  std::size_t corpus_size() const { return corpus_size_; }

 private:
  bool is_repeat(const Specimen& specimen);

  std::vector<std::string> seeds_;
  Guide guide_;
  int candidates_;
  Tally made_;
  Tally run_;
  std::size_t corpus_size_ = 0;
  std::vector<std::string> discoveries_;
  // One bit for each hash, wiped before it fills, so that memory stays flat.
  std::vector<bool> lately_;
  std::size_t remembered_ = 0;
};

}  // namespace gradspec::fuzz
