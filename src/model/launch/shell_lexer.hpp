#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "src/model/launch/environment.hpp"
#include "src/model/launch/traced_text.hpp"

namespace gpulint {

/// A word on its way to becoming a `Word`.
struct Argument {
  TracedText value;
  TracedText::Place written;

  const std::string& text() const { return value.text(); }
};

/// The parts of a text between spaces, as an unquoted variable gives them.
std::vector<Argument> split_at_spaces(const TracedText& text);

/// The length of the `NAME=` with which a word starts, or 0.
std::size_t assignment_prefix(std::string_view word);

/// Cuts a POSIX shell script into words and operators, and expands variables on the way.
/// Comments, redirections and here-documents are passed over. No text is an error to it.
class ShellLexer {
 public:
  enum class Kind : std::uint8_t { Word, Separator, Background, And, Or, Pipe, Open, Close, End };

  struct Token {
    Kind kind = Kind::End;
    std::string_view written;
    /// What a word expands to: none for an empty variable, several for one that holds spaces.
    std::vector<Argument> fields;
  };

  /// `parameters` are `$0`, `$1` and so on.
  ShellLexer(const TracedText& script, std::span<const Argument> parameters,
             Environment& environment);

  Token next();
  bool has_read_parameters() const { return has_read_parameters_; }
  std::span<const Argument> parameters() const { return parameters_; }
  /// As `set --` does. The words become `$1` and so on.
  void set_parameters(std::span<const Argument> words);

 private:
  bool at(std::string_view text) const {
    return position_ < text_.size() && text_[position_] == text[0] &&
           text_.substr(position_).starts_with(text);
  }
  bool take(std::string_view text);
  void skip_blanks();
  bool skip_redirection();
  void skip_here_documents();
  std::size_t end_of_group(std::size_t open) const;
  std::size_t end_of_placeholder() const;

  Token read_word();
  void read_double_quoted();
  bool read_optional_words(std::size_t end);
  void read_dollar(bool is_quoted);
  std::optional<TracedText> value_of_braces(std::size_t begin, std::size_t end);
  std::optional<TracedText> value_of(std::string_view name);
  void add_parameters();
  void add_value(const TracedText& value, bool is_quoted);
  void add_until(std::size_t end);
  void add_unknown_until(std::size_t end);
  void end_field();

  const TracedText& script_;
  std::string_view text_;
  std::vector<Argument> parameters_;
  bool may_expand_parameters_ = true;
  Environment& environment_;
  std::size_t position_ = 0;
  std::vector<std::string> here_document_ends_;
  bool has_read_parameters_ = false;

  /// The word that is being read.
  std::vector<Argument> fields_;
  std::optional<TracedText> field_;
};

}  // namespace gpulint
