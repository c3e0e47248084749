#pragma once

#include "gpulint/model/launch.hpp"

namespace gpulint {

/// Where a program turns each key of a YAML file into a flag, and the file can be read, puts those
/// flags in the place of the one that names it. Returns whether it has, which leaves `program`
/// stale.
bool inline_flags_file(const Program& program, Launch& launch);

}  // namespace gpulint
