#pragma once

#include <vector>

#include "src/deploy/build.hpp"

// With `--render`: the user's own programs, for what cannot be evaluated without them.
namespace gpulint::deploy {

/// For each chart among the named files: one run for each release that the config lists, or else
/// one with `--values`. A chart that `released` has needs none of the latter without that option.
std::vector<ChartRun> runs_for_named_charts(Repository& repository,
                                            const std::vector<ChartRun>& released);

/// These put what the program makes in the place of the build's members. If it fails, they note
/// why, and leave the build as it was.
void render_chart(Build& build, const ChartRun& run);
void render_kustomization(Build& build, const File& kustomization);

}  // namespace gpulint::deploy
