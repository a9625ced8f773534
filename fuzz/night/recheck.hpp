// The start of a night: running what is listed or stored again, to see what is still there.
#pragma once

#include <set>

#include "fuzz/night/ledger.hpp"

namespace gradspec::fuzz {

// All that does not go into the ledger.
struct Recheck {
  std::vector<StoredFinding> fixed;
  std::vector<Finding> in_baseline;
  std::vector<std::string> unjudged;  // Open findings that could not run, with the reasons.
  std::vector<std::string> stale;
  std::vector<std::string> remarks;
  std::set<std::string> outdated;  // The ids of listed programs that no longer show their cause.
  std::vector<Form> unwitnessed;  // Of listed causes. Their short scripts can wait for the morning.
};

Recheck recheck(Tester& tester, const Deviations& list, const std::vector<StoredFinding>& stored,
                Ledger& ledger);

}  // namespace gradspec::fuzz
