#include "src/analysis/kubernetes/features.hpp"
#include "src/analysis/kubernetes/letters.hpp"
#include "src/analysis/kubernetes/rules/rules.hpp"

namespace gpulint::kubernetes {
namespace {

bool check_name_format(Validation& validation, Node name) {
  const std::string_view kind = validation.object().kind;
  if (kind == "Service" && is_digit(name.text().front()) && has_format(name.text(), "dns-label")) {
    check_feature(validation, feature_of_rule("Service", "RelaxedServiceNameValidation"), name,
                  "a Service's name that begins with a digit");
    return true;
  }
  if (kind == "Service") return check_format(validation, name, "service-name");
  return check_format(validation, name, kind == "StatefulSet" ? "dns-label" : "dns-subdomain");
}

Report report_long_name(Validation& validation, Node name, std::size_t most) {
  return validation
      .refuse(api_check::value_invalid, name,
              fmt::format("must be no more than {} characters", most),
              "the name has {} characters, too many for a {}", name.text().size(),
              validation.object().kind)
      .help("shorten it to {} or fewer", most);
}

/// Some names go into the labels or host names of pods, with more added to them.
void check_name_leaves_room(Validation& validation, Node name, Node spec) {
  const std::string_view kind = validation.object().kind;
  const std::size_t length = name.text().size();
  if (kind == "CronJob" && length > 52) {
    report_long_name(validation, name, 52);
  } else if (kind == "StatefulSet" && length > 52) {
    // The hash that is added has up to ten characters, and seldom fewer than nine.
    report_long_name(validation, name, 52)
        .fails_later(Level::Warning, Stage::Schedule,
                     "no pods, as their label `controller-revision-hash` has over 63 characters");
  } else if (kind == "Job" && length > 63 && spec["manualSelector"].boolean() != true) {
    report_long_name(validation, name, 63);
  } else if (kind == "Job" && spec["completionMode"].text() == "Indexed") {
    const std::int64_t completions = known_integer(spec["completions"], 1).value_or(0);
    const std::string host = fmt::format("{}-{}", name.text(), completions - 1);
    if (completions < 1 || has_format(host, "dns-label")) return;
    validation
        .refuse(api_check::value_invalid, name,
                "will not able to create pod with invalid DNS label",
                "an indexed Job's last pod would have the invalid host name \"{}\"", host)
        .help("use a name without dots that leaves the whole within 63 characters");
  }
}

void check_finalizer(Validation& validation, Node finalizer) {
  if (!check_format(validation, finalizer, "label-key")) return;
  const std::string_view name = known_string(finalizer).value_or("/");
  if (contains(name, "/") || list_contains("kubernetes,orphan,foregroundDeletion", name)) return;
  validation
      .refuse(api_check::value_invalid, finalizer, "neither a standard finalizer name",
              "the finalizer {} has no domain", shown(finalizer))
      .help("write a domain and a slash before it");
}

}  // namespace

void check_object_metadata(Validation& validation, Node root) {
  const Node metadata = root["metadata"];
  const Node name = metadata["name"];
  if (!metadata) {
    require(validation, root, "metadata", "resource name may not be empty");
  } else if (is_empty(metadata["generateName"])) {
    require(validation, metadata, "name", "resource name may not be empty");
  } else {
    check_format(validation, metadata["generateName"], "name-prefix");
  }
  // A patch's name is often a dummy, as its target is named elsewhere.
  if (!is_empty(name) && known_string(name) && !validation.object().is_patch() &&
      !validation.object().is_sketch() && check_name_format(validation, name)) {
    check_name_leaves_room(validation, name, root["spec"]);
  }
  if (!is_empty(metadata["namespace"]))
    check_format(validation, metadata["namespace"], "dns-label");

  const FieldSchema& owners = *type_named("ObjectMeta").find("ownerReferences");
  check_rules_of_field(validation, metadata[owners.name], owners);
  if (!metadata["finalizers"].is_list()) return;
  for (const Node finalizer : metadata["finalizers"]) check_finalizer(validation, finalizer);
}

void check_blank_labels(Validation& validation, Node labels) {
  // In a patch, null removes a key on purpose.
  if (!labels.is_map() || validation.is_partial()) return;
  for (const Node value : labels) {
    if (!value.is_null() || is_unrendered_key(value)) continue;
    validation
        .accept(api_check::field_ignored, value, "`{}` under `{}` has no value", value.name(),
                labels.name())
        .fails_later(Level::Warning, Stage::Apply,
                     "`kubectl apply` drops the key, so it narrows nothing down")
        .help("give it a value; write \"\" for a label that is empty");
  }
}

}  // namespace gpulint::kubernetes
