#include "fuzz/mutation/guide.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <stdexcept>

#include "spec/engine/fiber.hpp"
#include "spec/engine/sanitizer.hpp"

extern "C" int LLVMFuzzerRunDriver(int* argc, char*** argv,
                                   int (*run)(const std::uint8_t*, std::size_t));

namespace gradspec::fuzz {

// libFuzzer's loop never returns, so it runs on a fiber, which is suspended each time that it asks
// for a mutation. At exit it is simply left there.
struct Guide::State {
  Mutator mutator;
  Random random;
  std::function<std::optional<Program>()> next_seed;
  StackPool stacks;
  Fiber fiber;

  // What libFuzzer asks, and the answer.
  std::string_view parent;
  std::string_view donor;
  std::string child;
  Traits traits;
};

namespace {

constexpr std::size_t kMaxBytes = 8192;

Guide::State* the_state = nullptr;  // NOLINT: libFuzzer's hooks take no context.

// NOLINTNEXTLINE: libFuzzer finds these by their section.
__attribute__((used, section("__libfuzzer_extra_counters"), aligned(64)))
std::uint8_t counters[kTraitCount];

std::string_view text_of(const std::uint8_t* bytes, std::size_t size) {
  return {static_cast<const char*>(static_cast<const void*>(bytes)), size};
}

std::size_t ask_for_child(std::string_view parent, std::string_view donor, std::uint8_t* out,
                          std::size_t room) {
  Guide::State& state = *the_state;
  state.parent = parent;
  state.donor = donor;
  state.fiber.switch_sides();
  const std::size_t size = std::min(state.child.size(), room);
  std::copy_n(state.child.begin(), size, out);
  return size;
}

int report_traits(const std::uint8_t* /*bytes*/, std::size_t /*size*/) {
  counters[0] = 1;  // It gives up if its own first input sets none.
  for (const std::uint16_t trait : the_state->traits) counters[trait] = 1;
  return 0;
}

void run_driver(std::uint64_t seed) {
  // A seed of zero would ask it for a random one.
  std::vector<std::string> words = {
      "gradspec",
      "-seed=" + std::to_string(Random(seed).below(INT32_MAX - 1) + 1),
      "-max_len=" + std::to_string(kMaxBytes),
      "-len_control=0",
      "-entropic=0",
      "-close_fd_mask=2",
      "-verbosity=0",
      "-timeout=0",
      "-rss_limit_mb=0",
      "-detect_leaks=0",
      "-reload=0",
      "-report_slow_units=1000000",
      "-purge_allocator_interval=-1"};
  for (const char* signal :
       {"segv", "bus", "abrt", "ill", "fpe", "int", "term", "xfsz", "usr1", "usr2"}) {
    words.push_back(std::string("-handle_") + signal + "=0");
  }
  std::vector<char*> pointers;
  pointers.reserve(words.size());
  for (std::string& word : words) pointers.push_back(word.data());
  int count = static_cast<int>(pointers.size());
  char** arguments = pointers.data();
  LLVMFuzzerRunDriver(&count, &arguments, report_traits);
}

// Gives a copy of the real one.
int silence_standard_error() {
  const int real = dup(STDERR_FILENO);
  const int nowhere = open("/dev/null", O_WRONLY | O_CLOEXEC);
  dup2(nowhere, STDERR_FILENO);
  close(nowhere);
  return real;
}

void restore_standard_error(int real) {
  dup2(real, STDERR_FILENO);
  close(real);
#ifdef GRADSPEC_ASAN
  // libFuzzer has sent the sanitizers' reports to its own output, which goes nowhere.
  __sanitizer_set_report_fd(reinterpret_cast<void*>(STDERR_FILENO));
#endif
}

}  // namespace

Guide::Guide(const Palette& palette, std::uint64_t seed,
             std::function<std::optional<Program>()> next_seed)
    : state_(new State{Mutator(palette), Random(seed), std::move(next_seed)}) {
  if (the_state != nullptr) throw std::logic_error("libFuzzer can start only once");
  the_state = state_;
  state_->fiber.prepare(state_->stacks, [seed] { run_driver(seed); });
  // libFuzzer keeps for its own output what descriptor 2 is when it starts.
  const int standard_error = silence_standard_error();
  state_->fiber.switch_sides();
  restore_standard_error(standard_error);
  state_->fiber.keep_until_exit();
}

bool Guide::is_seeding() const { return static_cast<bool>(state_->next_seed); }

std::unique_ptr<Specimen> Guide::next() {
  State& state = *state_;
  std::unique_ptr<Specimen> specimen;
  while (specimen == nullptr && state.next_seed) {
    if (std::optional<Program> seed = state.next_seed()) {
      specimen = state.mutator.admit(std::move(*seed));
    } else {
      state.next_seed = nullptr;
    }
  }
  if (specimen == nullptr) specimen = state.mutator.mutate(state.parent, state.donor, state.random);
  while (specimen == nullptr) specimen = state.mutator.mutate({}, {}, state.random);

  state.child = specimen->bytes;
  state.traits = specimen->traits;
  state.fiber.switch_sides();
  return specimen;
}

}  // namespace gradspec::fuzz

extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size,
                                               std::size_t room, unsigned /*seed*/) {
  using namespace gradspec::fuzz;
  return ask_for_child(text_of(data, size), {}, data, room);
}

extern "C" std::size_t LLVMFuzzerCustomCrossOver(const std::uint8_t* first, std::size_t first_size,
                                                 const std::uint8_t* second,
                                                 std::size_t second_size, std::uint8_t* out,
                                                 std::size_t room, unsigned /*seed*/) {
  using namespace gradspec::fuzz;
  return ask_for_child(text_of(first, first_size), text_of(second, second_size), out, room);
}
