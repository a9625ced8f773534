// One process of the implementation at work on a list of cases.
#pragma once

#include <deque>
#include <functional>

#include "harness/running/history.hpp"

namespace gradspec {

class SuiteJob {
 public:
  struct Done {
    const Trial* trial = nullptr;
    Verdict verdict;
    std::optional<History> history;
  };

  explicit SuiteJob(Tester tester) : tester_(std::move(tester)) {}

  // Runs them warm, and again from a clean start if they go wrong in a way that is not expected.
  void run(Trials batch, const std::function<bool(const Done&)>& is_expected);

  // Settles the failures that a clean start did not repeat. Each gets its history, or else is an
  // error: none is a pass.
  void find_histories();

  Tester& tester() { return tester_; }
  std::deque<Done>& done() { return done_; }

 private:
  std::optional<History> history_of(std::size_t index, bool may_search);

  Tester tester_;
  std::deque<Done> done_;                // In the order in which they ran.
  std::vector<std::size_t> unrepeated_;  // Indices into that.
  std::vector<std::vector<const Trial*>> histories_;
};

}  // namespace gradspec
