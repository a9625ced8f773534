// The programs that a job has lately run, among which a failure's history is looked for.
#pragma once

#include <deque>
#include <optional>
#include <string>

#include "fuzz/reduction/lab.hpp"

namespace gradspec::fuzz {

class Recent {
 public:
  explicit Recent(std::size_t room) : room_(room) {}

  void add(std::string encoded);
  // Before the first program that the next batch adds.
  void forget_on_next_batch() { is_stale_ = true; }
  void start_batch();

  struct Found {
    Verdict verdict;
    Evidence history;  // Only its members on the history are filled.
  };
  // For the program that was added last. Nothing if those before it do not bring a failure on.
  std::optional<Found> history_of_last(Tester& tester) const;

 private:
  std::size_t room_;
  std::deque<std::string> programs_;
  bool is_stale_ = false;
};

}  // namespace gradspec::fuzz
