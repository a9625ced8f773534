// Runs stand-alone scripts with an implementation's interpreter, and none of the worker's helpers.
#pragma once

#include <memory>
#include <string>

#include "harness/python/short_script.hpp"

namespace gradspec {

class Child;

struct ScriptResult {
  int status = -1;  // -1 if it was killed, ran out of time, or could not be started.
  bool has_symptom = false;
};

class ScriptRunner {
 public:
  // Starts nothing before the first script.
  ScriptRunner(const Profile& profile, std::string interpreter);
  ~ScriptRunner();
  ScriptRunner(const ScriptRunner&) = delete;
  ScriptRunner& operator=(const ScriptRunner&) = delete;

  ScriptResult run(const python::ShortScript& script);

 private:
  std::string interpreter_;
  std::string imports_;
  double seconds_;
  std::unique_ptr<Child> child_;
};

}  // namespace gradspec
