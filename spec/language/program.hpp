// A program as a plain value. statements.hpp says which members each statement uses.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "spec/input/error.hpp"
#include "spec/language/modes.hpp"
#include "spec/language/trace.hpp"

namespace gradspec {

enum class Op : std::uint8_t {
  Probe,
  SetGradEnabled,
  SetGradFrom,
  SetForwardGrad,
  With,
  Make,
  Enter,
  Exit,
  Drop,
  Def,
  Call,
  Recurse,
  Return,
  Raise,
  Try,
  Yield,
  YieldFrom,
  Next,
  Send,
  Throw,
  Close,
  For,
  Await,
  Pause,
  AsyncFor,
  Finish,
  Thread,
  Spawn,
  HandOver,
  HandBack,
  Decorator,
  CallWrapped,
  Class,
  Method,
  Unwrap,
  GraphBreak,
  KernelError,
  Tensor,
  Add,
  Mul,
  Clone,
  View,
  Detach,
  AddInPlace,
  MulInPlace,
  SetRequiresGrad,
  Backward,
  Grad,
  GradientOf,
  SetGradient,
  Hook,
  Function,
  Apply,
  Tuple,
  Item,
  Save,
  Saved,
  Remember,
  Recall,
  NeedsInputGrad,
  MarkNonDifferentiable,
  OptimizerClass,
  Optimizer,
  UserOptimizer,
  Step,
  Let,
  Get,
  Compute,
  If,
  Repeat,
  Guard,
  Decorate,
  SetAttribute,
  Attribute,
  Transform,
  Functional,
  MarkDirty,
  SetMaterializeGrads,
  CustomOp,
  RegisterAutograd,
  Checkpoint,
  Matrix,
  MatMul,
  GuardClass,
  ModuleClass,
  ModuleHook,
  GlobalHook,
  Pullback,
  CheckpointUnder,
  SaveForForward,
  MatrixOp,
  RetainGrad,
  Part,
  Numpy,
  MulInto,
  KeepVersion,
};

// A value as it is written: a literal, or a name.
struct Operand {
  enum class Kind : std::uint8_t { Null, Boolean, Number, Text, Name };

  Kind kind = Kind::Null;
  double number = 0;  // A Boolean is 0 or 1.
  std::string text;   // The text, or the name.

  static Operand boolean(bool flag) { return {Kind::Boolean, flag ? 1.0 : 0.0, {}}; }
  static Operand of(double number) { return {Kind::Number, number, {}}; }
  static Operand name(std::string name) { return {Kind::Name, 0, std::move(name)}; }
  bool is_name() const { return kind == Kind::Name; }
};

struct Binding {
  std::string name;
  Operand value;
};

// What stands after `with`, `make` or `@`. wrappers.hpp describes each kind.
struct Wrapper {
  enum class Kind : std::uint8_t {
#define GUARD(name, ...) name,
#define DECORATOR(name, ...) name,
#include "spec/language/wrappers.def"
#undef GUARD
#undef DECORATOR
  };
  using Arguments = std::array<Setting, 4>;  // In the order of its row's parameters; the rest Off.

  Kind kind = Kind::NoGrad;
  Arguments arguments{};
  bool bare = false;  // A guard as a decorator with no brackets.
  std::string name;   // For Named.

  bool is_guard() const;
  bool operator==(const Wrapper&) const = default;
};

struct Statement;
using Block = std::vector<Statement>;

struct Handler {
  std::string error;
  Block body;
};

struct Statement {
  Op op = Op::Probe;
  Position position;

  std::string name;    // The name that it acts on or defines, or a probe's label.
  std::string other;   // A second name: `wrt`, `calls`, `closure`, `warned`.
  std::string word;    // An error, a factory, a module, a method, an operator and so on.
  std::string target;  // `as`.
  Wrapper guard;
  std::optional<Operand> value;
  std::vector<Operand> args;
  std::vector<Binding> kwargs;
  int count = 0;
  FieldSet reads;  // What a probe reads besides the grad flag.

  std::vector<Wrapper> decorators;  // The outermost first.
  std::vector<std::string> params;
  std::vector<std::string> keyword_only;
  std::vector<Binding> defaults;
  std::vector<Binding> annotations;  // Each value is a type's name, as Text.
  std::optional<std::string> doc;

  bool enabled = false;
  bool is_async = false;
  bool generic = false;
  bool plain = false;
  bool requires_grad = false;
  bool create_graph = false;
  bool retain_graph = false;
  bool differentiable = false;
  bool reentrant = false;
  bool generates_vmap_rule = false;
  bool clears_saved = false;
  bool strict = false;
  bool vectorize = false;
  bool prepend = false;
  bool no_early_stop = false;

  Block body;  // For a class of any kind, its methods.
  std::vector<Handler> handlers;
  Block finally;  // Or the `else` of an `if`.
};

struct Program {
  Block body;
  FieldSet end_reads;  // What `end` reads besides the grad flag and the error.
};

}  // namespace gradspec
