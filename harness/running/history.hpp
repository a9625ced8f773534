// A failure that a clean start does not repeat: finding the earlier programs that bring it on.
#pragma once

#include <chrono>

#include "harness/running/tester.hpp"

namespace gradspec {

struct History {
  std::vector<const Trial*> earlier;
  Verdict verdict;  // Of the program, when it runs after those.
};

// Starts over, and runs a program after these. Nothing if it then does not go wrong.
std::optional<History> replay(Tester& tester, Trials earlier, const Trial& trial);

// As few of `earlier` as can be found in the time. Nothing if it does not go wrong after them all.
std::optional<History> find_history(Tester& tester, Trials earlier, const Trial& trial,
                                    std::chrono::seconds time);

// Adds the earlier programs. A script of the last one alone would show nothing, so it goes.
void add_history(Evidence& evidence, const History& history);

// Its difference, or the last words of a crash or a hang.
std::string what_went_wrong(const Verdict& verdict);

// What to say of a failure for which no history is found.
std::string unrepeated(const Verdict& verdict);

}  // namespace gradspec
