#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "src/deploy/build.hpp"

namespace gpulint::deploy {

/// What a kustomization says. Flux and Argo CD add to it before it is built, or make one up.
struct Kustomization {
  struct Entry {
    Node node;
    std::string path;  ///< As it is written, from `directory`.
  };

  std::string directory;  ///< Real.
  File* file = nullptr;   ///< Null if it is made up.
  Node root;
  bool is_component = false;

  std::vector<Entry> resources;
  std::vector<Entry> components;
  std::vector<Node> patches;
  std::vector<Node> images;
  std::vector<Node> replicas;
  /// Maps of labels that selectors get too.
  std::vector<Node> common_labels;
  std::vector<Node> common_annotations;
  Node namespace_name;
  Node prefix;
  Node suffix;

  /// Adds what a map has under kustomize's own keys, which Flux and Argo CD use too.
  void add_fields_of(Node map);
};

/// Nothing if it cannot be read, which is then reported. Flux reads the one at its path itself,
/// and is more lenient than kustomize.
std::optional<Kustomization> read_kustomization(Build& build, File& file, bool is_lenient = false);

/// The file that an entry of a kustomization names. Null if there is none, which is then reported.
File* open_listed(Build& build, const Kustomization& kustomization, Node entry,
                  std::string_view path, Repository::Reading reading);
/// The same for the kustomization in a directory.
File* open_listed_kustomization(Build& build, Node entry, const std::string& directory);

/// If a deployer's `options` ask for it.
void drop_missing_components(const Build& build, Node options, Kustomization& kustomization);

bool is_remote(std::string_view path);

}  // namespace gpulint::deploy
