// The language grows by editions. A stored list says nothing of features from a later one.
#pragma once

#include "spec/language/feature.hpp"

namespace gradspec {

inline constexpr int kEdition = 2;

constexpr int edition_of(Feature feature) {
  switch (whole_of(feature)) {
    case Feature::DirtyViews:
    case Feature::SaveForForward:
    case Feature::CheckpointUnder:
    case Feature::Pullback:
    case Feature::MatrixOps:
    case Feature::ForwardAlwaysHook:
    case Feature::GlobalHooks: return 2;
    default: return 1;
  }
}

}  // namespace gradspec
