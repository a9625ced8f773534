// The ways to make a program smaller or plainer. Each may leave it invalid: the reducer checks.
#pragma once

#include <span>

#include "fuzz/mutation/sites.hpp"

namespace gradspec::fuzz {

// Makes its variant number `variant` at a site. False if it has no such variant there.
using Rewrite = bool (*)(Program& program, const Site& site, std::size_t variant);

// These take something away.
std::span<const Rewrite> removals();

// Those of them that take away a statement, a block or a decorator.
std::span<const Rewrite> cuts();

// These put something plainer in its place, so that the many forms of one bug meet.
std::span<const Rewrite> simplifications();

// The statement that may stand in for this one, and costs less.
std::optional<Op> plainer_op(Op op);

// Every accepted rewrite lowers this, so reduction ends.
int cost_of(const Program& program);

}  // namespace gradspec::fuzz
