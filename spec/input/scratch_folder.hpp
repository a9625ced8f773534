// For tests: a folder of files that goes away with the test.
#pragma once

#include <unistd.h>

#include <filesystem>
#include <string>

#include "spec/input/files.hpp"

namespace gradspec {

class ScratchFolder {
 public:
  ScratchFolder() { std::filesystem::create_directories(path_); }
  ~ScratchFolder() {
    std::error_code ignored;
    std::filesystem::remove_all(path_, ignored);
  }
  ScratchFolder(const ScratchFolder&) = delete;
  ScratchFolder& operator=(const ScratchFolder&) = delete;

  // Gives the file's path.
  std::string write(const std::string& name, const std::string& text) const {
    write_file(path_ / name, text);
    return (path_ / name).string();
  }

 private:
  std::filesystem::path path_ =
      std::filesystem::temp_directory_path() / ("gradspec-scratch-" + std::to_string(getpid()));
};

}  // namespace gradspec
