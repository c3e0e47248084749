#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "gpulint/document/node.hpp"

// The ways to find the text that a report must hide. `Secrets` puts them together.

namespace gpulint::output {

enum class Secrecy : std::uint8_t {
  Unknown,   ///< Not known to be harmless. It is shown only where a finding is about it.
  Possible,  ///< No report shows it, but a patch may.
  Likely,    ///< A patch that would show it is withheld.
};

struct Hidden {
  Span span;
  Secrecy secrecy = Secrecy::Likely;
  /// Whether it is in the value of a variable or the like, which is where people paste passwords.
  bool is_value = false;
};

/// A value in which users write what they like.
struct FreeText {
  Span span;
  std::string_view name;  ///< The variable, key or flag whose value it is, if any.
  bool is_argument = false;
};

/// What a document's structure tells. Both are in order.
struct TreeSecrets {
  std::vector<Span> likely;
  std::vector<FreeText> free_texts;
};

TreeSecrets secrets_in_tree(Node root);

/// Whether the value is, or lies in, one that `secrets_in_tree` hides or takes for free text.
bool lies_in_free_text(Node value);

/// The words of free text that are not known to be harmless. `name` is that of its first word.
std::vector<Hidden> words_to_hide(std::string_view text, std::string_view name = {});

/// The secrets that any text gives away by itself: `HF_TOKEN=x`, `--api-key x`, `https://x@host`.
std::vector<Span> secrets_in_text(std::string_view text);

/// In a document that could not be read: the values of a Secret, and those that a secret's name
/// stands by, with their further lines.
std::vector<std::string_view> secrets_in_lines(std::string_view document);
/// With no structure to go by, all of it is free text.
void add_unread_text(const SourceFile& file, Span text, TreeSecrets& found);

}  // namespace gpulint::output
