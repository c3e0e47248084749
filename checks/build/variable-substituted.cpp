#include <algorithm>

#include "checks/build/problems.hpp"
#include "gpulint/catalog/settings.hpp"
#include "gpulint/model/project.hpp"

namespace gpulint::checks::variable_substituted {

void run(const Deployable& deployable, Context& context) {
  // A script is often in a ConfigMap beside the workload, so the whole deployable counts.
  const bool concerns_gpu =
      std::ranges::any_of(context.project().objects_in(deployable), [](const Object* object) {
        return object->workload &&
               (object->workload->concerns_gpu || object->settings->check_all_workloads);
      });
  if (concerns_gpu) report_problems(deployable, BuildProblem::Kind::VariableLost, context);
}

extern const Check check{
    .level = Level::Warning, .stage = Stage::Apply, .scope = Scope::All, .run = run};

}  // namespace gpulint::checks::variable_substituted
