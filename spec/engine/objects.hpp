// What a program's names can hold, apart from tensors (tape.hpp).
#pragma once

#include <map>
#include <optional>

#include "spec/engine/blame/histories.hpp"
#include "spec/engine/engine.hpp"
#include "spec/engine/fiber.hpp"
#include "spec/engine/value.hpp"
#include "spec/language/program.hpp"

namespace gradspec::engine {

struct Checkpoint;
struct Function;
struct Guard;
struct Instance;
struct Tensor;

struct Variable {
  enum class State : std::uint8_t { Unbound, Bound, Dropped };

  std::string_view name;
  State state = State::Unbound;
  Value value;
};

// The program's own names, or those of one call.
struct Scope : ObjectOf<Object::Kind::Scope> {
  Scope* outer = nullptr;
  Function* function = nullptr;
  std::vector<Variable> variables;
  Arguments wrapped_arguments;  // In a user's wrapper: *args and **kwargs.
  bool returned = false;        // After an error instead, a traceback may still hold it.
};

// A block or a call that is in progress. Each lives on the C++ stack of the code that runs it.
struct Activity {
  using Kind = ActivityKind;

  Kind kind = Kind::Call;
  const Statement* statement = nullptr;
  Object* held = nullptr;  // It keeps these three alive.
  Object* guard = nullptr;
  const Arguments* arguments = nullptr;
  bool cleans_up = false;  // Closing a generator that is suspended here has an effect.
  Activity* outer = nullptr;
  int depth = 0;
  int calls = 0;
};

// Code on a fiber, with the activities that it has open while it is suspended.
struct Strand {
  enum class State : std::uint8_t { Unstarted, Running, Suspended, Finished };

  State state = State::Unstarted;
  std::function<Completion()> body;
  Fiber fiber;
  Activity base;
  Activity* top = nullptr;
  Completion message;  // What the side that switched away hands to the other.
};

// A function transform that is running, or the body of a custom operator.
struct Layer : ObjectOf<Object::Kind::Layer> {
  enum class Form : std::uint8_t { Reverse, Forward, Batch, Operator };

  Form form = Form::Reverse;
  Layer* outer = nullptr;
  Mode caller;
  int began = 0;  // A tensor with a higher serial was made after the outermost layer began.
  bool has_ended = false;
  // Of a batch: a derivative under it was the same for each item, and may be batched or not.
  bool is_unclear = false;
  int open_inference_guards = 0;
  bool inference_without_guards = false;  // The flag, when the first of those was entered.
};

struct Thread : ObjectOf<Object::Kind::Thread> {
  ModeHistory state;
  std::vector<const Guard*> open_guards;  // Outermost first, as long as they nest.
  Layer* layer = nullptr;                 // The innermost.
  Checkpoint* checkpoint = nullptr;       // It takes whatever an operation saves.
  int open_autocasts = 0;
  int partial_passes = 0;  // Calls of autograd.grad that are in progress.
  bool spawned = false;
  Scope* scope = nullptr;  // The one whose names a spawned thread shares.
  Strand strand;
};

struct Guard : ObjectOf<Object::Kind::Guard> {
  const Wrapper* spelled = nullptr;
  std::optional<Mode> saved;  // The one slot.
  Mode wanted;                // For autocast, which fills in its arguments when it is made.
  // Only for a guard whose entry belongs to one thread, and ends when the guard is freed.
  const Thread* entered_on = nullptr;
  Layer* entered_under = nullptr;
  GuardHistory history;

  Wrapper::Kind type() const { return spelled->kind; }
  Setting argument(std::size_t index = 0) const { return spelled->arguments.at(index); }
};

// Where a function or a class was defined, for its qualified name.
struct Birthplace {
  Scope* scope = nullptr;
  const Statement* owner = nullptr;  // A method's class.
  bool in_thread = false;
};

struct Decorator : ObjectOf<Object::Kind::Decorator> {
  const Statement* code = nullptr;
  Birthplace birthplace;
};

struct Function : ObjectOf<Object::Kind::Function> {
  enum class Form : std::uint8_t {
    Def,
    UserWrapper,
    Guarded,
    Cache,
    ContextManager,
    OnceDifferentiable,
    StepMode,
    ClassShim,  // What a guard puts around a class before it decorates it.
    Bound,
    BuiltInStep,
    Autocast,
    CustomForward,
    CustomBackward,
    Checkpointed,
  };

  Form form = Form::Def;
  const Statement* code = nullptr;  // Of a def, or of a user's decorator.
  Birthplace birthplace;
  std::vector<std::string_view> locals;
  bool is_generator = false;

  Object* wrapped = nullptr;
  Object* self = nullptr;            // Bound.
  const Function* origin = nullptr;  // Whose name and signature it shows.
  bool tagged = false;

  Guard* guard = nullptr;           // Guarded: it keeps its decorator alive, and calls use copies.
  Instance* user_guard = nullptr;   // Guarded, in place of `guard`.
  Setting option = Setting::Unset;  // CustomForward's `cast_inputs`, or Checkpointed's `reentrant`.
  Clause guard_rule = Clause::DecoratorCall;
  int calls = 0;
  int active = 0;

  std::vector<std::pair<Arguments, Value>> cache;
};

// A class of any kind, by its statement.
struct Class : ObjectOf<Object::Kind::Class> {
  const Statement* code = nullptr;
  std::vector<Function*> methods;  // In the order of code->body.
  bool is_guarded = false;
  bool is_over_batch = false;  // The rule that vmap generates from a custom function.

  Function* method(std::string_view name) const {
    for (std::size_t i = 0; i < methods.size(); ++i) {
      if (code->body[i].name == name) return methods[i];
    }
    return nullptr;
  }
};

using Attributes = std::map<std::string_view, Value>;

struct ModuleHook {
  std::string_view when;
  Object* function = nullptr;
  int serial = 0;
};

struct Instance : ObjectOf<Object::Kind::Instance> {
  Class* type = nullptr;  // Null for a built-in optimizer.
  Attributes attributes;
  std::vector<ModuleHook> hooks;  // Of a module, the oldest first.
  // For an optimizer:
  Tensor* parameter = nullptr;
  std::string_view algorithm;
  bool differentiable = false;
  bool state_unknown = false;  // Its own tensors may be inference tensors, or require grad.
};

inline bool is_instance_of(const Instance* instance, Op op) {
  return instance != nullptr && instance->type != nullptr && instance->type->code->op == op;
}

// What `torch.library.custom_op` gives.
struct Operator : ObjectOf<Object::Kind::Operator> {
  Object* body = nullptr;
  Object* backward = nullptr;
  Object* setup = nullptr;
};

// The function that `torch.func.vjp` gives. Both tensors belong to a transform that has ended.
struct Pullback : ObjectOf<Object::Kind::Pullback> {
  Tensor* leaf = nullptr;
  Tensor* output = nullptr;
};

// An object of Python's or the framework's that a program can only hold, such as a traceback.
struct Foreign : ObjectOf<Object::Kind::Foreign> {};

// A generator, a coroutine or an async generator.
struct Generator : ObjectOf<Object::Kind::Generator> {
  enum class Form : std::uint8_t { Plain, Coroutine, Async };

  Form form = Form::Plain;
  Function* function = nullptr;
  Scope* scope = nullptr;       // Null for the generator that a guard puts around another.
  Arguments arguments;          // That one has these instead.
  bool paused = false;          // Suspended at `pause`, not at `yield`.
  bool is_thrown_into = false;  // It was last resumed by a `throw` or a `close`.
  // The rule by which its body shares the mode of whoever resumes it. None if a guard drives it.
  std::optional<Clause> sharing = Clause::GeneratorUndecorated;
  Strand strand;
};

// What a function under `contextmanager` returns.
struct Manager : ObjectOf<Object::Kind::Manager> {
  Generator* generator = nullptr;
};

struct Tuple : ObjectOf<Object::Kind::Tuple> {
  std::vector<Value> items;
};

// A function's several results, or its one.
inline std::vector<Value> items_of(const Value& result) {
  const auto* tuple = result.as<Tuple>();
  return tuple != nullptr ? tuple->items : std::vector{result};
}

}  // namespace gradspec::engine
