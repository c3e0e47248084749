#include <algorithm>

#include "gpulint/base/spelling.hpp"
#include "gpulint/catalog/settings.hpp"
#include "gpulint/engine/check.hpp"
#include "gpulint/model/cluster_view.hpp"

namespace gpulint::checks::runtime_class_missing {

using catalog::RuntimeClassNeed;

/// Claims come through CDI, and KAI Scheduler's webhook adds the class itself.
bool needs_nvidia_runtime(const PodGroup& pod) {
  if (pod.spec["schedulerName"].text() == "kai-scheduler") return false;
  return std::any_of(pod.containers.begin(), pod.containers.end(), [](const Container& container) {
    return container.has_nvidia_gpu() && container.gpu->means == GpuRequest::Means::Resource;
  });
}

void check_spelling(const PodGroup& pod, std::string_view wanted, Context& context) {
  const std::string_view name = *pod.runtime_class.value;
  if (name == wanted || (!nearest_name(name, {&wanted, 1}) && name != "nvidia.com/gpu")) return;
  const Presence presence =
      ClusterView(context.project(), context.object()).find("RuntimeClass", name).presence;
  if (presence == Presence::Present) return;

  Report report = context.report(pod.runtime_class.node,
                                 "runtime class \"{}\" is a misspelling of \"{}\"", name, wanted);
  report.stage(Stage::Schedule)
      .consequence("the pod is refused with `RuntimeClass \"{}\" not found`", name)
      .help("write `runtimeClassName: {}`", wanted)
      .fix(Safety::Unsafe, fmt::format("name the class {}", wanted),
           {change::replace(pod.runtime_class.node, json_string(wanted))});
  if (presence == Presence::Absent) report.level(Level::Error).supersedes("pod-refused");
}

void report_missing(const PodGroup& pod, const catalog::Platform& platform, Context& context) {
  const bool is_required = platform.runtime_class_need == RuntimeClassNeed::Required;
  const std::string& wanted = platform.runtime_class;
  Report report =
      context.report(pod.spec, "the pod asks for an NVIDIA GPU but names no runtime class");
  const bool is_sure = is_required && context.target().basis != Target::Basis::Repository;
  report.fix(is_sure ? Safety::Safe : Safety::Unsafe, fmt::format("name the class {}", wanted),
             {change::set(pod.spec, {"runtimeClassName"}, json_string(wanted))});
  if (!is_required) {
    report.consequence("unless NVIDIA's runtime is the node's default, it starts and sees no GPU")
        .help("add `runtimeClassName: {}` if the cluster has that class, or name the --platform",
              wanted);
    return;
  }
  report
      .consequence("it starts without the driver: \"NVIDIA-SMI has failed\", or it runs on the CPU")
      .help("add `runtimeClassName: {}` beside `containers`", wanted);
  if (context.settings().platform_facts.runtime_class) report.level(Level::Error);
}

void run(const PodGroup& pod, Context& context) {
  const catalog::Platform& platform = context.target().platform;
  if (!needs_nvidia_runtime(pod) || pod.runtime_class.is_unknown()) return;
  if (!pod.runtime_class.value.value_or("").empty()) {
    check_spelling(pod, platform.runtime_class, context);
    return;
  }
  const RuntimeClassNeed need = platform.runtime_class_need;
  // Whoever clears a chart's default knows that the cluster has no such class.
  const Maker* maker = context.object().maker;
  const bool is_cleared =
      maker != nullptr && maker->defaults.at(maker->places["runtimeClassName"].text()).is_string();
  const bool may_be_needed =
      need == RuntimeClassNeed::Required || (need == RuntimeClassNeed::Unknown && !is_cleared);
  if (may_be_needed && !pod.is_partial) report_missing(pod, platform, context);
}

extern const Check check{
    .level = Level::Warning,
    .stage = Stage::Run,
    .scope = Scope::KubernetesGpu,
    .run = run,
};

}  // namespace gpulint::checks::runtime_class_missing
