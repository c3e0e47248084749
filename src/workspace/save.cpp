#include "src/workspace/save.hpp"

#include <fmt/core.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <filesystem>
#include <system_error>

#include "gpulint/base/run_error.hpp"
#include "gpulint/workspace/limits.hpp"
#include "src/workspace/reading.hpp"
#include "src/workspace/replacement.hpp"

namespace gpulint {
namespace {

void require(bool succeeded) {
  if (!succeeded) throw std::system_error(errno, std::generic_category());
}

void write_whole(int descriptor, std::string_view bytes) {
  while (!bytes.empty()) {
    const ssize_t written = write(descriptor, bytes.data(), bytes.size());
    require(written >= 0 || errno == EINTR);
    if (written > 0) bytes.remove_prefix(written);
  }
  require(fsync(descriptor) == 0);
}

[[noreturn]] void refuse_to_save(const std::string& path, std::string_view cause) {
  throw FatalError({path, 0, fmt::format("not written: {}", cause)});
}

void require_replaceable(const std::string& path) {
  struct stat status = {};
  if (stat(path.c_str(), &status) != 0) return require(errno == ENOENT);
  if (!S_ISREG(status.st_mode)) refuse_to_save(path, "it is not a regular file");
  // A rename would succeed all the same, and root passes every test of access.
  if ((status.st_mode & (S_IWUSR | S_IWGRP | S_IWOTH)) == 0 || access(path.c_str(), W_OK) != 0) {
    refuse_to_save(path, "it is read-only");
  }
}

bool holds_one_of(const std::string& path, std::string_view one, std::string_view other) {
  const auto file = read_source_file(path, limits::file_bytes);
  const std::string bytes = file->encode(file->text());
  return bytes == one || bytes == other;
}

}  // namespace

void save_file(const std::string& path, std::string_view bytes,
               std::optional<std::string_view> expected) {
  try {
    require_replaceable(path);
    Replacement replacement(std::filesystem::weakly_canonical(std::filesystem::absolute(path)));
    write_whole(replacement.descriptor(), bytes);
    replacement.close();
    // As late as can be. A file with two names may have been saved under the other already.
    if (expected && !holds_one_of(path, *expected, bytes)) {
      refuse_to_save(path, "it changed while it was being checked");
    }
    replacement.take_place();
  } catch (const std::system_error& error) {
    refuse_to_save(path, error.code().message());
  }
}

}  // namespace gpulint
