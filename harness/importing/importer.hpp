// Cases from Python files. harness/python/importer parses them, in one process for all.
#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "spec/language/case.hpp"

namespace gradspec {

class Child;

struct ImportedCase {
  Case subject;                    // Each statement has the position of its Python.
  std::vector<std::string> notes;  // "bug.py:3: note: …", for what was simplified or is in doubt.
};

bool is_python_file(const std::filesystem::path& path);

class Importer {
 public:
  // Any Python from 3.8 on will do: nothing that a file names is imported.
  explicit Importer(std::string interpreter);
  ~Importer();
  Importer(const Importer&) = delete;
  Importer& operator=(const Importer&) = delete;

  // Throws InputError with every line that is refused, or RunError if Python does not run.
  ImportedCase parse(const std::string& text, const std::string& file);
  ImportedCase read(const std::filesystem::path& file);
  // The same, for a caller that may keep each refused line as a mistake of its own.
  std::optional<ImportedCase> read(const std::filesystem::path& file, Mistakes& mistakes);

 private:
  std::string ask(const std::string& line);

  std::string interpreter_;
  std::unique_ptr<Child> child_;
};

}  // namespace gradspec
