// The language grows by editions. A stored list says nothing of features from a later one.
#pragma once

#include <algorithm>

#include "spec/language/feature.hpp"

namespace gradspec {

inline constexpr int kEdition = 4;

constexpr int edition_of(Feature feature) {
  switch (whole_of(feature)) {
    case Feature::DirtyViews:
    case Feature::SaveForForward:
    case Feature::CheckpointUnder:
    case Feature::Pullback:
    case Feature::MatrixOps:
    case Feature::ForwardAlwaysHook:
    case Feature::GlobalHooks: return 2;
    case Feature::CheckpointKeywords:
    case Feature::Checkpointed:
    case Feature::RetainGrad:
    case Feature::Parts:
    case Feature::GenerateVmapRule:
    case Feature::AutocastFloat32: return 3;
    case Feature::GradientChecks:
    case Feature::VjpMethod:
    case Feature::ClearSavedTensors:
    case Feature::NoEarlyStop:
    case Feature::CheckpointReads:
    case Feature::Numpy:
    case Feature::MulInto:
    case Feature::KeepVersion:
    case Feature::VmapChecks:
    case Feature::Strict:
    case Feature::Vectorize:
    case Feature::FunctionalChecks:
    case Feature::Prepend: return 4;
    default: return 1;
  }
}

static_assert(std::ranges::count(kWholes, 1, edition_of) == 96,
              "a new feature needs a new edition");

}  // namespace gradspec
