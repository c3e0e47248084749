#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "gpulint/base/text.hpp"
#include "gpulint/document/node.hpp"

namespace gpulint {

/// Keys that lead down from a map. Those that do not exist yet are created.
using KeyPath = std::vector<std::string>;

/// One change to a tree. It says what is to be, and leaves the text to `edit`.
struct Change {
  enum class Kind : std::uint8_t { Set, Append, Remove, Rename, Move, ReplaceText };

  Kind kind = Kind::Set;
  Node node;
  KeyPath path;
  std::string value;
  Node source;  ///< What `Move` moves.
  Span span;    ///< What `ReplaceText` replaces.

  bool operator==(const Change&) const = default;
};

/// Values are written as flow YAML, such as `8`, `"8"` or `{medium: Memory}`, and come out in the
/// style of the file. Quotes that a string does not need are dropped.
namespace change {

/// Gives a node that is written a new value: a `Set` with an empty path.
Change replace(Node node, std::string value);
Change set(Node map, KeyPath path, std::string value);
/// Adds an item to the list at `path`. With an empty path, `node` is the list.
Change append(Node node, KeyPath path, std::string value);
/// Removes a list item, or a value with its key.
Change remove(Node node);
/// Changes the key under which a value stands.
Change rename(Node value, std::string key);
/// Moves a value with its key into the map at `path`.
Change move(Node value, Node map, KeyPath path = {});
/// Replaces a part of a string, such as one word of a script.
Change replace_text(Node scalar, Span part, std::string text);

}  // namespace change

enum class Safety : std::uint8_t {
  Safe,    ///< There is one right answer.
  Unsafe,  ///< It needs judgement.
};

/// Changes that are made all together or not at all.
struct Fix {
  Safety safety = Safety::Unsafe;
  std::string title;  ///< In the imperative: "set the limit to 8".
  std::vector<Change> changes;
};

struct ParsedFile;

/// The same fix for the nodes in one file, if it was made for a composed document. Nothing if it
/// changes a value that is computed, merged from several places, or written elsewhere.
std::optional<Fix> on_written_nodes(Fix fix, const ParsedFile& file);

}  // namespace gpulint
