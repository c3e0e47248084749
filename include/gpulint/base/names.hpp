#pragma once

// Parts and other spellings of names: paths, images, API versions and flags.

#include <algorithm>
#include <string>
#include <string_view>

#include "gpulint/base/letters.hpp"
#include "gpulint/base/text.hpp"

namespace gpulint {

/// What follows the last slash, or all if there is none: `python3` for `/usr/bin/python3`.
inline std::string_view base_name(std::string_view path) {
  return path.substr(path.rfind('/') + 1);
}

/// What stands before the last slash, or nothing if there is none.
inline std::string_view parent_of(std::string_view path) {
  const std::size_t slash = path.rfind('/');
  return slash == std::string_view::npos ? std::string_view() : path.substr(0, slash);
}

/// For two absolute paths, of which the directory may end in a slash.
inline bool is_at_or_below(std::string_view path, std::string_view directory) {
  if (directory.ends_with('/')) directory.remove_suffix(1);
  return path.starts_with(directory) &&
         (path.size() == directory.size() || path[directory.size()] == '/');
}

/// Without dots or a last slash, and without asking the disk. `directory` is absolute.
inline std::string join_paths(std::string_view directory, std::string_view path) {
  std::string joined(path.starts_with('/') || directory == "/" ? "" : directory);
  while (!path.empty()) {
    const std::string_view name = take_until(path, '/');
    if (name == "..") {
      joined.resize(parent_of(joined).size());
    } else if (!name.empty() && name != ".") {
      joined.append("/").append(name);
    }
  }
  return joined.empty() ? "/" : joined;
}

/// Takes a key off a path in which a backslash makes a separator a part of the key.
inline std::string take_key(std::string_view& path, char separator) {
  std::string key(take_until(path, separator));
  while (key.ends_with('\\')) {
    key.back() = separator;
    key += take_until(path, separator);
  }
  return key;
}

inline std::string underscores_to_dashes(std::string_view name) {
  std::string dashed(name);
  std::replace(dashed.begin(), dashed.end(), '_', '-');
  return dashed;
}

inline std::string to_camel_case(std::string_view snake_case) {
  std::string result;
  for (std::size_t i = 0; i < snake_case.size(); ++i) {
    const bool joins_words =
        snake_case[i] == '_' && i + 1 < snake_case.size() && is_lower(snake_case[i + 1]);
    result += joins_words ? to_upper(snake_case[++i]) : snake_case[i];
  }
  return result;
}

}  // namespace gpulint
