#include "gpulint/analysis/fix.hpp"

#include <algorithm>
#include <utility>

#include "gpulint/document/parse.hpp"

namespace gpulint::change {

using Kind = Change::Kind;

Change replace(Node node, std::string value) { return set(node, {}, std::move(value)); }

Change set(Node map, KeyPath path, std::string value) {
  return {.kind = Kind::Set, .node = map, .path = std::move(path), .value = std::move(value)};
}

Change append(Node node, KeyPath path, std::string value) {
  return {.kind = Kind::Append, .node = node, .path = std::move(path), .value = std::move(value)};
}

Change remove(Node node) { return {.kind = Kind::Remove, .node = node}; }

Change rename(Node value, std::string key) {
  return {.kind = Kind::Rename, .node = value, .value = std::move(key)};
}

Change move(Node value, Node map, KeyPath path) {
  return {.kind = Kind::Move, .node = map, .path = std::move(path), .source = value};
}

Change replace_text(Node scalar, Span part, std::string text) {
  return {.kind = Kind::ReplaceText, .node = scalar, .value = std::move(text), .span = part};
}

}  // namespace gpulint::change

namespace gpulint {
namespace {

bool equals_its_origin(Node node) {
  const Node origin = node.origin();
  return !node.is_computed() && node.type() == origin.type() && node.text() == origin.text() &&
         std::ranges::equal(node, origin, [](Node child, Node written) {
           return child.origin() == written && child.name() == written.name() &&
                  equals_its_origin(child);
         });
}

/// Not a node of another file, nor of YAML within a string.
bool is_in_tree_of(Node written, const ParsedFile& file) {
  return written.is_written() && &written.file() == file.source.get() &&
         file.node_around(written.root().span().begin).root() == written.root();
}

/// The collection in this file that went into a merged one. Absent if there is none.
Node part_written_in(Node merged, const ParsedFile& file) {
  if (merged.is_computed()) return {};
  if (is_in_tree_of(merged.origin(), file)) return merged.origin();
  for (const Node child : merged.is_map() ? merged : Node()) {
    const Node part = part_written_in(child, file);
    if (part.is_written() && part.name() == child.name() && part.parent().is_map())
      return part.parent();
  }
  return {};
}

bool move_to_written_nodes(Change& change, const ParsedFile& file) {
  if (change.node.origin() == change.node) return is_in_tree_of(change.node, file);
  while (!change.path.empty() && change.node[change.path.front()].is_written()) {
    change.node = change.node[change.path.front()];
    change.path.erase(change.path.begin());
  }
  const bool only_adds = !change.path.empty() || change.kind == Change::Kind::Append ||
                         change.kind == Change::Kind::Move;
  if ((!only_adds && !equals_its_origin(change.node)) || !equals_its_origin(change.source))
    return false;
  change.source = change.source.origin();
  // A patch is merged key by key, so it may add to a map that only its base has so far.
  while (!part_written_in(change.node, file).is_written() && !change.path.empty() &&
         change.node.key() && !change.node.is_computed()) {
    change.path.insert(change.path.begin(), std::string(change.node.name()));
    change.node = change.node.parent();
  }
  const bool is_renamed = !only_adds && change.kind != Change::Kind::Set &&
                          change.kind != Change::Kind::ReplaceText &&
                          change.node.name() != change.node.origin().name();
  change.node = part_written_in(change.node, file);
  return change.node.is_written() && !is_renamed;
}

}  // namespace

std::optional<Fix> on_written_nodes(Fix fix, const ParsedFile& file) {
  for (Change& change : fix.changes) {
    if (!move_to_written_nodes(change, file)) return std::nullopt;
  }
  return fix;
}

}  // namespace gpulint
