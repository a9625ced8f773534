// What changed between two result files.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "harness/results/results.hpp"

namespace gradspec {

struct Change {
  // Only `Broke` is a regression: any change for the worse, or a new case or finding that counts.
  enum class Kind : std::uint8_t { Broke, Fixed, Changed, New, Gone };

  Kind kind = Kind::Changed;
  std::string id;
  std::string before;  // "pass", "fail: generator.resume". Empty if it was not there.
  std::string after;
  std::string detail;  // The difference, or the reason.
};

struct Diff {
  Identity before;
  Identity after;
  std::vector<Change> changes;
  std::size_t unchanged = 0;
  std::string doubt;  // Why a regression could have been missed, if one could.
};

Diff diff_of(const RunResults& before, const RunResults& after);
Diff diff_of(const FuzzResults& before, const FuzzResults& after);

// 1 for a regression; else 3 if there is a doubt; else 0.
int exit_code(const Diff& diff);

std::string to_text(const Diff& diff);

// Short enough for a comment on a pull request.
std::string to_markdown(const Diff& diff);

}  // namespace gradspec
