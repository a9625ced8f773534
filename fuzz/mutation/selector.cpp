#include "fuzz/mutation/selector.hpp"

#include <algorithm>
#include <utility>

#include "fuzz/mutation/encoding.hpp"

namespace gradspec::fuzz {
namespace {

constexpr std::size_t kHashBits = std::size_t{1} << 24;
// An implementation with few features may have few programs.
constexpr int kMostRepeats = 100;

}  // namespace

Selector::Selector(const Palette& palette, std::uint64_t seed, std::vector<std::string> seeds,
                   int candidates)
    : seeds_(std::move(seeds)),
      guide_(palette, seed,
             [this, next = std::size_t{0}]() mutable {
               return next < seeds_.size() ? decode(seeds_[next++]) : std::nullopt;
             }),
      candidates_(candidates),
      lately_(kHashBits) {}

bool Selector::is_repeat(const Specimen& specimen) {
  if (++remembered_ > kHashBits / 16) {
    lately_.assign(kHashBits, false);
    remembered_ = 0;
  }
  auto bit = lately_[stable_hash(specimen.bytes) % kHashBits];
  const bool was_set = bit;
  bit = true;
  return was_set;
}

std::unique_ptr<Specimen> Selector::next() {
  std::unique_ptr<Specimen> best;
  double best_rarity = -1;
  for (int weighed = 0, repeats = 0; weighed < candidates_;) {
    std::unique_ptr<Specimen> specimen = guide_.next();
    if (made_.add(specimen->traits)) {
      corpus_size_ += 1;
      if (!guide_.is_seeding()) discoveries_.push_back(specimen->bytes);
    }
    if (is_repeat(*specimen) && ++repeats < kMostRepeats) continue;
    ++weighed;
    // For its size, or the longest would always win.
    const double rarity =
        run_.rarity(specimen->traits) / static_cast<double>(specimen->bytes.size() + 100);
    if (rarity > best_rarity) {
      best = std::move(specimen);
      best_rarity = rarity;
    }
  }
  run_.add(best->traits);
  return best;
}

std::vector<std::string> Selector::take_discoveries() { return std::exchange(discoveries_, {}); }

}  // namespace gradspec::fuzz
