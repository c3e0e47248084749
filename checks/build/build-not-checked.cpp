#include "checks/build/problems.hpp"

namespace gpulint::checks::build_not_checked {

void run(const Deployable& deployable, Context& context) {
  report_problems(deployable, BuildProblem::Kind::NotEvaluated, context);
}

extern const Check check{
    .level = Level::Note, .stage = Stage::Apply, .scope = Scope::All, .run = run};

}  // namespace gpulint::checks::build_not_checked
