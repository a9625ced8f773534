// Lets one reader either stop at the first mistake in the input, or go on and find them all.
#pragma once

#include <cstddef>
#include <cstdint>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "spec/input/yaml.hpp"

namespace gradspec {

class Mistakes {
 public:
  enum class Policy : std::uint8_t { ThrowFirst, KeepAll };

  explicit Mistakes(Policy policy = Policy::ThrowFirst) : policy_(policy) {}

  bool keeps_all() const { return policy_ == Policy::KeepAll; }
  void add(const InputError& error);

  // Whether `read` ends with no InputError.
  template <typename Read>
  bool attempt(const Read& read) {
    try {
      read();
      return true;
    } catch (const InputError& error) {
      if (!keeps_all()) throw;
      add(error);
      return false;
    }
  }

  // As Node::allow_keys, for each other key. Gives their values.
  std::vector<const yaml::Node*> allow_keys(const yaml::Node& map,
                                            const std::vector<std::string>& keys,
                                            std::string_view what);

  // Counts repeats too, so it tells whether a stretch of reading met any.
  std::size_t count() const { return count_; }

  // By file and place. One that a matrix or an alias repeats is there once.
  std::vector<InputError> in_order() const;

 private:
  Policy policy_;
  std::size_t count_ = 0;
  std::set<std::string> seen_;
  std::vector<InputError> errors_;
};

}  // namespace gradspec
