// How to start worker.py for a profile.
#pragma once

#include "harness/protocol/adapter.hpp"
#include "harness/python/runtime.hpp"

namespace gradspec::python {

// `wanted` are the features that the coming programs use, so that nothing else is preloaded.
AdapterCommand worker_command(const Runtime& runtime, const std::string& interpreter,
                              const FeatureSet& wanted);

}  // namespace gradspec::python
