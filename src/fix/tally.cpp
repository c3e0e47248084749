#include "src/fix/tally.hpp"

#include <algorithm>

namespace gpulint::fix {

ObjectId object_id(const Diagnostic& finding) {
  const std::vector<Node>& roots = finding.manifest->parsed->roots;
  const auto root = std::ranges::partition_point(
      roots, [&](Node other) { return other.span().end < finding.location.span.begin; });
  return {finding.location.file->path(), static_cast<std::size_t>(root - roots.begin()),
          finding.object != nullptr ? finding.object->root.path() : ""};
}

Tally::Tally(const LintResult& shown, const LintResult& all) {
  for (const Diagnostic& finding : shown.findings) {
    ++findings_[{object_id(finding), finding.check, finding.subject.path()}];
  }
  for (const Diagnostics* findings : {&all.findings, &all.unreported}) {
    for (const Diagnostic& finding : *findings) {
      if (finding.level == Level::Error)
        errors_[{object_id(finding), finding.check}].insert(finding.node.path());
    }
  }
}

std::size_t Tally::count_like(const Diagnostic& finding) const {
  const auto found = findings_.find({object_id(finding), finding.check, finding.subject.path()});
  return found != findings_.end() ? found->second : 0;
}

NewErrors Tally::new_errors(const Tally& before) const {
  NewErrors errors;
  for (const auto& [key, paths] : errors_) {
    const auto old = before.errors_.find(key);
    const bool had_some = old != before.errors_.end();
    if (had_some && old->second.size() >= paths.size()) continue;
    for (const std::string& path : paths) {
      if (!had_some || old->second.count(path) < paths.count(path)) {
        errors.insert({key.first, key.second, path});
      }
    }
  }
  return errors;
}

}  // namespace gpulint::fix
