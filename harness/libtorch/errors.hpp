// What is thrown while a program runs, besides libtorch's own c10::Error.
#pragma once

#include <exception>
#include <optional>
#include <stdexcept>
#include <string>

namespace adapter {

// A program's `raise`. what() is the error's kind.
struct Raised : std::runtime_error {
  using std::runtime_error::runtime_error;
};

// The program needs what C++ lacks. No handler of the program sees it. what() is the reason.
struct Unsupported : std::runtime_error {
  using std::runtime_error::runtime_error;
};

// The kind that a trace gives this error, or none if it is not one that a program can catch.
std::optional<std::string> kind_of(const std::exception_ptr& error);

bool catches(const std::string& handler, const std::string& kind);

}  // namespace adapter
