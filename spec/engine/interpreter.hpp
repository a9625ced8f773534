// The machine's parts, by the file that holds them: what Python does by itself. A `run_…` function
// executes one statement, whose names control.cpp has found to hold values of the right sort.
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
  // For a statement that calls the program's code. It keeps `held` and `arguments` alive.
  Activity in_framework(Object* held, const Arguments* arguments = nullptr) const {
    return {Activity::Kind::Framework, &statement, held, nullptr, arguments};
  }
  void bind(std::string_view name, const Value& value) const;
  Completion run(const Block& block) const;
};

// names.cpp
bool is_of(const Value& value, Sort sort);
Value value_of_literal(const Operand& operand);
Variable* find_variable(Scope& scope, std::string_view name);
Completion check_name(const Step& step, std::string_view name, Sort sort);
Completion check_names(const Step& step);

// control.cpp
Completion run_block(Machine& machine, Scope& scope, const Block& block);
Completion check_depth(Machine& machine);

// values.cpp
double calculate(std::string_view sign, double left, double right);
bool is_true(const Value& value);  // Of any value but a tensor.
Completion run_compute(const Step& step);
Completion run_if(const Step& step);
Completion run_repeat(const Step& step);

// probes.cpp
Completion run_get(const Step& step);
Completion run_probe(const Step& step);
void log_end(Machine& machine, const FieldSet& reads, const Completion& outcome);

// guards.cpp runs a guard's rules, and tells blame. Without a `rule`, the guard's own is to blame.
Guard& make_guard(Machine& machine, const Wrapper& spelled);
Completion enter_guard(Machine& machine, Guard& guard, std::optional<Clause> rule = {});
Completion exit_guard(Machine& machine, Guard& guard, const Completion& outcome,
                      std::optional<Clause> rule = {});
void apply_guard_to_function(Machine& machine, Guard& guard);
// These take a guard, a context manager or a user's guard.
Completion enter(Machine& machine, Object& object);
Completion enter(const Step& step, Object& object);
Completion exit(Machine& machine, Object& object, const Completion& outcome);

// definitions.cpp
Tuple& make_tuple(Machine& machine, std::vector<Value> items);
Function& make_function(Machine& machine, const Statement& code, const Birthplace& birthplace);
Function& wrap(Machine& machine, Function::Form form, Function& wrapped);
Completion run_def(const Step& step);
Completion run_decorate(const Step& step);
Completion run_decorator(const Step& step);
Completion run_class(const Step& step);
Completion run_method(const Step& step);
Function* find_method_of(Machine& machine, const Instance& instance, std::string_view name);

// calls.cpp
Completion call(Machine& machine, Object& callee, const Arguments& arguments);
Completion call_method(Machine& machine, Instance& instance, std::string_view name,
                       Arguments arguments = {});
Completion call_body(Machine& machine, Scope& scope);
Completion run_recurse(const Step& step);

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
Completion run_resume(const Step& step);
Completion run_close(const Step& step);
Completion run_for(const Step& step);

// lifetime.cpp
Completion check_lifetimes(Machine& machine);
bool any_needs_clean_up(const Machine& machine);
Completion run_drop(const Step& step);

}  // namespace gradspec::engine
