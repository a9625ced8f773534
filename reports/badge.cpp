#include "reports/badge.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "reports/markup.hpp"
#include "reports/rating.hpp"
#include "reports/wording.hpp"

namespace gradspec {
namespace {

// For each Rating. All are dark enough for white letters.
constexpr std::array kColours = {"#1a7f4b", "#1f6fb2", "#1f6fb2", "#946200", "#656d76", "#c22f2f"};
constexpr int kPadding = 6;

// A guess at 11-pixel Verdana. The SVG stretches its text to fit.
int width_of(std::string_view text) {
  int width = 0;
  for (const char letter : text) {
    if ((static_cast<unsigned char>(letter) & 0xC0U) == 0x80U) continue;  // Inside a character.
    width += std::string_view(" .,:/-fijlrt").find(letter) != std::string_view::npos ? 4 : 7;
  }
  return width;
}

std::string score_of(const RunResults& run) {
  return fmt::format("{}/{} pass", count(run, Outcome::Pass), run.cases.size());
}

std::string score_of(const FuzzResults& fuzz) { return counted(fuzz.findings.size(), "finding"); }

bool is_filtered(const Results& results) {
  const auto* run = std::get_if<RunResults>(&results);
  return run != nullptr && run->filtered;
}

// The badge agrees with the page's first screen, which scores runs and not nights.
std::vector<Results> scored(std::vector<Results> results) {
  const auto is_night = [](const Results& each) {
    return std::holds_alternative<FuzzResults>(each);
  };
  if (!std::ranges::all_of(results, is_night)) std::erase_if(results, is_night);
  return results;
}

}  // namespace

std::string to_badge(const std::vector<Results>& files) {
  const std::vector<Results> results = scored(files);
  Rating worst = results.empty() ? Rating::Incomplete : Rating::Conforms;
  std::size_t conforming = 0;
  for (const Results& each : results) {
    const Rating verdict = std::visit([](const auto& either) { return rating_of(either); }, each);
    worst = std::max(worst, verdict);
    if (verdict == Rating::Conforms) ++conforming;
  }
  std::string label = "gradspec";
  std::string score = fmt::format("{} of {} conform", conforming, results.size());
  if (results.size() == 1) {
    std::visit(
        [&](const auto& either) {
          label += ": " + xml_safe(to_string(either.implementation));
          score = score_of(either) + (worst == Rating::Incomplete ? ", incomplete" : "");
        },
        results.front());
  }
  if (std::ranges::any_of(results, is_filtered)) score += ", filtered";
  const int left = width_of(label) + 2 * kPadding;
  const int right = width_of(score) + 2 * kPadding;
  return fill_template("badge.svg", {{"label", label},
                                     {"score", score},
                                     {"colour", kColours[static_cast<std::size_t>(worst)]},
                                     {"width", std::to_string(left + right)},
                                     {"left", std::to_string(left)},
                                     {"label_width", std::to_string(width_of(label))},
                                     {"score_x", std::to_string(left + kPadding)},
                                     {"score_width", std::to_string(width_of(score))}});
}

}  // namespace gradspec
