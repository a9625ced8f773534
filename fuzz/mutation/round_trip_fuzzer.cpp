// A plain libFuzzer target: a case that is printed reads back as the same, whatever its texts are.
#include <cstdlib>

#include "fuzz/mutation/encoding.hpp"
#include "fuzz/mutation/plain_target.hpp"
#include "spec/language/print.hpp"
#include "spec/language/reads.hpp"

extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size,
                                               std::size_t room, unsigned seed) {
  return gradspec::fuzz::mutate_unchecked(data, size, room, seed);
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace gradspec;
  auto program = fuzz::valid_program(data, size);
  if (!program) return 0;
  read_defaults(*program);
  const std::vector<Case> read =
      parse_cases(print_case({.id = "printed", .program = *program}), "printed");
  if (read.size() != 1 || fuzz::encode(read.front().program) != fuzz::encode(*program))
    std::abort();
  return 0;
}
