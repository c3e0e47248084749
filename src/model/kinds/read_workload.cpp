#include "src/model/kinds/read_workload.hpp"

#include <algorithm>

#include "gpulint/base/names.hpp"
#include "gpulint/model/workload.hpp"
#include "src/model/kinds/find_pods.hpp"

namespace gpulint {
namespace {

using catalog::PodShape;
using Role = Container::Role;

constexpr Dialect pod_dialect{
    .has_secrets = true,
    .has_args = true,
    .expands_references = true,
    .has_probes_in_container = true,
    .tcp_probe = "tcpSocket: {{port: {0}}}",
    .http_probe = "httpGet: {{path: {1}, port: {0}}}",
    .probe_timing = "period_seconds: {}, timeout_seconds: 5, failure_threshold: {}",
    .spell = [](Node, std::string_view text) { return to_camel_case(text); },
    .path = [](Node, std::string_view key) { return std::vector{to_camel_case(key)}; },
};

bool is_inline(PodShape shape) {
  return shape == PodShape::Container || shape == PodShape::Resources;
}

Node inline_container_of(const FoundPod& found) {
  return found.shape == PodShape::Resources ? found.node.parent() : found.node;
}

Node spec_of(const FoundPod& found) {
  if (found.shape == PodShape::Template) return found.node["spec"];
  if (found.shape == PodShape::PodSpec) return found.node;
  return found.pod_fields.is_map() ? found.pod_fields : found.node.parent();
}

/// A place whose fields serve other ends too holds pods only if it shows any.
bool holds_pods(const FoundPod& found) {
  if (!found.traits.argument(KindTrait::GpusMatch).empty())
    return static_cast<bool>(found.gpu_field);
  if (found.shape != PodShape::PodSpec || !found.traits.has(KindTrait::Open)) return true;
  return found.node["containers"].size() > 0;
}

/// Two places may describe one pod, as KServe's `model` and the `containers` beside it do.
PodGroup& group_for(Workload& workload, const FoundPod& found) {
  const Node spec = spec_of(found);
  if (spec && !workload.groups.empty() && workload.groups.back().spec == spec) {
    return workload.groups.back();
  }
  PodGroup& pod = workload.groups.emplace_back();
  pod.workload = &workload;
  pod.role = found.role;
  pod.traits = found.traits;
  pod.spec = spec;
  pod.metadata = found.shape == PodShape::Template ? found.node["metadata"] : spec;
  pod.is_pod_spec =
      !is_inline(found.shape) && !pod.has(KindTrait::Open) && !pod.has(KindTrait::Loose);
  pod.is_partial = workload.object->is_fragment || found.is_partial || pod.has(KindTrait::Partial);
  pod.pods = found.pods;
  pod.copies = found.copies;
  pod.gang = found.gang;
  pod.runtime_class = read_text(spec["runtimeClassName"]);
  const Node restart_policy = spec["restartPolicy"];
  pod.restarts_always = restart_policy ? restart_policy.text() == "Always"
                                       : !pod.has(KindTrait::Batch) && !pod.is_partial;
  return pod;
}

void add_listed_containers(PodGroup& pod, Node list, Role role) {
  if (!list.is_list()) return;
  for (const Node node : list) {
    if (!node.is_map()) continue;
    const bool is_sidecar = role == Role::Init && node["restartPolicy"].text() == "Always";
    add_container(pod, node, node["resources"], is_sidecar ? Role::Sidecar : role);
  }
}

/// A number, a list of devices, or the name of a profile.
std::optional<GpuRequest> gpu_in_field(Node field) {
  const std::optional<std::int64_t> count = parse_integer(field.text());
  if (!field || count == 0 || (field.is_list() && field.size() == 0)) return std::nullopt;
  return GpuRequest{.means = GpuRequest::Means::Annotation, .count = count, .node = field};
}

void add_containers(PodGroup& pod, const FoundPod& found) {
  if (!is_inline(found.shape)) {
    add_listed_containers(pod, pod.spec["initContainers"], Role::Init);
    add_listed_containers(pod, pod.spec["containers"], Role::Main);
    return;
  }
  const Node node = inline_container_of(found);
  const bool is_same_pod = !pod.containers.empty() && found.gpu_field;
  const Node resources = found.shape == PodShape::Resources ? found.node : node["resources"];
  Container& container =
      is_same_pod ? pod.containers.back() : add_container(pod, node, resources, Role::Main);
  if (!container.gpu) container.gpu = gpu_in_field(found.gpu_field);
}

/// A controller with no selector, image or restart policy is a patch whose base is out of sight.
bool looks_like_patch(const Object& object, const std::vector<FoundPod>& found) {
  if (object.is("", "Pod") || object.root.at("spec.selector")) return false;
  return is_known_kind(object) && std::none_of(found.begin(), found.end(), [](const FoundPod& pod) {
           const Node spec = spec_of(pod);
           if (is_inline(pod.shape) || pod.traits.has(KindTrait::Image) || spec["restartPolicy"]) {
             return true;
           }
           const Node containers = spec["containers"];
           return std::any_of(containers.begin(), containers.end(),
                              [](Node container) { return container["image"].is_written(); });
         });
}

/// The copies of an Indexed Job with a subdomain find each other by name.
bool is_indexed_with_subdomain(const PodGroup& pod) {
  return pod.spec["subdomain"] && pod.spec.parent().parent()["completionMode"].text() == "Indexed";
}

void settle_gang(PodGroup& pod) {
  if (pod.copies != 1 && (is_indexed_with_subdomain(pod) || shows_rendezvous(pod))) {
    std::swap(pod.pods, pod.copies);
  } else {
    pod.gang.clear();
  }
}

}  // namespace

void read_workload(Object& object) {
  std::vector<FoundPod> found = find_pods(object);
  std::erase_if(found, [](const FoundPod& pod) { return !holds_pods(pod); });
  if (looks_like_patch(object, found)) object.is_fragment = true;
  if (found.empty()) return;

  object.workload = std::make_unique<Workload>();
  Workload& workload = *object.workload;
  workload.object = &object;
  workload.dialect = &pod_dialect;
  for (const FoundPod& place : found) {
    PodGroup& pod = group_for(workload, place);
    add_containers(pod, place);
    link_mounts(pod);
    for (Container& container : pod.containers) {
      if (!container.launch.environment) container.launch = read_launch(container);
    }
    if (place.is_gang_if_peers) settle_gang(pod);
  }

  sum_up(workload);
  for (PodGroup& pod : workload.groups) {
    if (!pod.gang.empty() && pod.pods == 1 && pod.gang_pods() == 1) pod.gang.clear();
  }
  if (workload.groups.size() == 1) workload.groups.front().role.clear();
}

}  // namespace gpulint
