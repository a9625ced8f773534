#include "spec/language/python_habits.hpp"

#include <fmt/format.h>

#include "spec/input/words.hpp"
#include "spec/language/statements.hpp"
#include "spec/language/wrappers.hpp"

namespace gradspec {
namespace {

constexpr std::size_t kNone = std::string::npos;

std::optional<std::string> advice_for_attribute(const Statement& statement,
                                                const std::string& owner, std::string attribute) {
  std::erase_if(attribute, [](char c) { return c == '(' || c == ')'; });
  const bool is_gradient = attribute == "grad";
  if (attribute.starts_with("__") && attribute.ends_with("__") && attribute.size() > 4)
    attribute = attribute.substr(2, attribute.size() - 4);
  const auto field = is_gradient ? Field::Gradient : find_field(attribute);
  if (statement.op == Op::Probe && attribute == "item")
    return fmt::format("write 'value: {}', and expect its 'value'", owner);
  if (statement.op == Op::Probe && field && row_of(*field).about != FieldRow::About::Thread) {
    return fmt::format("write 'value: {}', and expect the field '{}'", owner, row_of(*field).name);
  }
  const StatementRow* row = is_gradient ? &row_of(Op::GradientOf) : find_statement(attribute);
  if (row == nullptr || row->find(Slot::Target) == nullptr) return std::nullopt;
  return fmt::format("put '- {{{}: {}, as: t}}' before this statement, and write t here",
                     row->key(), owner);
}

}  // namespace

std::string without_module(const std::string& spelling) {
  if (!spelling.starts_with("torch.")) return spelling;
  return spelling.substr(spelling.rfind('.', spelling.find('(')) + 1);
}

std::optional<std::string> advice_for_name(const Statement& statement, const std::string& name) {
  if (const auto wrapper = find_wrapper(without_module(name));
      wrapper && name.starts_with("torch.")) {
    return fmt::format("write '{}{}'", to_string(*wrapper),
                       wrapper->bare && statement.op == Op::With ? "()" : "");
  }
  if (name.starts_with("torch.")) return "`gradspec list statements` has what stands for a call";
  if (name.find_first_of("+*/") != kNone || name.find(" - ") != kNone) {
    return "a value cannot be an expression; compute it first, as in '- {mul: [x, 2], as: y}'";
  }
  if (const std::size_t dot = name.find('.'); dot != kNone && dot > 0)
    return advice_for_attribute(statement, excerpt(name.substr(0, dot)), name.substr(dot + 1));
  if (const std::size_t open = name.find('('); open != kNone && open > 0 && name.ends_with(')')) {
    const std::string function = excerpt(name.substr(0, open));
    if (statement.op == Op::Call && statement.name == name)
      return fmt::format("write 'call: {}', with any arguments in 'args: […]'", function);
    return fmt::format("put '- {{call: {}, as: t}}' before this statement, and write t here",
                       function);
  }
  if (name == "None") return "write null";
  return std::nullopt;
}

std::optional<std::string> advice_for_statement(const std::string& key) {
  const std::size_t end = key.find_first_of(" (.=");
  if (end == kNone) return std::nullopt;
  const StatementRow* row = find_statement(key.substr(0, end));
  if (row != nullptr && row->op == Op::With) {
    return fmt::format("write 'with: {}', and its statements under 'body:'",
                       excerpt(without_module(key.substr(end + 1))));
  }
  if (row != nullptr) return fmt::format("write '{}: …'", row->key());
  if (key.find_first_of("(=") == kNone) return std::nullopt;
  return "this looks like Python; `gradspec list statements` has what to write here";
}

}  // namespace gradspec
