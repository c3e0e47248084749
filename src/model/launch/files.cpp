// The files that a container finds at a path: in a mounted ConfigMap, or in an image that the
// repository builds.

#include <algorithm>

#include "gpulint/base/names.hpp"
#include "gpulint/deploy/image_config.hpp"
#include "gpulint/model/object.hpp"

namespace gpulint {

std::string Mount::key_at(std::string_view absolute) const {
  std::string name(node["subPath"].text());
  if (absolute.size() > path.size())
    name += absolute.substr(path.size() - (path.ends_with('/') ? 1 : 0));
  if (name.starts_with('/')) name.erase(0, 1);
  const Node items = volume.at("configMap.items");
  if (items.size() == 0) return name;
  const auto item = std::ranges::find(items, name, [](Node each) { return each["path"].text(); });
  return item == items.end() ? "" : std::string((*item)["key"].text());
}

std::string Launch::absolute_path(const Container& container, std::string_view path) const {
  std::string_view directory = container.node["workingDir"].text();
  if (!directory.starts_with('/') && built != nullptr) directory = built->working_directory;
  return join_paths(directory.starts_with('/') ? directory : ImageConfig::base_directory, path);
}

Node Launch::text_of_file(const Container& container, std::string_view path) const {
  const std::string absolute = absolute_path(container, path);
  if (const Mount* mount = container.find_mount(absolute))
    return mount->config_map == nullptr ? Node()
                                        : mount->config_map->root["data"][mount->key_at(absolute)];
  if (built == nullptr) return {};
  auto file = built->files.find(absolute);
  if (file == built->files.end() && !contains(path, "/"))
    file = built->files.find("/usr/local/bin/" + std::string(path));
  return file == built->files.end() ? Node() : file->second.text;
}

}  // namespace gpulint
