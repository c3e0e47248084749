#pragma once

#include <string>

#include "src/deploy/repository/repository.hpp"

namespace gpulint::deploy {

/// What the `target` stage of a Dockerfile sets, or else its last. `context` is the real directory
/// that it copies from.
ImageConfig read_dockerfile(Repository& repository, const File& file, const std::string& context,
                            const std::string& target);

}  // namespace gpulint::deploy
