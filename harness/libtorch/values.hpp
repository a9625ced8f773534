// What a program's names can hold.
#pragma once

#include <torch/csrc/autograd/custom_function.h>
#include <torch/optim/optimizer.h>

#include <condition_variable>
#include <exception>
#include <map>
#include <memory>
#include <mutex>
#include <nlohmann/json.hpp>
#include <optional>
#include <string>
#include <thread>
#include <variant>
#include <vector>

#include "errors.hpp"

namespace adapter {

using Json = nlohmann::json;
using at::Tensor;

struct Scope;
struct Tuple;
struct Context;

struct Closure {
  const Json* definition;
  Scope* scope;
};

struct CustomFunction {
  Closure forward;
  Closure backward;
};

// It and the thread that hands over to it take turns, so one of them is always waiting.
struct SpawnedThread {
  std::thread thread;
  std::mutex mutex;
  std::condition_variable turn_changed;
  bool has_turn = false;
  bool ended = false;
  bool abandoned = false;
  std::exception_ptr error;
};

using None = std::monostate;
using Optimizer = std::shared_ptr<torch::optim::Optimizer>;
using Value = std::variant<None, bool, double, std::string, Tensor, std::shared_ptr<Tuple>, Closure,
                           CustomFunction, Context*, SpawnedThread*, Optimizer>;
using Values = std::vector<Value>;

struct Tuple {
  Values items;
};

// One application of a custom function.
struct Context {
  torch::autograd::AutogradContext* real = nullptr;  // Only while forward or backward runs.
  std::optional<Value> note;
};

struct Scope {
  std::map<std::string, std::optional<Value>> names;  // None until it is bound.
  Scope* outer = nullptr;
  const Json* definition = nullptr;  // Of the function whose call this is.
};

// Where Python would raise TypeError, C++ would not have compiled.
template <class T>
T expect(const Value& value) {
  if (const T* held = std::get_if<T>(&value)) return *held;
  throw Unsupported("C++ would not compile it: a value has the wrong type");
}

// libtorch's null is an undefined tensor.
inline Value or_none(const Tensor& tensor) { return tensor.defined() ? Value(tensor) : None(); }
inline Tensor or_undefined(const Value& value) {
  return std::holds_alternative<None>(value) ? Tensor() : expect<Tensor>(value);
}

}  // namespace adapter
