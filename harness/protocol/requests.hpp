// The lines that gradspec sends, each with its line end.
#pragma once

#include <chrono>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>

#include "harness/protocol/adapter.hpp"
#include "spec/language/statements.hpp"

namespace gradspec {

std::string greeting_line(std::string_view setup_json);

struct Batch {
  std::span<const Request> requests;
  std::uint64_t first_id = 1;  // The others count up from it.
  bool as_source = false;
  Start start = Start::Warm;
  std::chrono::milliseconds limit{};
  bool starts_over = false;
};

std::string batch_line(const Batch& batch);

// A part's key in a statement's object. The first part's own key is the "op", so that part is named
// for what it holds. Empty for a part that holds nothing.
std::string_view wire_key(const StatementRow& row, const Part& part);

}  // namespace gradspec
