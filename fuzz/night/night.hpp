// What the jobs of one night share.
#pragma once

#include <atomic>
#include <chrono>

#include "fuzz/night/ledger.hpp"
#include "harness/protocol/interrupt.hpp"

namespace gradspec::fuzz {

struct Night {
  Ledger& ledger;
  Archive& archive;
  double seconds = 0;
  bool strict = false;
  std::size_t max_findings = 0;  // Zero for no limit.

  std::chrono::steady_clock::time_point started = std::chrono::steady_clock::now();
  std::atomic<std::uint64_t> programs = 0;
  std::atomic<bool> cut_short = false;
  // However slow the machine, time is not up before a program has run.
  std::atomic<bool> has_begun = false;

  double elapsed() const {
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - started).count();
  }
  bool is_over() const { return cut_short || interrupted() || (has_begun && elapsed() >= seconds); }
};

}  // namespace gradspec::fuzz
