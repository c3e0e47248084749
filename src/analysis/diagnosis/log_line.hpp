#pragma once

#include <string_view>

#include "src/analysis/diagnosis/paste.hpp"
#include "src/catalog/failures.hpp"

namespace gpulint::diagnosis {

/// `line` is one that `Paste::line_of` gave.
catalog::LineKind kind_of_line(const Paste& paste, std::string_view line);

/// The program's own message around some words of it: from their clause to the end of the line,
/// where a chain of errors has its reason.
std::string_view message_around(const Paste& paste, std::string_view words);

}  // namespace gpulint::diagnosis
