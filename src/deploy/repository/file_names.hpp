#pragma once

#include <string>
#include <string_view>

#include "gpulint/base/names.hpp"
#include "gpulint/base/text.hpp"

namespace gpulint::deploy {

inline constexpr std::string_view kustomization_names =
    "kustomization.yaml,kustomization.yml,Kustomization";

inline bool has_kustomization_name(std::string_view path) {
  return list_contains(kustomization_names, base_name(path));
}

inline bool has_yaml_name(std::string_view path) {
  return path.ends_with(".yaml") || path.ends_with(".yml");
}

inline bool has_yaml_or_json_name(std::string_view path) {
  return has_yaml_name(path) || path.ends_with(".json");
}

inline bool has_dockerfile_name(std::string_view path) {
  const std::string name = to_lower(base_name(path));
  return (name.starts_with("dockerfile") || name.starts_with("containerfile") ||
          name.ends_with(".dockerfile")) &&
         !name.ends_with("ignore") && !name.ends_with(".md") && !has_yaml_name(name);
}

/// By the last part of two addresses, since one may be for SSH and the other for HTTPS.
inline bool is_same_repository(std::string_view left, std::string_view right) {
  const auto name_in = [](std::string_view url) {
    if (url.ends_with('/')) url.remove_suffix(1);
    if (url.ends_with(".git")) url.remove_suffix(4);
    return base_name(url);
  };
  return equals_ignoring_case(name_in(left), name_in(right));
}

/// Calls `visit` with each run of the characters that names and paths are made of.
template <typename Visit>
void for_each_word(std::string_view text, std::string_view punctuation, Visit visit) {
  const auto is_part = [&](char c) {
    return is_alphanumeric(c) || (c & 0x80) != 0 ||
           (c > ' ' && punctuation.find(c) != std::string_view::npos);
  };
  for (std::size_t begin = 0, end = 0; begin < text.size(); begin = ++end) {
    while (end < text.size() && is_part(text[end])) ++end;
    if (end > begin) visit(text.substr(begin, end - begin));
  }
}

}  // namespace gpulint::deploy
