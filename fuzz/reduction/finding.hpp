// From a failure to a finding that is ready to file.
#pragma once

#include "fuzz/reduction/lab.hpp"

namespace gradspec::fuzz {

// With plain names and labels, which do not depend on how the fuzzer came by the program.
Program tidied(Program program);

// The same on every night and every machine: "guard.restore-1f0c2a9b".
std::string id_of(const Failure& failure);

// A case that expects the engine's trace, and cites the clause that the failure is blamed on.
Case case_of(const Failure& failure, std::string id);

// A finding for a case that goes wrong, as yet without its cause, files and times.
Finding finding_of(const Implementation& implementation, const Case& subject,
                   const Verdict& verdict);

// Gives it the shortest reproducer that is seen to fail, and says so if that is the long one.
void add_witness(Finding& finding, Implementation& implementation, const Case& subject);

}  // namespace gradspec::fuzz
