// Seeded randomness. Seeding std::mt19937 would cost more than a mutation.
#pragma once

#include <cstdint>
#include <initializer_list>
#include <iterator>
#include <string_view>

namespace gradspec::fuzz {

// SplitMix64.
class Random {
 public:
  explicit Random(std::uint64_t seed) : state_(seed) {}

  std::uint64_t next() {
    std::uint64_t bits = state_ += 0x9e3779b97f4a7c15U;
    bits = (bits ^ (bits >> 30U)) * 0xbf58476d1ce4e5b9U;
    bits = (bits ^ (bits >> 27U)) * 0x94d049bb133111ebU;
    return bits ^ (bits >> 31U);
  }

  std::size_t below(std::size_t bound) { return next() % bound; }
  bool percent(std::size_t chance) { return below(100) < chance; }

  template <typename Items>
  auto& pick(Items& items) {
    return *std::next(std::begin(items), static_cast<std::ptrdiff_t>(below(std::size(items))));
  }
  template <typename T>
  T one_of(std::initializer_list<T> items) {
    return pick(items);
  }

 private:
  std::uint64_t state_;
};

// FNV-1a, which is the same on every machine and in every release.
inline std::uint64_t stable_hash(std::string_view bytes) {
  std::uint64_t hash = 0xcbf29ce484222325U;
  for (const char byte : bytes) hash = (hash ^ static_cast<unsigned char>(byte)) * 0x100000001b3U;
  return Random(hash).next();
}

}  // namespace gradspec::fuzz
