// Result files as JSON.
#pragma once

#include <filesystem>
#include <string>

#include "harness/results/results.hpp"

namespace gradspec {

std::string to_json_text(const Results& results);

// Throws InputError for a file that is cut short, of another kind, or from a later format.
Results parse_results(const std::string& text, const std::string& file);
Results read_results(const std::filesystem::path& path);

// One finding, as a fuzz state keeps it.
std::string to_json_text(const Finding& finding);
Finding parse_finding(const std::string& text, const std::string& file);

}  // namespace gradspec
