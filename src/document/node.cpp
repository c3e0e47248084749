#include "gpulint/document/node.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "src/document/document.hpp"
#include "src/document/scalar.hpp"

namespace gpulint {
namespace {

/// Set in the index of a node that stands for an entry's key and not for its value.
constexpr std::uint32_t key_bit = 1U << 31;

bool is_key_index(std::uint32_t index) { return (index & key_bit) != 0; }

const Entry& entry_at(const Document* document, std::uint32_t index) {
  return document->entries()[index & ~key_bit];
}

Span first_line_of(Span span, const SourceFile& file) {
  // A collection may fill a file that has one line. No one needs more than this underlined.
  constexpr std::size_t longest = 4096;
  std::string_view text = file.text(span);
  std::size_t length = std::min(text.substr(0, longest).find_first_of("\r\n"), longest);
  while (length < text.size() && (text[length] & 0xC0) == 0x80) ++length;
  text = text.substr(0, length);
  return {span.begin, span.begin + static_cast<std::uint32_t>(text.find_last_not_of(" \t") + 1)};
}

}  // namespace

Type Node::type() const {
  if (!is_written()) return Type::Absent;
  return is_key_index(index_) ? Type::String : entry_at(document_, index_).type;
}

Node Node::origin() const {
  if (!is_written() || document_->composed().empty()) return *this;
  const Node value = document_->composed()[index_ & ~key_bit].origin;
  return is_key_index(index_) && value.key() ? value.key() : value;
}

bool Node::is_computed() const { return is_written() && entry_at(document_, index_).is_computed; }

Node Node::root() const { return is_written() ? Node(document_, document_->root_index()) : Node(); }

std::vector<Node> Node::written_trees() const {
  if (origin() == *this) return {*this};
  std::vector<Node> trees;
  for (const Document* source : document_->sources())
    trees.emplace_back(source, source->root_index());
  return trees;
}

Style Node::style() const {
  if (!is_written()) return Style::Plain;
  if (origin() != *this) return origin().style();
  const Entry& entry = entry_at(document_, index_);
  return is_key_index(index_) ? entry.key_style : entry.style;
}

std::string_view Node::text() const {
  if (!is_scalar()) return {};
  const Entry& entry = entry_at(document_, index_);
  return is_key_index(index_) ? document_->key_text(entry) : document_->text(entry);
}

std::optional<std::int64_t> Node::integer() const {
  if (type() != Type::Integer && type() != Type::Float) return std::nullopt;
  return whole_number(text());
}

std::optional<bool> Node::boolean() const {
  if (type() != Type::Boolean) return std::nullopt;
  return boolean_word(text());
}

bool Node::is_placeholder() const {
  return type() == Type::Unrendered || (is_string() && holds_placeholder(text()));
}

std::optional<std::string_view> Node::known_text() const {
  if (!is_scalar() || is_placeholder()) return std::nullopt;
  return text();
}

Node Node::operator[](std::string_view key) const {
  if (!is_map()) return {};
  const auto found = document_->find(entry_at(document_, index_), key);
  return found ? Node(document_, *found) : Node();
}

Node Node::operator[](std::size_t index) const {
  if (index >= size()) return {};
  return {document_, entry_at(document_, index_).first + static_cast<std::uint32_t>(index)};
}

Node Node::at(std::string_view dotted_keys) const {
  Node node = *this;
  while (!dotted_keys.empty() && node.is_written()) {
    const std::size_t dot = dotted_keys.find('.');
    node = node[dotted_keys.substr(0, dot)];
    dotted_keys.remove_prefix(dot == std::string_view::npos ? dotted_keys.size() : dot + 1);
  }
  return node;
}

std::size_t Node::size() const {
  return is_map() || is_list() ? entry_at(document_, index_).size : 0;
}

Node Node::parent() const {
  if (!is_written()) return {};
  const std::uint32_t parent = entry_at(document_, index_).parent;
  return parent == Entry::no_parent ? Node() : Node(document_, parent);
}

Node Node::key() const { return parent().is_map() ? Node(document_, index_ | key_bit) : Node(); }

std::string Node::path() const {
  const Node above = parent();
  if (!above.is_written()) return {};
  std::string path = above.path();
  if (above.is_list()) {
    return path + fmt::format("[{}]", index_ - entry_at(document_, above.index_).first);
  }
  if (!path.empty()) path += '.';
  return path.append(name());
}

bool Node::is_within(Node other) const {
  for (Node node = *this; node.is_written(); node = node.parent()) {
    if (node == other) return true;
  }
  return false;
}

Span Node::span() const {
  if (!is_written()) return {};
  if (origin() != *this) return origin().span();
  const Entry& entry = entry_at(document_, index_);
  return is_key_index(index_) ? entry.key : entry.value;
}

Location Node::location() const {
  if (!is_written()) return {};
  if (origin() != *this) return origin().location();
  const bool is_inline = style() == Style::Plain || is_quoted(style());
  const bool shows_itself = is_inline && !span().empty();
  const Node shown = shows_itself || !key() ? *this : key();
  return {&shown.file(), first_line_of(shown.span(), shown.file())};
}

bool Node::is_shared() const {
  if (origin() != *this) return origin().is_shared();
  // A block map begins where its first key does, so an anchor on that key must not count for it.
  return is_written() && document_->is_aliased(span().begin) && document_->is_aliased(span().end);
}

const SourceFile& Node::file() const { return origin().document_->file(); }

}  // namespace gpulint
