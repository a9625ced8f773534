#include "harness/profile/start_mode.hpp"

#include <algorithm>

#include "spec/language/needs.hpp"
#include "spec/language/statements.hpp"
#include "spec/language/walk.hpp"
#include "spec/language/wrappers.hpp"

namespace gradspec {
namespace {

// It leaves no guard open. Entering one for good inside another would imitate `set_mode`.
bool only_prepares(const Statement& statement) {
  const Feature feature = whole_of(row_of(statement.op).feature);
  return statement.op != Op::SetGradEnabled && statement.op != Op::Guard &&
         feature != Feature::GuardObjects && feature != Feature::Generators &&
         feature != Feature::Async && feature != Feature::HandOff &&
         (opens_scope(statement) || statement.body.empty());
}

bool needs_set_mode(const Program& program) {
  return features_of(program)[index_of(Feature::SetMode)];
}

Block entering_for_good(bool enabled, Position position) {
  const std::string name(kStartGuard);
  const Wrapper guard = plainest(enabled ? Wrapper::Kind::EnableGrad : Wrapper::Kind::NoGrad);
  return {{.op = Op::Make, .position = position, .target = name, .guard = guard},
          {.op = Op::Enter, .position = position, .name = name}};
}

}  // namespace

Case with_start_by_guard(Case subject, const Profile& profile) {
  if (profile.kind != Profile::Kind::Python || profile.is_compiler() ||
      why_never(profile, Feature::SetMode).empty() ||
      std::ranges::count(subject.clauses, Clause::ModeSet) > 0)
    return subject;
  const Block& written = subject.program.body;
  const auto start = std::ranges::find_if_not(written, only_prepares);
  if (start == written.end() || start->op != Op::SetGradEnabled) return subject;

  Program program{.body = {written.begin(), start}, .end_reads = subject.program.end_reads};
  const bool is_already_so = start->enabled && start == written.begin();
  if (!is_already_so) {
    std::ranges::move(entering_for_good(start->enabled, start->position),
                      std::back_inserter(program.body));
  }
  program.body.insert(program.body.end(), start + 1, written.end());
  if (!needs_set_mode(program)) subject.program = std::move(program);
  return subject;
}

}  // namespace gradspec
