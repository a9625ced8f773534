#include "reports/caveats.hpp"

#include <fmt/format.h>

#include "reports/wording.hpp"

namespace gradspec {
namespace {

template <typename AnyResults>
void add_loud_caveats(std::vector<Caveat>& caveats, const AnyResults& results) {
  for (const Reach& reach : results.rules) {
    if (!reach.too_wide) continue;
    caveats.push_back({"warning",
                       fmt::format("the listed cause {} is too wide, and may hide another bug: {}",
                                   reach.cause, to_string(reach)),
                       true});
  }
  for (const std::string& line : results.unresolved) caveats.push_back({"unresolved", line, true});
}

std::string describe(const Unrepeatable& failure) {
  std::string text = fmt::format("a {} that did not happen again",
                                 failure.outcome == Outcome::Fail ? std::string_view("wrong trace")
                                                                  : to_string(failure.outcome));
  if (!failure.case_file.empty()) text += ", kept in the state folder as " + failure.case_file;
  return failure.reason.empty() ? text : text + ": " + first_line(failure.reason);
}

}  // namespace

std::vector<Caveat> caveats_of(const RunResults& results) {
  std::vector<Caveat> caveats;
  if (results.baseline) caveats.push_back({"baseline", to_string(*results.baseline)});
  if (results.filtered) {
    caveats.push_back({"filtered", fmt::format("only {} ran, and the others were left out",
                                               counted(results.cases.size(), "case"))});
  }
  for (const std::string& line : results.notices) caveats.push_back({"notice", line});
  add_loud_caveats(caveats, results);
  return caveats;
}

std::vector<Caveat> caveats_of(const FuzzResults& results) {
  std::vector<Caveat> caveats;
  if (results.baseline) {
    caveats.push_back({"baseline", fmt::format("{}, which gets {} wrong in the same way",
                                               to_string(*results.baseline),
                                               counted(results.in_baseline, "program"))});
  }
  for (const Unrepeatable& failure : results.unrepeatable) {
    caveats.push_back({"unrepeatable", describe(failure), true});
  }
  add_loud_caveats(caveats, results);
  return caveats;
}

}  // namespace gradspec
