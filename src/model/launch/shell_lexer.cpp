#include "src/model/launch/shell_lexer.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

#include "gpulint/base/letters.hpp"
#include "gpulint/base/text.hpp"

namespace gpulint {
namespace {

constexpr std::string_view spaces = " \t\r\n";
constexpr std::string_view word_ends = " \t\r\n;&|()<>";
constexpr std::string_view ends_of_plain_text = " \t\r\n;&|()<>'\"\\$`{";

bool is_name_letter(char c) { return c == '_' || is_alphanumeric(c); }

std::size_t length_of_name(std::string_view text) {
  return std::find_if_not(text.begin(), text.end(), is_name_letter) - text.begin();
}

}  // namespace

std::vector<Argument> split_at_spaces(const TracedText& text) {
  std::vector<Argument> parts;
  const std::string& letters = text.text();
  for (std::size_t begin = letters.find_first_not_of(spaces); begin != std::string::npos;) {
    const std::size_t end = std::min(letters.find_first_of(spaces, begin), letters.size());
    Argument& part = parts.emplace_back();
    part.value.append(text, begin, end);
    part.written = text.place(begin, end);
    if (!text.is_known()) part.value.mark_unknown();
    begin = letters.find_first_not_of(spaces, end);
  }
  return parts;
}

std::size_t assignment_prefix(std::string_view word) {
  const std::size_t length = length_of_name(word);
  if (length == 0) return 0;
  if (word.substr(length).starts_with("+=")) return length + 2;
  return word.substr(length).starts_with('=') ? length + 1 : 0;
}

ShellLexer::ShellLexer(const TracedText& script, std::span<const Argument> parameters,
                       Environment& environment)
    : script_(script),
      text_(script.text()),
      parameters_(parameters.begin(), parameters.end()),
      environment_(environment) {}

void ShellLexer::set_parameters(std::span<const Argument> words) {
  constexpr std::size_t most_parameters = 500;
  parameters_.resize(1);
  parameters_.insert(parameters_.end(), words.begin(), words.end());
  may_expand_parameters_ = words.size() <= most_parameters;
}

ShellLexer::Token ShellLexer::next() {
  skip_blanks();
  while (skip_redirection()) skip_blanks();
  if (position_ >= text_.size()) return {};
  if (take("\n")) {
    skip_here_documents();
    return {Kind::Separator, "\n", {}};
  }
  constexpr std::pair<std::string_view, Kind> operators[] = {
      {"&&", Kind::And},       {"||", Kind::Or},       {"|&", Kind::Pipe}, {"|", Kind::Pipe},
      {"&", Kind::Background}, {";", Kind::Separator}, {"(", Kind::Open},  {")", Kind::Close}};
  for (const auto& [sign, kind] : operators) {
    if (take(sign)) return {kind, sign, {}};
  }
  return read_word();
}

bool ShellLexer::take(std::string_view text) {
  if (!at(text)) return false;
  position_ += text.size();
  return true;
}

void ShellLexer::skip_blanks() {
  while (take(" ") || take("\t") || take("\r") || take("\\\n")) {
  }
  if (at("#")) position_ = std::min(text_.find('\n', position_), text_.size());
}

bool ShellLexer::skip_redirection() {
  const std::size_t sign =
      at("&>") ? position_ + 1 : text_.find_first_not_of("0123456789", position_);
  if (sign >= text_.size() || (text_[sign] != '<' && text_[sign] != '>')) return false;
  if (end_of_placeholder() != 0) return false;
  position_ = sign;
  const bool is_here_document = at("<<") && !at("<<<");
  position_ = std::min(text_.find_first_not_of("<>&|-", position_), text_.size());
  if (!at("(")) skip_blanks();
  if (at("(")) {
    position_ = end_of_group(position_);
    return true;
  }
  const Token target = read_word();
  if (is_here_document && !target.fields.empty()) {
    here_document_ends_.push_back(target.fields.front().text());
  }
  return true;
}

void ShellLexer::skip_here_documents() {
  std::string_view rest = text_.substr(position_);
  for (const std::string& last_line : std::exchange(here_document_ends_, {})) {
    while (!rest.empty() && trim(take_until(rest, '\n')) != last_line) {
    }
  }
  position_ = text_.size() - rest.size();
}

/// The position after the bracket or backquote that closes the one at `open`.
std::size_t ShellLexer::end_of_group(std::size_t open) const {
  const char opening = text_[open];
  const char closing = opening == '(' ? ')' : opening == '{' ? '}' : opening;
  int depth = 1;
  for (std::size_t i = open + 1; i < text_.size(); ++i) {
    if (text_[i] == '\\') {
      ++i;
    } else if (text_[i] == closing) {
      if (--depth == 0) return i + 1;
    } else if (text_[i] == opening) {
      ++depth;
    }
  }
  return text_.size();
}

/// The position after a `<NAME>` or `{{ name }}` that starts here, or 0.
std::size_t ShellLexer::end_of_placeholder() const {
  if (at("{{")) return end_of_group(position_);
  if (!at("<")) return 0;
  const std::size_t close = text_.find_first_of(word_ends, position_ + 1);
  return close < text_.size() && close > position_ + 1 && text_[close] == '>' ? close + 1 : 0;
}

ShellLexer::Token ShellLexer::read_word() {
  const std::size_t begin = position_;
  const std::size_t prefix = assignment_prefix(text_.substr(begin));
  while (position_ < text_.size()) {
    if (const std::size_t end = end_of_placeholder(); end != 0) {
      add_unknown_until(end);
    } else if (at("`") || (at("(") && prefix != 0 && position_ == begin + prefix)) {
      add_unknown_until(end_of_group(position_));
    } else if (word_ends.find(text_[position_]) != std::string_view::npos) {
      break;
    } else if (take("'")) {
      add_until(text_.find('\'', position_));
      take("'");
    } else if (take("\"")) {
      read_double_quoted();
    } else if (at("$")) {
      read_dollar(prefix != 0);
    } else if (take("\\")) {
      if (!take("\n")) add_until(position_ + 1);
    } else {
      add_until(text_.find_first_of(ends_of_plain_text, position_ + 1));
    }
  }
  end_field();
  if (fields_.size() == 1) fields_.front().written = script_.place(begin, position_);
  return {Kind::Word, text_.substr(begin, position_ - begin), std::exchange(fields_, {})};
}

void ShellLexer::read_double_quoted() {
  if (take("$@\"")) return add_parameters();
  add_until(position_);
  while (position_ < text_.size() && !take("\"")) {
    if (at("$")) {
      read_dollar(true);
    } else if (at("`") || at("{{")) {
      add_unknown_until(end_of_group(position_));
    } else if (!take("\\\n")) {
      if (at("\\\"") || at("\\\\") || at("\\$") || at("\\`")) ++position_;
      add_until(text_.find_first_of("\"\\$`{", position_ + 1));
    }
  }
}

/// `${NAME:+--flag "$NAME"}`, by which a start script passes only the settings that it is given.
bool ShellLexer::read_optional_words(std::size_t end) {
  const std::string_view inside = text_.substr(position_ + 2, end - position_ - 2);
  const std::string_view name = inside.substr(0, length_of_name(inside));
  const std::string_view form = inside.substr(name.size());
  const bool stands_alone =
      !field_ && (end == text_.size() || contains(spaces, text_.substr(end, 1)));
  if (!stands_alone || !form.starts_with(":+") || !form.ends_with('}') ||
      contains(form.substr(2), ":+") ||
      form.find_first_of(";&|<>()#\n") != std::string_view::npos) {
    return false;
  }
  const std::optional<TracedText> value = value_of(name);
  if (value ? !value->is_known() : environment_.has_unseen_variables()) return false;

  TracedText words;
  if (value && value->size() > 0) words.append(script_, end - form.size() + 2, end - 1);
  ShellLexer inner(words, {}, environment_);
  for (Token token = inner.next(); token.kind == Kind::Word; token = inner.next())
    std::ranges::move(token.fields, std::back_inserter(fields_));
  has_read_parameters_ |= inner.has_read_parameters_;
  position_ = end;
  return true;
}

void ShellLexer::read_dollar(bool is_quoted) {
  if (at("$(")) return add_unknown_until(end_of_group(position_ + 1));
  if (take("$@") || take("$*") || take("${@}")) return add_parameters();

  std::size_t end = position_ + 1;
  std::optional<TracedText> value;
  if (at("${")) {
    end = end_of_group(end);
    if (!is_quoted && read_optional_words(end)) return;
    value = value_of_braces(position_ + 2, std::max(end - 1, position_ + 2));
  } else if (const std::size_t length = length_of_name(text_.substr(end)); length > 0) {
    value = value_of(text_.substr(end, length));
    end += length;
  } else if (at("$#") || at("$?") || at("$!") || at("$$")) {
    ++end;
  }
  if (!value || !value->is_known()) return add_unknown_until(end);
  add_value(*value, is_quoted);
  position_ = end;
}

/// `${NAME}`, `${NAME:?message}` and `${NAME:-text}`. The other forms stay unknown.
std::optional<TracedText> ShellLexer::value_of_braces(std::size_t begin, std::size_t end) {
  const std::string_view inside = text_.substr(begin, end - begin);
  const std::size_t length = length_of_name(inside);
  const std::string_view form = inside.substr(length);
  std::optional<TracedText> value = value_of(inside.substr(0, length));
  if (form.empty() || form.starts_with(":?")) return value;

  const std::size_t sign = form.starts_with(':') ? 2 : 1;
  if (form.size() < sign || (form[sign - 1] != '-' && form[sign - 1] != '=')) return std::nullopt;
  if (value && (!value->is_known() || value->size() > 0 || sign == 1)) return value;
  const bool may_be_set = !value && environment_.has_unseen_variables();
  if (may_be_set || form.find_first_of("$`'\"") != std::string_view::npos) return std::nullopt;
  TracedText fallback;
  fallback.append(script_, begin + length + sign, end);
  return fallback;
}

std::optional<TracedText> ShellLexer::value_of(std::string_view name) {
  const std::optional<std::int64_t> index = parse_integer(name);
  if (!index) return environment_.expand(name);
  has_read_parameters_ = true;
  may_expand_parameters_ = false;
  // A function has parameters of its own, so none of them is sure.
  return TracedText(Node());
}

void ShellLexer::add_parameters() {
  // Only once, so that a script cannot multiply its arguments.
  has_read_parameters_ = true;
  if (!std::exchange(may_expand_parameters_, false) || parameters_.empty()) {
    if (!field_) field_.emplace();
    field_->append(TracedText("$@"));
    field_->mark_unknown();
    return;
  }
  end_field();
  fields_.insert(fields_.end(), parameters_.begin() + 1, parameters_.end());
}

void ShellLexer::add_value(const TracedText& value, bool is_quoted) {
  const std::string& letters = value.text();
  for (std::size_t begin = 0; begin < letters.size();) {
    const std::size_t end =
        is_quoted ? letters.size() : std::min(letters.find_first_of(spaces, begin), letters.size());
    if (end > begin) {
      if (!field_) field_.emplace();
      field_->append(value, begin, end);
    }
    if (end < letters.size()) end_field();
    begin = end + 1;
  }
}

void ShellLexer::add_until(std::size_t end) {
  end = std::min(end, text_.size());
  if (!field_) field_.emplace();
  field_->append(script_, position_, end);
  position_ = end;
}

void ShellLexer::add_unknown_until(std::size_t end) {
  add_until(end);
  field_->mark_unknown();
}

void ShellLexer::end_field() {
  if (!field_) return;
  // Kubernetes replaces `$(NAME)` even in single quotes, and one that is left has no known value.
  if (contains(field_->text(), "$(")) field_->mark_unknown();
  const TracedText::Place place = field_->place();
  fields_.push_back({std::move(*field_), place});
  field_.reset();
}

}  // namespace gpulint
