#include "gpulint/model/cluster_view.hpp"

#include <algorithm>

#include "gpulint/document/parse.hpp"
#include "gpulint/model/project.hpp"
#include "gpulint/model/snapshot.hpp"
#include "src/model/cluster/snapshot_kinds.hpp"

namespace gpulint {
namespace {

std::optional<std::string_view> namespace_of(const Object& object) {
  if (const Node written = object.root["metadata"]["namespace"]) return written.known_text();
  if (object.deployable->deployer != Deployable::Deployer::Kubectl || object.maker != nullptr)
    return std::nullopt;
  return "default";
}

std::string_view folder_of(const Object& object) {
  const std::string_view path = object.manifest->parsed->source->path();
  return path.substr(0, path.rfind('/') + 1);
}

}  // namespace

ClusterView::ClusterView(const Project& project, const Object& from)
    : project_(&project), from_(&from), namespace_name_(namespace_of(from)) {}

const Cluster* ClusterView::cluster() const { return from_->cluster; }

bool ClusterView::knows(std::string_view kind) const {
  return cluster() != nullptr && cluster()->knows(kind) &&
         (namespace_name_ || !find_snapshot_kind(kind)->is_namespaced);
}

bool ClusterView::shares_namespace(const Object& other) const {
  // Files that name no namespace go to the same one only if they are applied together.
  if (from_->namespace_name.empty() && other.namespace_name.empty()) {
    return folder_of(*from_) == folder_of(other);
  }
  if (!other.namespace_name.empty() && other.namespace_name != namespace_name_) return false;
  return namespace_name_ && namespace_name_ == namespace_of(other);
}

Lookup ClusterView::find(std::string_view kind, std::string_view name) const {
  const SnapshotKind& row = *find_snapshot_kind(kind);
  Node stored;
  if (knows(kind)) stored = cluster()->find(kind, name, row.is_namespaced ? *namespace_name_ : "");
  if (stored && !row.is_updatable) return {Presence::Present, stored};

  const Object* linted = project_->find(kind, name, *from_);
  if (linted != nullptr && linted->api_group == row.api_group) {
    if (linted->is_fragment) return {};
    return {Presence::Present, linted->root, true};
  }
  if (stored) return {Presence::Present, stored};
  if (!knows(kind)) return {};

  const auto candidates = project_->all_of_kind(kind);
  const bool several_compete = std::any_of(candidates.begin(), candidates.end(), [&](auto* other) {
    return other->name == name &&
           (!row.is_namespaced || other->namespace_name.empty() || shares_namespace(*other));
  });
  return {several_compete ? Presence::Unknown : Presence::Absent};
}

std::vector<Node> ClusterView::all(std::string_view kind) const {
  const SnapshotKind& row = *find_snapshot_kind(kind);
  std::vector<Node> objects;
  if (knows(kind)) objects = cluster()->all_in(kind, row.is_namespaced ? *namespace_name_ : "");

  for (const Object* linted : project_->all_of_kind(kind)) {
    if (linted->is_fragment || (row.is_namespaced && !shares_namespace(*linted))) continue;
    if (project_->find(kind, linted->name, *from_) != linted) continue;
    const auto stored = std::find_if(objects.begin(), objects.end(), [&](Node object) {
      return object["metadata"]["name"].text() == linted->name;
    });
    if (stored == objects.end()) {
      objects.push_back(linted->root);
    } else if (row.is_updatable) {
      *stored = linted->root;
    }
  }
  return objects;
}

}  // namespace gpulint
