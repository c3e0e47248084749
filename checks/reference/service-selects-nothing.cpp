#include <algorithm>

#include "gpulint/catalog/settings.hpp"
#include "gpulint/engine/check.hpp"
#include "gpulint/model/project.hpp"

namespace gpulint::checks::service_selects_nothing {

/// In a larger deployable, no one workload is plainly the one that is meant.
constexpr std::size_t most_neighbours = 200;

/// Only the built-in controllers give their pods no labels beyond the template's, and these.
bool may_be_selected(const Object& object, Node selector) {
  if (object.is_fragment ||
      (contains(object.api_group, ".") && (object.workload || object.kind.ends_with("Cluster"))))
    return true;
  return object.workload && std::ranges::any_of(object.workload->groups, [&](const PodGroup& pod) {
           return std::ranges::all_of(selector, [&](Node wanted) {
             const Node label = pod.metadata["labels"][wanted.name()];
             return label.text() == wanted.text() || label.is_placeholder() ||
                    wanted.is_placeholder() || pod.metadata["labels"].is_placeholder() ||
                    contains(wanted.name(), "job-") || contains(wanted.name(), "pod-");
           });
         });
}

/// Whether the Service is named after the workload, or selects by one of its labels' values.
bool seems_meant_for(const Object& service, const Object& object, Node selector) {
  if (service.name.starts_with(object.name) || object.name.starts_with(service.name)) return true;
  const Node labels = object.workload->groups.front().metadata["labels"];
  return std::ranges::all_of(selector, [&](Node wanted) {
    return wanted.text() == object.name ||
           std::ranges::count(labels, wanted.text(), &Node::text) > 0;
  });
}

void run(const Object& object, Context& context) {
  const Service* service = context.project().service_of(object);
  const Node selector = object.root.at("spec.selector");
  if (service == nullptr || !service->pods.empty() || !selector.is_map() || selector.size() == 0 ||
      object.is_fragment)
    return;
  const auto neighbours = context.project().objects_in(*object.deployable);
  if (neighbours.size() > most_neighbours ||
      std::ranges::any_of(neighbours,
                          [&](const Object* other) { return may_be_selected(*other, selector); })) {
    return;
  }
  // Where more may be deployed with it, only a workload in its own file is plainly the one.
  const auto meant = std::ranges::find_if(neighbours, [&](const Object* other) {
    return other->workload &&
           (other->workload->concerns_gpu || context.settings().check_all_workloads) &&
           (object.deployable->is_whole || other->manifest == object.manifest) &&
           other->workload->groups.front().services.empty() &&
           seems_meant_for(object, *other, selector);
  });
  if (meant == neighbours.end()) return;

  const PodGroup& pod = (*meant)->workload->groups.front();
  const Node labels = pod.metadata["labels"];
  const Node unmet = *std::ranges::find_if(
      selector, [&](Node wanted) { return labels[wanted.name()].text() != wanted.text(); });
  context.report(unmet, "no pod has the label {}={}", unmet.name(), unmet.text())
      .related(labels ? labels : pod.spec, fmt::format("the pods of {}", (*meant)->label()))
      .consequence("the Service has no endpoints, and every request is refused")
      .help("select by the labels of the pod template");
}

extern const Check check{
    .level = Level::Warning,
    .stage = Stage::Run,
    .scope = Scope::Kubernetes,
    .run = run,
};

}  // namespace gpulint::checks::service_selects_nothing
