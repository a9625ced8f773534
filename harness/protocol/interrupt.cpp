#include "harness/protocol/interrupt.hpp"

#include <atomic>
#include <csignal>

namespace gradspec {
namespace {

std::atomic<bool> flag = false;
static_assert(std::atomic<bool>::is_always_lock_free, "a signal handler sets it");

}  // namespace

void catch_interrupts() {
  struct sigaction action = {};
  action.sa_handler = [](int /*signal*/) { flag = true; };
  action.sa_flags = SA_RESTART;
  sigaction(SIGINT, &action, nullptr);
  sigaction(SIGTERM, &action, nullptr);
  if (std::signal(SIGHUP, SIG_IGN) != SIG_IGN)
    sigaction(SIGHUP, &action, nullptr);  // Unless nohup.
  std::signal(SIGPIPE, SIG_IGN);
}

bool interrupted() { return flag; }

}  // namespace gradspec
