// An implementation's process, and the JSON lines that go to it and come back. docs/protocol.md
// describes them.
#pragma once

#include <chrono>
#include <map>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "harness/results/reply.hpp"
#include "spec/language/program.hpp"

namespace gradspec {

inline constexpr int kProtocolVersion = 1;

// gradspec speaks first: {"protocol": 1, "setup": {…}}.
struct AdapterCommand {
  std::vector<std::string> words;  // The first is looked up in PATH. The environment is inherited.
  std::string setup_json = "{}";   // An object for this adapter alone.
  std::chrono::milliseconds start_limit = std::chrono::minutes(5);
  std::chrono::milliseconds case_limit = std::chrono::seconds(10);
  bool can_start_over = false;  // It knows the batch's key "start_over", and needs no restart.
};

// {"protocol": 1, "name": …, "version": …, "takes": "programs" or "source", "features": […]}, and
// optionally "lacks", "supervises" and "unresolved". An adapter that cannot start says {"protocol":
// 1, "error": …}.
struct Handshake {
  Identity identity;
  bool takes_source = false;
  FeatureSet features;
  std::map<std::string, std::string> lacks;  // Why a feature is missing, by its name.
  // It honours "fresh", and answers "crash" and "timeout" for its own children within the
  // request's "seconds". Any other adapter is restarted for each of these.
  bool supervises = false;
  std::vector<std::string> unresolved;  // A sentence for each spelling that names nothing.
};

// One line holds a batch: {"run": [{"id": 7, "program": […], "end": […]} or {"id": 7, "source":
// …}], "fresh": false, "seconds": 10}.
struct Request {
  const Program* program = nullptr;  // Always given, to check that a reply has what it reads.
  std::string source;                // For an adapter that takes source.
};

class Adapter {
 public:
  // Starts the process and shakes hands. Throws RunError with its last words.
  explicit Adapter(AdapterCommand command);
  ~Adapter();  // Leaves no process behind, nor any that the adapter started.
  Adapter(const Adapter&) = delete;
  Adapter& operator=(const Adapter&) = delete;

  const Handshake& handshake() const;

  // A reply for each request, whatever the process does: a crash, a hang or nonsense costs one
  // request, and the process is restarted for the rest. After an interrupt there may be fewer,
  // and so after a hang if that is asked for.
  // An Adapter may be used from any thread, by one at a time.
  std::vector<Reply> run(std::span<const Request> requests, Start start);

  // Ends the process. Gives what it did wrong after its last reply, or nothing.
  std::string finish();

  // From now on a program gets this share of the command's time limit.
  void set_patience(double share);

  // From now on run() returns at the first time-out, which is then its last reply.
  void set_stop_at_hang(bool stops);

  // The next warm requests share a state that no earlier request has touched.
  void start_over();

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace gradspec
