// Advice for those who write Python inside a case.
#pragma once

#include <optional>
#include <string>

#include "spec/language/program.hpp"

namespace gradspec {

// `no_grad()` for `torch.no_grad()`.
std::string without_module(const std::string& spelling);

// For a name that nothing binds, if it is an attribute, a call or an expression.
std::optional<std::string> advice_for_name(const Statement& statement, const std::string& name);

// For a statement's unknown key, if it is a line of Python.
std::optional<std::string> advice_for_statement(const std::string& key);

}  // namespace gradspec
