#pragma once

#include "src/deploy/repository/repository.hpp"

namespace gpulint::deploy {

/// Adds the deployables that hold a repository's named files to its `Deployment`.
void deploy_repository(Repository& repository);

}  // namespace gpulint::deploy
