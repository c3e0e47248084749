#include "checks/storage/written_claims.hpp"
#include "gpulint/base/spelling.hpp"

namespace gpulint::checks::storage_class_unknown {

using schedule::Claim;

std::string cause_of(const Claim& claim) {
  if (claim.binding == Claim::Binding::NoClass) {
    return fmt::format("the cluster has no StorageClass \"{}\"", claim.class_name.text());
  }
  if (claim.binding == Claim::Binding::NoDefaultClass) {
    return "the claim names no StorageClass, and the cluster has no default";
  }
  return "no free PersistentVolume suits the claim, and nothing provisions one for it";
}

void add_cure(Report& report, const Claim& claim, const ClusterView& view) {
  std::vector<std::string_view> names;
  for (const Node storage_class : view.all("StorageClass")) {
    if (storage_class["provisioner"].text() == "kubernetes.io/no-provisioner") continue;
    names.push_back(storage_class.at("metadata.name").text());
  }
  if (names.empty()) {
    report.help("create a PersistentVolume that suits the claim, or install a provisioner");
    return;
  }
  report.help("set storageClassName to {}, or create a PersistentVolume that suits the claim",
              join_as_prose({names.begin(), names.end()}, "or"));

  auto meant = nearest_name(claim.class_name.text(), names);
  // The only class is the one to name, unless the claim needs a mode that it may lack.
  if (!meant && names.size() == 1 && claim.access_mode("ReadWriteOnce")) meant = names.front();
  if (!meant || claim.binding == Claim::Binding::NoVolume) return;
  const std::string value = json_string(*meant);
  report.fix(Safety::Unsafe, fmt::format("use the class {}", *meant),
             {claim.class_name ? change::replace(claim.class_name, value)
                               : change::set(claim.spec, {"storageClassName"}, value)});
}

void run(const Object& object, Context& context) {
  if (context.cluster() == nullptr) return;
  const ClusterView view(context.project(), object);
  for (const Claim& claim : claims_written_in(object, view)) {
    if (!claim.blocks_scheduling()) continue;
    Report report = context.report(claim.class_name ? claim.class_name : claim.spec,
                                   "{}, so its pods stay Pending: {}", cause_of(claim),
                                   schedule::unbound_claim_sentence(*context.cluster()));
    report.consequence("the claim stays Pending, and so does every pod that mounts it");
    add_cure(report, claim, view);
    if (!view.knows("PersistentVolume")) {
      report.level(Level::Warning)
          .detail("not certain: the snapshot has no PersistentVolumes, and one may suit the claim");
    }
  }
}

extern const Check check{
    .level = Level::Error,
    .stage = Stage::Schedule,
    .run = run,
};

}  // namespace gpulint::checks::storage_class_unknown
