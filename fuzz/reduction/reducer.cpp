#include "fuzz/reduction/reducer.hpp"

#include <unordered_set>

#include "fuzz/mutation/edits.hpp"
#include "fuzz/mutation/encoding.hpp"
#include "fuzz/mutation/random.hpp"
#include "fuzz/reduction/cause.hpp"
#include "fuzz/reduction/rewrites.hpp"
#include "harness/protocol/interrupt.hpp"
#include "spec/language/walk.hpp"

namespace gradspec::fuzz {
namespace {

// A wrong mode often shows only later, as a wrong gradient or a leak. Probes everywhere find where
// it first goes wrong.
void add_probes_everywhere(Block& block, const FieldSet& reads, bool methods = false) {
  const Statement probe{.op = Op::Probe, .name = "here", .reads = reads};
  Block probed;
  for (Statement& statement : block) {
    if (row_of(statement.op).find(Slot::Body) != nullptr || has_methods(statement)) {
      add_probes_everywhere(statement.body, reads, has_methods(statement));
    }
    for (Handler& handler : statement.handlers) add_probes_everywhere(handler.body, reads);
    if (!statement.finally.empty()) add_probes_everywhere(statement.finally, reads);
    if (!methods) probed.push_back(probe);
    probed.push_back(std::move(statement));
  }
  if (!methods) probed.push_back(probe);
  block = std::move(probed);
}

// Two probes with one label would have to read the same fields.
void make_labels_unique(Program& program) {
  std::unordered_set<std::string> taken;
  for_each_statement(program.body, [&](Statement& probe) {
    const std::string label = probe.name;
    for (int n = 2; probe.op == Op::Probe && !taken.insert(probe.name).second; ++n)
      probe.name = label + std::to_string(n);
  });
}

class Search {
 public:
  Search(Reduction& reduction, Failure failure)
      : reduction_(reduction), best_(std::move(failure)) {}

  Failure run() && {
    // First without changing the symptom, so as not to slip to another bug before this one is bare.
    shrink(removals(), true);
    move_to_first_difference();
    simplify();
    if (move_to_first_difference()) simplify();
    return std::move(best_);
  }

 private:
  bool move_to_first_difference() {
    const Failure before = best_;
    Program probed = before.program;
    add_probes_everywhere(probed.body, probed.end_reads);
    if (before.verdict.outcome != Outcome::Fail || !accept(std::move(probed), false)) return false;
    if (best_.verdict.clause == before.verdict.clause &&
        symptom_of(best_.verdict) == symptom_of(before.verdict)) {
      best_ = before;
      return false;
    }
    tried_.clear();
    shrink(removals(), true);
    return true;
  }

  void simplify() {
    shrink(simplifications(), false);
    while (shrink(removals(), false) && shrink(simplifications(), false)) {
    }
  }

  bool stopping() const { return interrupted() || reduction_.must_stop(); }

  bool accept(Program program, bool same_symptom) {
    make_labels_unique(program);
    if (stopping() || program.body.empty()) return false;
    if (!tried_.insert(stable_hash(encode(program)) + (same_symptom ? 1 : 0)).second) return false;
    std::optional<Verdict> verdict =
        try_program(reduction_.implementation, engine_, program, reduction_.start);
    if (!verdict) return false;
    reduction_.programs += 1;
    // A program that is itself at odds with Python would make a poor report.
    if (verdict->clause == Clause::ModeControlFlow &&
        best_.verdict.clause != Clause::ModeControlFlow && verdict->difference)
      return false;
    const bool as_bad =
        verdict->outcome == best_.verdict.outcome && verdict->level <= best_.verdict.level;
    if (!as_bad || (same_symptom && symptom_of(*verdict) != symptom_of(best_.verdict)))
      return false;
    best_ = {std::move(program), std::move(*verdict)};
    return true;
  }

  bool rewrite_at(Rewrite rewrite, std::size_t place, bool same_symptom) {
    const int cost = cost_of(best_.program);
    for (std::size_t variant = 0; !stopping(); ++variant) {
      Program candidate = best_.program;
      if (!rewrite(candidate, statement_sites(candidate)[place], variant)) break;
      if (cost_of(candidate) < cost && accept(std::move(candidate), same_symptom)) return true;
    }
    return false;
  }

  // Until none of the rewrites helps. Whether any did.
  bool shrink(std::span<const Rewrite> rewrites, bool same_symptom) {
    const int at_first = cost_of(best_.program);
    for (int before = 0; before != cost_of(best_.program);) {
      before = cost_of(best_.program);
      for (const Rewrite rewrite : rewrites) {
        for (int place = 0; place < count_statements(best_.program.body);) {
          if (!rewrite_at(rewrite, place, same_symptom)) ++place;
        }
      }
    }
    return cost_of(best_.program) < at_first;
  }

  Reduction& reduction_;
  Failure best_;
  Engine engine_;
  std::unordered_set<std::uint64_t> tried_;
};

}  // namespace

std::optional<Verdict> try_program(Implementation& implementation, Engine& engine,
                                   const Program& program, Start start) {
  if (find_problem(program)) return std::nullopt;
  const Case subject{.program = program};
  const Trial trial{&subject, engine.run(subject.program)};
  return trial.prediction.trap ? std::nullopt : examine(implementation, trial, start);
}

Failure Reduction::reduce(Failure failure) { return Search(*this, std::move(failure)).run(); }

}  // namespace gradspec::fuzz
