#include <algorithm>
#include <map>

#include "checks/fabric/fabric.hpp"
#include "checks/once_for.hpp"
#include "gpulint/catalog/settings.hpp"
#include "gpulint/engine/check.hpp"
#include "gpulint/model/workload.hpp"

namespace gpulint::checks::rdma_missing {

/// The documented line between a job for one node and a job for several.
constexpr std::int64_t gpus_of_one_node = 8;
constexpr std::string_view documented_resource = "rdma/ib_shared_device";

using Members = std::vector<const PodGroup*>;

bool holds_gpus(const PodGroup& pod) { return pod.gpu_container() != nullptr && pod.pods != 0; }

std::map<std::string_view, Members> gpu_groups_by_gang(const Workload& workload) {
  std::map<std::string_view, Members> gangs;
  for (const PodGroup& group : workload.groups) {
    if (holds_gpus(group)) gangs[group.gang].push_back(&group);
  }
  return gangs;
}

/// The groups of a pod's gang that hold GPUs. A gang is reported once, at the last of them, which
/// is usually the workers; for any other group there are none.
Members gang_that_ends_with(const PodGroup& pod, Context& context) {
  if (!holds_gpus(pod)) return {};
  if (pod.gang.empty()) return {&pod};
  const Members& members = once_for<gpu_groups_by_gang>(context, *pod.workload).at(pod.gang);
  return members.back() == &pod ? members : Members();
}

/// A privileged container sees the host's InfiniBand devices without asking.
bool may_have_fabric(const PodGroup* pod) {
  const Container& container = *pod->gpu_container();
  const Field<bool>& privileged = container.security.privileged;
  return !pod->fabrics.empty() || has_unseen_resources(container) ||
         (!privileged.is_absent() && privileged != false);
}

std::optional<Setting> setting_that_needs_fabric(const PodGroup& pod, bool has_peers) {
  const Launch& launch = pod.gpu_container()->launch;
  Setting network = launch.variable("NCCL_NET");
  // With this value NCCL does not fall back to TCP, so it fails on one node too.
  if (is_one_of(network, "ib") && (has_peers || pod.gpus_per_pod() > 1)) return network;
  if (!has_peers) return std::nullopt;
  Setting provider = launch.variable("FI_PROVIDER");
  if (is_one_of(provider, "efa")) return provider;
  Setting adapters = launch.variable("NCCL_IB_HCA");
  if (!adapters.value.value_or("").empty()) return adapters;
  return std::nullopt;
}

std::vector<Change> ask_for(std::string_view resource, const Members& members) {
  std::vector<Change> changes;
  for (const PodGroup* member : members) {
    for (Change& change : set_request_and_limit(*member->gpu_container(), resource, "1")) {
      changes.push_back(std::move(change));
    }
  }
  return changes;
}

/// `resource` is empty if the platform's device has no known name.
void advise(Report& report, const Members& members, std::string_view resource) {
  if (!resource.empty()) {
    report.help("add `{}: 1` under requests and limits of each GPU container", resource);
  } else {
    resource = documented_resource;
    report.help(
        "ask for the cluster's RDMA device under requests and limits, such as `{}: 1`; "
        "`kubectl describe node` shows its name",
        resource);
    // A named platform or a snapshot without such a device would leave the pods Pending.
    const Workload& workload = *members.front()->workload;
    if (!workload.target->is("generic") || workload.object->cluster != nullptr) return;
  }
  report.fix(Safety::Unsafe, fmt::format("ask for {}", resource), ask_for(resource, members));
}

void report_large_gang(const PodGroup& pod, const Members& members, Context& context) {
  const Container& container = *pod.gpu_container();
  Report report = context.report(container.gpu->node,
                                 "{} GPUs work together across nodes, but no pod asks for RDMA",
                                 *pod.gang_gpus());
  report.consequence(
      "NCCL falls back to TCP: the job is many times slower, or hangs and times out");
  advise(report, members, context.target().platform.rdma_resource);
  if (const auto forced = setting_that_forces_tcp(container.launch, false)) {
    report.level(Level::Note).related(forced->node, "TCP is chosen here");
  } else if (pod.has(KindTrait::Ray) && pod.gpus_per_pod() < gpus_of_one_node / 2) {
    // Many small Ray workers mostly take separate tasks.
    report.level(Level::Note);
  }
}

void run(const PodGroup& pod, Context& context) {
  const Container* container = pod.gpu_container();
  if (container == nullptr || container->gpu->kind != catalog::DeviceKind::Gpu) return;
  const Members members = gang_that_ends_with(pod, context);
  if (members.empty() || std::any_of(members.begin(), members.end(), may_have_fabric)) return;

  const bool spans_pods = members.size() > 1 || pod.pods.value > 1;
  const auto on_one_node =
      context.settings().platform_facts.gpus_per_node.value_or(gpus_of_one_node);
  if (spans_pods && pod.gang_gpus() > on_one_node) {
    report_large_gang(pod, members, context);
    return;
  }
  const auto setting = setting_that_needs_fabric(pod, spans_pods || shows_rendezvous(pod));
  if (!setting || setting_that_forces_tcp(container->launch, false)) return;

  const bool wants_efa = is_one_of(*setting, "efa");
  Report report = context.report(setting->node, "{}={} calls for {}, but the pod asks for none",
                                 setting->spelling, *setting->value, wants_efa ? "EFA" : "RDMA");
  report.narrow_to(setting->span).level(Level::Warning);
  report.consequence("NCCL finds no such device, and fails or falls back to TCP");
  advise(report, members,
         wants_efa ? "vpc.amazonaws.com/efa"
                   : std::string_view(context.target().platform.rdma_resource));
}

extern const Check check{
    .level = Level::Warning,
    .stage = Stage::Run,
    .scope = Scope::KubernetesGpu,
    .run = run,
};

}  // namespace gpulint::checks::rdma_missing
