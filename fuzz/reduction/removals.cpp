#include <array>

#include "fuzz/mutation/edits.hpp"
#include "fuzz/reduction/rewrites.hpp"
#include "spec/language/reads.hpp"
#include "spec/language/walk.hpp"

namespace gradspec::fuzz {
namespace {

template <typename Items>
bool erase_at(Items& items, std::size_t index) {
  if (index >= items.size()) return false;
  items.erase(items.begin() + static_cast<std::ptrdiff_t>(index));
  return true;
}

// The rest of the block, half of it, or the one statement; and whatever used their names.
bool erase(Program& program, const Site& site, std::size_t variant) {
  if (variant > 2) return false;
  const std::size_t rest = site.block->size() - site.index;
  const std::size_t count = variant == 2 ? 1 : rest >> variant;
  site.block->erase(site.at(), site.at() + static_cast<std::ptrdiff_t>(count));
  erase_dangling(program);
  return true;
}

bool unwrap(Program& program, const Site& site, std::size_t variant) {
  if (variant > (site.statement().op == Op::Try ? 2 : 1) ||
      row_of(site.statement().op).find(Slot::Body) == nullptr || opens_scope(site.statement()))
    return false;
  Statement statement = site.take();
  // A `raise` may be there only to reach the handler.
  if (variant == 2)
    std::erase_if(statement.body, [](const Statement& each) { return each.op == Op::Raise; });
  site.insert(variant == 0 ? std::move(statement.body) : contents_of(std::move(statement)));
  erase_dangling(program);
  return true;
}

bool erase_decorator(Program& /*program*/, const Site& site, std::size_t variant) {
  return erase_at(site.statement().decorators, variant);
}

bool erase_handler(Program& /*program*/, const Site& site, std::size_t variant) {
  return erase_at(site.statement().handlers, variant);
}

// All fields; then all but one; so that a probe ends up reading only what differs.
bool read_less(Program& program, const Site& site, std::size_t variant) {
  Statement& probe = site.statement();
  if (variant == 0) {
    program.end_reads.reset();
    return true;
  }
  if (probe.op != Op::Probe || variant > kFieldCount) return false;
  const Field kept = kFields.at(variant - 1);
  probe.reads &= FieldSet().set(index_of(kept));
  if (!needs_value(kept)) probe.value.reset();
  return true;
}

bool clear_option(Program& program, const Site& site, std::size_t variant) {
  Statement& statement = site.statement();
  const std::vector<Part>& parts = row_of(statement.op).parts;
  if (variant >= parts.size()) return false;
  const Part& part = parts[variant];
  if (part.slot == Slot::Value && statement.op != Op::Probe) {
    if (!part.required || statement.op == Op::Yield || statement.op == Op::Return)
      statement.value.reset();
  }
  if (part.required) return true;
  switch (part.slot) {
    case Slot::UseOther:
    case Slot::DefineOther: statement.other.clear(); break;
    case Slot::Target: statement.target.clear(); break;
    case Slot::Word: statement.word.clear(); break;
    case Slot::Kwargs: statement.kwargs.clear(); break;
    case Slot::Count: statement.count = 0; break;
    case Slot::Flag: statement.*part.flag = false; break;
    case Slot::Defaults: statement.defaults.clear(); break;
    case Slot::Annotations: statement.annotations.clear(); break;
    case Slot::Doc: statement.doc.reset(); break;
    default: break;
  }
  erase_dangling(program);
  return true;
}

// The last parameter goes together with what the calls give for it.
bool erase_parameter(Program& program, const Site& site, std::size_t variant) {
  Statement& def = site.statement();
  std::vector<std::string>& names = def.keyword_only.empty() ? def.params : def.keyword_only;
  if (variant > 1 || names.empty()) return false;
  const std::string name = names.back();
  const auto is_named = [&](const Binding& binding) { return binding.name == name; };
  const bool is_positional = def.keyword_only.empty();
  names.pop_back();
  std::erase_if(def.defaults, is_named);
  std::erase_if(def.annotations, is_named);
  const std::size_t kept =
      def.params.size() - (!def.params.empty() && def.params.front() == "ctx" ? 1 : 0);
  for_each_statement(program.body, [&](Statement& call) {
    const bool may_call_it = site.is_method
                                 ? call.op == Op::Apply
                                 : call.op == Op::Call && (variant == 1 || call.name == def.name);
    if (!may_call_it) return;
    std::erase_if(call.kwargs, is_named);
    if (is_positional && call.args.size() > kept) call.args.resize(kept);
  });
  erase_dangling(program);
  return true;
}

// Takes out a step of a computation, and uses one of its inputs in place of its result.
bool bypass(Program& program, const Site& site, std::size_t variant) {
  const Statement& statement = site.statement();
  std::vector<std::string> inputs;
  for_each_use(statement, [&](const std::string& name) { inputs.push_back(name); });
  if (statement.target.empty() || variant >= inputs.size()) return false;
  const std::string result = site.take().target;
  for_each_statement(program.body, [&](Statement& each) {
    for_each_use(each, [&](std::string& name) { name = name == result ? inputs[variant] : name; });
  });
  return true;
}

}  // namespace

std::span<const Rewrite> removals() {
  static constexpr std::array kRemovals = {erase,  unwrap,          erase_decorator, erase_handler,
                                           bypass, erase_parameter, read_less,       clear_option};
  return kRemovals;
}

std::span<const Rewrite> cuts() {
  static constexpr std::array kCuts = {erase, unwrap, erase_decorator, bypass};
  return kCuts;
}

}  // namespace gradspec::fuzz
