// The reference engine: a program in, the trace that the specification prescribes out.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "spec/engine/blame/attribution.hpp"
#include "spec/language/limits.hpp"
#include "spec/language/validate.hpp"

namespace gradspec {

// Why one event is as it is.
struct Explanation {
  const Statement* probe = nullptr;        // Null for `end`.
  Clause cause = Clause::ModeControlFlow;  // Blamed if another event comes in its place.
  std::size_t first_blame = 0;             // Where its readings start in Prediction::blames.
  std::vector<std::string> nesting;        // Outermost first, if the options ask for it.
};

// What a program may be in the middle of.
enum class ActivityKind : std::uint8_t {
  Guard,
  Decorator,
  Call,
  Resume,
  Try,
  Loop,
  Thread,
  Framework
};

// One use of a clause, and its surroundings.
struct Decision {
  Clause clause;
  ActivityKind inner;  // The two innermost activities. None counts as a call.
  ActivityKind outer;
  Mode mode;

  bool grad() const { return mode.is_on(Flag::Grad); }
};

// The step at which the specification stops saying what happens.
struct Mark {
  Clause clause;
  Position position;
};

struct Prediction {
  Trace trace;                              // It has no `end` after a mark or a trap.
  std::vector<Explanation> explanations;    // One for each event.
  std::vector<engine::Attribution> blames;  // One for each reading of each event, in order.
  std::vector<Decision> decisions;
  std::size_t text_bytes = 0;  // In the trace's labels and values.
  ClauseSet exercised;
  std::optional<Mark> mark;
  // The program has no meaning: it calls a number, passes a limit, or leaves the specification's
  // scope.
  std::optional<Problem> trap;
  bool leaves_clean_up =
      false;  // Releasing its names after `end` would run code or change the mode.
};

struct EngineOptions {
  int max_steps = kMaxSteps;
  bool nesting = false;
};

class StackPool;

// Keeps nothing between programs but spare stacks. One thread may use it at a time.
class Engine {
 public:
  Engine();
  ~Engine();
  Engine(const Engine&) = delete;
  Engine& operator=(const Engine&) = delete;

  // The program must be valid, and must outlive the prediction.
  Prediction run(const Program& program, const EngineOptions& options = {});

 private:
  std::unique_ptr<StackPool> stacks_;
};

}  // namespace gradspec
