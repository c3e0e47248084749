#include <algorithm>
#include <map>

#include "src/deploy/kustomize/steps.hpp"

namespace gpulint::deploy {
namespace {

/// Whether the overlays that renamed one are the last that renamed the other.
bool end_alike(const std::vector<std::string>& left, const std::vector<std::string>& right,
               bool allows_none) {
  if (left.empty() != right.empty()) return allows_none;
  const auto [in_left, in_right] =
      std::mismatch(left.rbegin(), left.rend(), right.rbegin(), right.rend());
  return in_left == left.rend() || in_right == right.rend();
}

/// The objects that a transformer has touched, by kind, each former name and present namespace.
class Renames {
 public:
  explicit Renames(const Resources& resources) {
    for (const Resource& resource : resources) {
      for (const Resource::Name& former : resource.former) {
        const bool is_new = former.name != resource.now.name;
        // Only bindings and webhooks name the namespace of what they refer to.
        if (!resource.root || (!is_new && !list_contains("ServiceAccount,Service", former.kind)))
          continue;
        auto& namesakes = by_name_[former.kind][former.name];
        const std::string scope = scope_of(resource);
        const auto [first, last] = namesakes.equal_range(scope);
        if (first == last || std::prev(last)->second != &resource)
          namesakes.emplace(scope, &resource);
      }
    }
  }

  bool empty() const { return by_name_.empty(); }
  bool has(const std::string& kind) const { return by_name_.contains(kind); }

  void follow(Draft& field, const std::string& kind, const Resource& from) const {
    if (field.is_list()) {
      for (Draft& item : field) follow(item, kind, from);
      return;
    }
    Draft* name = field.is_map() ? field.find("name") : &field;
    const Resource* target =
        name == nullptr ? nullptr : find(kind, *name, field["namespace"], from);
    if (target == nullptr) return;
    name->text = target->now.name;
    if (field.is_map() && !target->now.namespace_name.empty())
      field.set("namespace", target->root.at("metadata.namespace"));
  }

 private:
  static std::string scope_of(const Resource& resource) {
    if (is_cluster_scoped(resource.group(), resource.now.kind)) return {};
    return resource.now.namespace_name.empty() ? "default" : resource.now.namespace_name;
  }

  const Resource* find(const std::string& kind, const Draft& name, const Draft& written_namespace,
                       const Resource& from) const {
    const auto namesakes = by_name_.at(kind).find(name.text);
    if (namesakes == by_name_.at(kind).end()) return nullptr;
    const auto& all = namesakes->second;
    std::vector<const Resource*> candidates;
    const auto consider = [&](auto range) {
      for (auto entry = range.first; entry != range.second; ++entry) {
        const Resource& each = *entry->second;
        if (!written_namespace ||
            is_same_namespace(each.original().namespace_name, written_namespace.text) ||
            is_same_namespace(each.now.namespace_name, written_namespace.text)) {
          candidates.push_back(&each);
        }
      }
    };
    if (scope_of(from).empty()) {
      consider(std::pair(all.begin(), all.end()));
    } else {
      consider(all.equal_range(scope_of(from)));
      consider(all.equal_range(""));
      if (written_namespace && written_namespace.text != scope_of(from))
        consider(all.equal_range(written_namespace.text));
    }
    for (const bool allows_none : {true, false}) {
      if (candidates.size() < 2) break;
      std::erase_if(candidates, [&](const Resource* each) {
        return !end_alike(each->prefixes, from.prefixes, allows_none) ||
               !end_alike(each->suffixes, from.suffixes, allows_none);
      });
    }
    return candidates.empty() ? nullptr : candidates.front();
  }

  std::map<std::string, std::map<std::string, std::multimap<std::string, const Resource*>>>
      by_name_;
};

}  // namespace

void settle_names(ResourceSet& set) {
  for (Resource& resource : set.resources) {
    Draft* metadata = resource.needs_hash ? resource.root.find("metadata") : nullptr;
    if (metadata == nullptr || metadata->find("name") == nullptr) continue;
    metadata->find("name")->text += hash_suffix;
    set.rename(resource);
  }
  const Renames renames(set.resources);
  if (renames.empty()) return;
  for (Resource& resource : set.resources) {
    for (const FieldSpec* spec : set.field_specs.of(resource, "nameReference")) {
      const bool is_other_role =
          spec->path == "roleRef/name" && resource.root.at("roleRef.kind").text != spec->refers_to;
      if (!renames.has(spec->refers_to) || is_other_role) continue;
      visit_fields(resource.root, *spec, Type::Absent, {},
                   [&](Draft& field) { renames.follow(field, spec->refers_to, resource); });
    }
  }
}

}  // namespace gpulint::deploy
