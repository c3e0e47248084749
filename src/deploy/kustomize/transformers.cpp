// The transformers that set one kind of field wherever their specs say.

#include <algorithm>
#include <map>

#include "src/deploy/kustomize/selector.hpp"
#include "src/deploy/kustomize/steps.hpp"

namespace gpulint::deploy {
namespace {

void set_fields(const FieldSpecs& specs, Resource& resource, std::string_view use, Type created,
                Node cause, const std::function<void(Draft&)>& change) {
  if (!resource.root) return;
  for (const FieldSpec* spec : specs.of(resource, use))
    visit_fields(resource.root, *spec, created, cause, change);
}

Draft as_text(Node value) {
  Draft draft(value);
  if (draft.is_scalar()) draft.type = Type::String;
  return draft;
}

void add_pairs(const Step& step, const FieldSpecs& specs, std::string_view use, Node pairs) {
  if (pairs.size() == 0) return;
  for (Resource& resource : step.set.resources) {
    step.build.budget.spend(pairs.span().end - pairs.span().begin, pairs);
    set_fields(specs, resource, use, Type::Map, pairs, [&](Draft& map) {
      for (const Node pair : map.is_map() ? pairs : Node()) map.set(pair.name(), as_text(pair));
    });
  }
}

struct ImageName {
  std::string name;
  std::string tag;
  std::string digest;

  explicit ImageName(std::string_view text) {
    const std::string_view tagged = take_until(text, '@');
    const std::size_t colon = tagged.find(':', tagged.rfind('/') + 1);
    name = tagged.substr(0, colon);
    if (colon != std::string_view::npos) tag = tagged.substr(colon + 1);
    digest = text;
  }
  std::string text() const {
    return name + (tag.empty() ? "" : ':' + tag) + (digest.empty() ? "" : '@' + digest);
  }
};

/// An entry of `images`, or Argo CD's `name=other:tag`.
struct ImageChange {
  Node node;
  std::string name;
  ImageName to{""};
  std::string tag_suffix;

  explicit ImageChange(Node entry) : node(entry), name(entry["name"].text()) {
    if (entry.is_string()) {
      std::string_view text = entry.text();
      name = ImageName(contains(text, "=") ? take_until(text, '=') : text).name;
      to = ImageName(text);
      return;
    }
    for (const auto& [key, part] : {std::pair("tagSuffix", &tag_suffix),
                                    {"digest", &to.digest},
                                    {"newName", &to.name},
                                    {"newTag", &to.tag}}) {
      *part = entry[key].text();
      if (!part->empty()) node = entry[key];
    }
  }

  void apply_to(Draft& image) const {
    ImageName result(image.text);
    if (!to.name.empty()) result.name = to.name;
    if (!to.tag.empty() || !to.digest.empty() || !tag_suffix.empty()) {
      result.tag = to.tag.empty() && to.digest.empty() ? result.tag + tag_suffix : to.tag;
      result.digest = to.digest;
    }
    if (result.text() != image.text) image.assign(Draft::string(node, result.text()));
  }
};

/// Finds an image's entries by its name, since a repository may list thousands.
class ImageChanges {
 public:
  explicit ImageChanges(const std::vector<Node>& entries) {
    for (const Node entry : entries) {
      const ImageChange& change = changes_.emplace_back(entry);
      const NamePattern pattern(change.name);
      if (pattern.is_plain() || !pattern.is_understood()) {
        by_name_.emplace(change.name, changes_.size() - 1);
      } else {
        patterns_.emplace_back(pattern, changes_.size() - 1);
      }
    }
  }

  /// In order, since one entry may rename an image for the next.
  void apply_to(Draft& image) const {
    for (std::size_t next = 0; image.type == Type::String;) {
      const ImageName parts(image.text);
      // kustomize's pattern for a tag has no `$`, so it passes over an image whose tag is a
      // variable.
      const std::string name = contains(parts.tag, "$") ? image.text : parts.name;
      std::size_t first = changes_.size();
      const auto consider = [&](std::size_t index) {
        first = index >= next ? std::min(first, index) : first;
      };
      for (const std::string& key : {name, image.text}) {
        for (auto [entry, last] = by_name_.equal_range(key); entry != last; ++entry)
          consider(entry->second);
      }
      for (const auto& [pattern, index] : patterns_) {
        if (pattern.matches(name)) consider(index);
      }
      if (first == changes_.size()) return;
      changes_[first].apply_to(image);
      next = first + 1;
    }
  }

  /// In any list of containers, at any depth of any kind.
  void apply_below(Draft& value) const {
    if (value.is_untouched() && !holds_containers(value.origin)) return;
    const bool is_containers = value.is_list() && is_container_list(value.key);
    for (Draft& child : value) {
      if (Draft* image = is_containers ? child.find("image") : nullptr) apply_to(*image);
      if (!is_containers) apply_below(child);
    }
  }

 private:
  static bool is_container_list(std::string_view key) {
    return key == "containers" || key == "initContainers";
  }
  static bool holds_containers(Node value) {
    return value.size() > 0 &&
           (is_container_list(value.name()) || std::ranges::any_of(value, holds_containers));
  }

  std::vector<ImageChange> changes_;
  std::multimap<std::string, std::size_t> by_name_;
  std::vector<std::pair<NamePattern, std::size_t>> patterns_;
};

}  // namespace

void set_namespace(const Step& step) {
  const Node wanted = step.kustomization.namespace_name;
  if (!wanted) return;
  for (Resource& resource : step.set.resources) {
    if (!resource.root) continue;
    if (!is_cluster_scoped(resource.group(), resource.now.kind))
      resource.root.ensure("metadata", Type::Map, wanted).set("namespace", as_text(wanted));
    if (resource.now.kind != "Namespace" || resource.api_version == "v1") {
      set_fields(step.set.field_specs, resource, "namespace", Type::String, wanted,
                 [&](Draft& field) { field.assign(as_text(wanted)); });
    }
    if (Draft* subjects =
            resource.now.kind.ends_with("RoleBinding") ? resource.root.find("subjects") : nullptr) {
      for (Draft& subject : *subjects) {
        if (subject["name"].text == "default") subject.set("namespace", as_text(wanted));
      }
    }
    step.set.rename(resource);
  }
}

void add_affixes(const Step& step) {
  for (const bool is_prefix : {true, false}) {
    const Node affix = is_prefix ? step.kustomization.prefix : step.kustomization.suffix;
    if (!affix) continue;
    for (Resource& resource : step.set.resources) {
      if (!resource.root || list_contains("Namespace,APIService", resource.original().kind))
        continue;
      set_fields(step.set.field_specs, resource, is_prefix ? "namePrefix" : "nameSuffix",
                 Type::String, affix, [&](Draft& name) {
                   name.text.insert(is_prefix ? 0 : name.text.size(), affix.text());
                 });
      (is_prefix ? resource.prefixes : resource.suffixes).emplace_back(affix.text());
      step.build.budget.spend(resource.now.name.size(), affix);
      step.set.rename(resource);
    }
  }
}

void add_labels_and_annotations(const Step& step) {
  for (const Node entry : step.kustomization.root["labels"]) {
    const std::string_view use = entry["includeSelectors"].boolean() == true   ? "commonLabels"
                                 : entry["includeTemplates"].boolean() == true ? "templateLabels"
                                                                               : "labels";
    FieldSpecs specs = step.set.field_specs;
    specs.add(entry["fields"], use);
    add_pairs(step, specs, use, entry["pairs"]);
  }
  for (const Node pairs : step.kustomization.common_labels)
    add_pairs(step, step.set.field_specs, "commonLabels", pairs);
  for (const Node pairs : step.kustomization.common_annotations)
    add_pairs(step, step.set.field_specs, "commonAnnotations", pairs);
}

void set_replicas(const Step& step) {
  for (const Node entry : step.kustomization.replicas) {
    bool is_found = false;
    for (Resource* resource : step.set.named(std::string(entry["name"].text()))) {
      set_fields(step.set.field_specs, *resource, "replicas", Type::Integer, entry,
                 [&](Draft& count) {
                   count.assign(entry["count"] ? Draft(entry["count"])
                                               : Draft::computed(entry, Type::Integer, "0"));
                   // Argo CD takes a count in quotes too.
                   if (parse_integer(count.text)) count.type = Type::Integer;
                   is_found = true;
                 });
    }
    if (is_found || step.may_lack_objects()) continue;
    step.build.fail(entry["name"] ? entry["name"] : entry,
                    fmt::format("nothing that has replicas is named {}", entry["name"].text()),
                    "name a Deployment, ReplicaSet or StatefulSet of this build");
  }
}

void set_images(const Step& step) {
  if (step.kustomization.images.empty()) return;
  const ImageChanges changes(step.kustomization.images);
  for (Resource& resource : step.set.resources) {
    changes.apply_below(resource.root);
    set_fields(step.set.field_specs, resource, "images", Type::Absent, {},
               [&](Draft& image) { changes.apply_to(image); });
  }
}

}  // namespace gpulint::deploy
