// The adapter's side of docs/protocol.md: a handshake, and then a reply for each request.
#include <torch/version.h>
#include <unistd.h>

#include <cstdio>
#include <iostream>

#include "interpreter.hpp"

namespace adapter {
namespace {

Json handshake() {
  const char* const no_decorators = "C++ has no decorators";
  // clang-format off
  const Json features = {
      "no_grad", "enable_grad", "set_grad_enabled", "set_mode", "inference_mode", "forward_grad",
      "functions", "exceptions", "threads", "hand_off", "tensors", "factories", "views", "in_place",
      "inference_tensors", "backward", "hooks", "custom_functions", "non_differentiable",
      "optimizers", "kernel_error", "backward_create_graph", "mark_dirty", "set_materialize_grads",
      "view_checks", "function_checks", "mul_into"};
  // clang-format on
  return {
      {"protocol", 1},
      {"name", "libtorch"},
      {"version", TORCH_VERSION},
      {"takes", "programs"},
      {"features", features},
      {"lacks",
       {{"guard_objects", "a C++ guard cannot be entered apart from being made"},
        {"decorators", no_decorators},
        {"bare_decorators", no_decorators},
        {"set_grad_enabled_decorator", no_decorators},
        {"generators", "libtorch has no generators"},
        {"async", "libtorch has no coroutines"},
        {"python", "C++ has no keyword arguments, decorators or function metadata"},
        {"values", "this adapter has no assignments, branches or loops"},
        {"operators", "this adapter has only add and mul"},
        {"type_params", "C++ has no function metadata"},
        {"needs_input_grad", "C++'s has another meaning: what this backward pass will use"},
        {"setup_context", "a C++ custom function has no setup_context"},
        {"once_differentiable", "libtorch has no once_differentiable"},
        {"transforms", "libtorch has no torch.func"},
        {"functional", "libtorch has no autograd.functional"},
        {"checkpoints", "libtorch has no checkpoints"},
        {"autocast", "libtorch has autocast's flags, but no guard for them"},
        {"modules", "a C++ module has no hooks"},
        {"apply_keywords", "C++ has no keyword arguments"}}},
  };
}

Json answer(const Json& request) {
  Json reply = {{"id", request.at("id")}};
  try {
    // The modes belong to a thread, so on a new one no program can affect the next.
    run_on_new_thread(
        [&] { reply["trace"] = Interpreter().run(request.at("program"), request.at("end")); });
  } catch (const Unsupported& reason) {
    reply["unsupported"] = reason.what();
  } catch (const std::exception& error) {
    reply["error"] = error.what();
  }
  return reply;
}

// Each line is flushed, so that a crash is blamed on the program that caused it.
void send_line(std::FILE* stream, const Json& message) {
  const std::string line = message.dump(-1, ' ', false, Json::error_handler_t::replace) + '\n';
  std::fputs(line.c_str(), stream);
  std::fflush(stream);
}

}  // namespace
}  // namespace adapter

int main() {
  // Keep standard output for the protocol. Whatever a library prints goes to standard error.
  std::FILE* const protocol = fdopen(dup(STDOUT_FILENO), "w");
  dup2(STDERR_FILENO, STDOUT_FILENO);
  std::ios::sync_with_stdio(false);

  std::string line;
  std::getline(std::cin, line);  // The greeting has nothing that this adapter needs.
  adapter::send_line(protocol, adapter::handshake());
  while (std::getline(std::cin, line)) {
    const adapter::Json batch = adapter::Json::parse(line);
    for (const adapter::Json& request : batch.at("run")) {
      adapter::send_line(protocol, adapter::answer(request));
    }
  }
}
