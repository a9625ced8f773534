// Who answers for the mode in a generator's body, and for the mode that the body leaves.
#include "spec/engine/blame/blame.hpp"
#include "spec/engine/interpreter.hpp"

namespace gradspec::engine::blame {
namespace {

bool holds_guard_open(const Generator& generator) {
  if (generator.strand.state != Strand::State::Suspended) return false;
  for (const Activity* activity = generator.strand.top; activity != nullptr;
       activity = activity->outer) {
    if (activity->kind == Activity::Kind::Guard) return true;
    const auto* inner =
        activity->kind == Activity::Kind::Loop ? cast<Generator>(activity->held) : nullptr;
    if (inner != nullptr && inner != &generator && inner->sharing && cleans_up(*inner)) return true;
  }
  return false;
}

}  // namespace

void guarded_generator_made(Machine& machine, Generator& generator) {
  Arguments& arguments = generator.arguments;
  if (!arguments.positional.empty() || !arguments.keywords.empty())
    arguments = passed_by(std::move(arguments), machine.cite(Clause::DecoratorPassesValues));
  generator.sharing.reset();
  keep_mode(machine, machine.steer(Clause::GeneratorLazy));
}

void delegating(Machine& machine, const Generator& inner) {
  if (inner.form == Generator::Form::Plain) machine.cite(Clause::GeneratorDelegation);
}

// The body of a generator that no guard drives has its resumer's mode, and leaves its own behind.
SharedMode::SharedMode(Machine& machine, const Generator& generator)
    : machine_(machine), generator_(generator), rule_(generator.sharing) {
  if (!rule_) return;
  ModeHistory& now = machine.history();
  resumers_ = now;
  was_open_ = rule_ == Clause::GeneratorUndecorated && holds_guard_open(generator);
  for (const FlagRow& row : kFlags) {
    if (overrides_block(row.flag)) now[row.flag].pass_to(Clause::GeneratorLeak);
  }
  given_ = now;
  if (level_of(machine.cite(*rule_)) == Level::Required) {
    now.keep(*rule_);
  } else {
    now.pass_to(*rule_);
  }
}

// A block that is open at a yield leaks its mode to the consumer, and takes in the consumer's. Only
// when the consumer has left the leaked mode alone does the block's end do what anybody wants.
bool SharedMode::overrides_block(Flag flag) const {
  return was_open_ && resumers_[flag].blame.premise != Clause::GeneratorLeak;
}

void SharedMode::body_stopped() {
  if (!rule_) return;
  const bool is_open = rule_ == Clause::GeneratorUndecorated && holds_guard_open(generator_);
  if (is_open) machine_.mention(Clause::GeneratorLeak);
  for (const FlagRow& row : kFlags) {
    FlagHistory& flag = machine_.history()[row.flag];
    if (machine_.mode()[row.flag] != given_.mode[row.flag]) {
      flag.pass_to(*rule_);
      if (is_open || overrides_block(row.flag)) flag.pass_to(Clause::GeneratorLeak);
    } else if (overrides_block(row.flag)) {
      // A block that has ended wrote what it had saved, which may rest on an earlier leak.
      const bool was_restored = !is_open && level_of(flag.blame.rule) == Level::Required;
      const Attribution written = flag.blame;
      flag = resumers_[row.flag];
      if (was_restored) flag.blame = flag.blame.after(written);
    } else if (level_of(*rule_) != Level::Required && flag.blame.premise == rule_) {
      flag = given_[row.flag];
    }
  }
}

GuardedResumes::GuardedResumes(Machine& machine, const Function& wrapper, Generator& inner)
    : machine_(machine),
      inner_(inner),
      flag_(wrapper.guard != nullptr ? flag_of(*wrapper.guard) : Flag::Grad) {
  inner.sharing.reset();
}

Clause GuardedResumes::entry(const Completion& message) {
  if (message.raised()) {
    rule_ =
        message.raised(ErrorKind::GeneratorExit) ? Clause::GeneratorClose : Clause::GeneratorThrow;
  } else {
    rule_ = message.value.is_null() ? Clause::GeneratorResume : Clause::GeneratorSend;
  }
  return machine_.steer(rule_);
}

void GuardedResumes::entered() {
  if (lost_mode_) machine_.history()[flag_].write(machine_.cite(*lost_mode_));
  given_ = machine_.mode();
}

Completion GuardedResumes::passed_in(Completion message) const {
  message.value = message.value.passed_by(rule_);
  return message;
}

// What the body has made of the guard's own flag ends here, and the other flags may leak.
Clause GuardedResumes::exit() {
  if (inner_.strand.state != Strand::State::Suspended)
    return rule_ == Clause::GeneratorClose ? rule_ : machine_.cite(Clause::GeneratorFinish);
  const bool open = holds_guard_open(inner_);
  if (open) machine_.mention(Clause::GeneratorOpenGuard);
  for (const FlagRow& row : kFlags) {
    if (machine_.mode()[row.flag] == given_[row.flag]) continue;
    if (row.flag == flag_) {
      lost_mode_ = open ? Clause::GeneratorOpenGuard : Clause::GeneratorModeNotKept;
    } else {
      machine_.history()[row.flag].pass_to(machine_.cite(Clause::GeneratorOpenGuard));
    }
  }
  return rule_;
}

}  // namespace gradspec::engine::blame
