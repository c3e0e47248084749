#include "src/deploy/argo/argo.hpp"

#include <fnmatch.h>

#include <algorithm>
#include <set>

#include "src/deploy/kustomize/kustomize.hpp"
#include "src/deploy/repository/file_names.hpp"

namespace gpulint::deploy {
namespace {

/// The directories that an ApplicationSet's Git generators find.
std::set<std::string> generated_directories(const Repository& repository, Node object) {
  const Survey& survey = repository.survey();
  std::set<std::string> found;
  for (const Node generator : object.at("spec.generators")) {
    for (const bool excludes : {false, true}) {
      for (const Node rule : generator.at("git.directories")) {
        if ((rule["exclude"].boolean() == true) != excludes) continue;
        const std::string pattern =
            join_paths(survey.top(), "./" + std::string(rule["path"].text()));
        const auto matches = [&](const std::string& path) {
          return fnmatch(pattern.c_str(), path.c_str(), FNM_PATHNAME) == 0;
        };
        if (excludes) std::erase_if(found, matches);
        const std::string_view top =
            parent_of(std::string_view(pattern).substr(0, pattern.find('*')));
        for (const Survey::Entry& entry :
             excludes ? std::span<const Survey::Entry>() : survey.below(top)) {
          for (std::string above(parent_of(entry.path)); above.size() > top.size();
               above = parent_of(above)) {
            if (matches(above)) found.insert(above);
          }
        }
      }
    }
  }
  return found;
}

/// `*.yaml`, or several such in braces.
bool matches_any_glob(std::string_view path, std::string_view globs) {
  if (globs.starts_with('{') && globs.ends_with('}')) globs = globs.substr(1, globs.size() - 2);
  return std::ranges::any_of(
      split(globs, ','), [&](std::string_view glob) { return matches_wildcard(path, trim(glob)); });
}

Resources plain_files_of(Build& build, Node options) {
  Resources resources;
  for (const std::string& path : build.repository.manifests_below(build.directory)) {
    const std::string_view relative = std::string_view(path).substr(build.directory.size() + 1);
    if ((contains(relative, "/") && options["recurse"].boolean() != true) ||
        (options["include"] && !matches_any_glob(relative, options["include"].text())) ||
        matches_any_glob(relative, options["exclude"].text()) || has_kustomization_name(path)) {
      continue;
    }
    if (build.interest == Interest::None && build.repository.focus().can_skip(path)) continue;
    File* file = build.repository.open(path);
    if (file == nullptr || !file->parsed->syntax_problems.empty() ||
        !file->parsed->unrendered.empty())
      build.deployable.is_whole = false;
    if (file == nullptr || !std::ranges::any_of(file->roots(), [](Node root) {
          return root["apiVersion"] || root["kind"];
        }))
      continue;
    build.take(*file, build.interest);
    for (const Node root : file->roots()) {
      build.budget.spend(root.span().end - root.span().begin, build.deployed_by);
      resources.emplace_back(
          Draft(root), Deployable::Member{.manifest = file->manifest, .gap = file->gap_of(root)});
    }
  }
  return resources;
}

}  // namespace

Node argo_spec_of(Node object) {
  if (!object["apiVersion"].text().starts_with("argoproj.io/")) return {};
  if (object["kind"].text() == "ApplicationSet") return object.at("spec.template.spec");
  return object["kind"].text() == "Application" ? object["spec"] : Node();
}

std::vector<Node> argo_sources_of(Node spec) {
  if (spec["sources"].size() > 0) return {spec["sources"].begin(), spec["sources"].end()};
  return spec["source"] ? std::vector{spec["source"]} : std::vector<Node>();
}

std::vector<ArgoDirectory> directories_deployed_by_argo(const Build& holder, Node object) {
  Repository& repository = holder.repository;
  // The source that deploys the holder is this repository.
  const Node own = argo_spec_of(holder.deployed_by).at("source.repoURL");
  std::vector<ArgoDirectory> directories;
  for (const Node source : argo_sources_of(argo_spec_of(object))) {
    std::string path(source["path"].text());
    std::erase(path, ' ');
    if (path.empty() || source["chart"]) continue;
    const std::optional<std::string_view> url = source["repoURL"].known_text();
    if (url &&
        (own.known_text() ? !is_same_repository(own.text(), *url) : repository.is_elsewhere(*url)))
      continue;
    if (list_contains("{{path}},{{.path.path}}", path)) {
      for (const std::string& each : generated_directories(repository, object))
        directories.push_back({each, source});
    } else if (auto found =
                   repository.resolve_from_top(repository.files().of(object.file()), path)) {
      directories.push_back({std::move(*found), source});
    }
  }
  std::erase_if(directories, [&](const ArgoDirectory& each) {
    return repository.disk().info(each.path + "/Chart.yaml").is_file();
  });
  return directories;
}

Resources build_as_argo(Build& build, Node source) {
  const std::string path = build.repository.kustomization_in(build.directory);
  File* file = path.empty() ? nullptr : build.repository.open(path, Repository::Reading::Yaml);
  Resources resources;
  if (file == nullptr) {
    resources = plain_files_of(build, source["directory"]);
  } else {
    build.take(*file, std::max(build.interest, Interest::Errors));
    std::optional<Kustomization> kustomization = read_kustomization(build, *file);
    if (!kustomization) return {};
    kustomization->add_fields_of(source["kustomize"]);
    drop_missing_components(build, source["kustomize"], *kustomization);
    resources = build_kustomization(build, *kustomization, build.interest);
  }

  const Node spec = argo_spec_of(build.deployed_by);
  // Its other sources are applied with this one.
  if (spec["sources"].size() > 1 || source["plugin"].is_written())
    build.deployable.is_whole = false;
  const bool skips_validation =
      std::ranges::any_of(spec.at("syncPolicy.syncOptions"),
                          [](Node option) { return option.text() == "Validate=false"; });
  for (Resource& resource : resources) {
    const Draft& own = resource.root.at("metadata.annotations")["argocd.argoproj.io/sync-options"];
    resource.member.drops_unknown_fields |=
        skips_validation || contains(own.text, "Validate=false");
  }
  return resources;
}

}  // namespace gpulint::deploy
