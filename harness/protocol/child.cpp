#include "harness/protocol/child.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <poll.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstring>
#include <system_error>
#include <utility>

#include "harness/protocol/interrupt.hpp"
#include "harness/protocol/limits.hpp"
#include "spec/input/error.hpp"

namespace gradspec {
namespace {

using std::chrono::milliseconds;

constexpr std::size_t kChunkBytes = std::size_t{64} << 10;
constexpr std::size_t kLastWordsBytes = 2000;
constexpr milliseconds kInterruptCheck{50};  // A signal wakes only one thread.
// A wait that takes far longer than was asked for shows that the machine stood still, and the child
// with it. Only this much of one counts against a time limit.
constexpr milliseconds kLongestWait{250};
constexpr milliseconds kTimeToLeave{250};
constexpr milliseconds kTimeToEndAfterClosing{1000};

void require_started(bool succeeded) {
  if (succeeded) return;
  throw RunError("cannot start a process: " + std::generic_category().message(errno));
}

void open_pipe(Descriptor& reader, Descriptor& writer) {
  std::array<int, 2> ends = {};
  require_started(pipe2(ends.data(), O_CLOEXEC) == 0);
  reader.reset(ends[0]);
  writer.reset(ends[1]);
}

// Appends what can be read now, and gives its size. At the end of the stream it closes `from`.
std::size_t read_some(Descriptor& from, std::string& into) {
  std::array<char, kChunkBytes> chunk;  // NOLINT(*-member-init): read() fills what is used.
  const ssize_t size = TEMP_FAILURE_RETRY(read(from.get(), chunk.data(), chunk.size()));
  if (size > 0) {
    into.append(chunk.data(), static_cast<std::size_t>(size));
    return static_cast<std::size_t>(size);
  }
  if (size == 0 || errno != EAGAIN) from.reset();
  return 0;
}

}  // namespace

void Descriptor::reset(int number) {
  if (is_open()) close(number_);
  number_ = number;
}

Child::Child(const std::vector<std::string>& words) {
  Descriptor output_writer;
  Descriptor errors_writer;
  Descriptor keepers_end;
  open_pipe(input_reader_, input_);
  open_pipe(output_, output_writer);
  open_pipe(errors_, errors_writer);
  std::array<int, 2> ends = {};
  require_started(socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) == 0);
  lifeline_.reset(ends[0]);
  keepers_end.reset(ends[1]);
  for (const Descriptor* ours : {&input_, &output_, &errors_}) {
    fcntl(ours->get(), F_SETFL, O_NONBLOCK);
  }
  keeper_ = start_keeper(
      words, {input_reader_.get(), output_writer.get(), errors_writer.get(), keepers_end.get()});
  require_started(keeper_ > 0);
}

void Child::send(std::string_view text) {
  to_send_.erase(0, std::exchange(sent_, 0));
  to_send_ += text;
}

Heard Child::listen(Clock::duration limit) {
  using Kind = Heard::Kind;
  Clock::duration left = limit;
  Clock::time_point last_look = Clock::now();
  noise_bytes_ = 0;
  for (bool late = false;;) {
    if (const auto line = take_line()) {
      return {line->size() > kMaxLineBytes ? Kind::LongLine : Kind::Line, *line};
    }
    if (unread().size() > kMaxLineBytes) return {Kind::LongLine, unread()};
    if (noise_bytes_ > kMaxNoiseBytes) return {Kind::Noise, unread()};
    if (interrupted()) return {Kind::Interrupt, {}};
    if (!lifeline_.is_open()) {
      if (exchange(milliseconds(0))) continue;  // What it wrote before it ended.
      return {Kind::Ended, unread()};
    }
    if (late) return {output_.is_open() ? Kind::Silence : Kind::ClosedOutput, unread()};

    // One more look follows the deadline, for it may be gradspec that was held up.
    const Clock::time_point now = Clock::now();
    left -= std::min<Clock::duration>(now - std::exchange(last_look, now), kLongestWait);
    if (!output_.is_open()) left = std::min<Clock::duration>(left, kTimeToEndAfterClosing);
    late = left <= Clock::duration::zero();
    exchange(std::clamp(std::chrono::ceil<milliseconds>(left), {}, kInterruptCheck));
  }
}

std::optional<std::string_view> Child::take_line() {
  const std::size_t end = received_.find('\n', searched_);
  if (end == std::string::npos) {
    searched_ = received_.size();
    return std::nullopt;
  }
  const std::string_view line = unread().substr(0, end - line_start_);
  line_start_ = searched_ = end + 1;
  return line;
}

// Serves every stream that is ready, and says whether one was.
bool Child::exchange(milliseconds wait) {
  std::array<pollfd, 4> watched = {{{sent_ < to_send_.size() ? input_.get() : -1, POLLOUT, 0},
                                    {output_.get(), POLLIN, 0},
                                    {errors_.get(), POLLIN, 0},
                                    {lifeline_.get(), POLLIN, 0}}};
  int ready = poll(watched.data(), watched.size(), static_cast<int>(wait.count()));
  // After a signal the caller looks at its clock and the interrupt flag, so do not wait again.
  while (ready < 0 && errno == EINTR) ready = poll(watched.data(), watched.size(), 0);
  if (watched[0].revents != 0) write_input();
  if (watched[1].revents != 0) read_output();
  if (watched[2].revents != 0) read_errors();
  if (watched[3].revents != 0) read_report();
  return ready > 0;
}

void Child::write_input() {
  const ssize_t size = write(input_.get(), to_send_.data() + sent_, to_send_.size() - sent_);
  if (size > 0) sent_ += static_cast<std::size_t>(size);
}

void Child::read_output() {
  received_.erase(0, line_start_);
  searched_ -= std::exchange(line_start_, 0);
  read_some(output_, received_);
}

bool Child::read_errors() {
  const std::size_t size = read_some(errors_, last_words_);
  noise_bytes_ += size;
  if (last_words_.size() > kLastWordsBytes) {
    last_words_.replace(0, last_words_.size() - kLastWordsBytes + 3, "...");
  }
  return size > 0;
}

void Child::read_report() {
  KeeperReport report;
  const ssize_t size = TEMP_FAILURE_RETRY(read(lifeline_.get(), &report, sizeof report));
  if (size == sizeof report) report_ = report;
  TEMP_FAILURE_RETRY(waitpid(keeper_, nullptr, 0));
  lifeline_.reset();
}

bool Child::has_ended() {
  exchange(milliseconds(0));
  return !lifeline_.is_open();
}

void Child::dismiss() {
  input_.reset();
  const Clock::time_point deadline = Clock::now() + kTimeToLeave;
  while (lifeline_.is_open() && Clock::now() < deadline && unread().size() <= kMaxLineBytes) {
    exchange(kInterruptCheck);
  }
  stop();
}

void Child::stop() {
  if (!lifeline_.is_open()) return;
  shutdown(lifeline_.get(), SHUT_WR);  // Unlike close, it works though a fork holds a copy.
  read_report();
}

std::string Child::ending() const {
  if (!report_) return "was killed";
  if (report_->start_error != 0) {
    return "could not be started: " + std::generic_category().message(report_->start_error);
  }
  const int status = report_->status;
  if (WIFEXITED(status)) return fmt::format("exited with status {}", WEXITSTATUS(status));
  return fmt::format("was killed by signal {} ({})", WTERMSIG(status), strsignal(WTERMSIG(status)));
}

std::string Child::take_last_words() {
  while (noise_bytes_ <= kMaxNoiseBytes && read_errors()) {
  }
  return std::exchange(last_words_, {});
}

}  // namespace gradspec
