// The statements that are one Python expression or one line, and the words in them.
#pragma once

#include <map>
#include <string>

#include "harness/python/compilation.hpp"
#include "harness/python/runtime.hpp"
#include "spec/language/program.hpp"

namespace gradspec::python {

inline bool is_special_method(std::string_view name) {
  return name == "__init__" || name == "__enter__" || name == "__exit__";
}

class Expressions {
 public:
  Expressions(const Runtime& runtime, const Program& program, const Compilation* compilation)
      : runtime_(runtime), program_(program), compilation_(compilation) {}

  std::string name(std::string_view name) const { return identifier(name, runtime_.taken()); }
  // Also for `method`, so that the two agree.
  std::string method_name(const std::string& method) const {
    return is_special_method(method) ? method : name(method);
  }
  std::string operand(const Operand& operand) const;
  std::string wrapper(const Wrapper& wrapper) const;
  std::string spelled(std::string_view key, const std::vector<std::string>& values = {}) const {
    return spell(runtime_.profile().spellings, key, values);
  }

  // For a statement with no block, without its `as`.
  std::string of(const Statement& statement) const;
  // One field of a probe, in eager mode.
  std::string reading(Field field, const std::string& value) const;

 private:
  std::string taken(const Statement& get) const;
  std::string computed(const Statement& compute) const;
  std::string arguments(const Statement& statement) const;
  std::string probe(const Statement& statement) const;
  std::string traced_reading(Field field, const std::string& value, bool may_change) const;
  std::string renamed_in(Field field) const;
  std::string renamed() const;

  const Runtime& runtime_;
  const Program& program_;
  const Compilation* compilation_;  // Null in eager mode.
};

}  // namespace gradspec::python
