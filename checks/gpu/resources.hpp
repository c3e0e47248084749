#pragma once

// What the checks of `requests` and `limits` share.

#include "gpulint/engine/check.hpp"

namespace gpulint::checks {

/// Whether the container's resources may hold more than gpulint sees.
inline bool has_unseen_resources(const Container& container) {
  const Node resources = container.resources_node;
  for (const Node part : {resources, resources["requests"], resources["limits"]}) {
    if (part && !part.is_map()) return true;
  }
  for (const Resource& resource : container.resources) {
    if (resource.node().key().is_placeholder()) return true;
  }
  return container.pod->is_partial;
}

/// Sets `resources.<side>.<name>`, where `side` is "requests" or "limits".
inline Change set_resource(const Container& container, std::string side, std::string_view name,
                           std::string value) {
  KeyPath path{std::move(side), std::string(name)};
  if (container.resources_node) {
    return change::set(container.resources_node, std::move(path), std::move(value));
  }
  path.insert(path.begin(), "resources");
  return change::set(container.node, std::move(path), std::move(value));
}

inline std::vector<Change> set_request_and_limit(const Container& container, std::string_view name,
                                                 const std::string& value) {
  return {set_resource(container, "requests", name, value),
          set_resource(container, "limits", name, value)};
}

/// Changes the request and the limit where they are written. Empty unless it asks by resource.
inline std::vector<Change> set_gpu_count(const Container& container, std::int64_t count) {
  const Resource* resource = container.find_resource(container.gpu->resource);
  if (!resource) return {};
  std::vector<Change> changes;
  for (const Node node : {resource->request.node, resource->limit.node}) {
    if (!node) continue;
    const std::string text = std::to_string(count);
    changes.push_back(change::replace(node, node.is_string() ? json_string(text) : text));
  }
  return changes;
}

/// A value as it is written, so that a copy has the same spelling and quotes.
inline std::string as_written(Node value) {
  // A variable is copied as a variable, not as what Flux puts in its place today.
  const bool is_substituted = contains(value.origin().text(), "${") && !value.is_computed();
  return value.is_string() || is_substituted ? std::string(value.file().text(value.span()))
                                             : std::string(value.text());
}

/// The request and the limit, as far as they are written.
inline std::vector<Node> written_sides(const Resource& resource) {
  std::vector<Node> sides;
  for (const Node side : {resource.request.node, resource.limit.node}) {
    if (side.is_written()) sides.push_back(side);
  }
  return sides;
}

inline std::vector<Change> remove_resource(const Resource& resource) {
  std::vector<Change> removals;
  for (const Node side : written_sides(resource)) removals.push_back(change::remove(side));
  return removals;
}

}  // namespace gpulint::checks
