// A child process that is spoken to in lines. Nothing it does can block or outlive its owner.
#pragma once

#include <sys/types.h>

#include <chrono>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "harness/protocol/keeper.hpp"

namespace gradspec {

class Descriptor {
 public:
  Descriptor() = default;
  Descriptor(const Descriptor&) = delete;
  Descriptor& operator=(const Descriptor&) = delete;
  ~Descriptor() { reset(); }

  int get() const { return number_; }
  bool is_open() const { return number_ >= 0; }
  void reset(int number = -1);

 private:
  int number_ = -1;
};

struct Heard {
  enum class Kind : std::uint8_t {
    Line,
    Ended,
    ClosedOutput,  // And it goes on running.
    Silence,
    LongLine,
    Noise,  // Too much on standard error.
    Interrupt,
  };

  Kind kind;
  std::string_view text;  // The line, or what there is of one. Valid until the next call.
};

class Child {
 public:
  using Clock = std::chrono::steady_clock;

  // Throws RunError if the system has no process or pipe to spare.
  explicit Child(const std::vector<std::string>& words);
  ~Child() { stop(); }
  Child(const Child&) = delete;
  Child& operator=(const Child&) = delete;

  // Only queues the text: listen() writes it as the child reads.
  void send(std::string_view text);
  Heard listen(Clock::duration limit);

  // Output that listen() has received and not yet given.
  std::string_view unread() const { return std::string_view(received_).substr(line_start_); }
  bool has_ended();

  // Closes its input, and gives it a moment to leave by itself.
  void dismiss();
  // Kills it, and all that it started.
  void stop();

  // After it has ended: "exited with status 3".
  std::string ending() const;
  // The tail of its standard error since this was last asked.
  std::string take_last_words();

 private:
  std::optional<std::string_view> take_line();
  bool exchange(std::chrono::milliseconds wait);
  void write_input();
  void read_output();
  bool read_errors();
  void read_report();

  pid_t keeper_ = -1;
  Descriptor input_;
  Descriptor input_reader_;  // Held open, so that writing never raises SIGPIPE.
  Descriptor output_;
  Descriptor errors_;
  Descriptor lifeline_;  // Open until it has ended.
  std::optional<KeeperReport> report_;

  std::string to_send_;
  std::size_t sent_ = 0;
  std::string received_;
  std::size_t line_start_ = 0;
  std::size_t searched_ = 0;  // There is no line end from line_start_ to here.
  std::string last_words_;
  std::size_t noise_bytes_ = 0;
};

}  // namespace gradspec
