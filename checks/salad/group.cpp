#include "checks/salad/group.hpp"

#include "gpulint/analysis/salad/values.hpp"

namespace gpulint::checks {

std::vector<ClassEntry> class_entries(const Container& container) {
  std::vector<ClassEntry> entries;
  if (!container.gpu || container.gpu->means != GpuRequest::Means::GpuClass) return entries;
  const Node request = container.gpu->node;
  for (const Node item : request.is_list() ? request : Node()) {
    if (item.is_string() && !salad::is_unfilled(item)) entries.push_back({item.text(), item});
  }
  if (container.pod->is_pod_spec && !request.is_placeholder()) {
    for (const std::string_view entry : split(request.text(), ',')) {
      if (!trim(entry).empty()) entries.push_back({trim(entry), request});
    }
  }
  return entries;
}

Change replace_class(const ClassEntry& entry, std::string_view uuid) {
  std::string text(entry.node.text());
  text.replace(entry.text.data() - entry.node.text().data(), entry.text.size(), uuid);
  return change::replace(entry.node, json_string(text));
}

}  // namespace gpulint::checks
