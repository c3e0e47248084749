#include "src/engine/baseline/identity.hpp"

#include <fmt/core.h>

#include <system_error>

#include "gpulint/document/parse.hpp"
#include "gpulint/model/object.hpp"
#include "src/workspace/discovery.hpp"
#include "src/workspace/utf8.hpp"

namespace gpulint {
namespace {

std::string stable_field_path(Node node) {
  const Node parent = node.parent();
  if (!parent.is_written()) return "";
  std::string path = stable_field_path(parent);
  if (parent.is_list()) return fmt::format("{}[{}]", path, node["name"].text());
  if (!path.empty()) path += '.';
  // A key has no name of its own.
  return path.append(node.key().is_written() ? node.name() : node.text());
}

std::string stable_object_name(std::string_view namespace_name, std::string_view kind,
                               std::string_view name) {
  return fmt::format("{}{}{}/{}", namespace_name, namespace_name.empty() ? "" : "/", kind, name);
}

/// That of the base, patch or release in which a value stands.
std::string written_object_name(Node value) {
  while (value.parent().is_written() && !(value.parent().name() == "items" && value["kind"]))
    value = value.parent();
  return stable_object_name(value.at("metadata.namespace").text(), value["kind"].text(),
                            value.at("metadata.name").text());
}

/// As `kustomize build` gives it, which knows nothing of Flux.
std::string_view built_namespace_of(const Object& object) {
  const std::optional<std::string>& own = object.deployable->own_namespace;
  if (!own) return object.namespace_name;
  return own->empty() ? object.root.origin().at("metadata.namespace").text() : *own;
}

}  // namespace

Naming usual_naming_of(const Diagnostic& finding) {
  const Object* object = finding.object;
  return object != nullptr && object->deployable->is_known_as_built && object->maker == nullptr
             ? Naming::AsBuilt
             : Naming::AsWritten;
}

Identity identity_of(const Diagnostic& finding, RelativePaths& paths, Naming naming) {
  const Object* object = finding.object;
  const bool is_as_written = naming == Naming::AsWritten || object == nullptr;
  const Node node = is_as_written ? finding.node.origin() : finding.node;
  const SourceFile* file =
      finding.rendered_at.file != nullptr ? finding.rendered_at.file : finding.location.file;
  std::string name;
  if (object != nullptr) {
    name = node != finding.node
               ? written_object_name(node)
               : stable_object_name(
                     naming == Naming::AsBuiltWithoutNamespace ? "" : built_namespace_of(*object),
                     object->kind, object->name);
  }
  // A baseline is JSON, so what it stores and what is compared with it must be valid UTF-8.
  return {
      .path = as_valid_utf8(paths.of(is_as_written ? *file : *object->manifest->parsed->source)),
      .check = std::string(finding.check),
      .object = as_valid_utf8(name),
      .field = as_valid_utf8(stable_field_path(node))};
}

RelativePaths::RelativePaths(const fs::path& base) : base_(real_path(base)) {}

const std::string& RelativePaths::of(const SourceFile& file) {
  const auto [entry, is_new] = paths_.try_emplace(&file, file.path());
  if (is_new && file.path() != DiscoveryOptions().stdin_filename) {
    entry->second = real_path(file.path()).lexically_relative(base_).generic_string();
  }
  return entry->second;
}

}  // namespace gpulint
