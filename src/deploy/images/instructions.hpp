#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "src/document/embedded.hpp"

namespace gpulint::deploy {

/// One instruction of a Dockerfile, with its lines joined.
struct Instruction {
  std::string keyword;  ///< In capitals.
  Span keyword_span;
  std::string text;                    ///< What follows the keyword, and any here-document.
  std::vector<std::uint32_t> offsets;  ///< In the file, of each byte of `text`.

  Excerpt part(std::size_t begin, std::size_t end) const;
  Excerpt whole() const { return part(0, text.size()); }
  /// Split at blanks outside quotes, and without the quotes.
  std::vector<Excerpt> words() const;
  /// Nothing unless it is a JSON list of strings. Docker then takes it for a line of shell.
  std::optional<std::vector<Excerpt>> json_words() const;
};

std::vector<Instruction> read_instructions(const SourceFile& file);

}  // namespace gpulint::deploy
