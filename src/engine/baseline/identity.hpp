#pragma once

#include <string>
#include <tuple>
#include <unordered_map>

#include "gpulint/analysis/diagnostic.hpp"
#include "src/workspace/file_system.hpp"

namespace gpulint {

/// What a finding is, in terms that survive moved lines and reworded messages. Baselines store
/// it and fingerprints hash it, so the way in which it is made must never change.
struct Identity {
  std::string path;
  std::string check;
  std::string object;  ///< "Job/finetune", or "ml/Job/finetune" in a namespace.
  /// As in `spec.containers[train].image`: an item is known by its name, or else is `[]`.
  std::string field;

  bool operator<(const Identity& other) const {
    return std::tie(path, check, object, field) <
           std::tie(other.path, other.check, other.object, other.field);
  }
};

/// Names files from one directory, whichever directory gpulint runs in. Links are resolved.
class RelativePaths {
 public:
  explicit RelativePaths(const fs::path& base);

  const fs::path& base() const { return base_; }
  /// It begins with `../` for a file outside the base. Standard input that has no file's name
  /// keeps its own.
  const std::string& of(const SourceFile& file);

 private:
  fs::path base_;
  std::unordered_map<const SourceFile*, std::string> paths_;
};

/// By the file, name and field that the user wrote, or by those that a build gives its object.
enum class Naming : std::uint8_t { AsWritten, AsBuilt, AsBuiltWithoutNamespace };

Naming usual_naming_of(const Diagnostic& finding);
Identity identity_of(const Diagnostic& finding, RelativePaths& paths, Naming naming);

}  // namespace gpulint
