// A controller's selector must match the labels of its own template.

#include <algorithm>

#include "src/analysis/kubernetes/rules/rules.hpp"

namespace gpulint::kubernetes {
namespace {

constexpr std::string_view mismatch_says = "`selector` does not match template `labels`";

Node template_labels(Node spec) { return spec["template"]["metadata"]["labels"]; }

/// Whether the template's labels are all in sight.
bool are_labels_known(const Validation& validation, Node spec) {
  const Node pod = spec["template"];
  return pod.is_map() && !validation.object().is_fragment &&
         !validation.is_uncertain(pod, "metadata") &&
         !validation.is_uncertain(pod["metadata"], "labels") &&
         !validation.is_uncertain(template_labels(spec), {});
}

/// Nothing if that is unknown, or if the requirement is invalid.
std::optional<bool> is_met(Node requirement, Node labels) {
  const std::optional<std::string_view> key = known_string(requirement["key"]);
  const std::string_view operation = requirement["operator"].text();
  if (!key || !has_format(*key, "label-key")) return std::nullopt;
  const Node label = labels[*key];
  if (operation == "Exists") return static_cast<bool>(label);
  if (operation == "DoesNotExist") return !label;

  const Node values = requirement["values"];
  if (!known_string(label) || !values.is_list() || values.size() == 0) return std::nullopt;
  bool is_listed = false;
  for (const Node value : values) {
    if (!known_string(value)) return std::nullopt;
    is_listed |= label && value.text() == label.text();
  }
  if (operation == "In") return is_listed;
  return operation == "NotIn" ? std::optional(!is_listed) : std::nullopt;
}

void report_no_selector(Validation& validation, Node spec) {
  const Node selector = spec["selector"];
  Report report =
      validation.refuse(api_check::field_missing, selector.is_written() ? selector : spec,
                        selector ? "empty selector is invalid" : mismatch_says,
                        "the {} selects no pods", validation.object().kind);
  report.help("add `selector.matchLabels`, with labels that `template.metadata.labels` has too");
  // With no labels either, it may well be a patch whose kustomization is out of sight.
  if (!selector.is_written() && !spec["template"]["metadata"].is_written())
    report.level(Level::Warning);
  report.fix(Safety::Unsafe, "select the template's labels", select_template_labels(spec));
}

}  // namespace

std::vector<Change> select_template_labels(Node spec) {
  std::vector<Change> changes;
  for (const Node label : template_labels(spec)) {
    if (!label.is_string() || label.name().empty()) continue;
    changes.push_back(change::set(spec, {"selector", "matchLabels", std::string(label.name())},
                                  json_string(label.text())));
  }
  return changes;
}

void check_template_has_labels(Validation& validation, Node spec, Node wanted) {
  if (!wanted.is_map() || !are_labels_known(validation, spec)) return;
  for (const Node value : wanted) {
    const Node label = template_labels(spec)[value.name()];
    if (!value || (label && label.text() == value.text())) continue;
    if (!known_string(value) || !known_string(label) || value.key().is_placeholder()) continue;
    // An invalid label is a finding of its own.
    if (!has_format(value.text(), "label-value") || !has_format(label.text(), "label-value"))
      continue;

    const std::string found = label ? "has " + shown(label) : "has no such label";
    validation
        .refuse(api_check::selector_mismatch, value, mismatch_says,
                "the selector wants `{}` to be {}, but the template {}", value.name(), shown(value),
                found)
        .related(label ? label : template_labels(spec), "the template's labels")
        .help("give `template.metadata.labels` every label of the selector")
        // The selector of a controller that exists cannot be changed.
        .fix(Safety::Unsafe, "give the template that label",
             {change::set(spec["template"], {"metadata", "labels", std::string(value.name())},
                          json_string(value.text()))});
    return;
  }
}

void check_selector(Validation& validation, Node spec) {
  const Node selector = spec["selector"];
  const Node labels = selector["matchLabels"];
  const bool has_labels =
      (labels && !labels.is_map()) ||
      std::any_of(labels.begin(), labels.end(), [](Node each) { return !each.is_null(); });
  if (!has_labels && validation.lacks(selector, "matchExpressions")) {
    if (!validation.is_uncertain(spec, "selector") && !validation.is_displaced("matchLabels") &&
        !validation.object().is_fragment) {
      report_no_selector(validation, spec);
    }
    return;
  }
  check_template_has_labels(validation, spec, labels);
  if (!selector["matchExpressions"].is_list() || !are_labels_known(validation, spec)) return;
  for (const Node requirement : selector["matchExpressions"]) {
    if (is_met(requirement, template_labels(spec)) != false) continue;
    validation
        .refuse(api_check::selector_mismatch, requirement, mismatch_says,
                "the template's labels do not meet the selector's expression on `{}`",
                requirement["key"].text())
        .related(template_labels(spec), "the template's labels")
        .help("change `template.metadata.labels` so that they do");
  }
}

}  // namespace gpulint::kubernetes
