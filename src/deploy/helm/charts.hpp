#pragma once

#include <string_view>

#include "src/deploy/helm/helm.hpp"

// The ways from values to objects. Each gives the objects' roots.
namespace gpulint::deploy {

/// Tells of values that a chart does not take.
class ValueReporter {
 public:
  ValueReporter(Build& build, const Release& release, std::string title, bool is_verified)
      : build_(build), release_(release), title_(std::move(title)), is_verified_(is_verified) {}

  /// The chart's templates stop at this.
  void refuse(const Draft& value, std::string_view what, std::string help) const;
  /// The chart goes on, but not as its user meant.
  void warn(Node node, std::string message, std::string consequence, std::string help) const;
  /// Reports the keys of a map that are not `known`, and are a slip for one that is, or a pod's
  /// field in the wrong place. Any other may be newer than the list.
  void check_keys(const Draft& map, std::string_view known, Node places) const;

 private:
  Build& build_;
  const Release& release_;
  std::string title_;
  bool is_verified_;  ///< Whether this version of the chart was run against the mapping.
};

/// bjw-s's app-template. Its values are a language of their own, so it takes code and not a table.
std::vector<Draft> expand_app_template(const Release& release, Node blueprint,
                                       const ValueReporter& reporter);

/// For any chart: a partial pod for each block of values that asks for a GPU.
std::vector<Draft> expand_by_conventions(const Release& release);

}  // namespace gpulint::deploy
