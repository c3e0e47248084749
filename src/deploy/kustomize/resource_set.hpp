#pragma once

#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "src/deploy/build.hpp"
#include "src/deploy/kustomize/field_specs.hpp"

namespace gpulint::deploy {

/// What a kustomization has gathered so far.
class ResourceSet {
 public:
  /// One that a patch has deleted stays, with an absent root.
  Resources resources;
  FieldSpecs field_specs;
  /// Whether there are objects beside these, such as those of a remote base.
  bool has_unseen = false;

  /// One whose identity is taken already is reported at `cause`, and left out.
  void add(Resource resource, Node cause, Build& build);
  /// Those that have or had a name, in order.
  std::vector<Resource*> named(const std::string& name);
  /// Those that a `target` or `select` matches. Nothing if it cannot be evaluated.
  std::optional<std::vector<Resource*>> select(Node selector);

  /// To be called after a resource's name, namespace or kind may have changed.
  void rename(Resource& resource);
  /// Something that was not evaluated may change any of them.
  void lose_sight();

 private:
  /// By each name and each identity that they have had.
  std::unordered_multimap<std::string, std::size_t> by_name_;
};

bool is_cluster_scoped(std::string_view group, std::string_view kind);
/// An object that names no namespace is in `default`.
bool is_same_namespace(std::string_view left, std::string_view right);

}  // namespace gpulint::deploy
