#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "gpulint/base/run_error.hpp"
#include "gpulint/workspace/source_file.hpp"
#include "src/workspace/file_system.hpp"

namespace gpulint {

/// A file or directory in which nothing was checked.
struct SkippedFile {
  std::string path;
  std::string_view reason;  ///< "Helm template", "not a manifest"
};

struct DiscoveryOptions {
  std::string stdin_filename = "<stdin>";
  /// Why the user's config leaves a file or directory out, if it does. It covers named files too.
  std::function<std::string_view(const std::string& path)> reason_to_exclude;
  unsigned jobs = 1;
};

struct Discovery {
  struct File {
    std::shared_ptr<const SourceFile> source;
    std::string named_directory;  ///< The one in which it was found; empty if it was named itself.
    bool is_link = false;
  };
  /// Sorted by path, each file once.
  std::vector<File> files;
  /// The directories among the paths, so that one without a manifest can be reported.
  std::vector<std::string> directories;
  /// Likewise standard input, and the pipes among the paths.
  std::vector<std::string> pipes;
  std::vector<SkippedFile> left_out;
  std::vector<RunError> run_errors;
};

/// Whether the name is one like `job.yaml.j2`, of a file that is filled in before it is applied.
bool has_template_name(std::string_view path);

/// The real paths of the files below a real directory that Git does not ignore, sorted. Nothing if
/// there are too many directories to search.
std::optional<std::vector<std::string>> files_below(const FileSystem& files, const fs::path& root,
                                                    bool (*is_wanted)(const fs::path& name),
                                                    std::size_t most_directories);

/// Reads the named files, `-` as standard input, and the YAML and JSON files under the named
/// directories, but for those that Git ignores and does not track.
Discovery discover(const FileSystem& files, const std::vector<std::string>& paths,
                   const DiscoveryOptions& options);

}  // namespace gpulint
