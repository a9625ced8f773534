// A small process between gradspec and an adapter, which outlives both just long enough to end all
// that the adapter started.
//
// Boost.Process can end a process group, but only while gradspec lives, and not a process that has
// left the group. PR_SET_PDEATHSIG reaches one child, and fires when the spawning thread ends. The
// keeper instead watches a socket, which closes however gradspec ends, and adopts every orphan.
#pragma once

#include <sys/types.h>

#include <string>
#include <vector>

namespace gradspec {

// The adapter's ends of its standard streams, and the keeper's end of the socket.
struct KeeperDescriptors {
  int input;
  int output;
  int errors;
  int lifeline;
};

// The first thing sent on the lifeline says how the command ended.
struct KeeperReport {
  int start_error = 0;  // An errno, if it never ran.
  int status = 0;       // As from waitpid.
};

// Runs the command until it ends or the lifeline's other end is shut. Gives the keeper's process
// id, or -1 with errno set.
pid_t start_keeper(std::vector<std::string> words, const KeeperDescriptors& descriptors);

}  // namespace gradspec
