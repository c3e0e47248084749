#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "gpulint/document/parse.hpp"
#include "src/document/compose.hpp"

// Trees that are not documents of their file: YAML within a string, and parts of plain text.
namespace gpulint {

/// The documents in a string, such as an inline patch or a chart's values. In a literal block each
/// value has its own line, and in any other string that of the string. Nothing if it is not YAML.
std::optional<std::vector<Node>> parse_embedded(Node string, Storage& storage);

/// A string that stands in a file which is not YAML, and may differ from its bytes there.
struct Excerpt {
  Span span;
  std::string text;
};

/// A list of the excerpts, so that findings can point at them as at any value.
Node list_of_excerpts(const SourceFile& file, std::span<const Excerpt> excerpts, Storage& storage);
/// The `# gpulint:` comments in and just above a tree that one of these functions made.
std::vector<Comment> directives_in(Node root);
/// One string that holds all of the file.
Node whole_text_of(const SourceFile& file, Storage& storage);

}  // namespace gpulint
