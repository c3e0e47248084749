// Sorts the named files into their repositories.

#include "src/deploy/deploy.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <unordered_map>

#include "src/deploy/deployer.hpp"
#include "src/deploy/repository/file_names.hpp"
#include "src/workspace/repository.hpp"

namespace gpulint {
namespace deploy {
namespace {

/// The directory that is searched for what belongs with a file, and how far.
using Area = std::pair<std::string, Survey::Extent>;

Area area_around(const FileSystem& disk, const fs::path& directory,
                 const std::string& named_directory) {
  if (const auto root = repository_root(directory); root && !is_shared_directory(*root))
    return {*root, Survey::Extent::Repository};
  fs::path top = named_directory.empty() ? directory : real_path(named_directory);
  const fs::path here = real_path(".");
  if (is_at_or_below(top.native(), here.native()) && !is_shared_directory(here)) top = here;
  if (is_shared_directory(top)) return {directory, Survey::Extent::None};

  const auto is_here = [&](std::string_view name) { return disk.info(directory / name).is_file(); };
  if (std::ranges::none_of(split(kustomization_names, ','), is_here) ||
      (top != directory && !named_directory.empty())) {
    return {top, top == directory && named_directory.empty() ? Survey::Extent::Folder
                                                             : Survey::Extent::Tree};
  }
  // Without Git to mark the top, a base's overlays are looked for where people usually keep them.
  constexpr int levels_up = 2;
  fs::path above = directory;
  for (int level = 0; level < levels_up && !is_shared_directory(above.parent_path()); ++level)
    above = above.parent_path();
  return {above.native().size() < top.native().size() ? above : top, Survey::Extent::Tree};
}

class Sorter {
 public:
  explicit Sorter(const FileSystem& disk) : disk_(disk) {}

  /// The real path is empty for text that is in no file.
  std::pair<std::string, Area> place_of(const Input& input) {
    const std::string& path = input.source->path();
    const bool is_piped = input.source->origin() != Origin::Disk || path.starts_with("/dev/") ||
                          path.starts_with("/proc/");
    if (is_piped && (input.source->origin() == Origin::Disk || !disk_.info(path).is_file()))
      return {"", {real_path("."), Survey::Extent::None}};
    const std::string_view name = base_name(path);
    const auto [entry, is_new] = folders_.try_emplace(path.substr(0, path.size() - name.size()));
    auto& [real, area] = entry->second;
    if (is_new) {
      real = real_path(entry->first + ".");
      area = area_of(real, input.named_directory);
    }
    return {input.is_link ? real_path(path).native() : join_paths(real, name), area};
  }

 private:
  /// Asks the disk once for all the folders of a named directory.
  Area area_of(const std::string& directory, const std::string& named_directory) {
    if (named_directory.empty()) return area_around(disk_, directory, "");
    const auto [entry, is_new] = areas_.try_emplace(named_directory);
    if (is_new) entry->second = area_around(disk_, real_path(named_directory), named_directory);
    if (entry->second.second == Survey::Extent::Repository) return entry->second;
    const auto root = repository_root(directory);
    return root && !is_shared_directory(*root) ? Area(*root, Survey::Extent::Repository)
                                               : entry->second;
  }

  const FileSystem& disk_;
  std::unordered_map<std::string, std::pair<std::string, Area>> folders_;
  std::map<std::string, Area> areas_;
};

}  // namespace
}  // namespace deploy

std::unique_ptr<Deployment> find_deployables(const std::vector<Input>& inputs,
                                             std::vector<ParsedFile> parsed,
                                             const DeployOptions& options) {
  auto deployment = std::make_unique<Deployment>();
  deploy::Files files(*deployment, options);
  deploy::Sorter sorter(*options.files);
  std::map<deploy::Area, std::vector<deploy::File*>> areas;
  for (std::size_t index = 0; index < inputs.size(); ++index) {
    const Input& input = inputs[index];
    auto [real, area] = sorter.place_of(input);
    deploy::File& file = files.add(std::move(real), std::move(parsed[index]), input.configuration);
    file.passes_on = input.named_directory.empty() ? Interest::Errors : Interest::All;
    file.manifest->is_named = true;
    file.manifest->interest = Interest::All;
    file.manifest->sign_of_fragment = input.sign_of_fragment;
    if (!input.sign_of_fragment.empty()) file.manifest->role = Manifest::Role::Patch;
    areas[area].push_back(&file);
  }

  for (auto& [area, named] : areas) {
    std::shared_ptr<deploy::Survey>& survey =
        options.cache->surveys[fmt::format("{} {}", static_cast<int>(area.second), area.first)];
    if (!survey) {
      std::vector<deploy::Survey::Entry> entries;
      for (const deploy::File* file : named) {
        if (!file->path.empty()) entries.push_back({file->path, file->parsed->source});
      }
      survey = std::make_shared<deploy::Survey>(*options.files, area.first, area.second,
                                                std::move(entries));
    }
    deploy::Repository repository(files, *survey, std::move(named));
    if (survey->is_too_large())
      deployment->skipped.push_back(
          {repository.show(area.first), "too many directories to search"});
    deploy::deploy_repository(repository);
  }
  if (options.render && !options.values_files.empty() && !deployment->has_charts)
    deployment->failed_builds.push_back(
        {.cause = "--values was given, but no path leads to a Helm chart"});
  return deployment;
}

}  // namespace gpulint
