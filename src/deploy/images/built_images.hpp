#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <tuple>
#include <vector>

#include "src/deploy/repository/repository.hpp"

namespace gpulint::deploy {

/// Ties the images that workloads name to the repository's Dockerfiles.
class BuiltImages {
 public:
  explicit BuiltImages(Repository& repository);

  bool is_empty() const { return dockerfiles_.empty(); }
  /// Null if nothing ties the image to a Dockerfile. `is_only_own` says that no other image in the
  /// folder could be the one that a Dockerfile beside it builds.
  const ImageConfig* find(std::string_view image, const File& user, bool is_only_own);

 private:
  struct Recipe {
    std::string dockerfile;
    std::string context;
    bool is_certain = false;
    std::string target;  ///< The stage to build. Empty for the last.
  };

  void read_commands(const Survey::Entry& script);
  void read_build_steps(const std::string& directory, Node value);
  void add(std::string_view image, const std::string& directory, std::string_view context,
           std::string_view dockerfile, bool is_plain, std::string_view target);
  std::optional<Recipe> recipe_for(std::string_view image, const File& user,
                                   bool is_only_own) const;

  Repository& repository_;
  std::vector<const Survey::Entry*> dockerfiles_;
  /// By the last part of the image's name, with the whole name and its tag.
  std::multimap<std::string, std::pair<std::string, Recipe>, std::less<>> recipes_;
  /// Those that some command builds under a name that is spelt out.
  std::set<std::string> spoken_for_;
  std::map<std::tuple<std::string, std::string, bool>, const ImageConfig*> read_;
};

/// Without its tag or digest.
std::string_view image_name_of(std::string_view image);

}  // namespace gpulint::deploy
