#include "fuzz/mutation/mutations.hpp"

#include <algorithm>
#include <array>

#include "fuzz/mutation/edits.hpp"
#include "spec/language/walk.hpp"

namespace gradspec::fuzz {
namespace {

Builder builder_at(const Program& program, const Site& site, Random& random,
                   const Palette& palette) {
  return {random, palette, surroundings_of(program, site), next_free_number(program)};
}

Site random_gap(Program& program, Random& random) {
  // At the end every name is bound, and so most can be done.
  if (random.percent(25)) return {&program.body, program.body.size()};
  std::vector<Site> sites = gaps(program);
  return random.pick(sites);
}

template <typename Test>
std::optional<Site> random_site(Program& program, Random& random, Test wanted) {
  std::vector<Site> sites = statement_sites(program);
  std::erase_if(sites, [&](const Site& site) { return !wanted(site); });
  return sites.empty() ? std::nullopt : std::optional(random.pick(sites));
}

std::optional<Site> random_statement(Program& program, Random& random) {
  return random_site(program, random, [](const Site& site) { return !site.is_method; });
}

// The statement at a site, and perhaps some after it.
Block take_run(const Site& site, Random& random) {
  const std::size_t length =
      1 + random.below(std::min<std::size_t>(4, site.block->size() - site.index));
  Block run;
  while (run.size() < length) run.push_back(site.take());
  return run;
}

void insert(Program& program, Random& random, const Palette& palette) {
  const Site site = random_gap(program, random);
  site.insert(builder_at(program, site, random, palette).anything());
}

void add_probes(Program& program, Random& random, const Palette& palette) {
  const Site site = random_gap(program, random);
  site.insert(builder_at(program, site, random, palette).statement_of(Op::Probe));
}

void wrap(Program& program, Random& random, const Palette& palette) {
  const auto site = random_statement(program, random);
  if (!site) return;
  Builder builder = builder_at(program, *site, random, palette);
  Block run = take_run(*site, random);
  const std::size_t choice = random.below(100);
  if (choice < 45) {
    // Several at once, because some faults show only deep down.
    for (std::size_t depth = random.one_of<std::size_t>({1, 1, 1, 1, 1, 2, 2, 4, 7}); depth > 0;
         --depth) {
      run = {Statement{.op = Op::With, .guard = builder.guard(), .body = std::move(run)},
             builder.probe()};
    }
  } else if (choice < 65) {
    run = {builder.try_around(std::move(run))};
  } else if (choice < 70) {
    run = {Statement{.op = Op::Thread, .body = std::move(run)}};
  } else {
    run = builder.as_function(std::move(run));
  }
  site->insert(std::move(run));
}

void unwrap(Program& program, Random& random, const Palette& /*palette*/) {
  const auto site = random_site(program, random, [](const Site& each) {
    return !each.statement().body.empty() && !opens_scope(each.statement());
  });
  if (site) site->insert(contents_of(site->take()));
}

void swap(Program& program, Random& random, const Palette& /*palette*/) {
  const auto site = random_site(program, random, [](const Site& each) { return each.index > 0; });
  if (site)
    std::swap(site->statement(),
              (*site->block)[random.percent(70) ? site->index - 1 : random.below(site->index)]);
}

void move(Program& program, Random& random, const Palette& /*palette*/) {
  const auto site = random_statement(program, random);
  if (!site) return;
  Block run = take_run(*site, random);
  random_gap(program, random).insert(std::move(run));
}

// Doing something again is how one object is entered twice, or a generator is run to its end.
void repeat(Program& program, Random& random, const Palette& /*palette*/) {
  const auto site =
      random_site(program, random, [](const Site& each) { return !opens_scope(each.statement()); });
  if (!site) return;
  const Block copies(random.one_of<std::size_t>({1, 1, 1, 2, 4}), site->statement());
  (random.percent(50) ? *site : random_gap(program, random)).insert(copies);
}

void change_part(Program& program, Random& random, const Palette& palette) {
  const auto site = random_statement(program, random);
  if (!site) return;
  const Part& part = random.pick(row_of(site->statement().op).parts);
  if (part.slot == Slot::Body || site->statement().op == Op::Probe) return;
  Block before;
  builder_at(program, *site, random, palette).refill(site->statement(), part, before);
  site->insert(std::move(before));
}

void change_decorators(Program& program, Random& random, const Palette& palette) {
  const auto site =
      random_site(program, random, [](const Site& each) { return each.statement().op == Op::Def; });
  if (!site) return;
  std::vector<Wrapper>& decorators = site->statement().decorators;
  const std::size_t choice = decorators.empty() ? 0 : random.below(4);
  if (choice == 3) return std::swap(random.pick(decorators), random.pick(decorators));
  if (choice >= 1)
    decorators.erase(decorators.begin() +
                     static_cast<std::ptrdiff_t>(random.below(decorators.size())));
  if (choice == 2) return;
  Block before;
  const Wrapper added = builder_at(program, *site, random, palette).decorator(before);
  decorators.insert(
      decorators.begin() + static_cast<std::ptrdiff_t>(random.below(decorators.size() + 1)), added);
  site->insert(std::move(before));
}

bool is_resume(Op op) {
  return op == Op::Next || op == Op::Send || op == Op::Throw || op == Op::Close || op == Op::For;
}

void change_resume(Program& program, Random& random, const Palette& palette) {
  const auto site =
      random_site(program, random, [](const Site& each) { return is_resume(each.statement().op); });
  if (!site) return;
  const Op op =
      random.one_of({Op::Next, Op::Send, Op::Throw, Op::Throw, Op::Close, Op::For, Op::Drop});
  Block resume = builder_at(program, *site, random, palette).statement_of(op);
  if (random.percent(40)) return site->replace(std::move(resume));
  Site{site->block, site->index + 1}.insert(std::move(resume));
}

// An error in a function, or in a phase of a custom one, shows most when its caller goes on.
void raise_inside(Program& program, Random& random, const Palette& palette) {
  const Site site = random_gap(program, random);
  Builder builder = builder_at(program, site, random, palette);
  Statement raise{.op = palette.compiler && random.percent(40) ? Op::KernelError : Op::Raise};
  Block none;
  builder.refill(raise, row_of(raise.op).parts.front(), none);
  site.insert({raise});
  if (random.percent(40)) return;
  Statement& outer = random.pick(program.body);
  if (!opens_scope(outer)) outer = builder.try_around({std::move(outer)});
}

}  // namespace

void shrink(Program& program, Random& random, const Palette& /*palette*/) {
  const auto site = random_site(program, random, [](const Site& /*site*/) { return true; });
  if (!site) return;
  take_run(*site, random);
  erase_dangling(program);
}

void splice(Program& program, Program donor, Random& random) {
  if (donor.body.empty()) return;
  donor.body.resize(1 + random.below(donor.body.size()));
  const std::size_t first = random.below(donor.body.size());
  Block taken(donor.body.begin() + static_cast<std::ptrdiff_t>(first), donor.body.end());
  for (std::size_t i = first; i-- > 0;) {
    bool is_used = false;
    const std::span earlier(&donor.body[i], 1);
    for_each_in_scope(earlier, [&](const Statement& binder) {
      for_each_binding(binder, [&](const std::string& name) {
        is_used = is_used || std::ranges::any_of(taken, [&](const Statement& each) {
                    return mentions(each, name);
                  });
      });
    });
    if (is_used) taken.insert(taken.begin(), donor.body[i]);
  }
  donor.body = std::move(taken);
  int number = next_free_number(program);
  rename_all(donor, [&](const std::string& name) {
    return name.substr(0, name.find_last_not_of("0123456789") + 1) + std::to_string(number++);
  });
  random_gap(program, random).insert(std::move(donor.body));
}

std::span<const Mutation> mutations() {
  static constexpr std::array kMutations = {
      Mutation{"insert", 30, insert},
      Mutation{"probe", 6, add_probes},
      Mutation{"wrap", 14, wrap},
      Mutation{"unwrap", 3, unwrap},
      Mutation{"swap", 4, swap},
      Mutation{"move", 6, move},
      Mutation{"repeat", 6, repeat},
      Mutation{"shrink", 8, shrink},
      Mutation{"change a part", 8, change_part},
      Mutation{"change decorators", 6, change_decorators},
      Mutation{"change a resume", 5, change_resume},
      Mutation{"raise", 4, raise_inside},
  };
  return kMutations;
}

}  // namespace gradspec::fuzz
