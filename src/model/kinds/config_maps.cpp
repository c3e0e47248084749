// What a container takes from the ConfigMaps of its deployable.

#include <unordered_map>

#include "gpulint/model/project.hpp"
#include "src/model/kinds/read_workload.hpp"

namespace gpulint {
namespace {

/// Null unless all of its data can be read.
const Object* readable_config_map(Node name, const PodGroup& pod) {
  const Object& from = *pod.workload->object;
  const Object* found =
      name.is_string() ? from.project->find("ConfigMap", name.text(), from) : nullptr;
  return found != nullptr && found->is("", "ConfigMap") && !found->is_fragment &&
                 !found->root["sops"]
             ? found
             : nullptr;
}

}  // namespace

bool take_env_from_config_maps(Container& container) {
  for (EnvVar& variable : container.env) {
    const Node reference = variable.value.node["configMapKeyRef"];
    const Object* config_map = readable_config_map(reference["name"], *container.pod);
    const Node value =
        config_map == nullptr ? Node() : config_map->root["data"][reference["key"].text()];
    if (value.is_scalar()) variable.value = {value, value.text()};
  }
  const Node sources = container.node["envFrom"];
  bool has_all = !sources || sources.is_list();
  std::vector<EnvVar> imported;
  for (const Node source : sources) {
    const Object* config_map = readable_config_map(source.at("configMapRef.name"), *container.pod);
    // So many would only slow every check down.
    constexpr std::size_t most_variables = 2000;
    if (config_map == nullptr || source["prefix"] ||
        imported.size() + config_map->root["data"].size() > most_variables) {
      has_all = false;
      continue;
    }
    for (const Node value : config_map->root["data"]) {
      imported.push_back({value.name(),
                          {value, value.is_scalar() ? std::optional(value.text()) : std::nullopt},
                          value});
    }
  }
  // The last entry of a name counts, and `env` outranks `envFrom`.
  container.env.insert(container.env.begin(), imported.begin(), imported.end());
  return has_all;
}

void link_mounts(PodGroup& pod) {
  std::unordered_map<std::string_view, Node> volumes;
  for (const Node volume : pod.spec["volumes"]) volumes.emplace(volume["name"].text(), volume);
  for (Container& container : pod.containers) {
    for (Mount& mount : container.mounts) {
      mount.volume = volumes[mount.node["name"].text()];
      mount.config_map = readable_config_map(mount.volume.at("configMap.name"), pod);
    }
  }
}

}  // namespace gpulint
