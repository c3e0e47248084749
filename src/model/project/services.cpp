#include <map>
#include <set>
#include <string>
#include <unordered_map>

#include "src/model/project/links.hpp"
#include "src/model/project/neighbours.hpp"

namespace gpulint {
namespace {

using SelectorKeys = std::vector<std::string_view>;
using Candidates = Neighbours<PodGroup*>;

Service read_service(const Object& object) {
  const Node spec = object.root["spec"];
  const Node families = spec["ipFamilies"];
  const bool is_single_stack = !spec["ipFamilyPolicy"].text().ends_with("DualStack");
  const bool is_ipv6_only = families.size() == 1 && families[0].text() == "IPv6" && is_single_stack;
  return {.object = &object,
          .spec = spec,
          .is_headless = spec["clusterIP"].text() == "None",
          .ipv6_only = is_ipv6_only ? families[0] : Node()};
}

SelectorKeys keys_of(Node selector) {
  SelectorKeys keys;
  if (!selector.is_map()) return keys;
  for (const Node value : selector) keys.push_back(value.name());
  std::sort(keys.begin(), keys.end());
  return keys;
}

/// The same text for a selector and for every set of labels that it matches; empty if a key lacks.
std::string signature_of(Node labels, const SelectorKeys& keys) {
  std::string signature;
  for (const std::string_view key : keys) {
    const Node value = labels[key];
    if (!value.is_scalar()) return {};
    signature.append(key).append("=").append(value.text()).append("\n");
  }
  return signature;
}

/// The pods that each selector matches, found without holding every pod against every selector.
class SelectorIndex {
 public:
  void add_selector(Node selector) {
    SelectorKeys keys = keys_of(selector);
    if (keys.empty()) return;
    pods_by_signature_[signature_of(selector, keys)];
    const std::string_view first_key = keys.front();
    keys_by_first_[first_key].insert(std::move(keys));
  }

  void add_pod(PodGroup& pod) {
    const Node labels = pod.metadata["labels"];
    for (const Node label : labels) {
      const auto key_sets = keys_by_first_.find(label.name());
      if (key_sets == keys_by_first_.end()) continue;
      for (const SelectorKeys& keys : key_sets->second) {
        const auto selected = pods_by_signature_.find(signature_of(labels, keys));
        if (selected == pods_by_signature_.end() || selected->first.empty()) continue;
        selected->second.add(*pod.workload->object, &pod);
      }
    }
  }

  void sort() {
    for (auto& [signature, pods] : pods_by_signature_) pods.sort();
  }

  std::vector<Candidates::Entry> pods_for(const Service& service) const {
    const Node selector = service.spec["selector"];
    const auto selected = pods_by_signature_.find(signature_of(selector, keys_of(selector)));
    if (selected == pods_by_signature_.end()) return {};
    return selected->second.nearest_to(*service.object);
  }

 private:
  std::unordered_map<std::string_view, std::set<SelectorKeys>> keys_by_first_;
  std::unordered_map<std::string, Candidates> pods_by_signature_;
};

/// Such as the dev and the prod copy of one Deployment.
bool are_copies(const Object& left, const Object& right) {
  return left.manifest != right.manifest && left.kind == right.kind && left.name == right.name;
}

bool do_compete(const std::vector<Candidates::Entry>& candidates) {
  for (const Candidates::Entry& left : candidates) {
    for (const Candidates::Entry& right : candidates) {
      if (are_copies(*left.object, *right.object)) return true;
    }
  }
  return false;
}

/// Of several copies of a Service, only the one in the pod's own file is known to be meant.
void drop_competing_services(PodGroup& pod) {
  if (pod.services.size() < 2) return;
  std::map<std::string_view, int> copies;
  for (const Service* service : pod.services) ++copies[service->object->name];
  std::erase_if(pod.services, [&](const Service* service) {
    return copies[service->object->name] > 1 &&
           service->object->manifest != pod.workload->object->manifest;
  });
}

template <typename Visit>
void for_each_pod(std::span<const std::unique_ptr<Object>> objects, Visit visit) {
  for (const std::unique_ptr<Object>& object : objects) {
    if (!object->workload || object->is_patch()) continue;
    for (PodGroup& pod : object->workload->groups) visit(pod);
  }
}

}  // namespace

std::vector<Service> link_services(std::span<const std::unique_ptr<Object>> objects) {
  std::vector<Service> services;
  SelectorIndex index;
  for (const std::unique_ptr<Object>& object : objects) {
    if (!object->is("", "Service")) continue;
    services.push_back(read_service(*object));
    index.add_selector(services.back().spec["selector"]);
  }
  if (services.empty()) return services;
  for_each_pod(objects, [&](PodGroup& pod) { index.add_pod(pod); });
  index.sort();

  for (const Service& service : services) {
    const std::vector<Candidates::Entry> candidates = index.pods_for(service);
    if (do_compete(candidates)) continue;
    for (const Candidates::Entry& pod : candidates) pod.item->services.push_back(&service);
  }
  for_each_pod(objects, [&](PodGroup& pod) {
    drop_competing_services(pod);
    for (const Service* service : pod.services) {
      services[service - services.data()].pods.push_back(&pod);
    }
  });
  return services;
}

}  // namespace gpulint
