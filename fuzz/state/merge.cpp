#include "fuzz/state/merge.hpp"

#include <algorithm>

#include "fuzz/mutation/encoding.hpp"
#include "fuzz/mutation/feedback.hpp"
#include "fuzz/state/state.hpp"

namespace gradspec::fuzz {
namespace {

std::size_t merge_corpus(const State& source, const State& target, const OnDamage& on_damage) {
  Engine engine;
  Tally tally;
  const auto adds_nothing = [&](const std::string& bytes) {
    const Program program = decode(bytes).value_or(Program{});
    return !tally.add(traits_of(program, engine.run(program)));
  };
  std::ranges::for_each(target.corpus(on_damage), adds_nothing);
  std::vector<std::string> programs = source.corpus(on_damage);
  std::erase_if(programs, adds_nothing);
  target.add_to_corpus(programs);
  return programs.size();
}

// A finding that any state has open is open: the next run will see whether it is fixed.
std::size_t merge_findings(const State& source, const State& target, const OnDamage& on_damage) {
  const std::vector<StoredFinding> present = target.findings(on_damage);
  std::size_t added = 0;
  for (StoredFinding& stored : source.findings(on_damage)) {
    const auto twin = std::ranges::find(present, stored.finding.id,
                                        [](const StoredFinding& each) { return each.finding.id; });
    if (twin != present.end() && (stored.fixed || !twin->fixed)) continue;
    target.save(stored.finding, "");
    if (stored.fixed) target.mark_fixed(stored.finding.id);
    added += 1;
  }
  return added;
}

}  // namespace

Merged merge(const std::vector<std::filesystem::path>& sources,
             const std::filesystem::path& target) {
  std::vector<State> parts;
  for (const auto& source : sources)
    std::ranges::move(State::parts_of(source), std::back_inserter(parts));
  State(target, "").create();
  Merged merged;
  const OnDamage on_damage = [&](const std::string& warning, bool loses_finding) {
    merged.warnings.push_back(warning);
    merged.is_whole = merged.is_whole && !loses_finding;
  };
  for (const State& part : parts) {
    const State counterpart = part.counterpart_in(target);
    merged.findings += merge_findings(part, counterpart, on_damage);
    merged.programs += merge_corpus(part, counterpart, on_damage);
  }
  return merged;
}

}  // namespace gradspec::fuzz
