#include <algorithm>

#include "checks/build/problems.hpp"
#include "gpulint/model/manifest_text.hpp"
#include "gpulint/model/project.hpp"

namespace gpulint::checks::build_fails {

void run(const Deployable& deployable, Context& context) {
  report_problems(deployable, BuildProblem::Kind::Fails, context, [&](const BuildProblem& problem) {
    // In a file that is plainly a manifest, `syntax-invalid` has said it.
    const ParsedFile& file = *context.project().manifest_of(problem.node.file())->parsed;
    return std::ranges::count(problems_in_manifests(file), problem.node.span(),
                              &SyntaxProblem::span) == 0;
  });
}

extern const Check check{
    .level = Level::Error, .stage = Stage::Apply, .scope = Scope::All, .run = run};

}  // namespace gpulint::checks::build_fails
