#include "spec/input/files.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <atomic>
#include <cerrno>
#include <charconv>
#include <cstdio>
#include <optional>
#include <system_error>

#include "spec/input/error.hpp"
#include "spec/input/words.hpp"

namespace gradspec {
namespace {

namespace fs = std::filesystem;

constexpr int kMaxLinks = 40;  // As in Linux.

// Throws the reason for which a system call failed.
template <typename Result>
Result checked(Result result) {
  if (result < 0) throw std::system_error(errno, std::generic_category());
  return result;
}

[[noreturn]] void fail(std::errc reason) { throw std::system_error(std::make_error_code(reason)); }

class OpenFile {
 public:
  OpenFile(const fs::path& path, int flags)
      : descriptor_(checked(open(path.c_str(), flags | O_CLOEXEC, 0666))) {}
  OpenFile(const OpenFile&) = delete;
  OpenFile& operator=(const OpenFile&) = delete;
  ~OpenFile() { close(descriptor_); }

  int descriptor() const { return descriptor_; }

 private:
  int descriptor_;
};

// Stops soon after `enough` bytes, because a device or a pipe may never end.
std::string read_bytes(const fs::path& path, std::size_t enough) {
  const OpenFile file(path, O_RDONLY);
  std::string bytes;
  std::array<char, 65536> buffer;
  while (bytes.size() <= enough) {
    const ssize_t count = read(file.descriptor(), buffer.data(), buffer.size());
    if (count == 0) break;
    if (count < 0 && errno == EINTR) continue;
    bytes.append(buffer.data(), checked(count));
  }
  return bytes;
}

void write_all(int descriptor, std::string_view bytes) {
  while (!bytes.empty()) {
    const ssize_t count = write(descriptor, bytes.data(), bytes.size());
    if (count < 0 && errno == EINTR) continue;
    bytes.remove_prefix(checked(count));
  }
}

// What a path leads to once its links are followed.
struct Target {
  fs::path path;
  fs::file_status status;
  std::optional<int> descriptor;  // For /dev/stdout and its like: one that is already open.

  bool is_stream() const { return fs::exists(status) && !fs::is_regular_file(status); }
};

std::optional<int> own_descriptor(const fs::path& path) {
  std::error_code ignored;
  if (!fs::equivalent(path.parent_path(), "/dev/fd", ignored)) return std::nullopt;
  const std::string name = path.filename();
  int descriptor = -1;
  std::from_chars(name.data(), name.data() + name.size(), descriptor);
  return descriptor;
}

Target writable_target(fs::path path) {
  if (path.empty()) fail(std::errc::no_such_file_or_directory);
  for (int links = 0; links < kMaxLinks; ++links) {
    if (const std::optional<int> descriptor = own_descriptor(path)) {
      const int mode = checked(fcntl(*descriptor, F_GETFL)) & O_ACCMODE;
      if (mode == O_RDONLY) fail(std::errc::bad_file_descriptor);
      return {.descriptor = descriptor};
    }
    const fs::file_status status = fs::symlink_status(path);
    if (!fs::is_symlink(status)) {
      if (fs::is_directory(status)) fail(std::errc::is_a_directory);
      if (fs::exists(status)) checked(access(path.c_str(), W_OK));
      return {path, status};
    }
    path = path.parent_path() / fs::read_symlink(path);
  }
  fail(std::errc::too_many_symbolic_link_levels);
}

// A new file beside a target, which is removed unless it takes the target's place.
class Draft {
 public:
  explicit Draft(const Target& target)
      : target_(target), path_(unused_name(target)), file_(path_, O_WRONLY | O_CREAT | O_EXCL) {}
  Draft(const Draft&) = delete;
  Draft& operator=(const Draft&) = delete;
  ~Draft() { unlink(path_.c_str()); }

  void replace_target(std::string_view contents) const {
    if (fs::exists(target_.status)) {
      std::error_code ignored;  // Some file systems have no permissions.
      fs::permissions(path_, target_.status.permissions(), ignored);
    }
    write_all(file_.descriptor(), contents);
    checked(fsync(file_.descriptor()));
    fs::rename(path_, target_.path);
  }

 private:
  static fs::path unused_name(const Target& target) {
    static std::atomic<unsigned> drafts = 0;
    fs::path name;
    do {
      name = target.path.parent_path() / fmt::format(".gradspec-{}-{}.tmp", getpid(), drafts++);
    } while (fs::exists(name));
    return name;
  }

  Target target_;
  fs::path path_;
  OpenFile file_;
};

RunError write_error(const fs::path& path, const std::system_error& error) {
  const bool no_folder = error.code() == std::errc::no_such_file_or_directory && !path.empty();
  return RunError(fmt::format("cannot write '{}': {}", printable(path.string()),
                              no_folder ? "its folder does not exist" : error.code().message()));
}

}  // namespace

std::string read_text(const fs::path& path, std::size_t max_bytes) {
  std::string bytes;
  try {
    bytes = read_bytes(path, max_bytes);
  } catch (const std::system_error& error) {
    throw InputError({path.string()}, "cannot read this file: " + error.code().message());
  }
  if (bytes.size() > max_bytes) {
    throw InputError({path.string(), {1, 1}},
                     fmt::format("this file is larger than the limit of {:g} MiB; split it",
                                 static_cast<double>(max_bytes) / (1 << 20)));
  }
  return decode_text(bytes, path.string());
}

void write_file(const fs::path& path, std::string_view contents) {
  try {
    const Target target = writable_target(path);
    if (target.descriptor) {
      std::fflush(nullptr);  // What was printed before comes first.
      write_all(*target.descriptor, contents);
    } else if (target.is_stream()) {
      write_all(OpenFile(target.path, O_WRONLY).descriptor(), contents);
    } else {
      Draft(target).replace_target(contents);
    }
  } catch (const std::system_error& error) {
    throw write_error(path, error);
  }
}

void check_writable(const fs::path& path) {
  try {
    const Target target = writable_target(path);
    if (!target.descriptor && !target.is_stream()) const Draft trial(target);
  } catch (const std::system_error& error) {
    throw write_error(path, error);
  }
}

fs::path data_folder() {
  std::error_code error;
  const fs::path program = fs::read_symlink("/proc/self/exe", error);
  if (error) throw RunError("cannot find gradspec's data: /proc/self/exe: " + error.message());
  return program.parent_path().parent_path() / "share" / "gradspec";
}

}  // namespace gradspec
