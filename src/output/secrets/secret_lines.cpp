// Tells secrets by lines and indentation, for a document that could not be read into a tree.

#include <algorithm>
#include <span>

#include "gpulint/base/text.hpp"
#include "src/output/secrets/harmless.hpp"
#include "src/output/secrets/hidden.hpp"

namespace gpulint::output {
namespace {

/// A line, as far as it looks like `- key: value`.
struct RoughEntry {
  std::string_view text;  ///< Without its indentation and dash.
  std::size_t column = 0;
  bool has_dash = false;
  std::string_view key;
  std::string_view value;  ///< All of `text` if there is no key.

  bool names_secret() const {
    return equals_ignoring_case(key, "name") && is_secret_name(without_quotes(value));
  }
  bool is_value() const { return equals_ignoring_case(key, "value"); }
};

std::vector<RoughEntry> rough_entries(std::string_view text) {
  std::vector<RoughEntry> entries;
  while (!text.empty()) {
    const auto end = std::ranges::find_if(text, [](char c) { return c == '\n' || c == '\r'; });
    const std::string_view line = text.substr(0, end - text.begin());
    text.remove_prefix(std::min(line.size() + 1, text.size()));

    RoughEntry entry{.text = trim(line)};
    if (entry.text.empty() || entry.text.starts_with("# ")) continue;
    entry.has_dash = entry.text.starts_with("- ");
    if (entry.has_dash) entry.text = trim(entry.text.substr(1));
    entry.column = entry.text.data() - line.data();
    entry.value = entry.text;
    if (entry.text.starts_with("value ")) {
      entry.key = take_until(entry.value, ' ');  // It has lost its colon.
    } else if (contains(entry.text, ":")) {
      entry.key = without_quotes(take_until(entry.value, ':'));
    }
    entry.value = trim(entry.value);
    entries.push_back(entry);
  }
  return entries;
}

/// Whether it is the `value` of a list item whose `name`, above or below it, is a secret's.
bool is_value_of_secret(std::span<const RoughEntry> entries, std::size_t index) {
  if (!entries[index].is_value()) return false;
  const bool is_named_below = index + 1 < entries.size() && !entries[index + 1].has_dash &&
                              entries[index + 1].names_secret();
  return is_named_below ||
         (index > 0 && !entries[index].has_dash && entries[index - 1].names_secret());
}

bool mentions_secret_kind(std::string_view text) {
  return contains(text, "kind: Secret") || contains(text, "\"Secret\"") ||
         contains(text, "'Secret'");
}

}  // namespace

std::vector<std::string_view> secrets_in_lines(std::string_view document) {
  const bool is_secret_object = mentions_secret_kind(document);
  const std::vector<RoughEntry> entries = rough_entries(document);
  std::vector<std::string_view> secrets;
  std::vector<std::size_t> open_columns;
  bool is_in_secret = false;
  for (std::size_t index = 0; index < entries.size(); ++index) {
    const RoughEntry& entry = entries[index];
    // A value of several lines, however badly indented, lasts until a key lines up with another.
    const bool lines_up =
        !entry.key.empty() && std::ranges::binary_search(open_columns, entry.column);
    if (is_in_secret && !lines_up) {
      if (!is_harmless_value(entry.text)) secrets.push_back(entry.text);
      continue;
    }
    while (!open_columns.empty() && open_columns.back() >= entry.column) open_columns.pop_back();
    open_columns.push_back(entry.column);

    // Below a bare key there may be a map, with keys of its own.
    is_in_secret = is_value_of_secret(entries, index) ||
                   (!entry.value.empty() && (is_secret_object || is_secret_name(entry.key)));
    if (is_in_secret && !is_harmless_value(entry.value)) secrets.push_back(entry.value);
  }
  return secrets;
}

void add_unread_text(const SourceFile& file, Span text, TreeSecrets& found) {
  found.free_texts.push_back({text, {}});
  for (const std::string_view secret : secrets_in_lines(file.text(text))) {
    const auto begin = static_cast<std::uint32_t>(secret.data() - file.text().data());
    found.likely.push_back({begin, begin + static_cast<std::uint32_t>(secret.size())});
  }
}

}  // namespace gpulint::output
