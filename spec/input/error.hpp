// The two ways in which a command can fail before it has a verdict.
#pragma once

#include <stdexcept>
#include <string>

namespace gradspec {

// Counts from 1. Zero means that the place is not known.
struct Position {
  int line = 0;
  int column = 0;
};

struct Location {
  std::string file;
  Position position;
};

// "file:line:column", without the parts that are not known.
std::string to_string(const Location& location);

// The user's input is wrong: exit 2. what() is "file:line:column: message".
class InputError : public std::runtime_error {
 public:
  explicit InputError(const std::string& message);
  InputError(const Location& location, const std::string& message);

  const Location& location() const { return location_; }
  const std::string& message() const { return message_; }

 private:
  Location location_;
  std::string message_;
};

// The input is fine, but the run cannot be made (no interpreter, a full disk): exit 3.
class RunError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

}  // namespace gradspec
