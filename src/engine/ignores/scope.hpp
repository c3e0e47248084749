#pragma once

#include <cstdint>
#include <span>
#include <unordered_map>
#include <vector>

#include "gpulint/analysis/diagnostic.hpp"
#include "gpulint/engine/ignores.hpp"

namespace gpulint {

/// Tells which of a file's ignores reach a finding, whichever checks they name.
class IgnoreScopes {
 public:
  IgnoreScopes(const ParsedFile& file, std::span<const Ignore> ignores);

  /// One may be there twice.
  std::vector<const Ignore*> ignores_over(const Diagnostic& finding) const;

 private:
  void add_from_line(std::uint32_t line, std::vector<const Ignore*>& found) const;
  void add_from_ancestors(Node node, std::vector<const Ignore*>& found) const;
  std::uint32_t first_line_of_unread_document(std::uint32_t offset) const;

  const ParsedFile& file_;
  std::unordered_multimap<std::uint32_t, const Ignore*> comments_by_line_;
  /// By the offset of what they annotate.
  std::unordered_multimap<std::uint32_t, const Ignore*> annotations_;
};

}  // namespace gpulint
