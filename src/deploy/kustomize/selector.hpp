#pragma once

#include <regex.h>

#include <memory>
#include <string>
#include <string_view>

#include "src/deploy/build.hpp"

namespace gpulint::deploy {

/// A regular expression that must match a whole text. An empty one matches any.
class NamePattern {
 public:
  explicit NamePattern(std::string_view pattern);

  /// False for what Go's expressions have beyond POSIX's, and for what could take too long.
  bool is_understood() const { return is_plain() || compiled_ != nullptr; }
  /// Whether it is one name. A dot then stands for itself, as its author meant.
  bool is_plain() const { return pattern_.find_first_of("*+?[](){}|^$\\") == std::string::npos; }
  bool matches(std::string_view text) const;

 private:
  std::string pattern_;
  std::shared_ptr<regex_t> compiled_;
};

/// The `target` of a patch, or a `select` or `reject` of a replacement.
class ResourceSelector {
 public:
  explicit ResourceSelector(Node selector);

  bool is_understood() const;
  bool has_plain_name() const { return !selector_["name"].text().empty() && name_.is_plain(); }
  bool matches(const Resource& resource) const;

 private:
  Node selector_;
  NamePattern group_;
  NamePattern version_;
  NamePattern kind_;
  NamePattern namespace_;
  NamePattern name_;
};

}  // namespace gpulint::deploy
