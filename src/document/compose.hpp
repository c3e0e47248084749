#pragma once

#include <cstddef>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "gpulint/document/node.hpp"

namespace gpulint {

/// Keeps documents alive for the nodes that point into them.
using Storage = std::vector<std::shared_ptr<const Document>>;

/// A tree that may be changed and mixed with others, as a patch or a chart does. Each value keeps
/// the node that it comes from, and findings, ignore comments and fixes go there.
///
/// It copies a node's children only when they are asked for, so a small change to a large object
/// is cheap, and one draft is for one thread.
class Draft {
 public:
  /// Absent. Looking into it gives absent drafts, as with a `Node`.
  Draft() = default;
  explicit Draft(Node source);
  /// A value that is written nowhere. Findings about it go to its `cause`.
  static Draft computed(Node cause, Type type, std::string text = {});
  /// A copy of a tree that is in none of the user's files, with all of it computed.
  static Draft caused_by(Node cause, Node value);
  static Draft string(Node cause, std::string text) {
    return computed(cause, Type::String, std::move(text));
  }

  Node origin;
  Type type = Type::Absent;
  /// Whether the origin has another shape, so that no fix can be made there.
  bool is_computed = false;
  std::string key;
  std::string text;

  explicit operator bool() const { return type > Type::Null; }
  bool is_map() const { return type == Type::Map; }
  bool is_list() const { return type == Type::List; }
  bool is_scalar() const { return type >= Type::Boolean && type <= Type::String; }

  std::vector<Draft>& children();
  const std::vector<Draft>& children() const;
  auto begin() { return children().begin(); }
  auto end() { return children().end(); }
  auto begin() const { return children().begin(); }
  auto end() const { return children().end(); }
  std::size_t size() const { return is_expanded_ ? children_.size() : origin.size(); }

  const Draft& operator[](std::string_view name) const;
  /// Follows keys that are joined by dots.
  const Draft& at(std::string_view dotted_keys) const;
  /// Null if there is no such key.
  Draft* find(std::string_view name);

  /// These two do nothing with an absent value.
  void set(std::string_view name, Draft value);
  void append(Draft value);
  /// The value under a key. If there is none, it is made, and this becomes a map if it is null.
  Draft& ensure(std::string_view name, Type wanted, Node cause);
  bool erase(std::string_view name);
  /// Takes another value, and stays under its key.
  void assign(Draft value);

  /// Whether the children are still those of `origin`.
  bool is_untouched() const { return !is_expanded_; }
  /// Whether it is still its origin, however much of it was looked at.
  bool is_unchanged() const;

 private:
  mutable bool is_expanded_ = true;
  mutable std::vector<Draft> children_;
};

/// Gives the root of a document that checks read like any other, for as long as `storage` and the
/// documents of the origins live.
Node compose(const Draft& root, Storage& storage);

/// On one line. An unrendered value is null.
std::string to_json(const Draft& value);

}  // namespace gpulint
