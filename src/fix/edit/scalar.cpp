#include "src/fix/edit/scalar.hpp"

#include <algorithm>

#include "gpulint/base/text.hpp"
#include "src/fix/edit/lines.hpp"

namespace gpulint::fix {
namespace {

bool has_control_character(std::string_view text) {
  return std::ranges::any_of(text, [](unsigned char letter) { return letter < ' '; });
}

/// Errs towards yes, since other tools read the file too: YAML 1.1 also has dates and base 60.
bool may_be_read_as_other_type(std::string_view text) {
  const std::string lower = to_lower(text);
  if (list_contains("y,n,yes,no,on,off,true,false,null,~,=,<<,.inf,-.inf,+.inf,.nan", lower)) {
    return true;
  }
  if (!contains("0123456789+-.", lower.substr(0, 1)) || lower.starts_with("--")) return false;
  if (lower.starts_with("0x") || lower.starts_with("0o") || lower.starts_with("0b")) return true;
  const bool is_address_or_version = std::ranges::count(lower, '.') > 1;
  return !is_address_or_version && lower.find_first_not_of("0123456789+-._:etz ") == lower.npos;
}

std::string with_each(std::string_view text, char letter, std::string_view replacement) {
  std::string result;
  for (const char& old : text) result += old == letter ? replacement : std::string_view(&old, 1);
  return result;
}

std::string without_quotes(const std::string& quoted) {
  return quoted.substr(1, quoted.size() - 2);
}

Span body_of(Node scalar) {
  const Span span = scalar.span();
  if (is_quoted(scalar.style())) return {span.begin + 1, span.end - 1};
  if (!is_block_scalar(scalar.style())) return span;
  const std::string_view text = scalar.file().text();
  return {std::min(next_line(text, span.begin), span.end), span.end};
}

/// The bytes that an escape takes in the source, from the letter after its backslash.
std::uint32_t escape_length(char letter) {
  if (letter == 'x') return 4;
  if (letter == 'u') return 6;
  return letter == 'U' ? 10 : 2;
}

std::size_t after_character(std::string_view text, std::size_t offset) {
  const auto continues = [&] { return (static_cast<unsigned char>(text[offset]) & 0xC0) == 0x80; };
  do {
    ++offset;
  } while (offset < text.size() && continues());
  return offset;
}

/// Where a byte of the source ends up in the scalar's text, after escapes and folding.
std::size_t offset_in_text(Node scalar, std::uint32_t target) {
  const std::string_view source = scalar.file().text();
  const std::string_view text = scalar.text();
  std::size_t offset = 0;
  for (std::uint32_t at = body_of(scalar).begin; at < target && offset < text.size();) {
    const char letter = source[at];
    if (letter == '\\' && scalar.style() == Style::DoubleQuoted) {
      if (!is_line_break(source[at + 1])) offset = after_character(text, offset);
      at += escape_length(source[at + 1]);
    } else if (letter == text[offset]) {
      at += letter == '\'' && scalar.style() == Style::SingleQuoted ? 2 : 1;
      ++offset;
    } else if (is_space_or_break(letter)) {
      ++at;
    } else if (is_space_or_break(text[offset])) {
      ++offset;
    } else {
      throw CannotEdit{};
    }
  }
  return offset;
}

}  // namespace

bool can_be_plain(std::string_view text, bool in_flow) {
  if (text.empty() || has_control_character(text) || trim(text) != text) return false;
  if (contains("?:,[]{}#&*!|>'\"%@`", text.substr(0, 1))) return false;
  if (text == "-" || text.starts_with("- ") || text.starts_with("---")) return false;
  if (contains(text, ": ") || contains(text, " #") || text.ends_with(':')) return false;
  if (in_flow && text.find_first_of(",[]{}?:") != text.npos) return false;
  return !may_be_read_as_other_type(text);
}

std::string in_quotes(std::string_view text, Style style) {
  if (style == Style::SingleQuoted && !has_control_character(text)) {
    return '\'' + with_each(text, '\'', "''") + '\'';
  }
  return json_string(text);
}

Span within_quotes(Node scalar, Span part) {
  const Span span = scalar.span();
  if (!scalar.is_scalar() || part.begin < span.begin || part.end > span.end) throw CannotEdit{};
  const Span body = body_of(scalar);
  return {std::clamp(part.begin, body.begin, body.end), std::clamp(part.end, body.begin, body.end)};
}

Value with_parts_replaced(Node scalar, std::span<const TextEdit> parts) {
  std::string text;
  std::size_t copied = 0;
  for (const TextEdit& part : parts) {
    text += scalar.text().substr(copied, offset_in_text(scalar, part.span.begin) - copied);
    text += part.text;
    copied = offset_in_text(scalar, part.span.end);
  }
  text += scalar.text().substr(copied);
  // A number that is edited into another number stays one.
  const bool is_number = !scalar.is_string() && parse_number(text);
  return is_number ? parse_value(text) : Value{.type = Type::String, .text = text};
}

std::optional<std::vector<TextEdit>> escape_parts(Node scalar, std::span<const TextEdit> parts) {
  const Style style = scalar.style();
  if (style == Style::Plain) {
    const Value value = with_parts_replaced(scalar, parts);
    const bool in_flow = scalar.parent().style() == Style::Flow;
    if (value.type == Type::String && !can_be_plain(value.text, in_flow)) return std::nullopt;
  }
  std::vector<TextEdit> edits(parts.begin(), parts.end());
  for (TextEdit& edit : edits) {
    if (style == Style::Literal) {
      const std::string_view source = scalar.file().text();
      const auto first =
          static_cast<std::uint32_t>(source.find_first_not_of(" \r\n", body_of(scalar).begin));
      edit.text =
          with_each(edit.text, '\n',
                    std::string(line_break(scalar.file(), first)).append(indent(source, first)));
    } else if (style != Style::DoubleQuoted && has_control_character(edit.text)) {
      return std::nullopt;
    } else if (is_quoted(style)) {
      edit.text = without_quotes(in_quotes(edit.text, style));
    }
  }
  return edits;
}

}  // namespace gpulint::fix
