#include "harness/protocol/adapter.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "harness/protocol/answers.hpp"
#include "harness/protocol/child.hpp"
#include "harness/protocol/interrupt.hpp"
#include "harness/protocol/limits.hpp"
#include "harness/protocol/requests.hpp"
#include "spec/input/words.hpp"

namespace gradspec {
namespace {

using Clock = Child::Clock;

// What the child did in place of sending a line, in words that follow "the adapter".
std::string describe(const Heard& heard, const Child& child, Clock::duration limit) {
  const std::string half_line =
      heard.text.empty() ? "" : ", after half a line: " + quoted_line(heard.text);
  switch (heard.kind) {
    case Heard::Kind::Ended: return child.ending() + half_line;
    case Heard::Kind::ClosedOutput: return "closed its standard output" + half_line;
    case Heard::Kind::Silence:
      return fmt::format("gave no answer in {:.4g} s{}",
                         std::chrono::duration<double>(limit).count(), half_line);
    case Heard::Kind::LongLine:
      return fmt::format("sent a line of over {} MiB: {}", kMaxLineBytes >> 20,
                         quoted_line(heard.text));
    case Heard::Kind::Noise:
      return fmt::format("wrote over {} MiB to standard error with no answer",
                         kMaxNoiseBytes >> 20);
    default: return "was interrupted";
  }
}

Outcome outcome_of(Heard::Kind kind) {
  if (kind == Heard::Kind::Ended) return Outcome::Crash;
  return kind == Heard::Kind::Silence ? Outcome::Timeout : Outcome::Error;
}

}  // namespace

struct Adapter::State {
  AdapterCommand command;
  double patience = 1;
  bool stops_at_hang = false;
  bool must_start_over = false;
  Handshake handshake;
  Clock::duration restart_limit{};
  std::optional<Child> child;
  bool child_is_used = false;
  std::uint64_t next_id = 1;  // Never reused, so that a late reply cannot pass for a new one.
  std::string cannot_restart;

  // Throws RunError.
  Handshake start(Clock::duration limit) {
    child.emplace(command.words);
    child_is_used = false;
    child->send(greeting_line(command.setup_json));
    const Heard heard = child->listen(limit);
    try {
      if (heard.kind != Heard::Kind::Line) throw ProtocolError(describe(heard, *child, limit));
      return parse_handshake(heard.text);
    } catch (const ProtocolError& error) {
      throw RunError(abandon(fmt::format("({}) {}", printable(command.words[0]), error.what())));
    }
  }

  void restart() {
    dismiss();
    try {
      const Handshake again = start(restart_limit);
      if (again.identity.name != handshake.identity.name ||
          again.identity.version != handshake.identity.version ||
          again.takes_source != handshake.takes_source || again.features != handshake.features ||
          again.supervises != handshake.supervises) {
        throw RunError(abandon("sent a handshake that differs from its first"));
      }
    } catch (const RunError& error) {
      cannot_restart = fmt::format("on a restart, {}", error.what());
    }
  }

  void dismiss() {
    if (child) child->dismiss();
    child.reset();
  }

  std::string with_last_words(const std::string& reason) {
    const std::string words = passage(child->take_last_words());
    return words.empty() ? reason : reason + "\nIts last words:\n" + words;
  }

  // Ends a child that has misbehaved, and gives the whole story.
  std::string abandon(const std::string& what_it_did) {
    child->stop();
    std::string reason = with_last_words("the adapter " + what_it_did);
    child.reset();
    return reason;
  }

  std::chrono::milliseconds case_limit() const {
    return std::chrono::ceil<std::chrono::milliseconds>(patience * command.case_limit);
  }

  // One that supervises may need the time limit for the last program's clean-up and again for this
  // program, and then must have time to say so.
  Clock::duration reply_limit() const {
    return handshake.supervises ? 3 * command.case_limit + std::chrono::seconds(2) : case_limit();
  }

  // None after an interrupt. The child is gone afterwards if it cannot be trusted with more.
  std::optional<Reply> receive(const Request& request, std::uint64_t id, bool is_last) {
    const Heard heard = child->listen(reply_limit());
    if (heard.kind == Heard::Kind::Interrupt) {
      child.reset();
      return std::nullopt;
    }
    if (heard.kind != Heard::Kind::Line) {
      return Reply{outcome_of(heard.kind), {}, abandon(describe(heard, *child, reply_limit()))};
    }
    try {
      Reply reply = parse_reply(heard.text, id);
      if (!reply.outcome) validate_trace(reply.trace, *request.program);
      if (is_last && !child->unread().empty()) {
        throw ProtocolError("sent more than it was asked for: " + quoted_line(child->unread()));
      }
      if (reply.outcome && reply.outcome != Outcome::Unsupported) {
        reply.reason = with_last_words(reply.reason);
        if (!handshake.supervises && reply.outcome != Outcome::Error) child.reset();
      }
      return reply;
    } catch (const ProtocolError& error) {
      return Reply{Outcome::Error, {}, abandon(error.what())};
    }
  }

  bool ends_at_hang(const std::vector<Reply>& replies) const {
    return stops_at_hang && !replies.empty() && replies.back().outcome == Outcome::Timeout;
  }

  // Adds replies until the batch is done or the child is lost.
  void run_batch(std::span<const Request> requests, Start start, std::vector<Reply>& replies) {
    std::uint64_t id = std::exchange(next_id, next_id + requests.size());
    child->send(batch_line({requests, id, handshake.takes_source, start, case_limit(),
                            std::exchange(must_start_over, false)}));
    child_is_used = true;
    for (const Request& request : requests) {
      std::optional<Reply> reply = receive(request, id++, &request == &requests.back());
      if (reply) replies.push_back(std::move(*reply));
      // One that supervises would go on with the rest.
      if (ends_at_hang(replies) && &request != &requests.back()) child.reset();
      if (!child) return;
    }
  }
};

Adapter::Adapter(AdapterCommand command) : state_(std::make_unique<State>()) {
  if (command.words.empty()) throw RunError("the adapter's command is empty");
  state_->command = std::move(command);
  const Clock::duration start_limit = state_->command.start_limit;
  const Clock::time_point began = Clock::now();
  state_->handshake = state_->start(start_limit);
  // A first start may have to build something. A later one that takes far longer has hung.
  state_->restart_limit =
      std::min(start_limit, 10 * (Clock::now() - began) + std::chrono::seconds(30));
}

Adapter::~Adapter() { state_->dismiss(); }

const Handshake& Adapter::handshake() const { return state_->handshake; }

std::string Adapter::finish() {
  std::optional<Child>& child = state_->child;
  if (!child) return "";
  child->dismiss();
  if (!child->unread().empty())
    return state_->abandon("sent more than it was asked for: " + quoted_line(child->unread()));
  child.reset();
  return "";
}

void Adapter::set_patience(double share) { state_->patience = share; }

void Adapter::set_stop_at_hang(bool stops) { state_->stops_at_hang = stops; }

void Adapter::start_over() {
  if (state_->command.can_start_over) {
    state_->must_start_over = true;
  } else if (state_->child_is_used) {
    state_->dismiss();
  }
}

std::vector<Reply> Adapter::run(std::span<const Request> requests, Start start) {
  State& state = *state_;
  const bool one_per_process = start == Start::Fresh && !state.handshake.supervises;
  std::vector<Reply> replies;
  replies.reserve(requests.size());
  while (replies.size() < requests.size() && !interrupted() && !state.ends_at_hang(replies)) {
    if (!state.cannot_restart.empty()) {
      replies.push_back({Outcome::Error, {}, state.cannot_restart});
    } else if (!state.child ||
               (state.child_is_used && (one_per_process || state.child->has_ended()))) {
      state.restart();
    } else {
      const std::span<const Request> rest = requests.subspan(replies.size());
      state.run_batch(one_per_process ? rest.first(1) : rest, start, replies);
    }
  }
  return replies;
}

}  // namespace gradspec
