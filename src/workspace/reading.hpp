#pragma once

#include <memory>
#include <string>

#include "gpulint/workspace/source_file.hpp"

namespace gpulint {

/// All that is left to read from an open file or pipe. Throws `FatalError`, which names `path`,
/// if it cannot be read or is too large.
std::string read_to_end(int descriptor, const std::string& path);

/// From the disk itself. All but the code that saves files reads through a `FileSystem`.
std::shared_ptr<const SourceFile> read_source_file(const std::string& path, std::size_t largest);

/// Throws `FatalError` if the input cannot be read, is too large or is empty.
std::shared_ptr<const SourceFile> read_standard_input(const std::string& name);

}  // namespace gpulint
