#pragma once

#include "src/deploy/build.hpp"

namespace gpulint::deploy {

/// Where a member is a custom resource that takes its pods from another object, such as a runtime
/// or a model, it gives way to the two joined.
void join_custom_resources(Build& build);

}  // namespace gpulint::deploy
