#include <map>

#include "gpulint/model/quantity.hpp"
#include "src/analysis/kubernetes/features.hpp"
#include "src/analysis/kubernetes/rules/rules.hpp"

namespace gpulint::kubernetes {
namespace {

void check_image(Validation& validation, Node container) {
  const Node image = container["image"];
  const std::string_view text = image.text();
  if (trim(text) == text || image.is_placeholder()) return;
  Report report = validation.refuse(api_check::value_invalid, image,
                                    "must not have leading or trailing whitespace",
                                    "the image's name has blanks around it");
  report.help("remove them")
      .fix(Safety::Safe, "remove the blanks", {change::replace(image, json_string(trim(text)))});
  defer_to_pods(validation, report);
}

void check_probes(Validation& validation, Node container) {
  for (const std::string_view probe : {"livenessProbe", "startupProbe"}) {
    const Node threshold = container[probe]["successThreshold"];
    if (threshold.integer().value_or(1) <= 1) continue;
    validation
        .refuse(api_check::value_invalid, threshold, "must be 1",
                "`successThreshold` is {} in a `{}`", threshold.text(), probe)
        .help("write 1; only a `readinessProbe` may need more")
        .fix(Safety::Unsafe, "write 1", {change::replace(threshold, "1")});
  }
  forbid(validation, container["readinessProbe"]["terminationGracePeriodSeconds"],
         "a `readinessProbe` ends no container", "must not be set for readinessProbes");
}

void check_init_container(Validation& validation, Node container) {
  const std::optional<std::string_view> policy = known_string(container["restartPolicy"]);
  if (!policy || *policy == "Always" || validation.is_uncertain(container, "restartPolicy")) return;
  for (const std::string_view field :
       {"lifecycle", "livenessProbe", "readinessProbe", "startupProbe"}) {
    forbid(validation, container[field], "the init container has no `restartPolicy: Always`",
           "may not be set for init containers without restartPolicy=Always");
  }
}

void check_restart_policy(Validation& validation, Node container, bool is_init) {
  const Node policy = container["restartPolicy"];
  if (is_empty(policy) || !known_string(policy) || (is_init && policy.text() == "Always")) return;
  const Node pod = container.parent().parent();
  // A Job without one is refused, and that finding moves it.
  const bool is_missed = validation.object().api_group == "batch" && !pod["restartPolicy"];
  if (is_missed && !is_init) return;
  check_feature(validation, feature_of_rule("Container", "ContainerRestartRules"), policy,
                fmt::format("a container's own `restartPolicy: {}`", policy.text()));
}

/// `metadata.labels['key']` and its like.
bool is_subscripted_path(std::string_view path) {
  const std::string_view map = take_until(path, '[');
  if (path.size() < 3 || !path.starts_with('\'') || !path.ends_with("']")) return false;
  const std::string_view key = path.substr(1, path.size() - 3);
  return (map == "metadata.labels" && has_format(key, "label-key")) ||
         (map == "metadata.annotations" && has_format(key, "annotation-key"));
}

}  // namespace

void check_container(Validation& validation, Node container) {
  if (!validation.has(KindTrait::Image)) require(validation, container, "image");
  const bool is_init = container.parent().name() == "initContainers";
  if (is_init) check_init_container(validation, container);
  check_restart_policy(validation, container, is_init);
  check_image(validation, container);
  check_probes(validation, container);
  check_environment(validation, container["env"]);
}

void check_environment(Validation& validation, Node env) {
  if (!env.is_list() || env.size() < 2) return;
  std::map<std::string_view, Node> seen;
  for (const Node variable : env) {
    const std::string_view name = variable["name"].text();
    const auto [earlier, is_new] = seen.emplace(name, variable);
    if (is_new || name.empty()) continue;
    const Node lost = std::exchange(earlier->second, variable);
    const std::string_view value = variable["value"].text();
    if (value == lost["value"].text() || contains(value, fmt::format("$({})", name))) continue;
    validation
        .accept(api_check::field_ignored, lost["name"], "{} is set again, to another value", name)
        .fails_later(Level::Warning, Stage::Apply, "a warning that the later entry hides this one")
        .related(variable["name"], "this one counts")
        .help("remove one of the two")
        .fix(Safety::Unsafe, "remove the hidden entry", {change::remove(lost)});
  }
}

void check_field_selector(Validation& validation, Node selector) {
  constexpr std::string_view for_variables =
      "metadata.name,metadata.namespace,metadata.uid,spec.nodeName,spec.serviceAccountName,"
      "status.hostIP,status.hostIPs,status.podIP,status.podIPs";
  constexpr std::string_view for_files =
      "metadata.name,metadata.namespace,metadata.uid,metadata.labels,metadata.annotations";
  const Node path = selector["fieldPath"];
  const bool is_variable = selector.parent().name() == "valueFrom";
  if (is_empty(path) || is_subscripted_path(path.text())) return;
  // `spec.host` is the former name of `spec.nodeName`.
  if (is_variable && path.text() == "spec.host") return;
  const bool is_for_the_other = list_contains(is_variable ? for_files : for_variables, path.text());
  check_enumeration(validation, path, is_variable ? for_variables : for_files,
                    is_for_the_other ? "Unsupported value" : "error converting fieldPath");
}

void check_resource_selector(Validation& validation, Node selector) {
  const Node resource = selector["resource"];
  if (selector.parent().name() != "valueFrom") require(validation, selector, "containerName");
  if (is_empty(resource) || resource.text().starts_with("limits.hugepages-") ||
      resource.text().starts_with("requests.hugepages-")) {
    return;
  }
  constexpr std::string_view resources =
      "limits.cpu,limits.memory,limits.ephemeral-storage,requests.cpu,requests.memory,"
      "requests.ephemeral-storage";
  if (!check_enumeration(validation, resource, resources) || !known_string(resource)) return;

  const std::optional<Quantity> divisor = read_quantity(selector["divisor"]).value;
  const std::string_view divisors =
      resource.text().ends_with("cpu") ? "1m,1" : "1,1k,1M,1G,1T,1P,1E,1Ki,1Mi,1Gi,1Ti,1Pi,1Ei";
  if (!divisor || divisor->is_zero() || list_contains(divisors, divisor->to_string())) return;
  validation
      .refuse(api_check::value_invalid, selector["divisor"], "only divisor's values",
              "{} cannot be divided by {}", resource.text(), selector["divisor"].text())
      .help("write {}", quoted_names(split(divisors, ','), "or"));
}

}  // namespace gpulint::kubernetes
