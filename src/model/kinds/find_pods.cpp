#include "src/model/kinds/find_pods.hpp"

#include "gpulint/base/names.hpp"
#include "gpulint/catalog/settings.hpp"
#include "gpulint/model/object.hpp"
#include "src/model/kinds/paths.hpp"

namespace gpulint {
namespace {

using catalog::PodPlace;
using catalog::PodShape;
using Places = std::vector<const PodPlace*>;

/// A config can make two kinds embed each other.
constexpr int deepest_embedding = 4;

/// The item's name, or else the last key on the way that is more than structure.
std::string role_of(const PathMatch& match) {
  for (const Node name : {match.item["name"], match.item["groupName"], match.item.key()}) {
    if (name.is_string()) return std::string(name.text());
  }
  for (Node node = match.node; node.key(); node = node.parent()) {
    std::string_view key = node.name();
    for (const std::string_view ending : {"GroupSpec", "PodTemplate", "Template", "Spec"}) {
      if (key.ends_with(ending)) key.remove_suffix(ending.size());
    }
    if (!list_contains("spec,template,job,pod,runner", key)) return std::string(key);
  }
  return {};
}

std::string listed_gang_of(const PodPlace& place, const PathScope& scope) {
  for (const PathMatch& names : match_path(scope, place.traits.argument(KindTrait::Gangs))) {
    for (const Node name : names.node) {
      if (name.text() == scope.item["name"].text()) return names.node.path();
    }
  }
  return {};
}

std::string gang_of(const PodPlace& place, const PathScope& scope) {
  if (place.gang == "@") return scope.item ? scope.item.path() : place.gang;
  if (place.gang == "listed") return listed_gang_of(place, scope);
  return place.gang;
}

Node gpu_field_of(const PodPlace& place, const PathScope& scope) {
  const std::string_view path = place.traits.argument(KindTrait::Gpus);
  if (path.empty()) return {};
  const Node field = scope.at(path);
  const std::string_view pattern = place.traits.argument(KindTrait::GpusMatch);
  return pattern.empty() || matches_wildcard(field.text(), pattern) ? field : Node();
}

FoundPod found_at(const PodPlace& place, const PathScope& scope, const PathMatch& match) {
  const std::string_view pod_path = place.traits.argument(KindTrait::Pod);
  Node pod_fields = pod_path.empty() ? Node() : scope.at(pod_path);
  // Its parent would join it with its siblings, which are pods of their own.
  if (!pod_path.empty() && !pod_fields.is_map()) pod_fields = match.node;
  return {
      .shape = place.shape,
      .node = match.node,
      .pod_fields = pod_fields,
      .role = role_of(match),
      .traits = place.traits,
      .pods = read_count(scope, place.pods, match.node),
      .copies = read_count(scope, place.copies, match.node),
      .gang = gang_of(place, scope),
      .is_gang_if_peers = place.gang == "if-peers",
      .gpu_field = gpu_field_of(place, scope),
  };
}

class PodFinder {
 public:
  explicit PodFinder(const Catalog& catalog) : catalog_(catalog) {}

  std::vector<FoundPod> find(const Places& places, PathScope scope, int depth) const {
    std::vector<FoundPod> found;
    for (const PodPlace* place : places) {
      for (const PathMatch& match : match_path(scope, place->path)) {
        if (!match.node.is_map()) continue;
        scope.item = match.item;
        FoundPod pod = found_at(*place, scope, match);
        if (place->shape != PodShape::Object) {
          found.push_back(std::move(pod));
        } else if (depth < deepest_embedding) {
          add_embedded(pod, depth + 1, found);
        }
      }
    }
    return found;
  }

 private:
  void add_embedded(const FoundPod& outer, int depth, std::vector<FoundPod>& found) const {
    PathScope scope{.spec = outer.node};
    std::string_view kind = outer.traits.argument(KindTrait::As);
    std::string_view api_group = take_until(kind, '/');
    if (kind.empty()) {
      scope = {.root = outer.node, .spec = outer.node["spec"]};
      api_group = group_of(outer.node["apiVersion"].text());
      kind = outer.node["kind"].text();
    }

    for (FoundPod& inner : find(catalog_.pod_places(api_group, kind), scope, depth)) {
      inner.is_partial |= outer.traits.has(KindTrait::Partial);
      if (!inner.gang.empty()) inner.gang += " in " + outer.node.path();
      if (inner.role.empty() || inner.role == outer.node.name()) inner.role = outer.role;
      if (outer.copies != 1) multiply_copies(inner, outer.copies);
      found.push_back(std::move(inner));
    }
  }

  static void multiply_copies(FoundPod& pod, const Field<std::int64_t>& factor) {
    // Whether the product is one gang or many can no longer be told.
    pod.is_gang_if_peers = false;
    if (pod.gang.starts_with("if-peers")) pod.gang.clear();
    if (factor.node) pod.copies.node = factor.node;
    if (pod.copies.value && factor.value) {
      pod.copies.value = std::min<std::int64_t>(*pod.copies.value * *factor.value, INT32_MAX);
    } else {
      pod.copies.value.reset();
    }
  }

  const Catalog& catalog_;
};

bool is_built_in_group(std::string_view api_group) {
  return !contains(api_group, ".") || api_group.ends_with(".k8s.io");
}

}  // namespace

std::string_view group_of(std::string_view api_version) { return parent_of(api_version); }

bool is_known_kind(const Object& object) {
  return !object.settings->catalog.pod_places(object.api_group, object.kind).empty();
}

std::vector<FoundPod> find_pods(const Object& object) {
  const Catalog& catalog = object.settings->catalog;
  const Places places = catalog.pod_places(object.api_group, object.kind);
  std::vector<FoundPod> found =
      PodFinder(catalog).find(places, {.root = object.root, .spec = object.root["spec"]}, 0);
  if (places.empty() && !is_built_in_group(object.api_group)) {
    find_pods_by_shape(object.root, found);
  }
  return found;
}

}  // namespace gpulint
