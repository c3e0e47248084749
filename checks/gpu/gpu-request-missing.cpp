#include "checks/gpu/resources.hpp"
#include "gpulint/engine/check.hpp"

namespace gpulint::checks::gpu_request_missing {

void run(const Container& container, Context& context) {
  if (!container.has_nvidia_gpu() || has_unseen_resources(container)) return;
  const Resource* gpu = container.find_resource(container.gpu->resource);
  if (gpu == nullptr || gpu->request.node.is_written() || !gpu->limit.node) return;
  // Where a chart or an operator writes the limit, its user cannot add a request.
  if (!gpu->limit.value ||
      (context.object().maker != nullptr && gpu->limit.node.parent().is_computed()))
    return;

  const Node limit = gpu->limit.node;
  context.report(limit.key(), "{} has a limit for {} but no request", container.label(), gpu->name)
      .consequence("Kubernetes copies the limit into the request, but Cloudeka asks for both")
      .help("add `{}: {}` under resources.requests", gpu->name, limit.text())
      // Whatever later changes the limit alone is then refused, and only Cloudeka gains by it.
      .fix(context.target().is("cloudeka") ? Safety::Safe : Safety::Unsafe,
           fmt::format("set the request to {}", limit.text()),
           {set_resource(container, "requests", gpu->name, as_written(limit))});
}

extern const Check check{
    .level = Level::Note,
    .stage = Stage::Schedule,
    .scope = Scope::KubernetesGpu,
    .run = run,
};

}  // namespace gpulint::checks::gpu_request_missing
