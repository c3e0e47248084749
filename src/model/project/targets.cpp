#include "src/model/project/targets.hpp"

#include "gpulint/catalog/settings.hpp"
#include "src/model/cluster/cluster.hpp"

namespace gpulint {
namespace {

/// Keeps the first platform that a sign gives away.
struct PlatformGuess {
  const catalog::Platform* platform = nullptr;

  void consider(std::string_view sign) {
    if (platform == nullptr && contains(sign, "/")) platform = catalog::platform_with_sign(sign);
  }
  void consider_label_value(std::string_view key, Node value) {
    if (platform == nullptr && key.ends_with("/instance-type"))
      platform = catalog::platform_with_sign(value.text());
  }
  void consider_keys(Node map) {
    for (const Node value : map) consider(value.name());
  }
};

const catalog::Platform* platform_given_away_by(const Workload& workload) {
  PlatformGuess guess;
  for (const PodGroup& pod : workload.groups) {
    guess.consider_keys(pod.spec["nodeSelector"]);
    for (const Node value : pod.spec["nodeSelector"])
      guess.consider_label_value(value.name(), value);
    const Node required =
        pod.spec.at("affinity.nodeAffinity.requiredDuringSchedulingIgnoredDuringExecution");
    for (const Node term : required["nodeSelectorTerms"]) {
      for (const Node rule : term["matchExpressions"]) {
        guess.consider(rule["key"].text());
        if (rule["operator"].text() != "In") continue;
        for (const Node value : rule["values"])
          guess.consider_label_value(rule["key"].text(), value);
      }
    }
    guess.consider_keys(pod.metadata["annotations"]);
    for (const Container& container : pod.containers) {
      for (const Resource& resource : container.resources) guess.consider(resource.name);
      // An image can be pulled from anywhere, except from a platform's internal registry.
      const std::string_view image = container.image.node.text();
      if (contains(image, ".svc")) guess.consider(image);
    }
  }
  return guess.platform;
}

void apply_user_facts(const Settings& settings, catalog::Platform& platform) {
  const PlatformFacts& stated = settings.platform_facts;
  if (stated.runtime_class) {
    const bool is_needed = !stated.runtime_class->empty();
    platform.runtime_class_need =
        is_needed ? catalog::RuntimeClassNeed::Required : catalog::RuntimeClassNeed::Optional;
    if (is_needed) platform.runtime_class = *stated.runtime_class;
  }
  if (stated.gpus_per_node) platform.gpus_per_node = *stated.gpus_per_node;
  if (stated.rdma_resource) platform.rdma_resource = *stated.rdma_resource;
  if (stated.memory_floor_mib) platform.memory_floor_mib = *stated.memory_floor_mib;
  if (stated.unified_memory) platform.unified_memory = stated.unified_memory;
  if (settings.ip_family) platform.ip_family = settings.ip_family;
}

Target salad_target() {
  Target target{*catalog::find_platform("salad"), Target::Basis::Manifest,
                catalog::find_orchestrator("salad")};
  // Not in its row, which a pod for any other node gets too, by `--platform salad`.
  target.platform.ip_family = IpFamily::Ipv4;
  return target;
}

Target kubernetes_target(const Object& object, const catalog::Platform* guessed) {
  const Settings& settings = *object.settings;
  const Cluster* cluster = object.cluster;
  const PlatformClue* clue = object.deployable->platform;
  Target target{*catalog::find_platform("generic")};
  if (settings.platform != nullptr) {
    target = {*settings.platform, Target::Basis::User};
  } else if (const catalog::Platform* shown =
                 cluster != nullptr ? platform_of(*cluster) : nullptr) {
    target = {*shown, Target::Basis::Cluster};
  } else if (guessed != nullptr) {
    target = {*guessed, Target::Basis::Manifest};
  } else if (clue != nullptr && clue->platform != nullptr && !clue->is_weak) {
    target = {*clue->platform, Target::Basis::Repository};
  } else if (clue != nullptr) {
    target.hinted = clue->platform;
  }
  const auto is_needless = [](const catalog::Platform* platform) {
    return platform != nullptr &&
           platform->runtime_class_need >= catalog::RuntimeClassNeed::Optional;
  };
  if (clue != nullptr && target.basis <= Target::Basis::Repository &&
      !is_needless(&target.platform) &&
      (clue->has_nvidia_as_default_runtime || is_needless(target.hinted))) {
    target.platform.runtime_class_need = catalog::RuntimeClassNeed::Optional;
  }
  if (cluster != nullptr) sharpen_platform(*cluster, target.platform);
  apply_user_facts(settings, target.platform);
  return target;
}

}  // namespace

const Target& Targets::of(const Workload& workload) {
  const Object& object = *workload.object;
  const catalog::Platform* guessed = platform_given_away_by(workload);
  const Key key{object.settings, object.cluster, object.deployable->platform, guessed,
                workload.runs_on_salad};

  const std::lock_guard lock(mutex_);
  const auto [entry, is_new] = targets_.try_emplace(key);
  if (is_new) {
    entry->second = workload.runs_on_salad ? salad_target() : kubernetes_target(object, guessed);
  }
  return entry->second;
}

}  // namespace gpulint
