#include "checks/build/problems.hpp"

namespace gpulint::checks::value_refused {

void run(const Deployable& deployable, Context& context) {
  report_problems(deployable, BuildProblem::Kind::ValueRefused, context);
}

extern const Check check{
    .level = Level::Error, .stage = Stage::Apply, .scope = Scope::All, .run = run};

}  // namespace gpulint::checks::value_refused
