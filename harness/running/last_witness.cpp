#include "harness/running/last_witness.hpp"

#include <fmt/format.h>

#include "harness/protocol/interrupt.hpp"
#include "harness/python/short_script.hpp"

namespace gradspec {
namespace {

bool shows_the_failure(Implementation& implementation, const python::ShortScript& script) {
  const ScriptResult result = implementation.run_script(script);
  if (result.status != 1 || !result.has_symptom) return false;
  // The eager run comes first in the same process, and must not be what makes the other fail.
  return script.uncompiled.empty() ||
         implementation.run_script({.text = script.uncompiled, .verdict = script.verdict}).status ==
             0;
}

// After the lines that name the interpreter and the encoding.
std::string with_remark(std::string script) {
  const std::size_t third_line = script.find('\n', script.find('\n') + 1) + 1;
  return script.insert(third_line, fmt::format("# {}\n", kOnlyLongForm));
}

}  // namespace

Reproducer shorten_reproducer(Implementation& implementation, const Trial& trial, Outcome outcome,
                              Evidence& evidence) {
  const python::Runtime* runtime = implementation.runtime();
  if (runtime == nullptr || !Verdict{outcome}.deviates()) return Reproducer::None;
  for (const python::ShortScript& script :
       python::short_scripts(*runtime, trial.program(), outcome, evidence)) {
    if (shows_the_failure(implementation, script)) {
      evidence.reproducer = script.text;
      return Reproducer::Short;
    }
    if (interrupted()) return Reproducer::None;
  }
  evidence.reproducer = with_remark(implementation.reproducer(trial.program(), evidence));
  return Reproducer::Long;
}

}  // namespace gradspec
