#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "src/deploy/helm/charts.hpp"

namespace gpulint::deploy {

/// The values of one release of app-template, and what the chart derives from them.
class AppTemplate {
 public:
  AppTemplate(const Release& release, Node blueprint, const ValueReporter& reporter);

  std::vector<Draft> objects() const;

 private:
  using Items = std::vector<const Draft*>;

  /// The entries of a map that are not switched off, in the order of their keys.
  static Items enabled(const Draft& map);
  /// Copies those of the keys that have a value. `from=to` renames one.
  static void copy(const Draft& from, std::string_view keys, Draft& to);
  static Draft identifier_of(const Draft& item);

  Draft name_of(std::string_view section, const Draft& item) const;
  /// For an item that is named, or that is given by its key in a section of the values.
  Draft name_referred_to(std::string_view section, const Draft& reference) const;
  Draft new_object(std::string_view api_version, std::string_view kind, std::string_view section,
                   const Draft& item) const;
  Draft selector_of(const Draft& controller_id) const;
  Draft controller_of(const Draft& service) const;

  Draft workload(const Draft& controller) const;
  Draft service(const Draft& values) const;
  Draft claim(const Draft& values) const;

  Draft pod_template(const Draft& controller, std::string_view type) const;
  Draft pod_option(const Draft& controller, std::string_view key) const;
  Draft container(const Draft& controller, Draft values, bool is_init) const;
  Draft variables(const Draft& env) const;
  Draft variable_sources(const Draft& sources) const;
  Draft probe(const Draft& controller, const Draft& values) const;
  Draft mounts(const Draft& controller, const Draft& container) const;
  Draft volume(const Draft& item) const;
  void check_mount_targets(const Draft& item) const;

  const Release& release_;
  const Draft& values_;
  Node blueprint_;
  const ValueReporter& reporter_;
  std::int64_t major_;
  std::string full_name_;
};

}  // namespace gpulint::deploy
