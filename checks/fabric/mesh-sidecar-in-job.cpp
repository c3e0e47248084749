#include <array>

#include "gpulint/engine/check.hpp"
#include "gpulint/model/cluster_view.hpp"

namespace gpulint::checks::mesh_sidecar_in_job {

struct Mesh {
  std::string_view title;
  std::string_view pod_key;  ///< Among the pod's labels or annotations.
  std::string_view on;
  std::string_view off;
  std::string_view namespace_path;  ///< Under the Namespace's metadata, with the key below.
  std::string_view namespace_key;
};

constexpr std::array<Mesh, 2> meshes = {{
    {"Istio", "sidecar.istio.io/inject", "true", "false", "labels", "istio-injection"},
    {"Linkerd", "linkerd.io/inject", "enabled", "disabled", "annotations", "linkerd.io/inject"},
}};

Node namespace_of(const Context& context) {
  const ClusterView view(context.project(), context.object());
  return view.namespace_name() ? view.find("Namespace", *view.namespace_name()).object : Node();
}

void run(const PodGroup& pod, Context& context) {
  if (!pod.has(KindTrait::Batch) || pod.is_partial || !context.workload().asks_for_gpu) return;
  const Node namespace_metadata = namespace_of(context)["metadata"];
  for (const Mesh& mesh : meshes) {
    const Node label = pod.metadata["labels"][mesh.pod_key];
    const Node own = label ? label : pod.metadata["annotations"][mesh.pod_key];
    const Node inherited = namespace_metadata[mesh.namespace_path][mesh.namespace_key];
    if (own ? own.text() != mesh.on : inherited.text() != "enabled") continue;

    const std::string off = json_string(mesh.off);
    const KeyPath path{"metadata", "annotations", std::string(mesh.pod_key)};
    context.report(own ? own : pod.spec, "{} puts a sidecar into the pods of this job", mesh.title)
        .related(own ? Node() : inherited, "the namespace turns it on")
        .consequence("workers fail to meet before the proxy is up, and the job may never complete")
        .help("annotate the pod template with `{}: {}`", mesh.pod_key, off)
        .fix(Safety::Unsafe, "turn the sidecar off",
             {own ? change::replace(own, off) : change::set(pod.spec.parent(), path, off)});
  }
}

extern const Check check{
    .level = Level::Note,
    .stage = Stage::Run,
    .scope = Scope::KubernetesGpu,
    .run = run,
};

}  // namespace gpulint::checks::mesh_sidecar_in_job
