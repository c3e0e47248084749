#include "checks/memory/memory.hpp"
#include "gpulint/engine/check.hpp"

namespace gpulint::checks::memory_not_requested {

void run(const Container& container, Context& context) {
  if (!container.gpu || container.role == Container::Role::Init) return;
  const Resource* memory = container.find_resource("memory");
  if (memory != nullptr && !memory->most().is_absent()) return;
  if (may_get_memory_elsewhere(container, "requests", context)) return;

  const Quantity gib_for_each = Quantity::of_mebibytes(1024 * gpus_of(container));
  const Quantity advised = gib_for_each * advised_request_gib;
  const std::string request = advised.to_string();
  const std::string limit =
      limit_to_advise(container, gib_for_each * advised_limit_gib, advised).to_string();
  const bool is_gpu = !container.gpu || container.gpu->kind != catalog::DeviceKind::Accelerator;
  context
      .report(container.resources_node ? container.resources_node : container.anchor(),
              "{} has {} but asks for no memory", container.label(),
              is_gpu ? "a GPU" : "an accelerator")
      .consequence("it is the first to be evicted or OOMKilled when its node runs short")
      .help("set `memory` under requests and limits; {} and {} are a start for {}", request, limit,
            count_of(gpus_of(container), is_gpu ? "GPU" : "chip"))
      .fix(Safety::Unsafe, fmt::format("request {} and limit it to {}", request, limit),
           {set_resource(container, "requests", "memory", request),
            set_resource(container, "limits", "memory", limit)});
}

extern const Check check{
    .level = Level::Warning,
    .stage = Stage::Run,
    .scope = Scope::KubernetesGpu,
    .run = run,
};

}  // namespace gpulint::checks::memory_not_requested
