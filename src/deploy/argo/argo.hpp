#pragma once

#include <string>
#include <vector>

#include "src/deploy/build.hpp"

namespace gpulint::deploy {

/// The `spec` of an Application, or that of an ApplicationSet's template. Absent for other objects.
Node argo_spec_of(Node object);
std::vector<Node> argo_sources_of(Node spec);

/// A directory of this repository that an Application deploys, and that is no chart.
struct ArgoDirectory {
  std::string path;
  Node source;
};
std::vector<ArgoDirectory> directories_deployed_by_argo(const Build& holder, Node object);

/// What Argo CD makes of the build's directory for the build's `deployed_by`.
Resources build_as_argo(Build& build, Node source);

}  // namespace gpulint::deploy
