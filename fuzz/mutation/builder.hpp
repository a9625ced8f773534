// Makes random statements that fit a place, together with whatever they need first.
#pragma once

#include <algorithm>
#include <functional>
#include <iterator>

#include "fuzz/mutation/random.hpp"
#include "fuzz/mutation/sites.hpp"

namespace gradspec::fuzz {

// What the programs for one implementation may contain.
struct Palette {
  FeatureSet features = FeatureSet().set();
  bool compiler = false;  // Then `compile`, `graph_break` and `kernel_error` are worth making.
  bool tracer = false;    // Then only programs that a graph's caller can judge are.

  bool has(Feature feature) const {
    return feature == Feature::Core || features[index_of(feature)];
  }
};

inline constexpr int kMaxBuildDepth = 2;

inline void append(Block& block, Block more) { std::ranges::move(more, std::back_inserter(block)); }

inline Statement returning(const std::string& name) {
  return {.op = Op::Return, .value = Operand::name(name)};
}

inline Statement method(std::string name, std::vector<std::string> params) {
  return {.op = Op::Def, .name = std::move(name), .params = std::move(params)};
}

// Of a custom function whose last method is `backward`.
void read_saved_twice(Statement& function);

class Builder {
 public:
  // New names end in numbers from `first_number` on.
  Builder(Random& random, const Palette& palette, Surroundings around, int first_number)
      : random_(random), palette_(palette), around_(std::move(around)), number_(first_number) {}

  // A statement of any kind, after what it needs and perhaps before a probe.
  Block anything();
  Block statement_of(Op op);

  Wrapper guard();
  // It may first need a definition, which goes to `before`.
  Wrapper decorator(Block& before);
  Operand operand(Sort sort = Sort::Any);
  Statement probe();
  Statement try_around(Block body);
  // The statements as the body of a new function, and then a use of that function.
  Block as_function(Block body);
  // Gives one part a new random value. Blocks are not parts of this kind.
  void refill(Statement& statement, const Part& part, Block& before);

 private:
  // builder.cpp
  void add_any(Block& out);
  void add(Op op, Block& out);
  void emit(Statement statement, Block& out);
  bool add_scenario(Op op, Block& out);
  Op random_op();
  Sort generator_or_any(std::size_t chance);
  std::string fresh(Sort sort);
  const Known* existing(Sort sort, std::optional<Sort> gives = {});
  Known need(Sort sort, Block& out);
  Known provide(Sort sort, Block& out);
  Operand tensor(Block& out);
  Block small_block();
  Block inside(const Statement& statement, const std::function<void(Block&)>& fill,
               const Statement* owner = nullptr);
  void fill_arguments(Statement& statement, const Known& callee, Block& out);

  // uses.cpp
  void add_uses(Known known, Block& out);
  void add_probe_of(const Known& known, Block& out);
  void add_call(const Known& function, Block& out);
  void add_delegation(const Known& generator, Block& out);
  void add_differentiation(std::string output, Block& out);
  void add_uses_of_retained(const std::string& tensor, int percent_changed, Block& out);
  void add_pass_from(const std::string& tensor, int percent_changed, Block& out);
  void add_hidden_change(Block& out);
  void add_step(const std::string& parameter, Block& out);
  void add_attempt(Statement statement, std::size_t chance, Block& out);

  // values.cpp
  std::string add_reading(Block& out);
  void add_computation(Block& out);
  void add_on_values(Op op, Block& out);

  // definitions.cpp
  Known define(Sort gives, Block& out, std::vector<std::string> params = {}, Block body = {});
  void add_signature(Statement& def);
  void add_decorators(Statement& def, Block& before, std::size_t chance);
  void add_suspensions(Sort gives, Block& body);
  Statement user_decorator();
  Statement plain_class(Block& before);
  Statement custom_function(bool for_transforms = false);
  void add_transform_rules(Statement& function, std::size_t inputs);
  Statement forward(const Statement& owner, bool with_setup, bool two_outputs);
  Statement setup_context(const Statement& owner);
  Statement backward(const Statement& owner, std::size_t inputs, bool two_outputs);
  void add_dirty_view(Block& out);
  Statement optimizer_class();
  void add_on_context(Block& body, const std::string& tensor);

  // derivatives.cpp
  void emit_perhaps_guarded(Statement statement, std::size_t chance, Block& out);
  std::string add_term(const std::string& previous, Block& body);
  std::string add_change(const std::string& previous, Block& body);
  void add_terms(Block& body);
  std::string define_on_tensor(Block& out);
  std::string define_contexts(Block& out);
  void add_pullback(Block& out);
  std::string add_pulled(const std::string& function, const std::string& point, Block& out);
  void add_checkpoint_of_pair(Block& out);
  void add_checkpoint_by_keyword(Block& out);
  Statement on_function(Op op, const std::string& point, Block& before);
  void add_result_of(Statement statement, std::size_t differentiates, Block& out);
  void add_on_function(Op op, Block& out);
  Known custom_operator(Block& out);
  void add_registration(const std::string& custom, Block& out);

  // classes.cpp
  Known instance_of(Statement type, Sort sort, Block& out);
  Known user_guard(Block& out);
  void add_user_guard(Block& out);
  Known user_module(Block& out);
  Statement module_hook(const std::string& module, Block& before);
  void add_module_call(bool with_global_hook, Block& out);

  // matrices.cpp
  Statement autocast_around(Block body);
  std::string matrix(Block& out);
  void add_product(const std::string& weight, Block& out);
  Statement with_autocast_decorators(Statement function);
  void add_products(Block& out);

  Random& random_;
  const Palette& palette_;
  Surroundings around_;
  int number_;
  int depth_ = 0;
  bool saves_ = false;          // The custom function being built saves a tensor,
  bool returns_input_ = false;  // gives its input back,
  bool has_two_outputs_ = false;
  bool saves_for_jvp_ = false;
};

}  // namespace gradspec::fuzz
