#include "src/engine/empty_paths.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "gpulint/base/text.hpp"
#include "src/workspace/file_system.hpp"

namespace gpulint {
namespace {

/// The directories that hold certain files, under their own names and with links resolved.
class Holders {
 public:
  void add(const fs::path& directory) {
    if (!added_.insert(directory.string()).second) return;
    for (std::string& name : names_of(directory)) names_.insert(std::move(name));
  }

  bool has_one_within(const fs::path& directory) const {
    for (const std::string& name : names_of(directory)) {
      const auto next = names_.lower_bound(name);
      if (next != names_.end() && next->starts_with(name)) return true;
    }
    return false;
  }

 private:
  /// Each ends in a slash.
  static std::vector<std::string> names_of(const fs::path& directory) {
    return {(fs::current_path() / directory / "").lexically_normal(), real_path(directory) / ""};
  }

  std::set<std::string> added_;
  std::set<std::string> names_;
};

}  // namespace

std::vector<RunError> empty_directories(const std::vector<std::string>& directories,
                                        const LintResult& result, bool was_rendered) {
  if (directories.empty()) return {};
  std::map<std::string_view, std::string_view> reasons;
  for (const SkippedFile& file : result.summary.skipped) reasons[file.path] = file.reason;

  Holders of_manifests;
  Holders of_templates;
  for (const Input& input : result.inputs) {
    const auto skipped = reasons.find(input.source->path());
    const auto directory = fs::path(input.source->path()).parent_path();
    if (skipped == reasons.end() || skipped->second == "CRD definition") {
      of_manifests.add(directory);
    } else if (contains(skipped->second, "template")) {
      of_templates.add(directory);
    }
  }

  const char* const only_templates =
      was_rendered ? "it holds only templates, and --render made no manifest of them"
                   : "it holds only templates; add --render, or pipe in what they render";
  std::vector<RunError> run_errors;
  for (const std::string& directory : directories) {
    if (of_manifests.has_one_within(directory)) continue;
    run_errors.push_back(
        {.path = directory,
         .cause = of_templates.has_one_within(directory)
                      ? only_templates
                      : "no Kubernetes manifest or SaladCloud container group was found in it"});
  }
  return run_errors;
}

std::vector<RunError> empty_pipes(const std::vector<std::string>& pipes, const LintResult& result) {
  std::vector<RunError> run_errors;
  for (const std::string& pipe : pipes) {
    const auto skipped = std::ranges::find(result.summary.skipped, pipe, &SkippedFile::path);
    if (skipped == result.summary.skipped.end() || skipped->reason == "CRD definition") continue;
    // Such as a manifest that has lost its `apiVersion`.
    const auto is_mistake = [&](const Diagnostic& finding) {
      return finding.level == Level::Error && finding.location.file->path() == pipe;
    };
    if (std::ranges::any_of(result.findings, is_mistake)) continue;
    run_errors.push_back({.path = pipe,
                          .cause = skipped->reason == "not a manifest"
                                       ? "it brings no Kubernetes manifest or SaladCloud container "
                                         "group; did the command before the pipe fail?"
                                       : "it brings only templates; pipe in what they render"});
  }
  return run_errors;
}

}  // namespace gpulint
