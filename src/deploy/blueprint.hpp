#pragma once

#include <string_view>
#include <vector>

#include "src/deploy/build.hpp"

namespace gpulint::deploy {

/// A data file that tells which objects a chart or an operator makes of its input.
/// `docs/development.md` explains how one is written.
Node blueprint_named(std::string_view file_name);

/// Each value that is taken from `input` keeps its location. All others go to `anchor`.
std::vector<Draft> follow_blueprint(Node objects, const Draft& input, Node anchor);

/// An object that is marked `partial` has a gap.
Resource resource_from_blueprint(Draft object, Deployable::Member member);

}  // namespace gpulint::deploy
