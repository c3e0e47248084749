#include "src/analysis/diagnosis/phrases.hpp"

#include <algorithm>
#include <array>
#include <optional>
#include <span>

#include "gpulint/base/letters.hpp"
#include "gpulint/base/text.hpp"

namespace gpulint::diagnosis {
namespace {

using Piece = Phrases::Piece;

constexpr std::size_t longest_gap = 300;
constexpr std::size_t no_match = std::string_view::npos;

bool is_spacing(char letter) {
  return letter == ' ' || letter == '\n' || letter == wrap_at_space || letter == wrap_in_word;
}

bool is_quote_mark(char letter) { return letter == '"' || letter == '\'' || letter == '`'; }

bool is_between_words(std::string_view text, std::size_t at) {
  return at == 0 || at == text.size() || !is_alphanumeric(text[at - 1]) ||
         !is_alphanumeric(text[at]);
}

/// Whether a later word of a name such as `KeyError` begins here.
bool is_hump(std::string_view text, std::size_t at) {
  return at > 0 && is_upper(text[at]) && is_letter(text[at - 1]) && at + 1 < text.size() &&
         is_lower(text[at + 1]);
}

bool may_begin_at(std::string_view text, std::size_t at, const Piece& piece) {
  return piece.begins_in_word ? is_hump(text, at) : is_between_words(text, at);
}

Piece read_piece(std::string_view written, std::string_view capture) {
  Piece piece{.capture = capture, .keeps_punctuation = std::ranges::none_of(written, is_letter)};
  bool is_apart = true;
  for (const char letter : written) {
    const bool counts = piece.keeps_punctuation ? !is_spacing(letter) && !is_quote_mark(letter)
                                                : is_alphanumeric(letter);
    if (counts) {
      piece.letters += to_lower(letter);
      piece.starts_word.push_back(is_apart);
    }
    is_apart = !counts;
  }
  return piece;
}

std::vector<Piece> read_pieces(std::string_view symptom) {
  constexpr std::string_view ellipsis = "…";
  std::vector<Piece> pieces;
  std::string_view capture;
  std::size_t begin = 0;
  for (std::size_t at = 0; at < symptom.size();) {
    const std::string_view rest = symptom.substr(at);
    const std::string_view name = placeholder_at(rest);
    if (name.empty() && !rest.starts_with(ellipsis)) {
      ++at;
      continue;
    }
    Piece piece = read_piece(symptom.substr(begin, at - begin), capture);
    piece.may_end_in_word = at > 0 && is_alphanumeric(symptom[at - 1]);
    if (!piece.letters.empty() || !pieces.empty()) pieces.push_back(std::move(piece));
    capture = name;
    begin = at += name.empty() ? ellipsis.size() : name.size() + 2;
  }
  Piece last = read_piece(symptom.substr(begin), capture);
  // Punctuation after the last gap, as in `"…"`, says nothing.
  if (std::ranges::none_of(last.letters, is_alphanumeric)) last.letters.clear();
  if (!last.letters.empty() || !capture.empty()) pieces.push_back(std::move(last));
  pieces[0].begins_in_word = symptom.starts_with(ellipsis);
  return pieces;
}

/// Where a piece ends that begins right at `at`.
std::size_t end_of_piece(std::string_view text, std::size_t at, const Piece& piece) {
  constexpr std::size_t longest_spacing = 120;  // A frame's padding may stand within a phrase.
  for (std::size_t index = 0; index < piece.letters.size(); ++index) {
    // `OOMKilled` may be written `oom-killed`, but `"type": "error"` is no `TypeError`.
    const auto is_skipped = [&](char letter) {
      if (piece.keeps_punctuation) return is_spacing(letter) || is_quote_mark(letter);
      return !is_alphanumeric(letter) &&
             (piece.starts_word[index] || is_spacing(letter) || letter == '-');
    };
    const std::size_t limit = std::min(at + longest_spacing, text.size());
    while (at < limit && is_skipped(text[at])) ++at;
    if (at == limit || to_lower(text[at++]) != piece.letters[index]) return no_match;
  }
  return piece.may_end_in_word || is_between_words(text, at) ? at : no_match;
}

/// The word, number, path or name that a gap of one word takes at `at`. Empty if there is none.
std::string_view word_at(std::string_view text, std::size_t at) {
  const std::size_t begin =
      std::min(text.find_first_not_of(" \v\f\"'`([=:,<>", text.substr(at, 2) == ". " ? at + 1 : at),
               text.size());
  std::size_t end = begin;
  for (; end < text.size() && end < begin + longest_gap; ++end) {
    const bool groups_digits = text[end] == ',' && end > begin && is_digit(text[end - 1]) &&
                               end + 1 < text.size() && is_digit(text[end + 1]);
    if (!groups_digits && contains(" \v\n\"'`,;)]>", text.substr(end, 1))) break;
  }
  const std::string_view word = text.substr(begin, end - begin);
  return word.substr(0, word.find_last_not_of(".:\f") + 1);
}

/// Tries the ways to fill a phrase's gaps, but only so many.
class Attempt {
 public:
  explicit Attempt(std::string_view text) : text_(text) {}

  /// Where the pieces end, if the first begins at `at`.
  std::size_t match(std::span<const Piece> pieces, std::size_t at) {
    if (--steps_left_ < 0) return no_match;
    const std::size_t end = pieces[0].letters.empty() ? at : end_of_piece(text_, at, pieces[0]);
    if (end == no_match || pieces.size() == 1) return end;
    return pieces[1].capture.empty() ? after_gap(pieces.subspan(1), end)
                                     : after_word(pieces.subspan(1), end);
  }

  Values values;

 private:
  std::size_t after_gap(std::span<const Piece> pieces, std::size_t from) {
    if (pieces[0].letters.empty()) return match(pieces, from);
    const std::size_t limit = std::min(from + longest_gap, text_.size());
    for (std::size_t at = from; at < limit && text_[at] != '\n'; ++at) {
      if (to_lower(text_[at]) != pieces[0].letters[0] || !is_between_words(text_, at)) continue;
      if (const std::size_t end = match(pieces, at); end != no_match) return end;
    }
    return no_match;
  }

  /// The word gives back its end to what follows it, as `3.7GiB` and `14.2/23.5` must.
  std::size_t after_word(std::span<const Piece> pieces, std::size_t from) {
    for (std::string_view word = word_at(text_, from); !word.empty(); word.remove_suffix(1)) {
      const std::size_t at = word.data() + word.size() - text_.data();
      const bool precedes_unit = at < text_.size() && is_digit(word.back()) && is_letter(text_[at]);
      if (!is_between_words(text_, at) && !precedes_unit) continue;
      if (const std::size_t end = match(pieces, at); end != no_match) {
        values[pieces[0].capture] = unwrapped(word);
        return end;
      }
    }
    return no_match;
  }

  std::string_view text_;
  int steps_left_ = 400;
};

constexpr std::size_t kinds_of_start = std::size_t{1} << 16;
constexpr std::size_t short_start = 3;
constexpr std::size_t long_start = 9;

/// Hashes of the first few letters and digits, and of some more. Most anchors have enough for the
/// second, which few words of a log share with them.
std::array<std::size_t, 2> starts_of(std::string_view text) {
  std::array<std::size_t, 2> starts{};
  std::size_t count = 0;
  for (const char letter : text.substr(0, longest_gap)) {
    if (!is_alphanumeric(letter)) continue;
    starts[1] = (starts[1] * 37 + to_lower(letter)) % kinds_of_start;
    if (++count <= short_start) starts[0] = starts[1];
    if (count == long_start) break;
  }
  return starts;
}

/// The phrase that has its anchor at `at`.
std::optional<Sighting> sighting_around(std::string_view text, std::span<const Piece> pieces,
                                        std::size_t anchor, std::size_t at) {
  const std::size_t earliest = at - std::min(at, anchor * longest_gap);
  Attempt attempt(text);
  for (std::size_t begin = at + 1; begin-- > earliest && text[begin] != '\n';) {
    if (to_lower(text[begin]) != pieces[0].letters[0] || !may_begin_at(text, begin, pieces[0]))
      continue;
    std::size_t end = attempt.match(pieces, begin);
    if (end == no_match) continue;
    if (end < text.size() && (text[end] == ')' || is_quote_mark(text[end]))) ++end;
    while (!is_between_words(text, begin)) --begin;
    return Sighting{.text = text.substr(begin, end - begin), .values = std::move(attempt.values)};
  }
  return std::nullopt;
}

}  // namespace

std::string_view placeholder_at(std::string_view text) {
  if (!text.starts_with('{')) return {};
  const std::size_t end = text.find_first_not_of("abcdefghijklmnopqrstuvwxyz_:", 1);
  return end != no_match && text[end] == '}' ? text.substr(1, end - 1) : "";
}

std::size_t Phrases::add(std::string_view phrase) {
  Phrase& added = phrases_.emplace_back(Phrase{read_pieces(phrase)});
  const auto longest = std::ranges::max_element(added.pieces, {}, [](const Piece& piece) {
    return piece.keeps_punctuation && !is_digit(piece.letters[0]) ? 0 : piece.letters.size();
  });
  added.anchor = longest - added.pieces.begin();
  by_start_.resize(kinds_of_start);
  const bool is_short =
      std::ranges::count_if(longest->letters, is_alphanumeric) < std::ptrdiff_t{long_start};
  by_start_[starts_of(longest->letters)[is_short ? 0 : 1]].push_back(
      static_cast<std::uint32_t>(size() - 1));
  return size() - 1;
}

void Phrases::find(const Paste& paste,
                   const std::function<bool(std::size_t, Sighting)>& see) const {
  const std::string_view text = paste.text();
  std::vector<bool> is_done(size());
  const auto try_at = [&](std::size_t at, std::uint32_t number) {
    const Phrase& phrase = phrases_[number];
    const Piece& anchor = phrase.pieces[phrase.anchor];
    if (is_done[number] || !may_begin_at(text, at, anchor) ||
        end_of_piece(text, at, anchor) == no_match)
      return;
    std::optional<Sighting> sighting = sighting_around(text, phrase.pieces, phrase.anchor, at);
    if (!sighting) return;
    for (const Piece& piece : phrase.pieces) sighting->length += piece.letters.size();
    is_done[number] = !see(number, std::move(*sighting));
  };
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (!is_alphanumeric(text[at]) || (!is_between_words(text, at) && !is_hump(text, at))) continue;
    for (const std::size_t start : starts_of(text.substr(at))) {
      for (const std::uint32_t number : by_start_[start]) try_at(at, number);
    }
  }
}

}  // namespace gpulint::diagnosis
