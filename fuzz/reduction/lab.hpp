// Trying variants of a program on an implementation, each judged against the engine.
#pragma once

#include <functional>
#include <unordered_map>

#include "harness/causes/facts.hpp"
#include "harness/judging/symptom.hpp"
#include "harness/running/tester.hpp"

namespace gradspec::fuzz {

struct Failure {
  Program program;
  Verdict verdict;
  Symptom symptom;
  Facts facts;
};

Failure failure_of(Program program, Verdict verdict);

class Lab {
 public:
  explicit Lab(
      Tester& tester, Start start = Start::Warm,
      std::function<bool()> must_stop = [] { return false; })
      : tester_(tester), start_(start), must_stop_(std::move(must_stop)) {}

  // Nothing if the program is invalid, or it is time to stop. No program runs twice.
  const Verdict* judge(const Program& program);
  // Nothing unless it goes wrong in a way that the baseline does not.
  std::optional<Failure> failure(Program program);

  // From now on, failures of which this holds are another bug's, and no failures here.
  void overlook(std::function<bool(const Failure&)> is_another_bug) {
    is_another_bug_ = std::move(is_another_bug);
  }
  bool overlooks(const Failure& failure) const {
    return is_another_bug_ && is_another_bug_(failure);
  }

  bool is_stopping() const;
  bool tests_compiler() const { return tester_.tested().is_compiler(); }
  const FeatureSet& features() const { return tester_.tested().handshake().features; }
  Engine& engine() { return engine_; }

 private:
  Tester& tester_;
  Start start_;
  std::function<bool()> must_stop_;
  std::function<bool(const Failure&)> is_another_bug_;
  Engine engine_;
  std::unordered_map<std::string, Verdict> verdicts_;  // By the encoded program.
};

}  // namespace gradspec::fuzz
