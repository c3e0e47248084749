#pragma once

#include <cstddef>
#include <string_view>

// What `secrecy.tsv` and the other tables say of a name or a word.

namespace gpulint::output {

/// A shorter word of a log is not taken for a password.
inline constexpr std::size_t shortest_password = 6;

/// Whether users write what they like under this key, as under `args` or `data`. It may be
/// misspelt.
bool is_free_text_key(std::string_view key);

/// Whether a variable, flag or key with this name likely holds a secret.
bool is_secret_name(std::string_view name);

/// Whether a variable, flag or key with this name is known to hold none.
bool is_harmless_name(std::string_view name);

/// Whether a value is no secret under any name: it only says where one comes from, or is too short.
bool is_harmless_value(std::string_view value);

/// Whether a word of a command line is known, or has the form of a flag or a file's name.
bool is_harmless_word(std::string_view word);

/// Whether a word of an error's message has a form that passwords rarely have: prose, a number, a
/// path, or a name from code.
bool is_plain_word(std::string_view word);

/// Whether the word holds a run of letters and digits that nobody would make up as a name.
bool looks_random(std::string_view word);

/// Whether it begins as a well-known kind of token does.
bool has_token_prefix(std::string_view word);

/// The value without the quotes and blanks around it.
std::string_view without_quotes(std::string_view value);

}  // namespace gpulint::output
