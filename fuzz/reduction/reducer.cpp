#include "fuzz/reduction/reducer.hpp"

#include <unordered_set>

#include "fuzz/mutation/edits.hpp"
#include "fuzz/mutation/encoding.hpp"
#include "fuzz/mutation/random.hpp"
#include "fuzz/reduction/any_guard.hpp"
#include "fuzz/reduction/cause.hpp"
#include "fuzz/reduction/rewrites.hpp"
#include "harness/protocol/interrupt.hpp"
#include "spec/language/walk.hpp"

namespace gradspec::fuzz {
namespace {

constexpr double kPatienceForHangs = 0.025;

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

// A wrong argument shows as whatever error its first use raises.
void add_probes_of_parameters(Program& program) {
  const FieldSet value = FieldSet().set(index_of(Field::Value));
  for_each_statement(program.body, [&](Statement& def) {
    for (const std::string& name : def.params) {
      if (name == "ctx" || name == "self") continue;
      def.body.insert(
          def.body.begin(),
          {.op = Op::Probe, .name = "given", .value = Operand::name(name), .reads = value});
    }
  });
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

// What a program asks of the guards. A plainer program that asks for more could fail for a reason
// of its own, and the bug at hand would be lost behind that one.
struct Demands {
  ClauseSet guards;
  bool entry_with_grad_off = false;
  bool exit_on_error = false;
};

Demands demands_of(const Prediction& prediction) {
  Demands demands;
  // One clause covers every exit from inference mode.
  for (const Clause exit :
       {Clause::GuardRestoreOnError, Clause::GuardPropagates, Clause::InferenceRestore})
    demands.exit_on_error = demands.exit_on_error || prediction.exercised[index_of(exit)];
  for (const Decision& decision : prediction.decisions) {
    for (const Clause entry :
         {Clause::GuardNoGrad, Clause::GuardEnableGrad, Clause::GuardSetGradEnabled,
          Clause::InferenceEnter, Clause::InferenceOff}) {
      if (decision.clause != entry) continue;
      demands.guards.set(index_of(entry));
      demands.entry_with_grad_off = demands.entry_with_grad_off || !decision.grad();
    }
  }
  return demands;
}

enum class Step { SameSymptom, Removal, Simplification };

class Search {
 public:
  Search(Reduction& reduction, Failure failure)
      : reduction_(reduction), best_(std::move(failure)) {}

  Failure run() && {
    // First without changing the symptom, so as not to slip to another bug before this one is bare.
    shrink(Step::SameSymptom);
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
    if (symptom_of(before.program, before.verdict).starts_with("error="))
      add_probes_of_parameters(probed);
    if (before.verdict.outcome != Outcome::Fail || !accept(std::move(probed), Step::Removal))
      return false;
    if (best_.verdict.clause == before.verdict.clause &&
        symptom_of(best_.program, best_.verdict) == symptom_of(before.program, before.verdict)) {
      best_ = before;
      return false;
    }
    tried_.clear();
    shrink(Step::SameSymptom);
    return true;
  }

  void simplify() {
    shrink(Step::Simplification);
    while (shrink(Step::Removal) && shrink(Step::Simplification)) {
    }
  }

  bool stopping() const { return interrupted() || reduction_.must_stop(); }

  bool is_as_bad(const Program& program, const Verdict& verdict, Step step) const {
    const Verdict& best = best_.verdict;
    // A program that is itself at odds with Python would make a poor report.
    if (verdict.difference && verdict.clause == Clause::ModeControlFlow &&
        best.clause != verdict.clause)
      return false;
    return verdict.outcome == best.outcome && verdict.level <= best.level &&
           (step != Step::SameSymptom ||
            symptom_of(program, verdict) == symptom_of(best_.program, best));
  }

  bool accept(Program program, Step step) {
    make_labels_unique(program);
    if (stopping() || program.body.empty() || find_problem(program)) return false;
    bool has_new_guard = false;
    if (step == Step::Simplification) {
      const Demands before = demands_of(engine_.run(best_.program));
      const Demands after = demands_of(engine_.run(program));
      if ((after.entry_with_grad_off && !before.entry_with_grad_off) ||
          (after.exit_on_error && !before.exit_on_error))
        return false;
      has_new_guard = (after.guards & ~before.guards).any();
    }
    if (!tried_.insert(stable_hash(encode(program)) + (step == Step::SameSymptom ? 1 : 0)).second)
      return false;
    std::optional<Verdict> verdict =
        try_program(reduction_.implementation, engine_, program, reduction_.start);
    if (!verdict) return false;
    reduction_.programs += 1;
    if (!is_as_bad(program, *verdict, step)) return false;
    if (has_new_guard &&
        !fails_with_any_guard(reduction_.implementation, program, reduction_.start))
      return false;
    best_ = {std::move(program), std::move(*verdict)};
    return true;
  }

  bool rewrite_at(Rewrite rewrite, std::size_t place, Step step) {
    const int cost = cost_of(best_.program);
    for (std::size_t variant = 0; !stopping(); ++variant) {
      Program candidate = best_.program;
      if (!rewrite(candidate, statement_sites(candidate)[place], variant)) break;
      if (cost_of(candidate) < cost && accept(std::move(candidate), step)) return true;
    }
    return false;
  }

  // Until none of the rewrites helps. Whether any did.
  bool shrink(Step step) {
    const int at_first = cost_of(best_.program);
    for (int before = 0; before != cost_of(best_.program);) {
      before = cost_of(best_.program);
      for (const Rewrite rewrite : step == Step::Simplification ? simplifications() : removals()) {
        for (int place = 0; place < count_statements(best_.program.body);) {
          if (!rewrite_at(rewrite, place, step)) ++place;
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
  return trial.prediction.trap ? std::nullopt : run_and_judge(implementation, trial, start);
}

Failure Reduction::reduce(Failure failure) {
  // Each step that still hangs would cost the whole time limit.
  if (failure.verdict.outcome == Outcome::Timeout) implementation.set_patience(kPatienceForHangs);
  Failure reduced = Search(*this, std::move(failure)).run();
  implementation.set_patience(1);
  return reduced;
}

}  // namespace gradspec::fuzz
