// Reading and writing whole files.
#pragma once

#include <cstddef>
#include <filesystem>
#include <string>
#include <string_view>

namespace gradspec {

inline constexpr std::size_t kMaxFileBytes = std::size_t{32} << 20;

// Bytes as UTF-8 with LF line ends, from UTF-8 or UTF-16, with or without a byte-order mark.
// Throws InputError at the first byte that is not text. `file` is for that message.
std::string decode_text(std::string_view bytes, const std::string& file);

// decode_text of a file. Throws InputError if it is missing, unreadable or too large.
std::string read_text(const std::filesystem::path& path, std::size_t max_bytes = kMaxFileBytes);

// Replaces a file in one step, so that a crash or a full disk leaves the earlier one whole.
// Throws RunError.
void write_file(const std::filesystem::path& path, std::string_view contents);

// Throws RunError now if write_file could not create this file later.
void check_writable(const std::filesystem::path& path);

// share/gradspec beside the running program's bin folder: clauses, cases and profiles.
std::filesystem::path data_folder();

}  // namespace gradspec
