#include "src/deploy/kustomize/resource_set.hpp"

#include <algorithm>

#include "src/deploy/kustomize/selector.hpp"

namespace gpulint::deploy {
namespace {

/// No two objects of a build may share it. It has a blank, and so is no object's name.
std::string identity_of(const Resource& resource) {
  const auto& [kind, namespace_name, name] = resource.now;
  const bool has_none = namespace_name == "default" || is_cluster_scoped(resource.group(), kind);
  return fmt::format("{} {} {} {}", resource.api_version, kind, has_none ? "" : namespace_name,
                     name);
}

}  // namespace

bool is_cluster_scoped(std::string_view group, std::string_view kind) {
  // kustomize knows the kinds of Kubernetes 1.21, and takes all others for namespaced.
  constexpr std::string_view kinds =
      "Namespace,Node,PersistentVolume,ComponentStatus,ClusterRole,ClusterRoleBinding,StorageClass,"
      "CSIDriver,CSINode,VolumeAttachment,PriorityClass,RuntimeClass,IngressClass,APIService,"
      "MutatingWebhookConfiguration,ValidatingWebhookConfiguration,CustomResourceDefinition,"
      "CertificateSigningRequest,PodSecurityPolicy";
  return (!contains(group, ".") || group.ends_with(".k8s.io")) && list_contains(kinds, kind);
}

bool is_same_namespace(std::string_view left, std::string_view right) {
  return (left.empty() ? "default" : left) == (right.empty() ? "default" : right);
}

void ResourceSet::add(Resource resource, Node cause, Build& build) {
  const Resource::Name& now = resource.now;
  const std::string identity = identity_of(resource);
  const auto [first, last] = by_name_.equal_range(identity);
  for (auto entry = first; entry != last; ++entry) {
    const Resource& other = resources[entry->second];
    if (!other.root || identity_of(other) != identity) continue;
    if (other.member.maker != nullptr || resource.member.maker != nullptr) return;
    // A step that was not evaluated may have renamed either.
    if (other.member.gap == Gap::NotEvaluated || resource.member.gap == Gap::NotEvaluated) break;
    BuildProblem& problem = build.fail(
        cause, fmt::format("this brings {} a second time", resource.label()),
        other.root.origin == resource.root.origin ? "list it only once"
                                                  : "rename one, or make the second a patch");
    problem.consequence =
        "the build fails with \"may not add resource with an already registered id\"";
    problem.related = other.root.at("metadata.name").origin;
    problem.related_label = "it is declared here";
    return;
  }
  by_name_.emplace(identity, resources.size());
  by_name_.emplace(now.name, resources.size());
  for (const Resource::Name& former : resource.former) {
    if (former.name != now.name) by_name_.emplace(former.name, resources.size());
  }
  resources.push_back(std::move(resource));
}

std::vector<Resource*> ResourceSet::named(const std::string& name) {
  std::vector<Resource*> found;
  for (auto [entry, last] = by_name_.equal_range(name); entry != last; ++entry) {
    if (resources[entry->second].root) found.push_back(&resources[entry->second]);
  }
  std::ranges::sort(found);
  found.erase(std::unique(found.begin(), found.end()), found.end());
  return found;
}

std::optional<std::vector<Resource*>> ResourceSet::select(Node selector) {
  const ResourceSelector wanted(selector);
  if (!wanted.is_understood()) return std::nullopt;
  std::vector<Resource*> found;
  if (wanted.has_plain_name()) {
    found = named(std::string(selector["name"].text()));
  } else {
    for (Resource& resource : resources) found.push_back(&resource);
  }
  std::erase_if(found, [&](const Resource* each) { return !each->root || !wanted.matches(*each); });
  return found;
}

void ResourceSet::rename(Resource& resource) {
  const std::string identity = identity_of(resource);
  resource.former.push_back(resource.now);
  resource.read_identity();
  const auto index = static_cast<std::size_t>(&resource - resources.data());
  if (resource.now.name != resource.former.back().name) by_name_.emplace(resource.now.name, index);
  if (identity_of(resource) != identity) by_name_.emplace(identity_of(resource), index);
}

void ResourceSet::lose_sight() {
  has_unseen = true;
  for (Resource& resource : resources) resource.member.gap = Gap::NotEvaluated;
}

}  // namespace gpulint::deploy
