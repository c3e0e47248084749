#pragma once

#include <deque>
#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "src/deploy/deploy.hpp"
#include "src/deploy/repository/focus.hpp"

namespace gpulint::deploy {

/// A file that has been read for this run.
struct File {
  std::string path;  ///< Real.
  Manifest* manifest = nullptr;
  ParsedFile* parsed = nullptr;
  /// The interest in the files that it takes in.
  Interest passes_on = Interest::None;
  /// Whether a deployable has taken it in, so that it is no loose file and starts no build.
  bool is_deployed = false;

  const std::vector<Node>& roots() const { return parsed->roots; }
  Gap gap_of(Node root) const { return parsed->is_partial(root) ? Gap::Placeholder : Gap::None; }
  /// Notes that it goes into something in which there is this much interest.
  void use(Interest interest) const {
    manifest->is_used = true;
    if (!manifest->is_excluded) manifest->interest = std::max(manifest->interest, interest);
  }
};

/// The files of a run. Each is read and parsed once, however many deployables hold it.
class Files {
 public:
  Files(Deployment& deployment, const DeployOptions& options)
      : deployment_(deployment), options_(options) {}

  File& add(std::string real, ParsedFile parsed, const Configuration& configuration);
  File* find(std::string_view real);
  File& of(const SourceFile& source) { return *by_source_.at(&source); }
  std::deque<File>& all() { return files_; }

  Deployment& deployment() const { return deployment_; }
  const DeployOptions& options() const { return options_; }

 private:
  Deployment& deployment_;
  const DeployOptions& options_;
  std::deque<File> files_;
  std::unordered_map<std::string_view, File*> by_path_;
  std::unordered_map<const SourceFile*, File*> by_source_;
};

/// The way from some named files to the others of their repository. All paths are real.
class Repository {
 public:
  Repository(Files& files, const Survey& survey, std::vector<File*> named);

  enum class Reading : std::uint8_t {
    Manifests,  ///< What cannot be a manifest is left unparsed.
    Yaml,
    Text,
  };
  /// Null if it is missing or cannot be read.
  File* open(const std::string& path, Reading reading = Reading::Manifests);
  /// For one in which no manifest was found, and which was therefore left unparsed.
  static void parse_whole(const File& file);
  /// Follows links, if there are any on the way.
  std::string resolve(std::string_view directory, std::string_view path) const;
  /// For a path that starts at the top of the source which a file of this repository deploys from.
  /// Nothing if there is no such directory here.
  std::optional<std::string> resolve_from_top(const File& deployer, std::string_view path) const;
  bool is_directory(const std::string& path) const;
  /// The YAML and JSON files, sorted.
  std::vector<std::string> manifests_below(const std::string& directory) const;
  /// Empty if the directory has none.
  std::string kustomization_in(const std::string& directory) const;
  /// Whether Git knows where this repository is kept, and that is not at the address.
  bool is_elsewhere(std::string_view url);
  /// In the way that the user named the other files.
  std::string show(std::string_view path) const;
  /// Nothing if the config leaves the file out.
  std::optional<Configuration> configuration_of(std::string_view path) const;

  /// The written objects of a kind and name, anywhere in the repository.
  std::vector<Node> declarations(std::string_view kind, std::string_view name);

  const std::vector<File*>& named() const { return named_; }
  /// The files that may run the image of a named Dockerfile or script.
  const Survey::Entries& image_users() const { return image_users_; }
  const Survey& survey() const { return survey_; }
  const Focus& focus() const { return focus_; }
  Files& files() const { return files_; }
  const FileSystem& disk() const { return *files_.options().files; }
  const DeployOptions& options() const { return files_.options(); }
  Deployment& deployment() const { return files_.deployment(); }
  Storage& storage() const { return files_.deployment().storage; }

 private:
  Files& files_;
  const Survey& survey_;
  std::vector<File*> named_;
  Survey::Entries image_users_;
  Focus focus_;
  std::optional<std::vector<std::string>> remotes_;  ///< Read when they are first needed.
  fs::path working_directory_;  ///< Empty if the user names files by absolute paths.
};

}  // namespace gpulint::deploy
