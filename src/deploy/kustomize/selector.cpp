#include "src/deploy/kustomize/selector.hpp"

#include <algorithm>
#include <array>

#include "src/deploy/kustomize/resource_set.hpp"

namespace gpulint::deploy {
namespace {

/// One of `a=b`, `a!=b`, `a`, `!a`, `a in (b,c)` and `a notin (b,c)`.
bool meets(const Draft& labels, std::string_view requirement) {
  if (requirement.starts_with('!')) return !labels[trim(requirement.substr(1))];
  const std::size_t end = std::min(requirement.find_first_of("=! ("), requirement.size());
  const Draft& label = labels[requirement.substr(0, end)];
  std::string_view rest = trim(requirement.substr(end));
  if (rest.empty()) return static_cast<bool>(label);
  const bool is_negated = rest.starts_with('!') || rest.starts_with("notin");
  rest = rest.ends_with(')') ? rest.substr(0, rest.size() - 1).substr(rest.find('(') + 1)
                             : rest.substr(rest.rfind('=') + 1);
  const bool is_listed =
      label && (label.text == rest || std::ranges::any_of(split(rest, ','), [&](auto value) {
                  return trim(value) == label.text;
                }));
  return is_listed != is_negated;
}

bool meets_all(const Draft& labels, std::string_view selector) {
  while (!trim(selector).empty()) {
    std::size_t end = selector.find_first_of(",(");
    if (end != std::string_view::npos && selector[end] == '(')
      end = selector.find(',', selector.find(')', end));
    if (!meets(labels, trim(selector.substr(0, end)))) return false;
    selector.remove_prefix(end == std::string_view::npos ? selector.size() : end + 1);
  }
  return true;
}

}  // namespace

NamePattern::NamePattern(std::string_view pattern) : pattern_(pattern) {
  constexpr std::size_t longest = 1000;
  const auto is_class = [](char left, char right) {
    return left == '\\' && is_alphanumeric(right);
  };
  if (is_plain() || pattern.size() > longest || contains(pattern, "{") || contains(pattern, "(?") ||
      std::ranges::adjacent_find(pattern, is_class) != pattern.end()) {
    return;
  }
  auto compiled = std::make_unique<regex_t>();
  if (regcomp(compiled.get(), fmt::format("^({})$", pattern).c_str(), REG_EXTENDED | REG_NOSUB) !=
      0)
    return;
  compiled_.reset(compiled.release(), [](regex_t* expression) {
    regfree(expression);
    std::default_delete<regex_t>()(expression);
  });
}

bool NamePattern::matches(std::string_view text) const {
  if (!compiled_) return pattern_.empty() || pattern_ == text;
  return regexec(compiled_.get(), std::string(text).c_str(), 0, nullptr, 0) == 0;
}

ResourceSelector::ResourceSelector(Node selector)
    : selector_(selector),
      group_(selector["group"].text()),
      version_(selector["version"].text()),
      kind_(selector["kind"].text()),
      namespace_(selector["namespace"].text()),
      name_(selector["name"].text()) {}

bool ResourceSelector::is_understood() const {
  return std::ranges::all_of(std::array{&group_, &version_, &kind_, &namespace_, &name_},
                             &NamePattern::is_understood);
}

bool ResourceSelector::matches(const Resource& resource) const {
  const auto is_in_namespace = [&](const Resource::Name& name) {
    if (is_cluster_scoped(resource.group(), name.kind))
      return namespace_.matches("_non_namespaceable_");
    return namespace_.matches(name.namespace_name.empty() ? "default" : name.namespace_name);
  };
  return kind_.matches(resource.now.kind) && group_.matches(resource.group()) &&
         version_.matches(base_name(resource.api_version)) &&
         (name_.matches(resource.now.name) || name_.matches(resource.original().name)) &&
         (is_in_namespace(resource.now) || is_in_namespace(resource.original())) &&
         meets_all(resource.root.at("metadata.labels"), selector_["labelSelector"].text()) &&
         meets_all(resource.root.at("metadata.annotations"),
                   selector_["annotationSelector"].text());
}

}  // namespace gpulint::deploy
