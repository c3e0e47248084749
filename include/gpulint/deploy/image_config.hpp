#pragma once

#include <map>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "gpulint/document/node.hpp"

namespace gpulint {

/// What an image sets over its base, as its Dockerfile tells. The nodes point into that file.
struct ImageConfig {
  /// Stands for the base's working directory, which is not known.
  static constexpr std::string_view base_directory = "/<workdir>";

  /// Whether the config or a build command names the image. Else it is only near, or named alike.
  bool is_certain = false;
  /// The image that its stages start from.
  std::string base;
  Node from;

  /// Lists of words. Each is absent if the base's holds, and may be empty.
  Node entrypoint;
  Node cmd;
  std::vector<std::pair<std::string, Node>> env;
  Node user;
  std::string working_directory;  ///< Empty if it is the base's.

  struct File {
    Node copied_by;
    Node text;  ///< Only of a shell script.
  };
  /// What it copies in, by absolute path.
  std::map<std::string, File, std::less<>> files;
  /// The text of its RUN commands, which may make or move any file that they name.
  std::string commands;
  /// Where it copies something that could not be listed.
  std::vector<std::string> unlisted;
};

}  // namespace gpulint
