// What a night makes of a list of known deviations.
#pragma once

#include <set>

#include "fuzz/grouping/catalogue.hpp"

namespace gradspec::fuzz {

// The list that excuses exactly the catalogue's causes. `outdated` are the ids of programs that no
// longer show their cause. What `earlier` says of cases and of other versions stays.
Deviations update_deviations(Deviations earlier, const Catalogue& catalogue,
                             const std::set<std::string>& outdated, const Handshake& handshake);

// A finding for each feature that is missing, though the list does not allow that.
std::vector<Finding> lost_features(const Deviations& list, const Handshake& handshake);

}  // namespace gradspec::fuzz
