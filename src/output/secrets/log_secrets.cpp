#include "src/output/secrets/log_secrets.hpp"

#include <algorithm>
#include <iterator>
#include <map>
#include <set>

#include "gpulint/base/letters.hpp"
#include "gpulint/base/text.hpp"
#include "src/output/secrets/harmless.hpp"
#include "src/output/secrets/hidden.hpp"
#include "src/output/secrets/masking.hpp"

namespace gpulint::output {
namespace {

std::vector<std::string_view> long_runs_in(std::string_view text, std::size_t shortest) {
  std::vector<std::string_view> runs;
  while (!text.empty()) {
    const std::size_t length = std::ranges::find_if_not(text, is_alphanumeric) - text.begin();
    if (length >= shortest) runs.push_back(text.substr(0, length));
    text.remove_prefix(std::min(length + 1, text.size()));
  }
  return runs;
}

std::vector<std::string_view> words_between(std::string_view text, std::string_view separators) {
  std::vector<std::string_view> words;
  while (!text.empty()) {
    const std::string_view word = text.substr(0, text.find_first_of(separators));
    if (!word.empty()) words.push_back(word);
    text.remove_prefix(std::min(word.size() + 1, text.size()));
  }
  return words;
}

/// What stands between blanks, quotes and brackets.
std::vector<std::string_view> words_of_message(std::string_view text) {
  return words_between(text, " \n\v\"'`,;=()[]{}<>\\");
}

}  // namespace

LogSecrets::LogSecrets(std::string_view line) { add_those_in(line); }

LogSecrets::LogSecrets(const diagnosis::Paste& paste, std::string_view quoted) {
  add_those_in(diagnosis::unwrapped(paste.line_of(quoted)));
  constexpr int most_places = 16;
  const std::string_view text = paste.text();
  std::vector<std::string_view> words = long_runs_in(quoted, shortest_password);
  std::ranges::copy_if(words_of_message(quoted), std::back_inserter(words),
                       [](std::string_view word) { return word.size() >= shortest_password; });
  std::map<const char*, std::string_view> lines;
  for (const std::string_view word : std::set(words.begin(), words.end())) {
    std::size_t at = text.find(word);
    for (int place = 0; place < most_places && at != std::string_view::npos; ++place) {
      const std::string_view line = paste.line_of(text.substr(at, word.size()));
      lines.emplace(line.data(), line);
      at = text.find(word, paste.offset_of(line) + line.size());
    }
  }
  for (const auto& [start, line] : lines) add_those_in(diagnosis::unwrapped(line));
}

void LogSecrets::add_those_in(std::string_view line) {
  for (const Span span : secrets_in_text(line)) {
    std::string_view value = line.substr(span.begin, span.end - span.begin);
    // This is prose, where the value ends with its word, and "bad token: no such file" has none.
    const bool is_quoted = span.begin > 0 && contains("\"'", line.substr(span.begin - 1, 1));
    const std::string_view word = take_until(value, is_quoted ? '\n' : ' ');
    if (value.empty() || !std::ranges::all_of(word, is_letter)) secrets_.emplace_back(word);
  }
  // A variable's value may follow its name in any form, as in `'api_key': ['a']` or `A_KEY a`.
  bool follows_name = false;
  for (const std::string_view word : words_between(line, " \"'=:,[]{}()")) {
    if (follows_name && !std::ranges::all_of(word, is_lower) && !is_harmless_value(word))
      secrets_.emplace_back(word);
    follows_name = contains(word, "_") && is_secret_name(word);
  }
  // The hash in a pod's name is shorter.
  constexpr std::size_t shortest_key = 16;
  for (const std::string_view run : long_runs_in(line, shortest_key)) {
    if (looks_random(run)) secrets_.emplace_back(run);
  }
}

std::string LogSecrets::mask(std::string text) const {
  return without_secrets(std::move(text), {secrets_.begin(), secrets_.end()});
}

std::string LogSecrets::mask_all_but_plain_words(std::string_view text) const {
  const std::string masked = mask(std::string(text));
  std::vector<Span> spans;
  const auto hide = [&](std::string_view part) {
    const auto begin = static_cast<std::uint32_t>(part.data() - masked.data());
    spans.push_back({begin, begin + static_cast<std::uint32_t>(part.size())});
  };
  for (const std::string_view chunk : split(masked, ' ')) {
    const std::size_t scheme = chunk.find("://");
    const std::size_t path =
        scheme == std::string_view::npos ? scheme : chunk.find_first_of("/?", scheme + 3);
    for (const std::string_view word : words_of_message(chunk.substr(0, path))) {
      if (!is_plain_word(word)) hide(word);
    }
    if (path < chunk.size() - 1) hide(chunk.substr(path + 1));
  }
  return with_masks(masked, spans);
}

}  // namespace gpulint::output
