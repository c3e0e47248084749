#pragma once

#include <cstdint>
#include <forward_list>
#include <limits>
#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "gpulint/document/node.hpp"

namespace gpulint {

/// A value together with its key, if it has one. There is about one for each line of input, so its
/// size sets the program's memory.
struct Entry {
  static constexpr std::uint32_t no_parent = std::numeric_limits<std::uint32_t>::max();

  Span key;
  Span value;
  std::uint32_t parent = no_parent;
  /// A collection's children, which lie side by side, or the bytes of a scalar's text.
  std::uint32_t first = 0;
  std::uint32_t size = 0;
  Type type = Type::Null;
  Style style = Style::Plain;
  Style key_style = Style::Plain;
  /// Whether escapes or folding make the text differ from the bytes in the file.
  bool has_decoded_text : 1 = false;
  bool has_decoded_key : 1 = false;
  bool is_merge : 1 = false;   ///< The key is `<<`.
  bool is_merged : 1 = false;  ///< A `<<` brought it into its map.
  bool is_computed : 1 = false;

  bool is_collection() const { return type == Type::List || type == Type::Map; }
};
static_assert(sizeof(Entry) == 32);

inline bool is_quoted(Style style) {
  return style == Style::SingleQuoted || style == Style::DoubleQuoted;
}

class Draft;

/// The storage behind the nodes of one document: one that `TreeBuilder` fills from a file, or one
/// that is composed of values from others.
class Document {
 public:
  /// Maps with more keys than this are searched through an index.
  static constexpr std::uint32_t largest_unindexed_map = 24;

  explicit Document(const SourceFile& file) : file_(&file) {}
  explicit Document(const Draft& root);

  /// What an entry of a composed document has in place of its spans.
  struct Composed {
    Node origin;
    std::string_view key;
    std::string_view text;
  };
  /// One for each entry. A written document has none.
  const std::vector<Composed>& composed() const { return composed_; }
  /// The written documents that its values come from, that of the root first.
  const std::vector<const Document*>& sources() const { return sources_; }

  const SourceFile& file() const { return *file_; }
  const std::vector<Entry>& entries() const { return entries_; }
  std::uint32_t root_index() const {
    return composed_.empty() ? static_cast<std::uint32_t>(entries_.size() - 1) : 0;
  }

  std::string_view text(const Entry& scalar) const {
    if (!composed_.empty()) return composed_[&scalar - entries_.data()].text;
    const char* bytes = scalar.has_decoded_text ? decoded_text_.data() : file_->text().data();
    return {bytes + scalar.first, scalar.size};
  }
  std::string_view key_text(const Entry& entry) const {
    if (!composed_.empty()) return composed_[&entry - entries_.data()].key;
    if (entry.has_decoded_key) return decoded_keys_.at(entry.key.begin);
    const std::uint32_t quote = is_quoted(entry.key_style) ? 1 : 0;
    return {file_->text().data() + entry.key.begin + quote,
            entry.key.end - entry.key.begin - 2 * quote};
  }

  /// The index of the entry of `map` that has this key.
  std::optional<std::uint32_t> find(const Entry& map, std::string_view key) const;

  /// Whether the byte belongs to a value that an alias repeats.
  bool is_aliased(std::uint32_t offset) const;

 private:
  friend class TreeBuilder;

  /// Does nothing unless it is a large map.
  void index_keys(const Entry& map);

  const SourceFile* file_;
  std::vector<Entry> entries_;  ///< If it is written, children come before their parent.
  std::vector<Composed> composed_;
  std::vector<const Document*> sources_;
  std::forward_list<std::string> computed_texts_;
  std::string decoded_text_;
  std::unordered_map<std::uint32_t, std::string> decoded_keys_;  ///< By offset in the file.
  /// For each large map, by its first child: its children in the order of their keys.
  std::unordered_map<std::uint32_t, std::vector<std::uint32_t>> key_orders_;
  std::vector<Span> aliased_spans_;  ///< In order, and none within another.
};

}  // namespace gpulint
