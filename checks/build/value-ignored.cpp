#include "checks/build/problems.hpp"

namespace gpulint::checks::value_ignored {

void run(const Deployable& deployable, Context& context) {
  report_problems(deployable, BuildProblem::Kind::ValueIgnored, context);
}

extern const Check check{
    .level = Level::Warning, .stage = Stage::Apply, .scope = Scope::All, .run = run};

}  // namespace gpulint::checks::value_ignored
