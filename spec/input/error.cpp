#include "spec/input/error.hpp"

#include "spec/input/words.hpp"

namespace gradspec {
namespace {

std::string located(const Location& location, const std::string& message) {
  const std::string place = to_string(location);
  return place.empty() ? message : place + ": " + message;
}

}  // namespace

std::string to_string(const Location& location) {
  std::string text = printable(location.file);
  for (const int number : {location.position.line, location.position.column}) {
    if (number == 0) break;
    if (!text.empty()) text += ':';
    text += std::to_string(number);
  }
  return text;
}

InputError::InputError(const std::string& message) : InputError(Location{}, message) {}

InputError::InputError(const Location& location, const std::string& message)
    : std::runtime_error(located(location, message)), location_(location), message_(message) {}

}  // namespace gradspec
