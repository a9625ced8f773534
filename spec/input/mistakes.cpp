#include "spec/input/mistakes.hpp"

#include <algorithm>
#include <tuple>

namespace gradspec {

void Mistakes::add(const InputError& error) {
  if (!keeps_all()) throw InputError(error);
  ++count_;
  if (seen_.insert(error.what()).second) errors_.push_back(error);
}

std::vector<const yaml::Node*> Mistakes::allow_keys(const yaml::Node& map,
                                                    const std::vector<std::string>& keys,
                                                    std::string_view what) {
  std::vector<const yaml::Node*> others;
  for (const yaml::Entry& entry : map.map(what)) {
    if (std::ranges::find(keys, entry.key.scalar) != keys.end()) continue;
    const yaml::Node alone{.kind = yaml::Node::Kind::Map, .entries = {{entry.key}}};
    attempt([&] { alone.allow_keys(keys, what); });
    others.push_back(&entry.value);
  }
  return others;
}

std::vector<InputError> Mistakes::in_order() const {
  std::vector<InputError> errors = errors_;
  std::ranges::stable_sort(errors, {}, [](const InputError& error) {
    const Location& place = error.location();
    return std::tie(place.file, place.position.line, place.position.column);
  });
  return errors;
}

}  // namespace gradspec
