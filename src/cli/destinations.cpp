#include "src/cli/destinations.hpp"

#include <algorithm>
#include <set>

#include "gpulint/base/letters.hpp"
#include "gpulint/base/text.hpp"
#include "gpulint/document/parse.hpp"
#include "gpulint/model/manifest_text.hpp"
#include "gpulint/model/salad.hpp"
#include "gpulint/model/snapshot.hpp"
#include "src/deploy/repository/file_names.hpp"
#include "src/model/cluster/cluster.hpp"
#include "src/workspace/file_system.hpp"

namespace gpulint::cli {
namespace {

const Format& format_named(std::string_view name) {
  std::vector<std::string_view> names;
  for (const Format& format : formats()) {
    if (format.name == name) return format;
    names.push_back(format.name);
  }
  refuse_usage(fmt::format("--report: {}", BadValue("format", name, names).what()));
}

Destination further_destination(const std::string& request) {
  const std::size_t equals = request.find('=');
  if (equals == std::string::npos || equals + 1 == request.size()) {
    refuse_usage(fmt::format("--report takes FORMAT=FILE, such as sarif=gpulint.sarif, not \"{}\"",
                             request));
  }
  return {&format_named(request.substr(0, equals)), request.substr(equals + 1)};
}

/// By its content, whatever its name. A kustomization may have none of a manifest's keys.
bool is_manifest_file(const std::string& path) {
  const auto source = FileSystem().read_if_regular(path);
  if (!source) return false;
  if (to_lower(fs::path(path).filename().native()).starts_with("kustomization")) return true;
  const std::string_view text = source->text();
  // A patch of an earlier run quotes manifests.
  if (text.starts_with("--- a/") || text.starts_with("# --- a/") || !may_hold_manifest(text)) {
    return false;
  }
  const ParsedFile file = parse_file(source);
  const auto is_manifest = [](Node root) {
    return root["apiVersion"] || (root["kind"] && root["metadata"]) ||
           !find_container_groups(root).empty();
  };
  return std::ranges::any_of(file.roots, is_manifest) || is_meant_as_manifest(text) ||
         contains(text, "\napiVersion:") || !problems_in_manifests(file).empty();
}

/// `kubectl get` gives a list of saved objects, and a trimmed snapshot keeps only what describes
/// the cluster. Anything else may have been written by hand.
bool is_snapshot_document(Node root) {
  if (root["kind"].text() == "Node" || root.at("metadata.uid")) return true;
  return root["items"].is_list() &&
         std::all_of(root["items"].begin(), root["items"].end(), [](Node item) {
           const bool is_workload =
               item.at("spec.template") || item.at("spec.jobTemplate") ||
               (item.at("spec.containers") && !item["status"] && !item.at("spec.nodeName"));
           return item.at("metadata.uid") ||
                  !(is_workload ||
                    list_contains("Service,ConfigMap,Secret,Ingress", item["kind"].text()));
         });
}

/// A chart's templates and values, or a file that the kustomization beside it names.
bool is_part_of_build(const fs::path& file) {
  const fs::path whole = absolute(file).lexically_normal();
  for (auto part = whole; part.has_relative_path(); part = part.parent_path()) {
    const bool is_charts = part.filename() == "templates" ||
                           matches_wildcard(part.filename().native(), "values*.y*ml");
    if (is_charts && FileSystem().info(part.parent_path() / "Chart.yaml").exists()) return true;
  }
  return std::ranges::any_of(split(deploy::kustomization_names, ','), [&](std::string_view name) {
    const auto kustomization = FileSystem().read_if_regular(whole.parent_path() / name);
    const std::string_view text = kustomization ? kustomization->text() : "";
    const std::string own_name = whole.filename();
    const std::size_t at = text.find(own_name);
    return at != std::string_view::npos && at > 0 && !is_alphanumeric(text[at - 1]) &&
           contains(own_name, ".");
  });
}

/// In any of the formats that are JSON.
bool is_earlier_report(std::string_view text) {
  return trim(text).empty() || trim(text) == "[]" || contains(text.substr(0, 400), "\"gpulint\"") ||
         text.starts_with("[\n  {\"description\":");
}

}  // namespace

std::vector<Destination> destinations_of(const Options& options) {
  const Format& main_format = options.format ? format_named(*options.format) : formats().front();
  std::vector<Destination> destinations = {{&main_format, options.output.value_or("-")}};
  for (const std::string& request : options.report) {
    destinations.push_back(further_destination(request));
  }
  std::set<fs::path> places;
  for (const auto& [format, path] : destinations) {
    if (!places.insert(fs::absolute(path).lexically_normal()).second) {
      refuse_usage(
          fmt::format("two reports would go to {}", path == "-" ? "standard output" : path));
    }
  }
  return destinations;
}

void protect_inputs(const std::string& path, const LintResult& result, const Values& configs) {
  if (path == "-" || !FileSystem().info(path).is_file()) return;
  const auto protect = [&](const std::string& input) {
    if (!is_same_file(path, input)) return;
    throw FatalError({.path = path, .cause = "is an input of this run, so it is not overwritten"});
  };
  for (const std::string& config : configs) protect(config);
  // The JSON report of an earlier run may lie in a directory that is checked.
  std::set<std::string_view> skipped;
  for (const SkippedFile& file : result.summary.skipped) skipped.insert(file.path);

  std::set<const Settings*> seen;
  for (const Input& input : result.inputs) {
    if (!skipped.contains(input.source->path()) || !is_earlier_report(input.source->text())) {
      protect(input.source->path());
    }
    if (!seen.insert(input.configuration.settings.get()).second) continue;
    for (const std::string& snapshot : input.configuration.settings->cluster_files)
      protect(snapshot);
    if (input.configuration.settings->baseline_file)
      protect(*input.configuration.settings->baseline_file);
  }
  for (const Manifest* manifest : result.project->manifests()) {
    if (!manifest->is_named && manifest->is_used) protect(manifest->parsed->source->path());
  }
  protect_manifest(path);
}

void protect_manifest(const std::string& path) {
  // The shell turns `--output *.yaml` into an output and the inputs.
  if (path == "-" || !FileSystem().info(path).is_file()) return;
  if (is_part_of_build(path)) {
    throw FatalError(
        {.path = path, .cause = "is part of a chart or kustomization, so it is not overwritten"});
  }
  if (is_manifest_file(path)) {
    throw FatalError({.path = path, .cause = "holds a manifest, so it is not overwritten"});
  }
}

void protect_all_but_snapshots(const std::string& path) {
  if (!FileSystem().info(path).is_file()) return;
  try {
    const auto source = FileSystem().read(path);
    if (source->text().empty()) return;
    load_cluster({}, {path}, /*is_complete=*/false);
    const ParsedFile file = parse_file(source, {.largest_document = limits::file_bytes});
    if (std::ranges::all_of(file.roots, is_snapshot_document)) return;
  } catch (const FatalError&) {
    throw FatalError({.path = path, .cause = "is no cluster snapshot, so it is not overwritten"});
  }
  throw FatalError({.path = path, .cause = "holds a manifest, so it is not overwritten"});
}

}  // namespace gpulint::cli
