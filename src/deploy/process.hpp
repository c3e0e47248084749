#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "src/workspace/file_system.hpp"

namespace gpulint::deploy {

/// What one run of helm or kustomize gave.
struct Rendering {
  std::string command;  ///< As the user would type it.
  /// The documents, by the real path of the template or file that they come from.
  std::map<fs::path, std::string> texts;

  void add_document(const fs::path& source, std::string_view document);
};

/// Only its owner can enter it, and it is removed with all that is in it.
class TemporaryDirectory {
 public:
  /// Throws `FatalError`, which names `subject`.
  explicit TemporaryDirectory(const std::string& subject);
  TemporaryDirectory(const TemporaryDirectory&) = delete;
  TemporaryDirectory& operator=(const TemporaryDirectory&) = delete;
  ~TemporaryDirectory();

  const fs::path& path() const { return path_; }
  /// Returns the file's path.
  fs::path write(const std::string& name, std::string_view text) const;

 private:
  fs::path path_;
};

/// Runs a program from PATH without a shell, and gives what it printed, or nothing if there is no
/// such program. Throws `FatalError` with the program's own message if it fails. The run error
/// names `subject` and calls the command `description`.
std::optional<std::string> output_of(std::vector<std::string> words, const std::string& subject,
                                     const std::string& description);

}  // namespace gpulint::deploy
