#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "src/deploy/build.hpp"

namespace gpulint::deploy {

/// A place that one of kustomize's transformers changes. An empty group or kind is any.
struct FieldSpec {
  std::string use;        ///< Its section in a `configurations` file, such as `images`.
  std::string refers_to;  ///< For `nameReference`, the kind that the field names.
  std::string group;
  std::string kind;
  std::string path;  ///< Keys between slashes. Lists on the way are passed through.
  bool creates = false;

  bool operator==(const FieldSpec&) const = default;
};

/// kustomize's own, and those that the user has added.
class FieldSpecs {
 public:
  void add(const FieldSpecs& others);
  /// Reads a list of `{kind, group, path, create}`.
  void add(Node list, std::string_view use, std::string_view refers_to = {});
  /// Reads a file that is listed under `configurations`.
  void add_configuration(Node root);

  std::vector<const FieldSpec*> of(const Resource& resource, std::string_view use) const;

 private:
  std::vector<FieldSpec> own_;
};

/// Calls `visit` on each value at a spec's path. What is missing is made as a `created`, if the
/// spec says so.
void visit_fields(Draft& root, const FieldSpec& spec, Type created, Node cause,
                  const std::function<void(Draft&)>& visit);

/// The keys by which a strategic merge matches the items of a list in a built-in kind, separated by
/// commas. Empty if the list is replaced whole.
std::string_view merge_keys_of(const Resource& resource, std::string_view list);

}  // namespace gpulint::deploy
