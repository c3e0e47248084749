#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "src/analysis/diagnosis/paste.hpp"

namespace gpulint::diagnosis {

/// The user's own words and numbers, by the names that a symptom gives them.
using Values = std::map<std::string_view, std::string>;

/// What stands between the braces of a `{name}` at the start of `text`; empty if there is none.
std::string_view placeholder_at(std::string_view text);

/// A place where a paste has a phrase or a symptom.
struct Sighting {
  std::string_view text;   ///< A part of the paste.
  std::size_t length = 0;  ///< How many of its letters the table spells out.
  Values values;
};

/// Finds many phrases, as `failures.tsv` writes them, in one pass over a paste. Only letters and
/// digits are compared, so that case, quotes and wraps make no difference.
class Phrases {
 public:
  /// The text between two gaps, and the gap before it.
  struct Piece {
    std::string letters;            ///< Empty after a gap at the end.
    std::vector<bool> starts_word;  ///< For each of the letters.
    std::string_view capture;       ///< The name of a gap of one word.
    bool keeps_punctuation = false;
    bool begins_in_word = false;   ///< At a capital, as in `…Error`.
    bool may_end_in_word = false;  ///< As in `OutOf…`.
  };

  /// Returns its number. The text must outlive this.
  std::size_t add(std::string_view phrase);
  std::size_t size() const { return phrases_.size(); }

  /// Tells `see` of each sighting in turn, until it returns false for that phrase.
  void find(const Paste& paste, const std::function<bool(std::size_t, Sighting)>& see) const;

 private:
  struct Phrase {
    std::vector<Piece> pieces;
    std::size_t anchor = 0;  ///< The piece that is searched for: the longest.
  };

  std::vector<Phrase> phrases_;
  /// By the first letters of their anchors.
  std::vector<std::vector<std::uint32_t>> by_start_;
};

}  // namespace gpulint::diagnosis
