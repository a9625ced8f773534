// Generators and coroutines as Python has them, before any guard decorates them.
#include "spec/engine/blame/blame.hpp"
#include "spec/engine/rules/rules.hpp"

namespace gradspec::engine {
namespace {

using Form = Generator::Form;
using State = Strand::State;

Completion stop_iteration(const Value& result) {
  return {Completion::Kind::Raise, ErrorKind::StopIteration, result};
}

// What a generator that is not running its body answers by itself.
std::optional<Completion> answer_without_body(Machine& machine, Generator& generator,
                                              const Completion& message) {
  switch (generator.strand.state) {
    case State::Running:
      if (generator.form != Form::Plain)
        return machine.out_of_scope("resuming a coroutine that is running");
      if (generator.is_thrown_into && message.raised())
        return machine.unspecified(Clause::GeneratorPythonVersion);
      return machine.raise(ErrorKind::ValueError, Clause::ModeControlFlow);
    case State::Finished:
      if (generator.form == Form::Coroutine)
        return machine.out_of_scope("resuming a coroutine that has finished");
      if (generator.scope == nullptr) machine.steer(Clause::GeneratorFinish);
      return message.raised() ? message : stop_iteration({});
    case State::Unstarted:
      if (message.raised(ErrorKind::StopIteration))
        return machine.unspecified(Clause::GeneratorPythonVersion);
      if (message.raised()) {
        generator.strand.state = State::Finished;
        if (generator.scope == nullptr) machine.steer(Clause::GeneratorLazy);
        return message;
      }
      if (message.value.is_null()) break;
      return machine.raise(ErrorKind::TypeError, generator.scope == nullptr
                                                     ? Clause::GeneratorSend
                                                     : Clause::ModeControlFlow);
    case State::Suspended: break;
  }
  return std::nullopt;
}

Generator& running_generator(Machine& machine) {
  const Activity* activity = machine.top;
  while (activity->kind != Activity::Kind::Resume) activity = activity->outer;
  return *cast<Generator>(activity->held);
}

}  // namespace

Completion resume(Machine& machine, Generator& generator, const Completion& message) {
  if (generator.form != Form::Plain && message.raised(ErrorKind::StopIteration)) {
    return machine.out_of_scope("throwing StopIteration into a coroutine");
  }
  if (const auto answer = answer_without_body(machine, generator, message)) return *answer;
  Strand& strand = generator.strand;
  if (strand.state == State::Unstarted) {
    strand.base = {.kind = Activity::Kind::Resume, .held = &generator};
    prepare(machine, strand, [&machine, &generator] {
      return generator.scope != nullptr ? call_body(machine, *generator.scope)
                                        : drive_guarded(machine, generator);
    });
  }
  blame::SharedMode why(machine, generator);
  generator.is_thrown_into = message.raised();
  const Completion outcome = run_strand(machine, strand, message);
  why.body_stopped();
  for (Object* object : {message.value.object(), outcome.value.object()}) {
    if (object != nullptr) machine.perhaps_held.push_back(object);
  }
  if (strand.state != State::Finished) return outcome;
  if (outcome.ok()) return stop_iteration(outcome.value);
  if (!outcome.raised(ErrorKind::StopIteration)) return outcome;
  return machine.raise(ErrorKind::RuntimeError,
                       by(Clause::ModeControlFlow).after(outcome.value.blame));
}

Completion close(Machine& machine, Generator& generator) {
  if (generator.strand.state == State::Finished) return {};
  const Completion outcome = resume(machine, generator, thrown(ErrorKind::GeneratorExit));
  if (outcome.ok()) return machine.raise(ErrorKind::RuntimeError, Clause::ModeControlFlow);
  if (outcome.raised(ErrorKind::GeneratorExit)) return {};
  return outcome.raised(ErrorKind::StopIteration) ? give(outcome.value) : outcome;
}

Completion yield(Machine& machine, const Value& value, bool pause) {
  Generator& generator = running_generator(machine);
  generator.paused = pause;
  return suspend(machine, generator.strand, give(value));
}

bool cleans_up(const Generator& generator) {
  if (generator.strand.state != State::Suspended) return false;
  for (const Activity* activity = generator.strand.top; activity != nullptr;
       activity = activity->outer) {
    if (activity->cleans_up) return true;
  }
  return false;
}

Completion run_resume(const Step& step) {
  const Statement& statement = step.statement;
  const Completion message = statement.op == Op::Throw
                                 ? thrown(find_error(statement.word).value_or(ErrorKind{}))
                                 : give(step.value());
  return resume(step.machine, step.subject<Generator>(), message);
}

Completion run_close(const Step& step) {
  const Completion outcome = close(step.machine, step.subject<Generator>());
  // Only from Python 3.13 does close() give what the generator returned.
  if (outcome.ok() && !outcome.value.is_null() && !step.statement.target.empty()) {
    return step.machine.unspecified(Clause::GeneratorPythonVersion);
  }
  return outcome;
}

// `for` and `async for`.
Completion run_for(const Step& step) {
  Machine& machine = step.machine;
  auto& generator = step.subject<Generator>();
  if (generator.paused && generator.strand.state == State::Suspended) {
    return machine.out_of_scope("two loops over one async generator");
  }
  Doing doing(machine, {.kind = Activity::Kind::Loop, .held = &generator});
  while (true) {
    Completion outcome = resume(machine, generator, {});
    if (outcome.raised(ErrorKind::StopIteration)) return {};
    if (!outcome.ok()) return outcome;
    if (generator.paused) {
      outcome = yield(machine, {}, true);
      if (outcome.raised()) return machine.out_of_scope("an error thrown through 'async_for'");
    } else {
      step.bind(step.statement.target, outcome.value);
      outcome = step.run(step.statement.body);
    }
    if (!outcome.ok()) return outcome;
  }
}

}  // namespace gradspec::engine
