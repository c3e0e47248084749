#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "gpulint/document/node.hpp"
#include "gpulint/document/parse.hpp"

namespace gpulint {

/// A comment `# gpulint: ignore ID[,ID] [reason]`, or an annotation `gpulint/ignore: ID[,ID]`.
/// Users keep these in their files, so every release must read them alike.
struct Ignore {
  struct Name {
    std::string_view text;  ///< A check id or a family, unless it is misspelt.
    Span span;
  };

  Span span;  ///< The comment, or the annotation's value.
  /// None if the comment or annotation does not have the form above.
  std::vector<Name> names;

  /// A comment covers this line, and all below each value that begins on it. 0 for an annotation.
  std::uint32_t line = 0;
  /// An annotation covers its object or pod template.
  Node annotated;
};

/// `embedded` are comments that the file's own parser took for text, as in an inline patch.
std::vector<Ignore> read_ignores(const ParsedFile& file, std::span<const Comment> embedded = {});

/// The first line from `line` on that is not blank, a comment or a document separator.
std::uint32_t next_line_with_content(const SourceFile& file, std::uint32_t line);

}  // namespace gpulint
