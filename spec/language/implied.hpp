// What a feature's name stands for in a profile, a handshake or a list of deviations.
#pragma once

#include "spec/language/feature.hpp"

namespace gradspec {

// The feature whose name covers this one too, or else itself. Released adapters declare only
// wholes, so what is new must never become a part of a released feature.
constexpr Feature implied_by(Feature feature) {
  return feature == Feature::BareInferenceMode ? Feature::BareDecorators : whole_of(feature);
}

}  // namespace gradspec
