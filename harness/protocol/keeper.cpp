// The keeper is a fork of a program with threads, so it makes only system calls: no allocation.
#include "harness/protocol/keeper.hpp"

#include <dirent.h>
#include <fcntl.h>
#include <poll.h>
#include <sys/prctl.h>
#include <sys/signalfd.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <charconv>
#include <csignal>
#include <string_view>

namespace gradspec {
namespace {

constexpr int kLifeline = 3;

[[noreturn]] void report_and_exit(KeeperReport report) {
  _exit(write(kLifeline, &report, sizeof report) < 0 ? 1 : 0);
}

void close_from(int first) {
#ifdef SYS_close_range
  if (syscall(SYS_close_range, first, ~0U, 0) == 0) return;
#endif
  const long limit = sysconf(_SC_OPEN_MAX);
  for (int descriptor = first; descriptor < limit; ++descriptor) close(descriptor);
}

// Leaves these four as 0 to 3 and nothing else, so that no adapter holds another's pipes.
void keep_only(const KeeperDescriptors& descriptors) {
  std::array kept = {descriptors.input, descriptors.output, descriptors.errors,
                     descriptors.lifeline};
  for (int& descriptor : kept) descriptor = fcntl(descriptor, F_DUPFD, kLifeline + 1);
  int number = 0;
  for (const int descriptor : kept) dup2(descriptor, number++);
  fcntl(kLifeline, F_SETFD, FD_CLOEXEC);
  close_from(kLifeline + 1);
}

[[noreturn]] void become_command(char* const* words) {
  setpgid(0, 0);
  prctl(PR_SET_PDEATHSIG, SIGKILL);  // Should someone kill the keeper.
  std::signal(SIGPIPE, SIG_DFL);
  sigset_t none;
  sigemptyset(&none);
  sigprocmask(SIG_SETMASK, &none, nullptr);
  execvp(words[0], words);
  report_and_exit({.start_error = errno});
}

// Reaps orphans, but not the command: until then its id cannot name another process group.
bool has_ended(pid_t command) {
  while (true) {
    siginfo_t ended = {};
    if (waitid(P_ALL, 0, &ended, WEXITED | WNOHANG | WNOWAIT) != 0) return true;
    if (ended.si_pid == 0) return false;
    if (ended.si_pid == command) return true;
    waitpid(ended.si_pid, nullptr, 0);
  }
}

void wait_for_command_or_lifeline(pid_t command) {
  sigset_t children;
  sigemptyset(&children);
  sigaddset(&children, SIGCHLD);
  const int signals = signalfd(-1, &children, SFD_NONBLOCK);
  std::array<pollfd, 2> watched = {{{kLifeline, POLLIN, 0}, {signals, POLLIN, 0}}};
  while (watched[0].revents == 0 && !has_ended(command)) {
    poll(watched.data(), watched.size(), -1);
    signalfd_siginfo ignored;
    while (read(signals, &ignored, sizeof ignored) > 0) {
    }
  }
}

// Whether the keeper has a child of this description, living or not.
bool has_child(idtype_t type, pid_t id) {
  siginfo_t ignored = {};
  return waitid(type, id, &ignored, WEXITED | WNOHANG | WNOWAIT) == 0;
}

// Kills and reaps the keeper's children, whose own children it then adopts. Says whether there was
// one. Not every kernel lists a process's children, so this asks of each process in turn.
bool end_orphans() {
  const int processes = open("/proc", O_RDONLY | O_DIRECTORY);
  alignas(dirent64) std::array<char, 4096> entries = {};
  bool ended_one = false;
  long size = 0;
  while ((size = syscall(SYS_getdents64, processes, entries.data(), entries.size())) > 0) {
    for (long at = 0; at < size;) {
      const auto* entry = reinterpret_cast<const dirent64*>(entries.data() + at);
      at += entry->d_reclen;
      const std::string_view name = entry->d_name;
      pid_t id = 0;
      std::from_chars(name.data(), name.data() + name.size(), id);
      if (id > 0 && has_child(P_PID, id) && kill(id, SIGKILL) == 0) {
        ended_one |= waitpid(id, nullptr, 0) > 0;
      }
    }
  }
  close(processes);
  return ended_one;
}

[[noreturn]] void keep(char* const* words, const KeeperDescriptors& descriptors) {
  setsid();  // Out of reach of what is sent to gradspec's process group.
  prctl(PR_SET_NAME, "adapter-keeper");
  prctl(PR_SET_CHILD_SUBREAPER, 1);
  std::signal(SIGCHLD, SIG_DFL);
  keep_only(descriptors);

  const pid_t command = fork();
  if (command < 0) report_and_exit({.start_error = errno});
  if (command == 0) become_command(words);
  for (int stream = 0; stream < kLifeline; ++stream) close(stream);

  wait_for_command_or_lifeline(command);
  kill(command, SIGKILL);
  kill(-command, SIGKILL);
  KeeperReport report;
  waitpid(command, &report.status, 0);
  while (has_child(P_ALL, 0) && end_orphans()) {
  }
  report_and_exit(report);
}

}  // namespace

pid_t start_keeper(std::vector<std::string> words, const KeeperDescriptors& descriptors) {
  std::vector<char*> pointers;
  pointers.reserve(words.size() + 1);
  for (std::string& word : words) pointers.push_back(word.data());
  pointers.push_back(nullptr);

  // The keeper never unblocks them, so none of gradspec's handlers runs in it, and no call of its
  // own is interrupted.
  sigset_t all;
  sigset_t before;
  sigfillset(&all);
  pthread_sigmask(SIG_SETMASK, &all, &before);
  const pid_t keeper = fork();
  if (keeper == 0) keep(pointers.data(), descriptors);
  pthread_sigmask(SIG_SETMASK, &before, nullptr);
  return keeper;
}

}  // namespace gradspec
