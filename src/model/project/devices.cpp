#include <algorithm>

#include "gpulint/catalog/table.hpp"
#include "gpulint/model/container.hpp"
#include "src/model/kinds/read_workload.hpp"
#include "src/model/project/links.hpp"

namespace gpulint {
namespace {

using catalog::DeviceKind;
using catalog::DeviceName;

/// What one request of a DRA claim gives.
struct ClaimedDevice {
  const DeviceName* device = nullptr;  ///< Null if its class is unknown.
  std::optional<std::int64_t> count;
  bool is_guess = false;
};

ClaimedDevice read_device_request(Node request) {
  // Since resource.k8s.io/v1beta2 the fields stand one level down.
  if (request["exactly"]) request = request["exactly"];
  const bool has_choice = request["firstAvailable"].is_list();
  if (has_choice) request = request["firstAvailable"][0];
  ClaimedDevice claimed{.device = catalog::find_device_class(request["deviceClassName"].text())};
  if (!has_choice && request["allocationMode"].text() != "All") {
    claimed.count = request["count"] ? request["count"].integer() : 1;
  }
  return claimed;
}

/// The devices behind an entry of a pod's `resourceClaims`. If the claim is not among the files,
/// its name is all there is to go by.
std::vector<ClaimedDevice> devices_of_claim(const Project& project, const Object& from,
                                            Node entry) {
  const Node source = entry["source"] ? entry["source"] : entry;
  const Node template_name = source["resourceClaimTemplateName"];
  const std::string_view name =
      (template_name ? template_name : source["resourceClaimName"]).text();
  const Object* claim =
      project.find(template_name ? "ResourceClaimTemplate" : "ResourceClaim", name, from);

  std::vector<ClaimedDevice> devices;
  if (claim != nullptr) {
    const Node spec = claim->root.at(template_name ? "spec.spec" : "spec");
    for (const Node request : spec.at("devices.requests")) {
      devices.push_back(read_device_request(request));
    }
  }
  if (devices.empty()) {
    const DeviceName* device = catalog::find_device_class(name);
    if (device == nullptr) device = catalog::find_device_class(entry["name"].text());
    devices.push_back({.device = device, .is_guess = true});
  }
  return devices;
}

void give_claimed_gpu(Container& container, Node use, const ClaimedDevice& claimed) {
  // A container that names one request of a claim gets only that one.
  const std::optional<std::int64_t> count = use["request"] ? std::nullopt : claimed.count;
  if (!container.gpu) {
    container.gpu = GpuRequest{.means = GpuRequest::Means::Claim, .count = count, .node = use};
    if (claimed.device != nullptr) container.gpu->kind = claimed.device->kind;
    if (claimed.device != nullptr) container.gpu->vendor = claimed.device->vendor;
  } else if (container.gpu->means == GpuRequest::Means::Claim) {
    std::optional<std::int64_t>& total = container.gpu->count;
    if (!total || !count || __builtin_add_overflow(*total, *count, &*total)) total.reset();
  }
}

/// Whether any container names the claim.
bool give_to_claimants(PodGroup& pod, Node entry, const ClaimedDevice& claimed) {
  bool is_named = false;
  for (Container& container : pod.containers) {
    for (const Node use : container.resources_node["claims"]) {
      if (use["name"].text() != entry["name"].text()) continue;
      is_named = true;
      give_claimed_gpu(container, use, claimed);
    }
  }
  return is_named;
}

void add_claimed_devices(const Project& project, PodGroup& pod) {
  for (const Node entry : pod.spec["resourceClaims"]) {
    for (const ClaimedDevice& claimed : devices_of_claim(project, *pod.workload->object, entry)) {
      if (claimed.device != nullptr && claimed.device->is_fabric()) {
        pod.fabrics.push_back({.kind = claimed.device->kind, .node = entry});
        continue;
      }
      // A claim out of sight may well be for GPUs. One that no container names serves the pod's
      // network.
      const bool may_be_gpu = claimed.device != nullptr || claimed.is_guess;
      const bool is_named = may_be_gpu && give_to_claimants(pod, entry, claimed);
      if (claimed.device == nullptr && !is_named) {
        pod.fabrics.push_back({.kind = DeviceKind::OtherFabric, .node = entry});
      }
    }
  }
}

/// KAI Scheduler shares a card by annotation, with no resource.
void add_annotated_share(PodGroup& pod) {
  const Node annotations = pod.metadata["annotations"];
  const Node share = annotations[annotations["gpu-fraction"] ? "gpu-fraction" : "gpu-memory"];
  if (!share) return;
  const std::string_view name = annotations["gpu-fraction-container-name"].text();
  const Node devices = annotations["gpu-fraction-num-devices"];
  for (Container& container : pod.containers) {
    if (name.empty() ? container.role != Container::Role::Main : container.name != name) continue;
    if (container.gpu) return;
    container.gpu = GpuRequest{.means = GpuRequest::Means::Annotation,
                               .kind = DeviceKind::SharedGpu,
                               .vendor = Vendor::Nvidia,
                               .count = devices ? parse_integer(devices.text()) : 1,
                               .node = share};
    return;
  }
}

std::string_view read_annotation_name(const catalog::Table::Row& row) { return row["annotation"]; }

void add_annotated_fabrics(PodGroup& pod) {
  static const auto names = catalog::read_table("fabric-annotations.tsv", read_annotation_name);
  // Operators pass an object's own annotations on to its pods.
  const Node of_object = pod.workload->object->root.at("metadata.annotations");
  const Node of_pod = pod.metadata["annotations"];
  for (const std::string_view name : names) {
    const Node annotation = of_pod[name] ? of_pod[name] : of_object[name];
    if (annotation) pod.fabrics.push_back({.kind = DeviceKind::OtherFabric, .node = annotation});
  }
}

void add_fabrics_of(const Container& container, PodGroup& pod) {
  for (const Resource& resource : container.resources) {
    if (resource.device == nullptr || !resource.device->is_fabric()) continue;
    if (resource.most().is_absent() || resource.most() == Quantity()) continue;
    pod.fabrics.push_back({resource.device->kind, resource.name, resource.node()});
  }
  for (const Mount& mount : container.mounts) {
    const Node host_path = mount.volume.at("hostPath.path");
    if (host_path.text().starts_with("/dev/infiniband")) {
      pod.fabrics.push_back({.kind = DeviceKind::Rdma, .node = host_path});
    }
  }
}

bool names_gpu(Node key) { return contains_ignoring_case(key.text(), "gpu"); }

/// Also true of a request that is misspelt or in the wrong place.
bool tries_to_ask_for_gpu(const Container& container) {
  for (const Resource& resource : container.resources) {
    if (resource.most() == Quantity()) continue;
    if (resource.device != nullptr || names_gpu(resource.node().key())) return true;
    if (contains_ignoring_case(resource.name, "nvidia")) return true;
  }
  return std::any_of(container.resources_node.begin(), container.resources_node.end(),
                     [](Node value) { return names_gpu(value.key()); });
}

bool has_blank_request(const Container& container) {
  return std::any_of(
      container.resources.begin(), container.resources.end(),
      [](const Resource& each) { return each.is_accelerator() && each.most().is_absent(); });
}

/// NVIDIA's runtime hands out cards with no request, which small clusters use to share one.
bool shares_cards_of_node(const Container& container) {
  return direct_gpu_access_of(container) ||
         contains(container.pod->runtime_class.node.text(), "nvidia");
}

bool runs_gpu_software(const Container& container) {
  const catalog::Image* image = container.launch.image;
  if (image != nullptr && image->purpose == catalog::ImagePurpose::NodeAgent) return false;
  if (image != nullptr && image->is_built_for_gpu()) return true;
  return container.launch.runs("nvidia-smi") || container.launch.runs("rocm-smi");
}

}  // namespace

void find_devices(const Project& project, PodGroup& pod) {
  // With a snapshot, admission may have added a GPU since the containers were read.
  const bool was_admitted =
      pod.workload->object->cluster != nullptr && !pod.workload->runs_on_salad;
  for (Container& container : pod.containers) {
    if (was_admitted && !container.gpu) container.gpu = gpu_among(container.resources);
    add_fabrics_of(container, pod);
  }
  add_claimed_devices(project, pod);
  add_annotated_share(pod);
  add_annotated_fabrics(pod);
}

void note_gpu_use(Workload& workload) {
  workload.concerns_gpu = workload.has(OrchestratorTrait::OnlyForGpus);
  for (const PodGroup& pod : workload.groups) {
    for (const Container& container : pod.containers) {
      workload.asks_for_gpu = workload.asks_for_gpu || container.gpu ||
                              has_blank_request(container) || shares_cards_of_node(container);
      workload.concerns_gpu = workload.concerns_gpu || workload.asks_for_gpu ||
                              tries_to_ask_for_gpu(container) || runs_gpu_software(container);
    }
  }
}

}  // namespace gpulint
