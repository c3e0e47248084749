#include "src/deploy/repository/repository.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "src/deploy/repository/file_names.hpp"

namespace gpulint::deploy {
namespace {

Survey::Entries entries_of(const std::vector<File*>& files, const Survey& survey,
                           Survey::Entries entries) {
  for (const File* file : files) {
    if (const Survey::Entry* entry = survey.find(file->path)) entries.push_back(entry);
  }
  return entries;
}

/// Nothing points from a Dockerfile to the workloads that run its image.
Survey::Entries image_users_for(const std::vector<File*>& named, const Survey& survey) {
  const auto goes_into_image = [](const File* file) {
    return has_dockerfile_name(file->path) || file->path.ends_with(".sh");
  };
  Survey::Entries users;
  for (const Survey::Entry& entry : std::ranges::any_of(named, goes_into_image)
                                        ? survey.entries()
                                        : std::span<const Survey::Entry>()) {
    if (has_yaml_or_json_name(entry.path) && contains(survey.text(entry), "image"))
      users.push_back(&entry);
  }
  return users;
}

std::vector<std::string> remotes_of(const Survey& survey, const FileSystem& disk) {
  const auto config =
      survey.is_repository() ? disk.read_if_regular(survey.top() + "/.git/config") : nullptr;
  std::vector<std::string> remotes;
  for (std::string_view line : split(config ? config->text() : "", '\n')) {
    // A clone of a local copy tells nothing.
    if (trim(take_until(line, '=')) == "url" && contains(line, ":") && !contains(line, "file:"))
      remotes.emplace_back(trim(line));
  }
  return remotes;
}

}  // namespace

File& Files::add(std::string real, ParsedFile parsed, const Configuration& configuration) {
  std::deque<Configuration>& kept = deployment_.configurations;
  if (kept.empty() || kept.back().settings != configuration.settings) kept.push_back(configuration);
  ParsedFile& stored = deployment_.parsed.emplace_back(std::move(parsed));
  Manifest& manifest = deployment_.manifests.emplace_back(
      Manifest{&stored, configuration.settings.get(), configuration.cluster.get()});
  File& file = files_.emplace_back(File{std::move(real), &manifest, &stored});
  if (!file.path.empty()) by_path_.emplace(file.path, &file);
  by_source_.emplace(stored.source.get(), &file);
  return file;
}

File* Files::find(std::string_view real) {
  const auto found = by_path_.find(real);
  return found == by_path_.end() ? nullptr : found->second;
}

Repository::Repository(Files& files, const Survey& survey, std::vector<File*> named)
    : files_(files),
      survey_(survey),
      named_(std::move(named)),
      image_users_(image_users_for(named_, survey)),
      focus_(survey, entries_of(named_, survey, image_users_)) {
  if (!named_.front()->parsed->source->path().starts_with('/')) working_directory_ = real_path(".");
}

File* Repository::open(const std::string& path, Reading reading) {
  File* file = files_.find(path);
  if (file == nullptr) {
    const std::string shown = show(path);
    std::shared_ptr<const SourceFile> source = disk().read_if_regular(shown);
    if (!source) return nullptr;
    const std::optional<Configuration> configuration = configuration_of(path);
    file = &files_.add(path, {.source = std::move(source), .is_plain_text = true},
                       configuration.value_or(deployment().configurations.front()));
    file->manifest->is_excluded = !configuration;
  }
  if (reading == Reading::Yaml) parse_whole(*file);
  if (reading == Reading::Manifests && file->parsed->is_plain_text)
    *file->parsed = parse_file(file->parsed->source, options().parse);
  return file;
}

void Repository::parse_whole(const File& file) {
  ParsedFile& parsed = *file.parsed;
  if (parsed.is_plain_text || (parsed.storage.empty() && parsed.unparsed_documents > 0))
    parsed = parse_file(parsed.source);
}

std::string Repository::resolve(std::string_view directory, std::string_view path) const {
  std::string joined = join_paths(directory, path);
  // The survey follows no link, so what it knows is real.
  if (survey_.find(joined) != nullptr || survey_.kustomization_in(joined) != nullptr) return joined;
  return real_path(joined);
}

std::optional<std::string> Repository::resolve_from_top(const File& deployer,
                                                        std::string_view path) const {
  const std::string relative = "./" + std::string(path);
  std::vector<std::string_view> tops = {survey_.top()};
  // A repository may be kept in a folder of another, or be checked without its `.git`.
  for (std::string_view above = parent_of(deployer.path);
       !above.empty() && (!survey_.is_repository() || is_at_or_below(above, survey_.top()));
       above = parent_of(above)) {
    if (join_paths(above, relative) != above) tops.push_back(above);
  }
  for (const std::string_view top : tops) {
    std::string found = resolve(top, relative);
    if (is_at_or_below(found, top) && is_directory(found)) return found;
  }
  return std::nullopt;
}

bool Repository::is_directory(const std::string& path) const {
  if (survey_.find(path) != nullptr) return false;
  return !survey_.below(path).empty() || disk().info(path).is_directory();
}

std::vector<std::string> Repository::manifests_below(const std::string& directory) const {
  const auto is_manifest = [](const fs::path& path) {
    return has_yaml_or_json_name(path.native());
  };
  std::vector<std::string> paths;
  if (!survey_.is_repository()) {
    return files_below(disk(), directory, is_manifest, limits::directories_surveyed_without_git)
        .value_or(paths);
  }
  for (const Survey::Entry& entry : survey_.below(directory)) {
    if (has_yaml_or_json_name(entry.path)) paths.push_back(entry.path);
  }
  return paths;
}

std::string Repository::kustomization_in(const std::string& directory) const {
  if (const Survey::Entry* entry = survey_.kustomization_in(directory)) return entry->path;
  for (const std::string_view name : split(kustomization_names, ',')) {
    std::string path = join_paths(directory, name);
    const FileInfo info = survey_.find(path) == nullptr ? disk().info(path) : FileInfo();
    if (info.is_file() &&
        (real_path(path) == path || is_at_or_below(real_path(path).native(), survey_.top())))
      return path;
  }
  return {};
}

bool Repository::is_elsewhere(std::string_view url) {
  if (!remotes_) remotes_ = remotes_of(survey_, disk());
  const auto is_same = [&](const std::string& remote) { return is_same_repository(remote, url); };
  return !remotes_->empty() && std::ranges::none_of(*remotes_, is_same);
}

std::string Repository::show(std::string_view path) const {
  const std::string& here = working_directory_.native();
  if (here.empty()) return std::string(path);
  if (path.size() > here.size() && here != "/" && is_at_or_below(path, here))
    return std::string(path.substr(here.size() + 1));
  return fs::path(path).lexically_relative(working_directory_);
}

std::optional<Configuration> Repository::configuration_of(std::string_view path) const {
  return options().configure(show(path));
}

std::vector<Node> Repository::declarations(std::string_view kind, std::string_view name) {
  // So many are copies, of which none is known to be meant.
  constexpr std::size_t most_files = 200;
  const Survey::Entries& entries = survey_.naming(name, fmt::format("kind: {}", kind));
  std::vector<Node> found;
  for (const Survey::Entry* entry : entries.size() > most_files ? Survey::Entries() : entries) {
    const File* file = open(entry->path);
    if (file == nullptr || file->manifest->is_excluded) continue;
    std::ranges::copy_if(file->roots(), std::back_inserter(found), [&](Node root) {
      return root["kind"].text() == kind && root.at("metadata.name").text() == name;
    });
  }
  return found;
}

}  // namespace gpulint::deploy
