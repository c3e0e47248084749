#include "src/workspace/utf8.hpp"

#include <array>
#include <bit>

namespace gpulint {

Utf8Character first_character(std::string_view text) {
  constexpr std::array<char32_t, 5> smallest_of_length = {0, 0, 0x80, 0x800, 0x10000};
  if (text.empty()) return {};
  const auto lead = static_cast<unsigned char>(text[0]);
  if (lead < 0x80) return {lead, 1};

  const auto length = static_cast<std::size_t>(std::countl_one(lead));
  if (length < 2 || length > 4 || length > text.size()) return {};
  char32_t code = lead & (0x7FU >> length);
  for (const char byte : text.substr(1, length - 1)) {
    if ((byte & 0xC0) != 0x80) return {};
    code = code << 6 | (byte & 0x3F);
  }
  if (code < smallest_of_length[length] || code > 0x10FFFF || (code >= 0xD800 && code <= 0xDFFF))
    return {};
  return {code, length};
}

std::uint32_t start_of_character(std::string_view text, std::uint32_t offset, std::uint32_t floor) {
  while (offset > floor && offset < text.size() && (text[offset] & 0xC0) == 0x80) --offset;
  return offset;
}

void append_utf8(std::string& text, char32_t code) {
  if (code < 0x80) {
    text += static_cast<char>(code);
    return;
  }
  const int continuations = code < 0x800 ? 1 : code < 0x10000 ? 2 : 3;
  text += static_cast<char>(0xFF80U >> continuations | code >> (6 * continuations));
  for (int left = continuations - 1; left >= 0; --left) {
    text += static_cast<char>(0x80 | (code >> (6 * left) & 0x3F));
  }
}

std::string as_valid_utf8(std::string_view text) {
  std::string valid;
  valid.reserve(text.size());
  while (!text.empty()) {
    const Utf8Character character = first_character(text);
    append_utf8(valid, character.code);
    text.remove_prefix(character.length);
  }
  return valid;
}

}  // namespace gpulint
