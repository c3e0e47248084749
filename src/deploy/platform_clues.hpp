#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "src/deploy/repository/repository.hpp"

namespace gpulint::deploy {

/// What a repository's files tell of its clusters.
class PlatformClues {
 public:
  explicit PlatformClues(Repository& repository);

  /// The nearest files that tell count, since a repository may hold several clusters.
  const PlatformClue* for_directory(const std::string& directory);

 private:
  struct Sign {
    std::string_view tells;
    const catalog::Platform* platform = nullptr;
    std::string_view path;
    std::size_t row = 0;  ///< The earlier, the more telling.
  };
  using Signs = std::vector<const Sign*>;

  Signs signs_within(std::string_view scope, std::string_view tells,
                     std::string_view directory) const;
  PlatformClue read_clue(std::string_view directory);
  void add_facts(std::string_view scope, std::string_view directory, PlatformClue& clue);

  Repository& repository_;
  std::vector<Sign> signs_;  ///< In the order of their paths.
  std::map<std::string, const PlatformClue*> by_directory_;
};

}  // namespace gpulint::deploy
