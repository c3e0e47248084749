#pragma once

#include "gpulint/model/container.hpp"
#include "gpulint/model/object.hpp"

namespace gpulint {

/// Gives a Kubernetes object its workload, if it has pods, as far as the object alone tells it.
/// Sets `is_fragment` if it is plainly a part of something.
void read_workload(Object& object);

/// Adds to a pod, whose `spec` and `traits` are set, the Kubernetes container at `node`.
Container& add_container(PodGroup& pod, Node node, Node resources, Container::Role role);

/// Finds the volume of each mount, once the pod has all its containers.
void link_mounts(PodGroup& pod);

/// The accelerators that a container's resources ask for.
std::optional<GpuRequest> gpu_among(const std::vector<Resource>& resources);

/// Returns whether all that `envFrom` brings is known.
bool take_env_from_config_maps(Container& container);

}  // namespace gpulint
