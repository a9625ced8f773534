// Runs one program. Control flow is interpreted; each guard, tensor, hook, thread and exception is
// the real one, and nothing that C++ lacks is imitated.
#pragma once

#include <deque>
#include <functional>

#include "values.hpp"

namespace adapter {

// One statement, and the names that it sees.
struct Step {
  const Json& statement;
  Scope& scope;

  const Json& operator[](const char* key) const { return statement.at(key); }
  Value lookup(const std::string& name) const;
  Value evaluate(const Json& operand) const;
  Values arguments() const;
  void bind(Value value) const;  // To its `as`, if it has one.

  // What the part's name holds.
  template <class T>
  T named(const char* key = "on") const {
    return expect<T>(lookup((*this)[key]));
  }
};

class Interpreter {
 public:
  ~Interpreter();

  // Gives the trace. Throws Unsupported.
  Json run(const Json& program, const Json& end_reads);

  Value call(const Closure& function, Values arguments);

 private:
  using Returned = std::optional<Value>;  // Set when a `return` is on its way out.

  // control.cpp
  Returned run_block(const Json& block, Scope& scope);
  Returned run_statement(const Step& step);
  Returned run_with(const Step& step);
  Returned run_try(const Step& step);
  Returned run_handlers(const Step& step);
  Value recurse(const Step& step);

  // Each runs the statement if it is of its topic, and says whether it was.
  bool run_thread_statement(const std::string& op, const Step& step);
  bool run_tensor_statement(const std::string& op, const Step& step);
  bool run_custom_function_statement(const std::string& op, const Step& step);
  bool run_optimizer_statement(const std::string& op, const Step& step);

  void log(const Json& label, const Json& reads, const Value& value);
  SpawnedThread* spawn(const Step& step);
  void abandon_threads();

  Json trace_ = Json::array();
  std::map<const Json*, int> recursions_;  // How many `recurse` statements are open in each `def`.
  // All live as long as the program, so values can point to them.
  std::deque<Scope> scopes_;
  std::deque<Context> contexts_;
  std::deque<SpawnedThread> threads_;
  std::vector<Tensor> leaves_;
};

// The function that a `def` makes.
Closure define(const Json& definition, Scope& scope);

// Runs the body on a new thread, waits for it, and throws what it threw.
void run_on_new_thread(const std::function<void()>& body);

}  // namespace adapter
