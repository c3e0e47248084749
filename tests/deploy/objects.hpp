#pragma once

#include <nlohmann/json.hpp>
#include <string>

namespace gpulint::test {

/// What gpulint makes of one kustomization or release file, whatever else builds on it:
/// `objects`, the messages of its `failures`, whether it `leaves_out` a step, and whether an object
/// `has_gaps`.
nlohmann::json objects_of(const std::string& path);

}  // namespace gpulint::test
