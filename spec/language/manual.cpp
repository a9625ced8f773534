#include "spec/language/manual.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "spec/language/errors.hpp"
#include "spec/language/statements.hpp"
#include "spec/language/wrappers.hpp"

namespace gradspec {
namespace {

std::string shape_of(const Part& part) {
  switch (part.slot) {
    case Slot::Nothing: return "";
    case Slot::Label: return " LABEL";
    case Slot::Word:
      return part.choices.empty() ? " TEXT" : fmt::format(" {}", fmt::join(part.choices, " / "));
    case Slot::Doc: return " TEXT";
    case Slot::Guard: return " GUARD";
    case Slot::GuardOrName: return " GUARD / NAME";
    case Slot::Value: return " VALUE";
    case Slot::Number: return " NUMBER";
    case Slot::Count: return " N";
    case Slot::Flag: return " BOOL";
    case Slot::Args: return " [VALUE…]";
    case Slot::Pair: return " [VALUE, VALUE]";
    case Slot::Kwargs:
    case Slot::Defaults: return " {NAME: VALUE}";
    case Slot::Annotations: return " {NAME: TYPE}";
    case Slot::Reads: return " [FIELD…]";
    case Slot::Decorators: return " [DECORATOR…]";
    case Slot::Params:
    case Slot::KeywordOnly: return " [NAME…]";
    case Slot::Handlers: return " {ERROR: […]}";
    case Slot::Body:
    case Slot::Methods:
    case Slot::Finally: return " […]";
    default: return " NAME";
  }
}

std::string parts_of(const StatementRow& row, bool required) {
  std::vector<std::string> parts;
  for (const Part& part : row.parts) {
    if (part.required == required)
      parts.push_back(fmt::format("`{}:{}`", part.key, shape_of(part)));
  }
  return fmt::format("{}", fmt::join(parts, ", "));
}

}  // namespace

std::string language_tables() {
  std::string text =
      "## Statements\n\n| Statement | Optional | Meaning | Feature |\n|---|---|---|---|\n";
  for (const StatementRow& row : statement_table()) {
    text += fmt::format("| {} | {} | {} | {} |\n", parts_of(row, true), parts_of(row, false),
                        row.meaning, to_string(row.feature));
  }
  text += "\n## Guards and decorators\n\n| Spelling | Meaning |\n|---|---|\n";
  for (const WrapperForm& form : wrapper_forms())
    text += fmt::format("| `{}` | {} |\n", form.spelling, form.meaning);
  text += "\n## Fields of an event\n\n| Field | Meaning |\n|---|---|\n";
  for (const FieldRow& row : field_table())
    text += fmt::format("| `{}` | {} |\n", row.name, row.meaning);
  return text + fmt::format(
                    "\n## Errors\n\n`except` takes `{}`.\n\nA framework's own errors are "
                    "`RuntimeError`s to `except`, and have these kinds: `{}`.\n",
                    fmt::join(handler_names(), "`, `"), fmt::join(framework_error_names(), "`, `"));
}

}  // namespace gradspec
