// The engine's rules, by the file that holds them. A `run_…` function executes one statement, whose
// names control.cpp has already found to hold values of the right sort.
#pragma once

#include "spec/engine/machine.hpp"
#include "spec/language/statements.hpp"

namespace gradspec::engine {

// One statement, about to run in one scope.
struct Step {
  Machine& machine;
  Scope& scope;
  const Statement& statement;

  Value value_of(std::string_view name) const;
  Value value_of(const Operand& operand) const;
  Value value() const;  // Of the statement's `value`, or null.
  Arguments arguments() const;
  template <typename T>
  T& subject() const {
    return *static_cast<T*>(value_of(statement.name).object());
  }
  void bind(std::string_view name, const Value& value) const;
  Completion run(const Block& block) const;
};

// names.cpp
Value value_of_literal(const Operand& operand);
Variable* find_variable(Scope& scope, std::string_view name);
Completion check_name(const Step& step, std::string_view name, Sort sort);
Completion check_names(const Step& step);

// control.cpp
Completion run_block(Machine& machine, Scope& scope, const Block& block);
Completion check_depth(Machine& machine);

// probes.cpp
Completion run_probe(const Step& step);
void log_end(Machine& machine, const FieldSet& reads, const Completion& outcome);

// guards.cpp
Mode fresh_mode(Clause rule);
Guard& make_guard(Machine& machine, Wrapper::Kind type, bool mode);
// Without a rule, the guard's own is to blame.
Completion enter_guard(Machine& machine, Guard& guard, std::optional<Clause> rule = {});
Completion exit_guard(Machine& machine, Guard& guard, const Completion& outcome,
                      std::optional<Clause> rule = {});
Completion run_set_mode(const Step& step);
Completion run_make(const Step& step);
Completion run_with(const Step& step);
Completion run_enter(const Step& step);
Completion run_exit(const Step& step);

// definitions.cpp
Completion run_def(const Step& step);
Completion run_decorator(const Step& step);
Completion call_decorator(Machine& machine, const Decorator& decorator, const Arguments& arguments);
Completion run_class(const Step& step);
Completion run_method(const Step& step);
Completion run_unwrap(const Step& step);
Function* find_method_of(Machine& machine, const Instance& instance, std::string_view name);

// calls.cpp
Completion call(Machine& machine, Object& callee, const Arguments& arguments);
Completion call_body(Machine& machine, Scope& scope);
Arguments passed_by(Arguments arguments, Clause rule);
Completion run_recurse(const Step& step);

// metadata.cpp. No reading if the specification leaves the field open.
std::optional<std::pair<Datum, Clause>> read_metadata(const Function& function, Field field);

// strands.cpp
void prepare(Machine& machine, Strand& strand, std::function<Completion()> body);
// Runs a strand until it suspends or ends. `message` is what its `suspend` gives.
Completion run_strand(Machine& machine, Strand& strand, const Completion& message);
Completion suspend(Machine& machine, Strand& strand, const Completion& message);
void stop_strands(Machine& machine);

// generators.cpp
// Sends a value or throws an error. A generator that returns raises StopIteration with its result.
Completion resume(Machine& machine, Generator& generator, const Completion& message);
Completion close(Machine& machine, Generator& generator);
Completion yield(Machine& machine, const Value& value, bool pause = false);
bool cleans_up(const Generator& generator);
bool holds_guard_open(const Generator& generator);
Completion run_resume(const Step& step);
Completion run_close(const Step& step);
Completion run_delegation(const Step& step);
Completion run_for(const Step& step);
Completion run_finish(const Step& step);

// guarded_generators.cpp
Completion drive_guarded(Machine& machine, Generator& wrapper);

// managers.cpp
Completion enter_manager(Machine& machine, Manager& manager);
Completion exit_manager(Machine& machine, Manager& manager, const Completion& outcome);

// threads.cpp
Completion run_thread(const Step& step);
Completion run_spawn(const Step& step);
Completion hand_over(Machine& machine, Thread& thread);
Completion hand_back(Machine& machine);

// lifetime.cpp
Completion check_lifetimes(Machine& machine);
bool any_needs_clean_up(const Machine& machine);
Completion run_drop(const Step& step);

// tensors.cpp
Completion run_tensor(const Step& step);
Completion run_arithmetic(const Step& step);
Completion run_in_place(const Step& step);
Completion run_set_requires_grad(const Step& step);

// backward.cpp
Completion run_backward(const Step& step);
Completion run_gradient_of(const Step& step);
Completion run_set_gradient(const Step& step);
Completion run_hook(const Step& step);

// custom_functions.cpp
Completion run_apply(const Step& step);

// contexts.cpp
Completion run_on_context(const Step& step);
Completion call_once_differentiable(Machine& machine, Function& wrapper,
                                    const Arguments& arguments);

// optimizers.cpp
Completion run_optimizer(const Step& step);
Completion run_step(const Step& step);
Completion call_with_step_mode(Machine& machine, Function& wrapper, const Arguments& arguments);
Completion call_built_in_step(Machine& machine, const Arguments& arguments);

}  // namespace gradspec::engine
