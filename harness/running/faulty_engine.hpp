// For tests: an implementation that is the engine, but for its faults.
#pragma once

#include <algorithm>
#include <functional>

#include "harness/running/tester.hpp"
#include "spec/language/walk.hpp"

namespace gradspec {

// It changes a program before the engine runs it, or gives the outcome in place of a trace.
using Fault = std::function<std::optional<Outcome>(Program&)>;

class FaultyEngine : public Implementation {
 public:
  explicit FaultyEngine(std::vector<Fault> faults = {}) : faults_(std::move(faults)) {}

  const Handshake& handshake() const override { return handshake_; }

  std::vector<Reply> run(std::span<const Program* const> programs, Start /*start*/) override {
    std::vector<Reply> replies;
    for (const Program* program : programs) replies.push_back(reply_to(*program));
    return replies;
  }

 private:
  Reply reply_to(Program program) {
    for (const Fault& fault : faults_) {
      if (const std::optional<Outcome> outcome = fault(program)) return {.outcome = outcome};
    }
    return {.trace = engine_.run(program).trace};
  }

  std::vector<Fault> faults_;
  Handshake handshake_{.identity = {"faulty", "1.0"}, .features = FeatureSet().set()};
  Engine engine_;
};

// One guard, as a block or as a decorator, does what another should.
inline Fault acts_as(Wrapper::Kind guard, Wrapper::Kind other) {
  return [=](Program& program) {
    const auto change = [&](Wrapper& each) { each.kind = each.kind == guard ? other : each.kind; };
    for_each_statement(program.body, [&](Statement& each) {
      change(each.guard);
      std::ranges::for_each(each.decorators, change);
    });
    return std::optional<Outcome>();
  };
}

// Any program that has such a statement ends so.
inline Fault ends_at(Op op, Outcome outcome) {
  return [=](Program& program) {
    bool has_it = false;
    for_each_statement(program.body, [&](const Statement& each) { has_it |= each.op == op; });
    return has_it ? std::optional(outcome) : std::nullopt;
  };
}

inline Tester tester_with(std::vector<Fault> faults) {
  return Tester(std::make_unique<FaultyEngine>(std::move(faults)));
}

inline Tester tester_with(std::vector<Fault> faults, std::vector<Fault> of_baseline) {
  return Tester(std::make_unique<FaultyEngine>(std::move(faults)),
                std::make_unique<FaultyEngine>(std::move(of_baseline)));
}

// From the items of a flow list.
inline Program program_of(const std::string& statements) {
  return parse_cases("- {id: a, program: [" + statements + "]}", "test").front().program;
}

}  // namespace gradspec
