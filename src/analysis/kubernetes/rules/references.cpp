// Names in a container that must be declared by its pod.

#include <algorithm>

#include "gpulint/base/spelling.hpp"
#include "src/analysis/kubernetes/rules/rules.hpp"

namespace gpulint::kubernetes {
namespace {

using DeclaredNames = std::optional<std::vector<std::string_view>>;

DeclaredNames declared_names(const Validation& validation, Node spec, std::string_view list) {
  return validation.is_uncertain(spec, list) ? std::nullopt : known_names(spec[list]);
}

/// The volumes that KubeRay and the MPI operator add to their pods.
constexpr std::string_view operators_volumes =
    "shared-mem,ray-logs,ray-token,ssh-auth,mpi-job-config,mpi-job-kubectl";

bool has_volumes_of_its_own(const Object& custom) {
  const Node spec = custom.root["spec"];
  return std::any_of(spec.begin(), spec.end(),
                     [](Node value) { return value.name().starts_with("volume"); });
}

DeclaredNames declared_volumes(const Validation& validation, Node spec) {
  DeclaredNames names = declared_names(validation, spec, "volumes");
  const Node owner = spec.parent().parent();
  if (validation.is_custom() && has_volumes_of_its_own(validation.object())) return std::nullopt;
  if (!names || validation.is_uncertain(owner, "volumeClaimTemplates")) return std::nullopt;
  const Node claims = owner["volumeClaimTemplates"];
  if (claims && !claims.is_list()) return std::nullopt;
  for (const Node claim : claims) {
    const std::optional<std::string_view> name = known_string(claim["metadata"]["name"]);
    if (!name || name->empty()) return std::nullopt;
    names->push_back(*name);
  }
  return names;
}

void check_declared(Validation& validation, Node uses, const DeclaredNames& declared,
                    CheckId check) {
  if (!declared || !uses.is_list()) return;
  const bool is_volume = check == api_check::volume_undeclared;
  const std::string_view list = is_volume ? "volumes" : "resourceClaims";
  for (const Node use : uses) {
    const Node name = use["name"];
    if (!name.is_string() || is_empty(name)) continue;
    if (std::binary_search(declared->begin(), declared->end(), name.text())) continue;
    if (name.is_placeholder()) continue;
    if (validation.is_custom() && list_contains(operators_volumes, name.text())) continue;

    Report report = validation.refuse(check, name, "Not found", "the pod has no {} named {}",
                                      is_volume ? "volume" : "resource claim", shown(name));
    report.help("add it to the pod's `{}`", list);
    report.explains_loss_of(list, uses);
    const auto near = validation.may_search() ? nearest_name(name.text(), *declared) : std::nullopt;
    if (!near && validation.is_custom()) {
      // Operators add more volumes with each release.
      report.level(Level::Warning).help("add it to the pod's `{}`, unless the operator does", list);
    } else if (near) {
      report.help("write \"{}\", or add it to the pod's `{}`", *near, list)
          .fix(Safety::Unsafe, fmt::format("write \"{}\"", *near),
               {change::replace(name, json_string(*near))});
    }
  }
}

}  // namespace

void check_pod_references(Validation& validation, Node spec) {
  DeclaredNames volumes = declared_volumes(validation, spec);
  DeclaredNames claims = declared_names(validation, spec, "resourceClaims");
  if (volumes) std::sort(volumes->begin(), volumes->end());
  if (claims) std::sort(claims->begin(), claims->end());
  for_each_container(spec, [&](Node container) {
    check_declared(validation, container["volumeMounts"], volumes, api_check::volume_undeclared);
    check_declared(validation, container["volumeDevices"], volumes, api_check::volume_undeclared);
    check_declared(validation, container["resources"]["claims"], claims,
                   api_check::claim_undeclared);
  });
}

}  // namespace gpulint::kubernetes
