#include "src/analysis/kubernetes/validation.hpp"

#include <algorithm>

#include "src/analysis/kubernetes/values.hpp"
#include "src/model/cluster/cluster.hpp"

namespace gpulint::kubernetes {

Validation::Validation(const Object& object)
    : object_(&object), release_(kubernetes_version_of(*object.settings, object.cluster)) {
  if (release_) release_->back() = 0;
}

bool Validation::is_partial() const {
  // The operators of kinds with a pod spec of their own fill in names, ports and volumes.
  return object_->is_fragment ||
         (is_custom() && (custom_pod_->is_partial || !custom_pod_->is_pod_spec));
}

void Validation::note_swallowed_by(Node value) {
  note_displaced(value.name());
  for (const Node inner : value) note_swallowed_by(inner);
}

bool Validation::is_uncertain(Node map, std::string_view field) const {
  if (is_partial() || is_displaced(field)) return true;
  if (map && !map.is_map()) return true;
  // What was meant to stand under a blank key may be among the unknown fields.
  if (map[field].is_null() && !displaced_.empty()) return true;
  // No real map is so large, and reading it again for each question would take too long.
  return map.size() > 256 || std::any_of(map.begin(), map.end(), is_unrendered_key);
}

bool Validation::lacks(Node map, std::string_view field) const {
  return is_empty(map[field]) && !is_uncertain(map, field);
}

Report Validation::add(CheckId check, Node node, std::string_view says, std::string message) {
  Diagnostic& finding = findings_.emplace_back(
      Diagnostic{.check = check, .node = node, .message = std::move(message)});
  if (!says.empty()) {
    // Whether a custom resource is refused itself depends on how exact its definition is.
    finding.consequence =
        fmt::format("{}refused with \"{}\"", is_custom() ? "it or its pods are " : "", says);
  }
  return Report(finding);
}

}  // namespace gpulint::kubernetes
