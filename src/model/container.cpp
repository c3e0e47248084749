#include "gpulint/model/container.hpp"

#include <fmt/core.h>

#include "gpulint/base/names.hpp"
#include "gpulint/base/text.hpp"
#include "gpulint/catalog/settings.hpp"
#include "gpulint/model/object.hpp"

namespace gpulint {

Node Security::capability(std::string_view name) const {
  for (const Node added : added_capabilities) {
    const std::string spelling = to_upper(added.text());
    if (spelling == name || spelling == "ALL" || spelling == fmt::format("CAP_{}", name)) {
      return added;
    }
  }
  return {};
}

const Catalog& Container::catalog() const { return pod->workload->object->settings->catalog; }

const Resource* Container::find_resource(std::string_view resource_name) const {
  for (const Resource& resource : resources) {
    if (resource.name == resource_name) return &resource;
  }
  return nullptr;
}

const EnvVar* Container::find_env(std::string_view variable) const {
  for (auto entry = env.rbegin(); entry != env.rend(); ++entry) {
    if (entry->name == variable) return &*entry;
  }
  return nullptr;
}

const Mount* Container::find_mount(std::string_view path) const {
  const Mount* nearest = nullptr;
  for (const Mount& mount : mounts) {
    if (mount.path.empty() || !is_at_or_below(path, mount.path)) continue;
    if (nearest == nullptr || mount.path.size() > nearest->path.size()) nearest = &mount;
  }
  return nearest;
}

std::string Container::label() const {
  return name.empty() ? "the container" : fmt::format("container \"{}\"", name);
}

Node Container::anchor() const {
  const Node name_node = node["name"];
  return name_node ? name_node : node;
}

}  // namespace gpulint
