// Real threads, of which only one runs at a time.
#include <utility>

#include "interpreter.hpp"

namespace adapter {
namespace {

// Unwinds a thread that is still waiting when its program ends.
struct Abandoned : std::exception {};

thread_local SpawnedThread* this_spawned_thread = nullptr;

std::exception_ptr error_from(const std::function<void()>& body) {
  try {
    body();
    return nullptr;
  } catch (...) {
    return std::current_exception();
  }
}

void set_turn(SpawnedThread& spawned, bool has_turn) {
  const std::lock_guard lock(spawned.mutex);
  spawned.has_turn = has_turn;
  spawned.turn_changed.notify_all();
}

void await_turn(SpawnedThread& spawned, bool has_turn) {
  std::unique_lock lock(spawned.mutex);
  spawned.turn_changed.wait(lock, [&] { return spawned.has_turn == has_turn; });
}

void hand_over(SpawnedThread& other) {
  if (other.ended) return;
  if (other.has_turn) throw Unsupported("a thread cannot hand over to one that waits for it");
  set_turn(other, true);
  await_turn(other, false);
  if (other.error) std::rethrow_exception(std::exchange(other.error, nullptr));
}

void hand_back(SpawnedThread& self) {
  set_turn(self, false);
  await_turn(self, true);
  if (self.abandoned) throw Abandoned();
}

}  // namespace

void run_on_new_thread(const std::function<void()>& body) {
  std::exception_ptr error;
  std::thread([&] { error = error_from(body); }).join();
  if (error) std::rethrow_exception(error);
}

SpawnedThread* Interpreter::spawn(const Step& step) {
  SpawnedThread& spawned = threads_.emplace_back();
  spawned.thread = std::thread([this, step, &spawned] {
    this_spawned_thread = &spawned;
    await_turn(spawned, true);
    spawned.error = error_from([&] { run_block(step["body"], step.scope); });
    spawned.ended = true;
    set_turn(spawned, false);
  });
  hand_over(spawned);
  return &spawned;
}

void Interpreter::abandon_threads() {
  for (SpawnedThread& spawned : threads_) {
    spawned.abandoned = true;
    set_turn(spawned, true);
    spawned.thread.join();
  }
}

bool Interpreter::run_thread_statement(const std::string& op, const Step& step) {
  if (op == "thread") {
    run_on_new_thread([&] { run_block(step["body"], step.scope); });
  } else if (op == "spawn") {
    step.bind(spawn(step));
  } else if (op == "hand_over") {
    hand_over(*step.named<SpawnedThread*>());
  } else if (op == "hand_back") {
    if (this_spawned_thread != nullptr) hand_back(*this_spawned_thread);
  } else {
    return false;
  }
  return true;
}

}  // namespace adapter
