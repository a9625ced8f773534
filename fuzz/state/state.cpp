#include "fuzz/state/state.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/file.h>
#include <unistd.h>

#include <algorithm>

#include "fuzz/mutation/encoding.hpp"
#include "fuzz/mutation/random.hpp"
#include "harness/results/json.hpp"
#include "spec/input/files.hpp"
#include "spec/input/words.hpp"
#include "spec/language/print.hpp"

namespace gradspec::fuzz {
namespace {

namespace fs = std::filesystem;

constexpr int kStateFormat = 1;
constexpr const char* kMarker = "gradspec-state.yaml";
constexpr const char* kCase = "case.yaml";
constexpr const char* kHistory = "history.yaml";
constexpr const char* kRecord = "finding.json";
constexpr std::size_t kProgramsPerFile = 2000;

// Keeps two runs from mixing the files of one finding. The system releases it after a kill.
class Lock {
 public:
  explicit Lock(const fs::path& folder) : descriptor_(open(folder.c_str(), O_RDONLY | O_CLOEXEC)) {
    while (descriptor_ >= 0 && flock(descriptor_, LOCK_EX) != 0 && errno == EINTR) {
    }
  }
  // An adapter that is starting may hold a copy of the descriptor, so closing is not enough.
  ~Lock() {
    if (descriptor_ < 0) return;
    flock(descriptor_, LOCK_UN);
    close(descriptor_);
  }
  Lock(const Lock&) = delete;
  Lock& operator=(const Lock&) = delete;

 private:
  int descriptor_;
};

void make_folder(const fs::path& folder) {
  std::error_code error;
  fs::create_directories(folder, error);
  if (error)
    throw RunError(
        fmt::format("cannot make the folder {}: {}", printable(folder.string()), error.message()));
}

// Sorted, and without the hidden files that a write leaves if it is killed.
std::vector<fs::path> entries_of(const fs::path& folder) {
  std::vector<fs::path> entries;
  std::error_code missing;
  for (const auto& entry : fs::directory_iterator(folder, missing)) {
    if (!entry.path().filename().string().starts_with('.')) entries.push_back(entry.path());
  }
  std::ranges::sort(entries);
  return entries;
}

void check_format(const fs::path& marker) {
  const yaml::Node root = yaml::read_document(marker);
  const yaml::Node& format = root.require("format", "a fuzz state");
  if (format.integer("'format'", 1, INT32_MAX) > kStateFormat)
    format.fail("this state is from a later gradspec; upgrade to open it");
}

// A file that was cut short still has all but its last program.
std::vector<Case> read_corpus_file(const fs::path& file, const OnDamage& on_damage) {
  std::string text;
  try {
    text = read_text(file);
    return parse_cases(text, file.string());
  } catch (const InputError& error) {
    on_damage(fmt::format("A file of the corpus is damaged: {}", error.what()), false);
  }
  try {
    return parse_cases(text.substr(0, text.rfind("\n- ")), file.string());
  } catch (const InputError&) {
    return {};
  }
}

StoredFinding with_its_case(Finding finding, const fs::path& file) {
  std::vector<Case> cases = parse_cases(finding.evidence.program, file.string());
  if (cases.size() != 1 || finding.id != file.parent_path().filename())
    throw InputError({file.string()}, "this is not one finding with its folder's name");
  return {std::move(finding), std::move(cases.front())};
}

// The case beside a damaged record is enough to run the finding again.
std::optional<StoredFinding> read_finding(const fs::path& folder, const OnDamage& on_damage) {
  const fs::path record = folder / kRecord;
  try {
    return with_its_case(parse_finding(read_text(record), record.string()), record);
  } catch (const InputError& error) {
    const std::string warning = fmt::format("A finding's record is damaged: {}", error.what());
    try {
      StoredFinding stored = with_its_case(
          {.id = folder.filename(), .evidence = {.program = read_text(folder / kCase)}},
          folder / kCase);
      on_damage(warning, false);
      return stored;
    } catch (const InputError&) {
      on_damage(warning, true);
      return std::nullopt;
    }
  }
}

}  // namespace

std::string file_name_for(const std::string& text) {
  std::string name;
  for (const char c : text.substr(0, 80)) {
    const bool is_plain = std::isalnum(static_cast<unsigned char>(c)) != 0 || c == '-' ||
                          c == '_' || (c == '.' && !name.empty());
    name += is_plain ? c : '_';
  }
  return name == text && !name.empty() ? name
                                       : fmt::format("{}-{:08x}", name, stable_hash(text) >> 32U);
}

State::State(fs::path folder, const std::string& implementation)
    : folder_(std::move(folder)), part_(file_name_for(implementation)) {
  std::error_code error;
  if (fs::exists(folder_, error) && !fs::is_directory(folder_, error))
    throw InputError({folder_.string()}, "this is a file, and a state is a folder");
  if (fs::exists(folder_ / kMarker, error)) check_format(folder_ / kMarker);
}

void State::create() const {
  make_folder(folder_);
  std::error_code error;
  if (fs::exists(folder_ / kMarker, error)) {
    check_writable(folder_ / kMarker);
  } else {
    write_file(folder_ / kMarker, fmt::format("format: {}\n", kStateFormat));
  }
}

std::vector<State> State::parts_of(const fs::path& folder) {
  std::error_code error;
  if (!fs::exists(folder / kMarker, error)) {
    throw InputError({folder.string()},
                     "this is not a fuzz state; give a folder that `gradspec fuzz --state` wrote");
  }
  check_format(folder / kMarker);
  std::vector<State> parts;
  for (const fs::path& entry : entries_of(folder)) {
    if (!fs::is_directory(entry, error)) continue;
    State part;
    part.folder_ = folder;
    part.part_ = entry.filename().string();
    parts.push_back(part);
  }
  return parts;
}

State State::counterpart_in(const fs::path& folder) const {
  State other(folder, part_);
  other.part_ = part_;
  return other;
}

std::vector<std::string> State::corpus(const OnDamage& on_damage) const {
  std::vector<std::string> programs;
  for (const fs::path& file : entries_of(folder_ / part_ / "corpus")) {
    if (file.extension() != ".yaml") continue;
    for (const Case& each : read_corpus_file(file, on_damage))
      programs.push_back(encode(each.program));
  }
  return programs;
}

// A file is named after its contents, so two runs never write different things to one name.
void State::add_to_corpus(const std::vector<std::string>& programs) const {
  for (std::size_t first = 0; first < programs.size(); first += kProgramsPerFile) {
    std::string text;
    for (const std::string& bytes :
         std::span(programs).subspan(first, std::min(kProgramsPerFile, programs.size() - first))) {
      text += print_case({.id = fmt::format("corpus.{:016x}", stable_hash(bytes)),
                          .program = decode(bytes).value_or(Program{})});
    }
    make_folder(folder_ / part_ / "corpus");
    write_file(folder_ / part_ / "corpus" / fmt::format("{:016x}.yaml", stable_hash(text)), text);
  }
}

std::vector<StoredFinding> State::findings(const OnDamage& on_damage) const {
  const Lock lock(folder_);
  std::vector<StoredFinding> all;
  std::error_code error;
  for (const fs::path& folder : entries_of(folder_ / part_ / "findings")) {
    if (!fs::exists(folder / kRecord, error)) continue;
    std::optional<StoredFinding> stored = read_finding(folder, on_damage);
    if (!stored) continue;
    stored->fixed = fs::exists(folder / "fixed", error);
    stored->saved = fs::last_write_time(folder / kRecord, error);
    all.push_back(std::move(*stored));
  }
  return all;
}

void State::save(Finding& finding, const std::string& run_flags) const {
  const fs::path relative = fs::path(part_) / "findings" / finding.id;
  const fs::path folder = folder_ / relative;
  finding.case_file = (relative / kCase).string();
  finding.reproducer = finding.evidence.reproducer.empty()
                           ? std::nullopt
                           : std::optional((relative / "reproducer.py").string());
  const std::string& history = finding.evidence.history_programs;
  const auto word = [&](const char* file) {
    const std::string path = (folder / file).string();
    return shell_word(path.starts_with('-') ? "./" + path : path) + " ";
  };
  if (!run_flags.empty()) {
    finding.evidence.rerun = fmt::format(
        "gradspec run {}{}{}", history.empty() ? "" : word(kHistory), word(kCase), run_flags);
  }

  const Lock lock(folder_);
  make_folder(folder);
  write_file(folder / kCase, finding.evidence.program);
  if (!history.empty()) write_file(folder / kHistory, history);
  if (finding.reproducer) write_file(folder_ / *finding.reproducer, finding.evidence.reproducer);
  write_file(folder / kRecord, to_json_text(finding));
  std::error_code absent;
  fs::remove(folder / "fixed", absent);
}

void State::forget(const std::string& id) const {
  const fs::path folder = folder_ / part_ / "findings" / id;
  const Lock lock(folder_);
  std::error_code absent;
  fs::remove(folder / kRecord, absent);
  fs::remove_all(folder, absent);
}

std::string State::keep_in(std::string_view folder, const std::string& program) const {
  const fs::path file =
      fs::path(part_) / folder / fmt::format("{:016x}.yaml", stable_hash(program));
  make_folder(folder_ / file.parent_path());
  write_file(folder_ / file, program);
  return file.string();
}

void State::mark_fixed(const std::string& id, fs::file_time_type last_saved) const {
  const fs::path folder = folder_ / part_ / "findings" / id;
  const Lock lock(folder_);
  std::error_code deleted;
  if (fs::last_write_time(folder / kRecord, deleted) <= last_saved && !deleted)
    write_file(folder / "fixed", "");
}

}  // namespace gradspec::fuzz
