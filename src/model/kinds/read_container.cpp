#include <algorithm>

#include "gpulint/model/object.hpp"
#include "src/model/kinds/read_workload.hpp"

namespace gpulint {
namespace {

/// Charts and some operators write an image as `{repository, tag}`.
Field<ImageReference> read_image(Node node) {
  const Node name = node.is_map() ? node["repository"] : node;
  Field<ImageReference> image{node};
  if (!name.is_string()) return image;
  image.value = parse_image_reference(name.text());
  if (!image.value) return image;

  if (node.is_map()) {
    const std::string_view tag = node["tag"].known_text().value_or("");
    image.value->tag = tag.substr(0, tag.find('@'));
    image.value->is_tag_unknown = tag.empty();
  }
  return image;
}

Field<std::string_view> read_free_text(Node node) {
  if (node && !node.is_scalar()) return {node, std::nullopt};
  return {node, node.text()};
}

/// Charts also write the variables as a map.
void read_env(Container& container) {
  const Node env = container.node["env"];
  container.env.reserve(env.size());
  for (const Node entry : env) {
    if (env.is_map()) {
      container.env.push_back({entry.name(), read_free_text(entry), entry});
    } else if (entry["name"].is_scalar()) {
      const Node source = entry["valueFrom"];
      container.env.push_back(
          {entry["name"].text(), read_free_text(source ? source : entry["value"]), entry});
    } else {
      container.has_unseen_env = true;
    }
  }
  const PodGroup& pod = *container.pod;
  container.has_unseen_env |= !take_env_from_config_maps(container) ||
                              env.type() == Type::Unrendered || pod.is_partial ||
                              pod.has(KindTrait::Env);
}

std::vector<Resource> read_resources(Node node, bool is_plain_gpu_nvidia, const Catalog& catalog) {
  const Node requests = node["requests"];
  const Node limits = node["limits"];
  std::vector<Resource> resources;
  resources.reserve(std::max(requests.size(), limits.size()));
  const auto add = [&](std::string_view name, Node request, Node limit) {
    if (is_plain_gpu_nvidia && name == "gpu") name = "nvidia.com/gpu";
    resources.push_back(
        {name, catalog.find_resource(name), read_quantity(request), read_quantity(limit)});
  };

  if (requests.is_map()) {
    for (const Node request : requests) add(request.name(), request, limits[request.name()]);
  }
  if (limits.is_map()) {
    for (const Node limit : limits) {
      if (!requests[limit.name()].is_written()) add(limit.name(), {}, limit);
    }
  }
  return resources;
}

Field<std::int64_t> read_probe_port(Node node, const std::vector<Port>& ports) {
  if (!node.is_string()) return read_integer(node);
  for (const Port& port : ports) {
    if (port.name == node.text()) return {node, port.number.value};
  }
  return {node, std::nullopt};
}

/// The API server takes a zero for "not set".
Field<std::int64_t> read_with_default(Node node, std::int64_t fallback) {
  if (!node || node.integer() == 0) return {node, fallback};
  return read_integer(node);
}

std::unique_ptr<const Probe> read_probe(Node node, const std::vector<Port>& ports) {
  if (!node) return nullptr;
  Probe probe{
      .node = node,
      .initial_delay = read_with_default(node["initialDelaySeconds"], 0),
      .period = read_with_default(node["periodSeconds"], 10),
      .timeout = read_with_default(node["timeoutSeconds"], 1),
      .failure_threshold = read_with_default(node["failureThreshold"], 3),
  };
  using Handler = Probe::Handler;
  for (const auto& [key, handler] :
       {std::pair{"httpGet", Handler::Http}, std::pair{"tcpSocket", Handler::Tcp},
        std::pair{"grpc", Handler::Grpc}, std::pair{"exec", Handler::Exec}}) {
    const Node action = node[key];
    if (!action) continue;
    probe.handler = handler;
    probe.port = read_probe_port(action["port"], ports);
    probe.path = read_text(action["path"]);
    break;
  }
  return std::make_unique<const Probe>(probe);
}

std::vector<Mount> read_mounts(Node list) {
  std::vector<Mount> mounts;
  mounts.reserve(list.size());
  for (const Node mount : list) mounts.push_back({mount["mountPath"].text(), mount, {}});
  return mounts;
}

Security read_security(Node own, Node of_pod) {
  const auto own_or_of_pod = [&](std::string_view key) {
    return own[key] ? own[key] : of_pod[key];
  };
  return {
      .run_as_user = read_integer(own_or_of_pod("runAsUser")),
      .run_as_non_root = read_boolean(own_or_of_pod("runAsNonRoot")),
      .privileged = read_boolean(own["privileged"]),
      .added_capabilities = own.at("capabilities.add"),
  };
}

}  // namespace

std::optional<GpuRequest> gpu_among(const std::vector<Resource>& resources) {
  std::optional<GpuRequest> share;
  for (const Resource& resource : resources) {
    const Field<Quantity>& amount = resource.most();
    if (!resource.is_accelerator() || amount.is_absent() || amount == Quantity()) continue;
    GpuRequest gpu{.kind = resource.device->kind,
                   .vendor = resource.device->vendor,
                   .resource = resource.name,
                   .node = amount.node};
    if (gpu.kind == catalog::DeviceKind::GpuPortion) {
      // Memory or cores alone mean a share of one card.
      gpu.kind = catalog::DeviceKind::SharedGpu;
      gpu.count = 1;
      share = gpu;
      continue;
    }
    if (amount.value && amount.value->is_device_count()) gpu.count = amount.value->units();
    return gpu;
  }
  return share;
}

Container& add_container(PodGroup& pod, Node node, Node resources, Container::Role role) {
  Container& container = pod.containers.emplace_back();
  container.pod = &pod;
  container.node = node;
  container.name = node["name"].text();
  container.role = role;
  container.image = read_image(node["image"]);
  container.command = node["command"];
  container.args = node["args"];
  read_env(container);

  container.resources_node = resources;
  container.resources =
      read_resources(resources, pod.has(KindTrait::PlainGpu), container.catalog());
  container.gpu = gpu_among(container.resources);

  for (const Node port : node["ports"]) {
    container.ports.push_back({port["name"].text(), read_integer(port["containerPort"]), port});
  }
  // A kind that only resembles a container has probes of its own form.
  if (!pod.has(KindTrait::Loose)) {
    container.startup_probe = read_probe(node["startupProbe"], container.ports);
    container.readiness_probe = read_probe(node["readinessProbe"], container.ports);
    container.liveness_probe = read_probe(node["livenessProbe"], container.ports);
  }
  container.mounts = read_mounts(node["volumeMounts"]);
  container.security = read_security(node["securityContext"], pod.spec["securityContext"]);
  return container;
}

}  // namespace gpulint
