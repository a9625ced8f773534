#include "spec/input/files.hpp"

#include <fcntl.h>
#include <gmock/gmock.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <csignal>

#include "spec/input/error.hpp"

namespace gradspec {
namespace {

namespace fs = std::filesystem;
using namespace std::string_literals;
using testing::HasSubstr;
using testing::ThrowsMessage;

TEST(Decode, ReadsUtf16WithOrWithoutAMark) {
  const std::string little = "a\0\r\0\n\0\xE9\0\x3D\xD8\0\xDE"s;
  const std::string big = "\0a\0\r\0\n\0\xE9\xD8\x3D\xDE\0"s;
  for (const std::string& bytes : {little, big, "\xFF\xFE" + little, "\xFE\xFF" + big}) {
    EXPECT_EQ(decode_text(bytes, "f"), "a\né😀");
  }
}

TEST(Decode, RefusesWhatIsNotText) {
  for (const std::string& bytes : {"a\n\xC0\x80"s, "a\r\xED\xA0\x80"s, "a\n\xF4\x90\x80\x80"s,
                                   "a\n\xC3"s, "a\n\0"s, "a\0\n\0\x3D\xD8"s, "a\0\n\0x"s}) {
    EXPECT_THAT([&] { decode_text(bytes, "f"); }, ThrowsMessage<InputError>(HasSubstr("f:2:1: ")));
  }
}

class Files : public testing::Test {
 protected:
  void SetUp() override { fs::create_directory(folder); }
  void TearDown() override { fs::remove_all(folder); }
  auto count() const { return std::distance(fs::directory_iterator(folder), {}); }

  const fs::path folder =
      fs::temp_directory_path() / ("gradspec files " + std::to_string(getpid()));
  const fs::path file = folder / "file";
};

TEST_F(Files, ReadingNamesTheCause) {
  EXPECT_THAT([&] { read_text(file); }, ThrowsMessage<InputError>(HasSubstr("No such file")));
  EXPECT_THAT([&] { read_text(folder); }, ThrowsMessage<InputError>(HasSubstr("Is a directory")));
  EXPECT_THAT([] { read_text("/dev/zero"); }, ThrowsMessage<InputError>(HasSubstr("32 MiB")));
  write_file(file, "four");
  EXPECT_EQ(read_text(file, 4), "four");
  EXPECT_THROW(read_text(file, 3), InputError);
}

TEST_F(Files, WritingKeepsLinksAndPermissions) {
  fs::create_symlink("file", folder / "link");
  write_file(folder / "link", "old");
  fs::permissions(file, fs::perms::owner_all);
  write_file(folder / "link", "new");
  EXPECT_EQ(read_text(file), "new");
  EXPECT_EQ(fs::status(file).permissions(), fs::perms::owner_all);
  EXPECT_EQ(count(), 2);
}

TEST_F(Files, AFailedWriteKeepsTheEarlierFile) {
  write_file(file, "old");
  rlimit before{};
  getrlimit(RLIMIT_FSIZE, &before);
  const rlimit small = {4, before.rlim_max};
  const auto handler = std::signal(SIGXFSZ, SIG_IGN);
  setrlimit(RLIMIT_FSIZE, &small);
  EXPECT_THROW(write_file(file, "too long for the disk"), RunError);
  setrlimit(RLIMIT_FSIZE, &before);
  std::signal(SIGXFSZ, handler);
  EXPECT_EQ(read_text(file), "old");
  EXPECT_EQ(count(), 1);
}

TEST_F(Files, APipeIsWrittenToAndNotReplaced) {
  ASSERT_EQ(mkfifo(file.c_str(), 0600), 0);
  check_writable(file);
  const int reader = open(file.c_str(), O_RDONLY | O_NONBLOCK);
  write_file(file, "text");
  std::array<char, 8> buffer{};
  EXPECT_EQ(read(reader, buffer.data(), buffer.size()), 4);
  close(reader);
  EXPECT_TRUE(fs::is_fifo(file));
}

TEST_F(Files, AnOpenDescriptorKeepsWhatItHolds) {
  write_file(file, "log ");
  const int descriptor = open(file.c_str(), O_WRONLY | O_APPEND);
  fs::create_symlink("/proc/self/fd/" + std::to_string(descriptor), folder / "stdout");
  write_file(folder / "stdout", "results");
  close(descriptor);
  EXPECT_EQ(read_text(file), "log results");
}

TEST_F(Files, CheckingLeavesNothingBehind) {
  check_writable(file);
  EXPECT_EQ(count(), 0);
  fs::create_symlink("loop", folder / "loop");
  for (const fs::path& path : {folder, folder / "missing/file", folder / "loop", fs::path()}) {
    EXPECT_THROW(check_writable(path), RunError) << path;
  }
}

}  // namespace
}  // namespace gradspec
