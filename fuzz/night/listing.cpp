#include "fuzz/night/listing.hpp"

#include <algorithm>

#include "harness/causes/versions.hpp"
#include "harness/results/build_info.hpp"

namespace gradspec::fuzz {
namespace {

// A trigger that only the outdated programs met would hide their coming back.
void drop_outdated(ListedCause& cause, const std::set<std::string>& outdated) {
  std::vector<Facts> gone;
  std::vector<Facts> kept;
  std::erase_if(cause.programs, [&](const ListedProgram& each) {
    const bool is_gone = outdated.contains(each.subject.id);
    const Program& program = each.subject.program;
    (is_gone ? gone : kept).push_back(facts_of(program, Engine().run(program)));
    return is_gone;
  });
  if (gone.empty()) return;
  std::erase_if(cause.when, [&](const Trigger& trigger) {
    const auto holds = [&](const Facts& facts) { return trigger.holds_for(facts); };
    return kept.empty() || (std::ranges::any_of(gone, holds) && std::ranges::none_of(kept, holds));
  });
}

bool has_program(const ListedCause& cause, const std::string& id) {
  return std::ranges::any_of(cause.programs,
                             [&](const ListedProgram& each) { return each.subject.id == id; });
}

}  // namespace

Deviations update_deviations(Deviations earlier, const Catalogue& catalogue,
                             const std::set<std::string>& outdated, const Handshake& handshake) {
  const auto holds = [&](const ListedCause& cause) {
    return in_range(handshake.identity.version, cause.versions);
  };
  for (ListedCause& cause : earlier.causes) {
    if (holds(cause)) drop_outdated(cause, outdated);
  }
  std::erase_if(earlier.causes, [](const ListedCause& cause) {
    return cause.when.empty() && cause.cases.empty() && cause.programs.empty();
  });

  for (Entry entry : catalogue.entries()) {
    // The file that is written need not be the list that was read.
    const auto twin = std::ranges::find_if(earlier.causes, [&](const ListedCause& cause) {
      return holds(cause) && !entry.forms.empty() &&
             (cause.id == entry.id() || std::ranges::any_of(entry.forms, [&](const Form& form) {
                return has_program(cause, form.id);
              }));
    });
    if (twin != earlier.causes.end() && twin->when.empty() && !twin->programs.empty())
      twin->when = entry.drafted_rule();
    if (entry.listed != nullptr) {
      if (twin == earlier.causes.end() && !entry.forms.empty())
        earlier.causes.push_back(*entry.listed);
      continue;
    }
    std::erase_if(entry.forms, [&](const Form& form) {
      return std::ranges::any_of(earlier.causes, [&](const ListedCause& cause) {
        return holds(cause) && explains(cause.when, form);
      });
    });
    if (entry.forms.empty()) continue;
    ListedCause draft = entry.draft();
    draft.id = unused_id(earlier.causes, draft.id);
    earlier.causes.push_back(std::move(draft));
  }

  earlier.written_for = handshake.identity.version;
  if (!earlier.unsupported) earlier.unsupported.emplace();
  earlier.unsupported->set_features(names_of_missing(handshake.features));
  return earlier;
}

std::vector<Finding> lost_features(const Deviations& list, const Handshake& handshake) {
  std::vector<Finding> findings;
  for (const std::string& name : names_of_missing(handshake.features)) {
    if (!list.unsupported || list.unsupported->allows(name)) continue;
    findings.push_back(
        {.id = "unsupported." + name,
         .is_new = true,
         .outcome = Outcome::Unsupported,
         .reason = why_unsupported(handshake, FeatureSet().set(index_of(*find_feature(name)))),
         .first_seen = utc_now(),
         .title = "The feature " + name + " is missing, and the list does not allow that"});
  }
  return findings;
}

}  // namespace gradspec::fuzz
