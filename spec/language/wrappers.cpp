#include "spec/language/wrappers.hpp"

#include <algorithm>
#include <utility>
#include <vector>

namespace gradspec {
namespace {

using Kind = Wrapper::Kind;

void replace_first(std::string& text, std::string_view from, std::string_view to) {
  if (const auto at = text.find(from); at != std::string::npos) text.replace(at, from.size(), to);
}

std::vector<WrapperRow> make_table() {
  using enum Setting;
  std::vector<WrapperRow> table = {
#define GUARD(name, ...) {.kind = Kind::name, .is_guard = true, __VA_ARGS__},
#define DECORATOR(name, ...) {.kind = Kind::name, .is_guard = false, __VA_ARGS__},
#include "spec/language/wrappers.def"
#undef GUARD
#undef DECORATOR
  };
  for (WrapperRow& row : table) {
    for (WrapperForm& form : row.forms) form.wrapper = {row.kind, form.arguments};
  }
  return table;
}

WrapperForm bare_form(const WrapperRow& row) {
  const Wrapper::Arguments& arguments = row.forms.front().arguments;
  return {row.name, arguments, 0, "The bare decorator.", {row.kind, arguments, true}};
}

std::vector<WrapperForm> make_forms() {
  std::vector<WrapperForm> forms;
  for (const WrapperRow& row : wrapper_table()) {
    if (row.is_guard) forms.insert(forms.end(), row.forms.begin(), row.forms.end());
  }
  for (const WrapperRow& row : wrapper_table()) {
    if (row.may_be_bare) forms.push_back(bare_form(row));
  }
  for (const WrapperRow& row : wrapper_table()) {
    if (!row.is_guard) forms.insert(forms.end(), row.forms.begin(), row.forms.end());
  }
  return forms;
}

}  // namespace

bool Wrapper::is_guard() const { return row_of(kind).is_guard; }

std::span<const WrapperRow> wrapper_table() {
  static const std::vector<WrapperRow> table = make_table();
  return table;
}

const WrapperRow& row_of(Kind kind) { return wrapper_table()[static_cast<std::size_t>(kind)]; }

std::span<const WrapperForm> wrapper_forms() {
  static const std::vector<WrapperForm> forms = make_forms();
  return forms;
}

const Wrapper& plainest(Kind kind) { return row_of(kind).forms.at(0).wrapper; }

const Wrapper& guard_made_by(const Statement& statement, bool mode) {
  const std::string spelling = statement.word + (mode ? "(True)" : "(False)");
  return std::ranges::find(wrapper_forms(), spelling, &WrapperForm::spelling)->wrapper;
}

std::optional<Wrapper> find_wrapper(std::string_view spelling) {
  std::string plain(spelling);
  std::erase(plain, ' ');
  replace_first(plain, ",", ", ");
  replace_first(plain, "(mode=", "(");
  replace_first(plain, "true)", "True)");
  replace_first(plain, "false)", "False)");
  for (const WrapperForm& form : wrapper_forms()) {
    if (form.spelling == plain) return form.wrapper;
  }
  return std::nullopt;
}

std::string to_string(const Wrapper& wrapper) {
  if (wrapper.kind == Kind::Named) return wrapper.name;
  return std::string(std::ranges::find(wrapper_forms(), wrapper, &WrapperForm::wrapper)->spelling);
}

}  // namespace gradspec
