#pragma once

#include "gpulint/engine/check.hpp"

namespace gpulint::checks {

/// Reports those of a deployable's problems that are of one kind and pass a test.
template <typename Test>
void report_problems(const Deployable& deployable, BuildProblem::Kind kind, Context& context,
                     Test is_wanted) {
  for (const BuildProblem& problem : deployable.problems) {
    if (problem.kind != kind || !is_wanted(problem)) continue;
    Report report = context.report(problem.node, "{}", problem.message);
    report.level(problem.level)
        .consequence("{}", problem.consequence)
        .help("{}", problem.help)
        .related(problem.related, problem.related_label);
    const Span span = problem.node.span();
    const std::size_t at = problem.part.empty() ? std::string_view::npos
                                                : problem.node.file().text(span).find(problem.part);
    if (at == std::string_view::npos) continue;
    const auto begin = span.begin + static_cast<std::uint32_t>(at);
    report.narrow_to({begin, begin + static_cast<std::uint32_t>(problem.part.size())});
  }
}

inline void report_problems(const Deployable& deployable, BuildProblem::Kind kind,
                            Context& context) {
  report_problems(deployable, kind, context, [](const BuildProblem&) { return true; });
}

}  // namespace gpulint::checks
