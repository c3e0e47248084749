#include <algorithm>

#include "checks/gpu/resources.hpp"
#include "checks/vram/failing_cards.hpp"
#include "gpulint/engine/check.hpp"
#include "gpulint/model/parallelism.hpp"

namespace gpulint::checks::time_slices_combined {

void run(const Container& container, Context& context) {
  const auto shares = granted_gpus(container);
  if (shares < 2) return;
  const FailingCards failing(container,
                             [](const Card& card) { return card.sharing != Card::Sharing::None; });
  if (!failing) return;

  Report report =
      context.report(container.gpu->node, "{} asks for {} shares of {}, which may all be one card",
                     container.label(), *shares, failing.names());
  report
      .consequence(
          "it gets no more memory or time than with one, NCCL finds a \"Duplicate GPU\", or the "
          "node refuses the pod")
      .help("ask for 1, or select nodes whose GPUs are not shared");
  if (container.parallelisms.empty()) {
    report.fix(Safety::Unsafe, "ask for one share", set_gpu_count(container, 1));
  }
  failing.complete(report, false);
  // Whoever slices their own cards may take several shares only to keep others off.
  const PlatformClue* clue = context.object().deployable->platform;
  const auto needs_several = [](const Parallelism& plan) { return plan.local_ranks > 1; };
  if (clue != nullptr && clue->is_time_sliced &&
      std::ranges::none_of(container.parallelisms, needs_several))
    report.level(Level::Note);
}

extern const Check check{
    .level = Level::Warning,
    .stage = Stage::Run,
    .supersedes = "gpus-idle",
    .run = run,
};

}  // namespace gpulint::checks::time_slices_combined
