#include <algorithm>

#include "gpulint/catalog/settings.hpp"
#include "gpulint/model/object.hpp"
#include "gpulint/model/snapshot.hpp"
#include "src/model/cluster/cluster.hpp"

namespace gpulint {
namespace {

bool is_large_enough(const ClusterNode& node, const Amounts& requests) {
  return std::all_of(requests.begin(), requests.end(), [&](const Amounts::Entry& request) {
    return node.allocatable[request.first] >= request.second;
  });
}

}  // namespace

Amounts requests_on_nodes(const Cluster& cluster, const Amounts& requests) {
  const std::vector<Node> device_classes = cluster.all("DeviceClass");
  const auto is_counted = [&](std::string_view name) {
    const auto lists_it = [&](const ClusterNode& node) { return node.allocatable.find(name); };
    if (std::any_of(cluster.nodes().begin(), cluster.nodes().end(), lists_it)) return true;
    // Every real node has these, so the snapshot was written by hand and does not tell.
    if (name == "cpu" || name == "memory") return false;
    const catalog::DeviceName* device = catalog::find_resource(name);
    if (device != nullptr && device->kind == catalog::DeviceKind::GpuPortion) {
      return !cluster.traits().has_hami;
    }
    return std::none_of(device_classes.begin(), device_classes.end(), [&](Node device_class) {
      return device_class.at("spec.extendedResourceName").text() == name;
    });
  };
  Amounts counted;
  for (const auto& [name, amount] : requests) {
    if (!amount.is_zero() && is_counted(name)) counted.set(name, amount);
  }
  return counted;
}

std::vector<const ClusterNode*> nodes_open_to(const Cluster& cluster, const PodGroup& pod) {
  const NodeRules rules =
      read_node_rules(pod, cluster.find("RuntimeClass", pod.runtime_class.value.value_or("")));
  const Amounts requests = requests_on_nodes(cluster, amounts_of(pod).requests);
  std::vector<const ClusterNode*> nodes;
  for (const ClusterNode& node : cluster.nodes()) {
    const bool is_allowed = rules.node_name.empty()
                                ? !rules.is_cordoned_off(node) && rules.tolerates_taints_of(node)
                                : rules.node_name == node.name;
    if (is_allowed && rules.selects(node) && is_large_enough(node, requests)) {
      nodes.push_back(&node);
    }
  }
  return nodes;
}

std::vector<Card> cards_in_cluster(const Cluster& cluster, const PodGroup& pod) {
  std::vector<Card> cards;
  if (pod.gpu_container() == nullptr) return cards;
  const Settings& settings = *pod.workload->object->settings;
  for (const ClusterNode* node : nodes_open_to(cluster, pod)) {
    std::optional<Card> card = card_of_node(node->object.at("metadata.labels"), settings.catalog);
    if (!card) return {};
    if (std::find(cards.begin(), cards.end(), *card) == cards.end()) {
      cards.push_back(std::move(*card));
    }
  }
  return cards;
}

}  // namespace gpulint
