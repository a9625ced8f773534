// The helpers that a program needs around it: those of runtime.py, and those made from a profile.
#pragma once

#include <string>
#include <vector>

#include "harness/profile/profile.hpp"
#include "harness/python/definitions.hpp"
#include "harness/python/text.hpp"

namespace gradspec::python {

// The profile's expression for a graph.
std::string traced(const Profile& profile, std::string_view function, std::string_view inputs);

class Runtime {
 public:
  explicit Runtime(Profile profile);

  const Profile& profile() const { return profile_; }

  // Names that a program's own must not hide.
  const Words& taken() const { return taken_; }
  // The same with more such names, and with the helpers of some more source.
  Runtime extended(std::string_view names, std::string_view source = "") const;
  // The names of the helpers and the profile's imports that some source uses directly.
  std::vector<std::string> used_by(std::string_view source) const;

  std::string everything() const;
  // Only what some source needs, directly or not: first the imports, then the rest.
  std::pair<std::string, std::string> needed_by(std::string_view source) const;

 private:
  void add_pieces(std::string_view source);

  Profile profile_;
  std::vector<Definition> pieces_;
  Words imported_;
  Words taken_;
};

}  // namespace gradspec::python
