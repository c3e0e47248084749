#include "src/output/printable.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <span>

#include "gpulint/base/text.hpp"
#include "src/workspace/utf8.hpp"

namespace gpulint {
namespace {

struct CodePointRange {
  char32_t first;
  char32_t last;
};

// Controls, marks that reorder or hide text, and what XML forbids.
constexpr auto escaped_code_points = std::to_array<CodePointRange>({{0x00, 0x1F},
                                                                    {0x7F, 0xA0},
                                                                    {0xAD, 0xAD},
                                                                    {0x061C, 0x061C},
                                                                    {0x180E, 0x180E},
                                                                    {0x200B, 0x200F},
                                                                    {0x2028, 0x202E},
                                                                    {0x2060, 0x206F},
                                                                    {0xFEFF, 0xFEFF},
                                                                    {0xFFF9, 0xFFFB},
                                                                    {0xFFFE, 0xFFFF},
                                                                    {0xE0000, 0xE007F}});
// East Asian scripts and emoji.
constexpr auto wide_code_points = std::to_array<CodePointRange>({{0x1100, 0x115F},
                                                                 {0x2E80, 0xA4CF},
                                                                 {0xAC00, 0xD7A3},
                                                                 {0xF900, 0xFAFF},
                                                                 {0xFE30, 0xFE6F},
                                                                 {0xFF00, 0xFF60},
                                                                 {0xFFE0, 0xFFE6},
                                                                 {0x1F300, 0x1FAFF},
                                                                 {0x20000, 0x3FFFD}});
constexpr auto combining_code_points =
    std::to_array<CodePointRange>({{0x0300, 0x036F}, {0x20D0, 0x20FF}, {0xFE00, 0xFE0F}});

bool is_among(char32_t code_point, std::span<const CodePointRange> ranges) {
  return std::any_of(ranges.begin(), ranges.end(), [&](CodePointRange range) {
    return range.first <= code_point && code_point <= range.last;
  });
}

std::string escape_of(char32_t code_point) {
  if (code_point == '\n') return "\\n";
  if (code_point == '\r') return "\\r";
  if (code_point == '\t') return "\\t";
  const auto number = static_cast<unsigned>(code_point);
  return number < 0x80 ? fmt::format("\\x{:02x}", number) : fmt::format("\\u{:04x}", number);
}

bool is_plain_ascii(char byte) { return byte >= ' ' && byte <= '~' && byte != '['; }

/// The next place at which a line may end, or the end of the text.
std::size_t end_of_word(std::string_view text, std::size_t begin, std::size_t width) {
  std::size_t end = std::min(text.find(' ', begin + 1), text.size());
  const std::string_view word = text.substr(begin, end - begin);
  if (std::count(word.begin(), word.end(), '`') % 2 == 1) {
    const std::size_t closing = text.find('`', end);
    const std::size_t code_end = std::min(text.find(' ', closing), text.size());
    if (closing != std::string_view::npos && code_end - begin <= width) end = code_end;
  }
  // GitHub's runner obeys a line that begins with `::`.
  while (trim(text.substr(end)).starts_with("::")) {
    end = std::min(text.find(' ', text.find(':', end)), text.size());
  }
  return end;
}

}  // namespace

bool ends_in_command_mark(std::string_view text) {
  constexpr std::string_view marks[] = {"##", "##vso", "##teamcity"};
  return std::ranges::any_of(marks, [&](std::string_view mark) {
    return text.size() >= mark.size() &&
           equals_ignoring_case(text.substr(text.size() - mark.size()), mark);
  });
}

std::string printable(std::string_view text) {
  std::string shown;
  shown.reserve(text.size());
  while (!text.empty()) {
    const auto plain = std::find_if_not(text.begin(), text.end(), is_plain_ascii) - text.begin();
    shown += text.substr(0, plain);
    text.remove_prefix(plain);
    if (text.empty()) break;

    const auto [code_point, size] = first_character(text);
    const bool opens_command = text[0] == '[' && ends_in_command_mark(shown);
    if (code_point == replacement_character && size == 1) {
      shown += fmt::format("\\x{:02x}", static_cast<unsigned char>(text[0]));
    } else if (opens_command || is_among(code_point, escaped_code_points)) {
      shown += escape_of(code_point);
    } else {
      shown += text.substr(0, size);
    }
    text.remove_prefix(size);
  }
  return shown;
}

std::string printable_path(std::string_view path) {
  return begins_runner_command(path) ? "./" + printable(path) : printable(path);
}

bool begins_runner_command(std::string_view line) {
  // The runner skips all of Unicode's blanks first.
  const auto first = std::ranges::find_if(line, [](char c) { return c > ' ' && c <= '~'; });
  return line.substr(first - line.begin()).starts_with("::");
}

std::size_t display_width(std::string_view text) {
  std::size_t width = 0;
  while (!text.empty()) {
    const auto [code_point, size] = first_character(text);
    if (size == 1) {
      ++width;
    } else if (!is_among(code_point, combining_code_points)) {
      width += is_among(code_point, wide_code_points) ? 2 : 1;
    }
    text.remove_prefix(size);
  }
  return width;
}

std::vector<std::string_view> wrap_text(std::string_view text, std::size_t width) {
  if (width == 0) return {text};
  std::vector<std::string_view> lines;
  do {
    std::size_t end = end_of_word(text, 0, width);
    while (end < text.size()) {
      const std::size_t further = end_of_word(text, end, width);
      if (display_width(text.substr(0, further)) > width) break;
      end = further;
    }
    lines.push_back(text.substr(0, end));
    text = trim(text.substr(end));
  } while (!text.empty());
  return lines;
}

}  // namespace gpulint
