#pragma once

#include <memory>
#include <vector>

#include "gpulint/model/object.hpp"

namespace gpulint {

/// Adds the objects of a document, with their kinds and names: its root, the items of a List, or
/// container groups.
void find_objects(const Project& project, const Deployable& deployable,
                  const Deployable::Member& member, std::vector<std::unique_ptr<Object>>& objects);

/// Reads its workload. Of other objects, it looks only at the text of ConfigMaps.
void read_object(Object& object);

}  // namespace gpulint
