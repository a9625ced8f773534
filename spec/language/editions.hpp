// The language grows by editions. A stored list says nothing of features from a later one.
#pragma once

#include <algorithm>

#include "spec/language/feature.hpp"

namespace gradspec {

inline constexpr int kEdition = 3;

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
    default: return 1;
  }
}

static_assert(std::ranges::count(kWholes, 1, edition_of) == 96,
              "a new feature needs a new edition");

}  // namespace gradspec
