#include <algorithm>

#include "gpulint/engine/check.hpp"
#include "gpulint/model/cluster_view.hpp"
#include "gpulint/model/snapshot.hpp"

namespace gpulint::checks::runtime_class_unavailable {

Report report_class(const PodGroup& pod, const std::string& message, Context& context) {
  Report report = context.report(pod.runtime_class.node, "{}", message);
  report
      .help(
          "remove `runtimeClassName` if the nodes give GPUs to pods without it, as managed "
          "clusters do; otherwise install the NVIDIA runtime and its RuntimeClass")
      .fix(Safety::Unsafe, "remove the runtime class", {change::remove(pod.runtime_class.node)});
  return report;
}

void check_handler(const PodGroup& pod, std::string_view handler, Context& context) {
  if (context.cluster() == nullptr || handler.empty()) return;
  const std::vector<const ClusterNode*> nodes = nodes_open_to(*context.cluster(), pod);
  const auto lacks_it = [&](const ClusterNode* node) {
    return node->lacks_runtime_handler(handler);
  };
  if (nodes.empty() || !std::all_of(nodes.begin(), nodes.end(), lacks_it)) return;

  report_class(pod,
               fmt::format("no node that fits the pod has the runtime handler \"{}\"", handler),
               context)
      .level(Level::Error)
      .stage(Stage::Start)
      .consequence("it stays in ContainerCreating with \"Failed to create pod sandbox\"");
}

void run(const PodGroup& pod, Context& context) {
  const Target& target = context.target();
  const std::string_view name = target.platform.runtime_class;
  if (pod.runtime_class != name) return;
  const Lookup found = ClusterView(context.project(), context.object()).find("RuntimeClass", name);
  if (found.presence == Presence::Present) {
    check_handler(pod, found.object["handler"].text(), context);
    return;
  }
  const bool is_proven = found.presence == Presence::Absent;
  if (!is_proven && target.platform.runtime_class_need != catalog::RuntimeClassNeed::Unavailable)
    return;

  Report report = report_class(
      pod,
      is_proven ? fmt::format("the cluster has no runtime class \"{}\"", name)
                : fmt::format("{} has no runtime class \"{}\" unless someone has added it",
                              target.platform.title, name),
      context);
  report.consequence("the pod is refused with `RuntimeClass \"{}\" not found`", name);
  if (is_proven) {
    report.level(Level::Error).supersedes("pod-refused");
  } else if (target.basis <= Target::Basis::Manifest) {
    report.level(Level::Note);
  }
}

extern const Check check{
    .level = Level::Warning,
    .stage = Stage::Schedule,
    .scope = Scope::KubernetesGpu,
    .run = run,
};

}  // namespace gpulint::checks::runtime_class_unavailable
