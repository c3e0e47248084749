#include "src/workspace/discovery.hpp"

#include <algorithm>
#include <filesystem>
#include <map>
#include <optional>
#include <tuple>
#include <unordered_map>

#include "gpulint/base/names.hpp"
#include "gpulint/base/text.hpp"
#include "src/base/parallel.hpp"
#include "src/workspace/git_index.hpp"
#include "src/workspace/ignore_rules.hpp"
#include "src/workspace/reading.hpp"
#include "src/workspace/repository.hpp"

namespace gpulint {
namespace {

struct FoundFile {
  std::string path;
  std::string identity;  ///< The same for two paths that lead to one file.
  bool is_link = false;
  bool is_standard_input = false;
  std::string named_directory;
};

bool has_manifest_name(const fs::path& name) {
  return list_contains(".yaml,.yml,.json", to_lower(name.extension().native())) ||
         name == "Kustomization" || has_template_name(name.native());
}

/// Finds the files to read.
class Finder {
 public:
  Finder(const FileSystem& files, const DiscoveryOptions& options, Discovery& discovery,
         bool (*is_wanted)(const fs::path& name) = has_manifest_name)
      : disk_(files), options_(options), discovery_(discovery), is_wanted_(is_wanted) {}

  /// Stops after so many directories. Returns whether it came to the end.
  bool add_tree(const fs::path& real, std::size_t most_directories) {
    directories_left_ = most_directories;
    walk(real, real, IgnoreRules::above(disk_, real), {});
    return directories_left_ > 0;
  }

  void add_argument(const std::string& path) {
    const bool is_standard_input = path == "-";
    if (is_excluded(is_standard_input ? options_.stdin_filename : path)) return;
    const FileInfo info = disk_.info(is_standard_input ? options_.stdin_filename : path);
    if (is_standard_input) {
      // An editor gives the name of the file that it sends, which may be any YAML.
      if (!info.exists()) discovery_.pipes.push_back(options_.stdin_filename);
      files_.push_back({options_.stdin_filename, path, false, true});
    } else if (info.is_file() && !info.is_link) {
      files_.push_back({path, identity_of_plain_file(path)});
    } else if (info.is_directory()) {
      discovery_.directories.push_back(path);
      named_directory_ = path;
      const fs::path real = real_path(path);
      walk(path == "." ? "" : path, real, IgnoreRules::above(disk_, real), {});
    } else {
      if (info.is_pipe_or_device()) discovery_.pipes.push_back(path);
      files_.push_back({path, real_path(path), info.is_link});
    }
  }

  /// Sorted by path. Of two paths to one file, the one that is no link is kept.
  std::vector<FoundFile> take_files() {
    std::sort(files_.begin(), files_.end(), [](const FoundFile& left, const FoundFile& right) {
      return std::tie(left.identity, left.is_link, left.path, right.named_directory) <
             std::tie(right.identity, right.is_link, right.path, left.named_directory);
    });
    const auto is_same = [](auto& left, auto& right) { return left.identity == right.identity; };
    files_.erase(std::unique(files_.begin(), files_.end(), is_same), files_.end());
    std::stable_sort(files_.begin(), files_.end(),
                     [](auto& left, auto& right) { return left.path < right.path; });
    return std::move(files_);
  }

 private:
  bool is_excluded(const std::string& path) {
    return options_.reason_to_exclude && leave_out(path, options_.reason_to_exclude(path));
  }

  /// Does nothing, and returns false, without a reason.
  bool leave_out(const std::string& path, std::string_view reason) {
    if (!reason.empty()) discovery_.left_out.push_back({path, reason});
    return !reason.empty();
  }

  bool is_tracked(const fs::path& path) {
    const std::optional<fs::path> root = repository_root(path.parent_path());
    return root && indexes_.try_emplace(*root, *root).first->second.tracks(path);
  }

  /// Resolves each directory once, since a hook may name thousands of files.
  std::string identity_of_plain_file(std::string_view path) {
    const std::string_view name = base_name(path);
    const auto [entry, is_new] =
        real_directories_.try_emplace(std::string(path.substr(0, path.size() - name.size())));
    if (is_new) entry->second = real_path(entry->first + ".") / "";
    return std::string(entry->second).append(name);
  }

  /// `only_tracked_because` says why only what Git tracks is wanted here, if that is so.
  void walk(const fs::path& shown, const fs::path& real, const IgnoreRules& outer_rules,
            std::string_view only_tracked_because) {
    if (directories_left_ == 0 || --directories_left_ == 0) return;
    std::error_code error;
    const std::vector<FileInfo> entries = disk_.list(real, &error);
    const bool has_rules = std::ranges::any_of(entries, [](const FileInfo& entry) {
      return entry.path.native().ends_with("/.gitignore");
    });
    const IgnoreRules rules = has_rules ? outer_rules.within(disk_, real) : outer_rules;
    if (error) {
      discovery_.run_errors.push_back(
          {shown.empty() ? "." : shown.native(), 0, "cannot list it: " + error.message()});
    }
    for (const FileInfo& entry : entries) visit(entry, shown, rules, only_tracked_because);
  }

  /// Like Git, this follows no link to a directory, so it meets no loop.
  void visit(const FileInfo& entry, const fs::path& parent, const IgnoreRules& rules,
             std::string_view only_tracked_because) {
    const fs::path name = entry.path.filename();
    const bool is_link = entry.is_link;
    const bool is_directory = entry.is_directory();
    if (name == ".git" || (!is_directory && !is_wanted_(name))) return;

    const fs::path shown = parent / name;
    if (is_directory && is_tool_directory(name.native()))
      only_tracked_because = "a tool's directory";
    if (only_tracked_because.empty() && rules.ignores(entry.path, is_directory && !is_link))
      only_tracked_because = "ignored by Git";
    if ((!only_tracked_because.empty() && !is_tracked(entry.path) &&
         leave_out(shown, only_tracked_because)) ||
        is_excluded(shown)) {
      return;
    }

    if (is_directory && is_link) {
      leave_out(shown, "link to a directory");
    } else if (is_directory) {
      walk(shown, entry.path, rules, only_tracked_because);
    } else if (entry.is_pipe_or_device()) {
      leave_out(shown, "pipe or device");  // It could block for ever.
    } else {
      // A broken link is reported when it is read.
      files_.push_back(
          {shown, is_link ? real_path(entry.path) : entry.path, is_link, false, named_directory_});
    }
  }

  const FileSystem& disk_;
  const DiscoveryOptions& options_;
  Discovery& discovery_;
  bool (*is_wanted_)(const fs::path& name);
  std::size_t directories_left_ = SIZE_MAX;
  std::string named_directory_;
  std::vector<FoundFile> files_;
  std::map<fs::path, GitIndex>
      indexes_;  ///< By repository. Each is read when something in it is ignored.
  std::unordered_map<std::string, std::string> real_directories_;  ///< Each ends in a slash.
};

}  // namespace

bool has_template_name(std::string_view path) {
  const std::size_t last = path.find_last_of(".-");
  if (last == std::string_view::npos) return false;
  const std::string_view stem = path.substr(0, last);
  return (stem.ends_with(".yaml") || stem.ends_with(".yml")) &&
         list_contains("j2,jinja,jinja2,tpl,tmpl,template,tftpl,gotmpl,erb,in,envsubst",
                       path.substr(last + 1));
}

std::optional<std::vector<std::string>> files_below(const FileSystem& files, const fs::path& root,
                                                    bool (*is_wanted)(const fs::path& name),
                                                    std::size_t most_directories) {
  Discovery unused;
  const DiscoveryOptions options;
  Finder finder(files, options, unused, is_wanted);
  if (!finder.add_tree(root, most_directories)) return std::nullopt;
  std::vector<std::string> paths;
  for (FoundFile& file : finder.take_files()) {
    if (!file.is_link) paths.push_back(std::move(file.path));
  }
  return paths;
}

Discovery discover(const FileSystem& files, const std::vector<std::string>& paths,
                   const DiscoveryOptions& options) {
  Discovery discovery;
  Finder finder(files, options, discovery);
  for (const std::string& path : paths) finder.add_argument(path);
  const std::vector<FoundFile> found = finder.take_files();

  discovery.files.resize(found.size());
  std::vector<std::optional<RunError>> run_errors(found.size());
  parallel_for(found.size(), options.jobs, [&](std::size_t index) {
    const FoundFile& file = found[index];
    try {
      discovery.files[index] = {
          file.is_standard_input ? read_standard_input(file.path) : files.read(file.path),
          file.named_directory, file.is_link};
    } catch (const FatalError& failure) {
      run_errors[index] = failure.run_error();
    }
  });
  std::erase_if(discovery.files, [](const Discovery::File& file) { return !file.source; });
  for (const std::optional<RunError>& run_error : run_errors) {
    if (run_error) discovery.run_errors.push_back(*run_error);
  }
  std::sort(discovery.run_errors.begin(), discovery.run_errors.end(),
            [](const RunError& left, const RunError& right) { return left.path < right.path; });
  return discovery;
}

}  // namespace gpulint
