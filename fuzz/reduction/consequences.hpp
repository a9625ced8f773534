// Evidence that a failure only follows from something that more probes have shown to go wrong
// before it.
#pragma once

#include "fuzz/reduction/lab.hpp"

namespace gradspec::fuzz {

// The error that a trace ends with, or nothing if it has no end.
std::string last_error(const Trace& trace);

// Whether it is one of the framework's errors, which a compiler may have raised while compiling.
bool is_about_tensors(const Symptom& symptom);

// Whether a trace of the failure's program with more probes is the failure's, but for those.
bool goes_as_before(const Failure& failure, Trace probed);

// Whether the engine goes wrong just as the failure does, once grad is set at each probe as the
// implementation was `seen` to have it. `probed` is the failure's program with more probes.
bool follows_from_modes(Engine& engine, const Failure& failure, const Program& probed,
                        const Trace& seen);

// The same failure, if it is still there when the tensor that `probed` finds wrong is replaced by a
// new one that is as it should be. Then it does not follow from that tensor.
std::optional<Failure> without_wrong_tensor(Lab& lab, const Failure& failure,
                                            const Failure& probed);

// Whether this other flag comes right, once grad is set as it should be where `probed` has it
// wrong.
bool follows_from_grad(Lab& lab, const Failure& probed, Field flag);

// What comes of setting grad as it should be, wherever a probe finds it wrong.
struct Mended {
  bool is_whole = false;        // All else comes right too.
  std::optional<Failure> rest;  // Or this still goes wrong.
};
Mended with_right_modes(Lab& lab, const Failure& probed);

}  // namespace gradspec::fuzz
