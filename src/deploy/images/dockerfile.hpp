#pragma once

#include <string>

#include "src/deploy/repository/repository.hpp"

namespace gpulint::deploy {

/// What the last stage of a Dockerfile sets. `context` is the real directory that it copies from.
ImageConfig read_dockerfile(Repository& repository, const File& file, const std::string& context,
                            const std::string& target);

}  // namespace gpulint::deploy
