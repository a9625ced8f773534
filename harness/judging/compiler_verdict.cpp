#include "harness/judging/compiler_verdict.hpp"

#include <algorithm>

#include "harness/judging/variants.hpp"
#include "spec/language/walk.hpp"

namespace gradspec {
namespace {

Verdict unsupported(const std::string& reason) { return {Outcome::Unsupported, reason}; }

std::string error_of(std::span<const Event> trace) {
  const auto* text =
      trace.empty() ? nullptr : std::get_if<std::string>(trace.back().find(Field::Error));
  return text != nullptr ? *text : "";
}

// So that the compiler's error is a difference, even if the program caught it.
Reply ending_with(Reply reply, const std::string& error) {
  for (Reading& reading : reply.trace.back().readings) {
    if (reading.field == Field::Error) reading.datum = error;
  }
  return reply;
}

// Only for showing. Stored deviations and the ids of findings hold these words.
std::string describe(const Refusal& refusal) {
  switch (refusal.kind) {
    case Refusal::Kind::Foresaw: return std::string(kForesaw) + refusal.why;
    case Refusal::Kind::Fullgraph: return "refused with fullgraph=True: " + refusal.why;
    case Refusal::Kind::Declined: break;
  }
  return "refused: " + refusal.why;
}

bool has_try(const Program& program) {
  return any_statement(program, [](const Statement& each) { return each.op == Op::Try; });
}

bool may_raise(const Trial& trial, const std::string& kind) {
  bool may_be_replaced = false;  // By a `finally` that returns or raises, and then no one sees it.
  for_each_statement(trial.program().body,
                     [&](const Statement& each) { may_be_replaced |= !each.finally.empty(); });
  if (may_be_replaced || error_of(trial.expected()) == kind) return true;
  const Program shown = showing_caught_errors(trial.program());
  const Prediction prediction = Engine().run(shown);
  return prediction.trap || std::ranges::any_of(prediction.trace, [&](const Event& event) {
           const Datum* value = event.find(Field::Value);
           return value != nullptr && *value == Datum{kind};
         });
}

bool was_taken(const Reply& reply) {
  return !reply.outcome && !reply.refusal && reply.internal_error.empty();
}

// With no `try`, an error ends the program, so every probe that ran came before it.
bool went_wrong_earlier(const Trial& trial, const Trace& actual) {
  const std::vector<Difference> found = differences(trial.expected(), actual);
  return !found.empty() && found.front().event + 1 < actual.size() && !has_try(trial.program());
}

// Why a refusal is not held against the compiler, or nothing if it is.
std::string excuse_for(const Refusal& refusal, const Trial& trial,
                       const std::optional<Reply>& variant) {
  const bool is_marked = trial.prediction.mark.has_value();  // It may be for a step not judged.
  if (refusal.kind == Refusal::Kind::Foresaw) {
    return is_marked || may_raise(trial, refusal.why)
               ? "the compiler raised the program's error early: " + refusal.why
               : "";
  }
  std::string excuse = "the compiler " + describe(refusal);
  if (is_marked) return excuse;
  const bool variant_is_taken = variant && was_taken(*variant);
  if (refusal.kind == Refusal::Kind::Fullgraph)
    return variant_is_taken ? "only a probe or a graph_break is in the way: " + excuse : "";
  const bool only_decorators_are_refused = variant_is_taken && variant->untraced.empty() &&
                                           error_of(variant->trace) == error_of(trial.expected());
  return only_decorators_are_refused ? "" : excuse;
}

// A probe may be what is refused first. What counts is why the program is refused without it.
const Refusal& refusal_that_counts(const Refusal& first, const std::optional<Reply>& variant) {
  const bool goes_deeper = first.kind == Refusal::Kind::Fullgraph && variant && variant->refusal &&
                           variant->internal_error.empty();
  return goes_deeper ? *variant->refusal : first;
}

Verdict judge_refusal(const Trial& trial, Reply reply, const Refusal& first,
                      const std::optional<Reply>& variant) {
  if (variant && variant->outcome == Outcome::Error) return judge(trial, *variant);
  const Refusal& refusal = refusal_that_counts(first, variant);
  const std::string excuse = excuse_for(refusal, trial, variant);
  if (!excuse.empty() && !went_wrong_earlier(trial, reply.trace)) return unsupported(excuse);
  Verdict verdict = judge(trial, ending_with(std::move(reply), describe(refusal)));
  if (excuse.empty()) return verdict;
  // Only what came before such a refusal is held against the compiler.
  std::vector<Difference> earlier = differences(trial.expected(), verdict.actual);
  std::erase_if(earlier,
                [&](const Difference& each) { return each.event + 1 >= verdict.actual.size(); });
  blame(verdict, trial, earlier);
  return verdict;
}

Verdict judge_internal_error(const Trial& trial, const Reply& reply,
                             const std::optional<Reply>& uncompiled) {
  Verdict verdict = judge(trial, reply);
  if (!verdict.deviates()) verdict = judge(trial, ending_with(reply, reply.internal_error));
  if (!verdict.deviates()) {
    // It came after the last event that is judged, where an unspecified step may raise anything.
    if (uncompiled && (error_of(uncompiled->trace) != kNoError || has_try(trial.program())))
      return unsupported("an unspecified step may have caused this: " + reply.internal_error);
    verdict = {.outcome = Outcome::Crash, .origin = reply.origin};
  }
  verdict.reason = std::string(kBrokeDown) + reply.internal_error;
  return verdict;
}

Verdict judge_alone(const Trial& trial, Reply reply, const SecondOpinions& opinions) {
  if (reply.outcome) return judge(trial, std::move(reply));
  if (!reply.internal_error.empty()) {
    if (opinions.variant && was_taken(*opinions.variant))
      return unsupported("only a probe is in the way: " + reply.internal_error);
    return judge_internal_error(trial, reply, opinions.uncompiled);
  }
  if (const std::optional<Refusal> refusal = reply.refusal)
    return judge_refusal(trial, std::move(reply), *refusal, opinions.variant);
  const std::string untraced = std::move(reply.untraced);
  Verdict verdict = judge(trial, std::move(reply));
  if (verdict.outcome == Outcome::Pass && !untraced.empty())
    return unsupported(std::string(kNotCompiled) + untraced);
  return verdict;
}

// A fault of eager mode excuses only itself: the compiler must add no difference of its own.
bool is_explained_by(const Verdict& eager, const Verdict& compiled, const Trial& trial) {
  if (eager.outcome != compiled.outcome) return false;
  const std::vector<Difference> known = differences(trial.expected(), eager.actual);
  return std::ranges::all_of(differences(trial.expected(), compiled.actual),
                             [&](const Difference& ours) {
                               return std::ranges::any_of(known, [&](const Difference& theirs) {
                                 return ours.event == theirs.event && ours.field == theirs.field &&
                                        ours.actual == theirs.actual;
                               });
                             });
}

}  // namespace

bool is_refusal(std::string_view error) {
  return std::ranges::any_of(
      std::array{Refusal::Kind::Declined, Refusal::Kind::Fullgraph, Refusal::Kind::Foresaw},
      [&](Refusal::Kind kind) {
        return error.starts_with(describe({kind, ""}));
      });
}

std::optional<Program> variant_to_try(const Trial& trial, const Reply& reply) {
  if (!reply.refusal || !reply.internal_error.empty() || trial.prediction.mark) return std::nullopt;
  switch (reply.refusal->kind) {
    case Refusal::Kind::Foresaw: return std::nullopt;
    case Refusal::Kind::Fullgraph: return without_probes_and_breaks(trial.program());
    case Refusal::Kind::Declined: break;
  }
  // Without its decorators, the program must do all that it did.
  std::optional<Program> plain = without_decorators(trial.program());
  if (!plain) return std::nullopt;
  const Prediction prediction = Engine().run(*plain);
  if (prediction.trap || prediction.mark ||
      error_of(prediction.trace) != error_of(trial.expected()))
    return std::nullopt;
  return plain;
}

std::optional<Program> variant_for_tracer(const Trial& trial, const Reply& reply) {
  if (reply.internal_error.empty()) return variant_to_try(trial, reply);
  // A probe there uses a tensor that the function was not given, which is our doing.
  Program unprobed = trial.program();
  bool changed = false;
  for_each_statement(unprobed.body, [&](Statement& each) {
    if (each.op != Op::Function) return;
    std::optional<Program> without = without_probes_and_breaks({{each}});
    if (without) each = std::move(without->body.front());
    changed |= without.has_value();
  });
  return changed ? std::optional(std::move(unprobed)) : std::nullopt;
}

Verdict compiler_verdict(const Trial& trial, Reply reply, const SecondOpinions& opinions) {
  const std::optional<Reply>& uncompiled = opinions.uncompiled;
  // An error that no pattern knows is not the compiler's if it comes without the compiler too.
  if (uncompiled && uncompiled->internal_error == reply.internal_error)
    reply.internal_error.clear();
  const bool broke_down = !reply.internal_error.empty();
  const bool broke_graph = reply.broke_graph;
  Verdict verdict = judge_alone(trial, std::move(reply), opinions);
  verdict.broke_graph = broke_graph;
  if (!verdict.deviates() || !uncompiled) return verdict;

  Verdict eager = judge(trial, *uncompiled);
  if (eager.outcome == Outcome::Error) return eager;
  if (broke_down || !is_explained_by(eager, verdict, trial)) return verdict;
  const std::optional<Difference>& difference = eager.difference;
  return unsupported("it fails uncompiled too: " +
                     (difference
                          ? "expected " + difference->expected + ", got " + difference->actual
                          : eager.reason));
}

}  // namespace gradspec
