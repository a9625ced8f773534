// What to change when a step fails. A profile's author wrote YAML, and never hears of the protocol.
#pragma once

#include <string>

#include "harness/judging/judge.hpp"
#include "harness/running/implementation.hpp"

namespace gradspec {

class Advice {
 public:
  Advice(const Profile& profile, const Target& target) : profile_(profile), target_(target) {}

  bool is_for_profile() const { return profile_.kind == Profile::Kind::Python; }

  std::string on_start() const;
  std::string on_one_program(const Verdict& verdict) const;
  // A case of a feature crashed, hung or could not be judged.
  std::string on_broken_case(const Case& subject) const;
  // None of a feature's simple cases passed.
  std::string on_failed_feature(Feature feature, const Case& subject, const Verdict& verdict) const;
  // Whether such a failure more likely shows how the framework differs than a wrong profile.
  bool blames_framework(Feature feature, const Verdict& verdict) const;

 private:
  std::string show(const Case& subject) const;

  const Profile& profile_;
  const Target& target_;
};

}  // namespace gradspec
