// Values and completions: what the engine's rules take and give.
#pragma once

#include <string_view>
#include <variant>
#include <vector>

#include "spec/engine/blame/attribution.hpp"
#include "spec/language/errors.hpp"

namespace gradspec::engine {

struct Object {
  enum class Kind : std::uint8_t {
    Scope,
    Guard,
    Function,
    Decorator,
    Class,
    Instance,
    Generator,
    Manager,
    Thread,
    Tuple,
    Tensor,
    Storage,
    Node,
    Layer,
    Operator,
    Checkpoint,
    Pullback,
    Foreign,
  };

  explicit Object(Kind kind) : kind(kind) {}
  virtual ~Object() = default;
  Object(const Object&) = delete;
  Object& operator=(const Object&) = delete;

  Kind kind;
  bool reached = false;  // Scratch space for lifetime.cpp.
};

template <Object::Kind K>
struct ObjectOf : Object {
  static constexpr Kind kKind = K;
  ObjectOf() : Object(K) {}
};

template <typename T>
T* cast(Object* object) {
  return object != nullptr && object->kind == T::kKind ? static_cast<T*>(object) : nullptr;
}

struct Value {
  std::variant<std::monostate, bool, double, std::string_view, Object*> data;
  Attribution blame;

  bool is_null() const { return data.index() == 0; }
  const double* number() const { return std::get_if<double>(&data); }
  Object* object() const {
    const auto* held = std::get_if<Object*>(&data);
    return held != nullptr ? *held : nullptr;
  }
  template <typename T>
  T* as() const {
    return cast<T>(object());
  }
  // The same value, after a rule has handed it on.
  Value passed_by(Clause rule) const { return {data, by(rule).after(blame)}; }
};

struct Arguments {
  std::vector<Value> positional;
  std::vector<std::pair<std::string_view, Value>> keywords;
};

// How a statement ended. Errors are values, because fibers must not switch inside a C++ handler.
struct Completion {
  enum class Kind : std::uint8_t {
    Normal,
    Return,
    Raise,
    Stop,  // The run is over: nothing catches this, and no `finally` runs.
  };

  Kind kind = Kind::Normal;
  ErrorKind error = ErrorKind::RuntimeError;
  Value value;  // The result; for an error its blame, and what StopIteration carries.

  bool ok() const { return kind == Kind::Normal; }
  bool raised() const { return kind == Kind::Raise; }
  bool raised(ErrorKind which) const { return raised() && error == which; }
  bool raised_by(Clause rule) const { return raised() && value.blame.rule == rule; }
  bool stopped() const { return kind == Kind::Stop; }
};

inline Completion give(Value value) { return {.value = value}; }
inline Completion give(Object& object) { return give(Value{&object}); }
inline Completion thrown(ErrorKind error) { return {Completion::Kind::Raise, error}; }
inline constexpr Completion kStop{Completion::Kind::Stop};

}  // namespace gradspec::engine
