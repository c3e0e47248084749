#include "src/output/explain/typesetter.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "gpulint/base/text.hpp"
#include "src/output/printable.hpp"

namespace gpulint::explaining {
namespace {

constexpr std::size_t narrowest = 40;
constexpr std::size_t widest = 100;

bool starts_character(char byte) { return (static_cast<unsigned char>(byte) & 0xC0) != 0x80; }

std::size_t columns_of(std::string_view text) {
  return std::ranges::count_if(text, starts_character);
}

/// `[title](address)` becomes its title, and `**` goes.
std::string without_markup(std::string_view markdown) {
  std::string text(markdown);
  for (auto middle = text.find("]("); middle != std::string::npos; middle = text.find("](")) {
    const std::size_t opening = text.rfind('[', middle);
    const std::size_t closing = text.find(')', middle);
    if (opening == std::string::npos || closing == std::string::npos) break;
    const std::string address = text.substr(middle + 2, closing - middle - 2);
    text.replace(middle, closing - middle + 1,
                 address.starts_with("http") ? " (" + address + ")" : "");
    text.erase(opening, 1);
  }
  for (auto stars = text.find("**"); stars != std::string::npos; stars = text.find("**"))
    text.erase(stars, 2);
  return text;
}

}  // namespace

Typesetter::Typesetter(const ExplainStyle& style)
    : has_color_(style.color), width_(std::clamp(style.width, narrowest, widest)) {}

std::string Typesetter::paint(std::string_view text, std::string_view color) const {
  if (!has_color_ || color.empty() || text.empty()) return std::string(text);
  return fmt::format("\x1b[{}m{}\x1b[0m", color, text);
}

void Typesetter::line(std::string_view text, std::string_view color) {
  text_ += paint(text, color) + '\n';
}

void Typesetter::prose(std::string_view text, std::string_view lead, std::string_view color) {
  wrap(without_markup(text), lead, color, has_color_);
}

void Typesetter::excerpt(std::string_view text, std::string_view lead) {
  wrap(text, lead, ink::dim, false);
}

void Typesetter::wrap(std::string_view text, std::string_view lead, std::string_view color,
                      bool paints_code) {
  const std::size_t indent = columns_of(lead);
  const std::string plain = printable(text);
  std::size_t column = indent;
  bool is_code = false;
  text_ += lead;
  for (const std::string_view word : split(plain, ' ')) {
    if (word.empty()) continue;
    if (column > indent) {
      const bool fits = column + 1 + columns_of(word) <= width_;
      text_ += fits ? " " : "\n" + std::string(indent, ' ');
      column = fits ? column + 1 : indent;
    }
    if (column == indent && begins_runner_command(word)) text_ += '\\';
    // Colour takes the place of backticks.
    const std::vector<std::string_view> pieces = paints_code ? split(word, '`') : std::vector{word};
    for (std::size_t i = 0; i < pieces.size(); ++i) {
      if (i > 0) is_code = !is_code;
      text_ += paint(pieces[i], is_code ? ink::cyan : color);
      column += columns_of(pieces[i]);
    }
  }
  text_ += '\n';
}

void Typesetter::gap() {
  if (!text_.empty() && !text_.ends_with("\n\n")) text_ += '\n';
}

}  // namespace gpulint::explaining
