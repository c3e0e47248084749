#include <algorithm>
#include <map>

#include "gpulint/engine/check.hpp"
#include "gpulint/model/project.hpp"

namespace gpulint::checks::queue_lacks_resource {

const Object* cluster_queue_of(const Object& job, const Project& project) {
  const Node name = job.root.at("metadata.labels")["kueue.x-k8s.io/queue-name"];
  const Object* local = name ? project.find("LocalQueue", name.text(), job) : nullptr;
  const Object* queue =
      local != nullptr
          ? project.find("ClusterQueue", local->root.at("spec.clusterQueue").text(), job)
          : nullptr;
  return queue != nullptr && !queue->is_fragment ? queue : nullptr;
}

/// Each with where it is asked for. Kueue adds the defaults of a LimitRange before it admits.
std::map<std::string_view, Node> resources_of(const PodGroup& pod, const Context& context) {
  std::map<std::string_view, Node> asked;
  for (const Container& container : pod.containers) {
    for (const Resource& resource : container.resources) {
      // Kueue is usually set up to turn a portion of a card into a resource of another name.
      const bool is_portion =
          resource.device != nullptr && resource.device->kind == catalog::DeviceKind::GpuPortion;
      if (resource.asked() != Quantity() && !is_portion)
        asked.emplace(resource.name, resource.node());
    }
  }
  for (const Object* range : context.project().all_of_kind("LimitRange")) {
    if (range->deployable != context.object().deployable ||
        range->namespace_name != context.object().namespace_name)
      continue;
    for (const Node limit : range->root.at("spec.limits")) {
      for (const std::string_view key : {"defaultRequest", "default"}) {
        for (const Node amount : limit[key]) asked.emplace(amount.name(), amount);
      }
    }
  }
  return asked;
}

void run(const PodGroup& pod, Context& context) {
  const Object* queue = cluster_queue_of(context.object(), context.project());
  const Node groups = queue != nullptr ? queue->root.at("spec.resourceGroups") : Node();
  if (groups.size() == 0) return;
  for (const auto& asked : resources_of(pod, context)) {
    const bool is_covered = std::ranges::any_of(groups, [&](Node group) {
      return std::ranges::any_of(group["coveredResources"], [&](Node name) {
        return name.text() == asked.first || name.is_placeholder();
      });
    });
    if (is_covered) continue;
    context
        .report(groups[0]["coveredResources"],
                "ClusterQueue \"{}\" has no quota for {}, which {} asks for", queue->name,
                asked.first, context.object().label())
        .related(asked.second, "it is asked for here")
        .consequence("the job stays suspended with \"resource {} unavailable in ClusterQueue\"",
                     asked.first)
        .help(
            "add it to `coveredResources` and to each flavor, or to Kueue's "
            "`excludeResourcePrefixes`");
  }
}

extern const Check check{
    .level = Level::Warning,
    .stage = Stage::Schedule,
    .scope = Scope::KubernetesGpu,
    .run = run,
};

}  // namespace gpulint::checks::queue_lacks_resource
