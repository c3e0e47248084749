#pragma once

#include <string_view>
#include <unordered_set>

#include "src/deploy/repository/survey.hpp"

namespace gpulint::deploy {

/// The part of a repository that bears on the named files.
class Focus {
 public:
  Focus(const Survey& survey, const Survey::Entries& named);

  /// The named files and all that may take them in. Each comes after what takes it in.
  const Survey::Entries& from_the_top() const { return order_; }
  bool leads_to_named_file(std::string_view path) const;
  /// Whether a file, or a directory's kustomization, may be left out of a deployable: the
  /// repository is large, and it has nothing to do with the named files.
  bool can_skip(std::string_view path) const;

 private:
  using Set = std::unordered_set<const Survey::Entry*>;

  void add_with_users(const Survey::Entry* start, Set& seen, Survey::Entries* order) const;
  Survey::Entries sharing_a_rare_word_with(const Survey::Entries& named) const;

  const Survey& survey_;
  Survey::Entries order_;
  Set above_;
  Set related_;
  bool skips_ = false;
};

}  // namespace gpulint::deploy
