#include "src/deploy/flux/flux.hpp"

#include <algorithm>
#include <utility>

#include "src/deploy/kustomize/kustomize.hpp"
#include "src/deploy/repository/file_names.hpp"

namespace gpulint::deploy {
namespace {

/// Flux lists every file below the path, but takes a folder that has a kustomization as a whole.
Kustomization made_up_kustomization(Build& build, Node cause) {
  Repository& repository = build.repository;
  Kustomization kustomization{.directory = build.directory};
  for (const std::string& path : repository.manifests_below(build.directory)) {
    std::string_view entry = path;
    for (std::string_view above = parent_of(path); above.size() > build.directory.size();
         above = parent_of(above)) {
      if (repository.survey().kustomization_in(above) != nullptr) entry = above;
    }
    if (entry == path) {
      // Flux fails on other YAML unless `.sourceignore` hides it, so it is passed over.
      const Survey::Entry* surveyed = repository.survey().find(path);
      if (!has_yaml_name(path) ||
          (surveyed != nullptr && !contains(repository.survey().text(*surveyed), "apiVersion")))
        continue;
    }
    entry.remove_prefix(build.directory.size() + 1);
    if (kustomization.resources.empty() || kustomization.resources.back().path != entry)
      kustomization.resources.push_back({cause, std::string(entry)});
  }
  return kustomization;
}

/// The source that deploys the holder is this repository, so one with another address is not.
bool is_other_repository(const Build& holder, Node source) {
  const Node own = holder.deployed_by.at("spec.sourceRef");
  if (!own || own["name"].text() == source["name"].text()) return false;
  const auto url_of = [&](Node reference) {
    return holder.find_anywhere(reference["kind"].text(), reference["name"].text())
        .at("spec.url")
        .text();
  };
  return !url_of(source).empty() && !is_same_repository(url_of(source), url_of(own));
}

}  // namespace

bool is_flux_kustomization(Node object) {
  return object["kind"].text() == "Kustomization" &&
         object["apiVersion"].text().starts_with("kustomize.toolkit.fluxcd.io/");
}

std::optional<std::string> directory_deployed_by_flux(Build& holder, Node object) {
  Repository& repository = holder.repository;
  const Node path = object.at("spec.path");
  const Node source = object.at("spec.sourceRef");
  if (contains(path.text(), "$") || contains(path.text(), "{")) return std::nullopt;
  if (is_other_repository(holder, source)) return std::nullopt;
  const File& file = repository.files().of(object.file());
  const std::string relative = join_paths("/", path.text());
  // Every repository has a top, so only the source's usual name tells that it is this one's.
  if (relative == "/" && source["name"].text() != "flux-system") return std::nullopt;
  if (auto found = repository.resolve_from_top(file, path.text())) return found;

  // Two folders in common are no accident.
  std::string_view rest = std::string_view(relative).substr(1);
  const std::string_view first = take_until(rest, '/');
  const std::string_view second = take_until(rest, '/');
  const bool is_here = source["kind"].text() == "GitRepository" &&
                       repository.resolve_from_top(
                           file, rest.empty() ? first : fmt::format("{}/{}", first, second)) &&
                       (!rest.empty() || source["name"].text() == "flux-system");
  if (is_here) {
    BuildProblem& problem = holder.report(BuildProblem::Kind::Fails, Level::Warning, path,
                                          "this repository has no directory {}", path.text());
    problem.consequence = "the Kustomization stays failed with \"kustomization path not found\"";
    problem.help = "give the path from the top of the repository";
  }
  return std::nullopt;
}

Resources build_as_flux(Build& build) {
  const Node spec = build.deployed_by["spec"];
  const std::string path = build.repository.kustomization_in(build.directory);
  File* file = path.empty() ? nullptr : build.repository.open(path, Repository::Reading::Yaml);
  if (file != nullptr) build.take(*file, std::max(build.interest, Interest::Errors));
  std::optional<Kustomization> kustomization =
      file != nullptr ? read_kustomization(build, *file, true)
                      : made_up_kustomization(build, spec["path"] ? spec["path"] : spec);
  if (!kustomization) return {};
  kustomization->add_fields_of(spec);
  if (const Node target = spec["targetNamespace"])
    build.deployable.own_namespace = std::exchange(kustomization->namespace_name, target).text();
  if (spec["ignoreMissingComponents"].boolean() == true) {
    std::erase_if(kustomization->components, [&](const Kustomization::Entry& entry) {
      return !build.repository.is_directory(build.repository.resolve(build.directory, entry.path));
    });
  }
  Resources resources = build_kustomization(build, *kustomization, build.interest);
  substitute_variables(build, spec["postBuild"], resources);
  return resources;
}

}  // namespace gpulint::deploy
