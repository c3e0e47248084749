#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "gpulint/workspace/source_file.hpp"

namespace gpulint {

class Document;

/// A value's type as kubectl reads it: a plain `on` is a boolean, `"8"` a string.
enum class Type : std::uint8_t {
  Absent,  ///< No such key or item.
  Null,
  Boolean,
  Integer,
  Float,
  String,
  List,
  Map,
  Unrendered,  ///< A template or placeholder stands here, and may become anything.
};

/// How a value is written. JSON's collections are `Flow` and its strings `DoubleQuoted`.
enum class Style : std::uint8_t { Plain, SingleQuoted, DoubleQuoted, Literal, Folded, Block, Flow };

/// A cheap handle on one value of a `Document`.
///
/// Every operation is safe on every node: looking into what is not there gives an absent node, so
/// `pod["spec"]["containers"][0]` needs no tests on the way. The tree is the one that the API
/// server receives: aliases are expanded, merge keys applied, and of a repeated key the last kept.
class Node {
 public:
  class Iterator;

  Node() = default;
  Node(const Document* document, std::uint32_t index) : document_(document), index_(index) {}

  Type type() const;
  Style style() const;
  bool is_map() const { return type() == Type::Map; }
  bool is_list() const { return type() == Type::List; }
  bool is_string() const { return type() == Type::String; }
  bool is_null() const { return type() == Type::Null; }
  bool is_scalar() const { return type() >= Type::Boolean && type() <= Type::String; }

  /// Whether there is a value. Null is none, because kubectl drops such keys.
  explicit operator bool() const { return type() > Type::Null; }
  /// Whether it stands in the text, if only as a key with nothing after it.
  bool is_written() const { return document_ != nullptr; }

  /// A scalar's text without quotes or escapes; empty for all else.
  std::string_view text() const;
  /// An integer, or a float that is whole. Not a string of digits.
  std::optional<std::int64_t> integer() const;
  std::optional<bool> boolean() const;

  /// Whether the value waits to be filled in: unrendered, or text such as `${VAR}`, `$VAR`,
  /// `<NAME>`, `{{ x }}` or `UPPER_CASE`. Not to be asked of free text such as a script or the name
  /// of a variable, where these forms mean something else.
  bool is_placeholder() const;
  /// The text of a scalar that is no placeholder.
  std::optional<std::string_view> known_text() const;

  Node operator[](std::string_view key) const;
  Node operator[](std::size_t index) const;
  Node operator[](int index) const { return (*this)[static_cast<std::size_t>(index)]; }
  /// Follows keys that are joined by dots: `at("spec.template.spec")`.
  Node at(std::string_view dotted_keys) const;

  /// The items of a list or the values of a map, in order. Anything else has none.
  std::size_t size() const;
  Iterator begin() const;
  Iterator end() const;

  Node parent() const;
  /// The top of its document.
  Node root() const;
  /// The key under which this value stands; absent for a list item and the root.
  Node key() const;
  /// The text of that key.
  std::string_view name() const { return key().text(); }
  /// From the root, as in `spec.containers[0].image`. A key has the path of its value.
  std::string path() const;
  /// Whether this is `other` or lies below it.
  bool is_within(Node other) const;

  /// The value's own bytes with their quotes, without anchor or tag. An empty value has an empty
  /// span after its colon or dash. What an alias brought in has the span of its definition.
  Span span() const;
  /// Where its key begins, if it has one, or else where it does.
  std::uint32_t start_with_key() const { return (key().is_written() ? key() : *this).span().begin; }
  /// What a finding underlines, never more than one line: a scalar's text, or for a collection,
  /// block scalar or empty value its key, or else its first line.
  Location location() const;
  /// Whether the same bytes serve another place too, through an alias.
  bool is_shared() const;

  /// In a document that is composed from several, the node in the file that this one comes from.
  /// Its style, span, location and file are that node's. Any other node is its own origin.
  Node origin() const;
  /// Whether it is written nowhere, and its origin is only what causes it.
  bool is_computed() const;
  /// The written trees that hold all of this one's values: itself, unless it is composed.
  std::vector<Node> written_trees() const;

  /// These two need a node that is written.
  const Document& document() const { return *document_; }
  const SourceFile& file() const;

  bool operator==(const Node&) const = default;

 private:
  const Document* document_ = nullptr;
  std::uint32_t index_ = 0;
};

class Node::Iterator {
 public:
  using value_type = Node;
  using difference_type = std::ptrdiff_t;

  Iterator() = default;
  Iterator(Node collection, std::size_t position) : collection_(collection), position_(position) {}

  Node operator*() const { return collection_[position_]; }
  Iterator& operator++() {
    ++position_;
    return *this;
  }
  Iterator operator++(int) { return {collection_, position_++}; }
  bool operator==(const Iterator& other) const { return position_ == other.position_; }

 private:
  Node collection_;
  std::size_t position_ = 0;
};

inline Node::Iterator Node::begin() const { return {*this, 0}; }
inline Node::Iterator Node::end() const { return {*this, size()}; }

}  // namespace gpulint
