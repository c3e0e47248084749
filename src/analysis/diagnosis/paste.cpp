#include "src/analysis/diagnosis/paste.hpp"

#include <algorithm>
#include <array>
#include <cstdint>
#include <unordered_set>
#include <vector>

#include "gpulint/base/letters.hpp"
#include "gpulint/base/text.hpp"
#include "src/catalog/failures.hpp"

namespace gpulint::diagnosis {
namespace {

/// The length of the colour or cursor code at the start of `text`; 0 if there is none.
std::size_t length_of_terminal_code(std::string_view text) {
  // As it is, and as JSON, Python, syslog, `cat -v` and web pages show it.
  constexpr std::array<std::string_view, 7> openings = {"\x1b[", "\\u001b[", "\\x1b[", "#033[",
                                                        "^[[",   "\u241b[",  "\ufffd["};
  for (const std::string_view opening : openings) {
    if (text.starts_with(opening))
      return std::min(text.find_first_not_of("0123456789;?", opening.size()), text.size() - 1) + 1;
  }
  return 0;
}

/// The length of what stands for a blank at the start of `text`; 0 if nothing does.
std::size_t length_of_blank(std::string_view text) {
  const auto byte = [&](std::size_t at) {
    return at < text.size() ? static_cast<unsigned char>(text[at]) : 0;
  };
  if (byte(0) < ' ' || byte(0) == 0x7F) return 1;
  if (byte(0) == 0xC2 && byte(1) >= 0x80 && byte(1) <= 0xA0) return 2;  // Controls, no-break space.
  const bool is_frame = byte(0) == 0xE2 && (byte(1) == 0x94 || byte(1) == 0x95);
  if (is_frame) return 3;
  return text.starts_with("\\t") ? 2 : 0;
}

std::string without_decoration(std::string_view seen) {
  const auto is_plain = [](char letter) {
    return letter >= ' ' && letter <= '~' && letter != '\\' && letter != '^' && letter != '#';
  };
  std::string text;
  text.reserve(seen.size());
  while (!seen.empty()) {
    std::size_t taken = std::ranges::find_if_not(seen, is_plain) - seen.begin();
    if (taken > 0) {
      text += seen.substr(0, taken);
    } else if (seen[0] == '\n' || seen[0] == '\r' || seen.starts_with("\\n")) {
      // A progress bar redraws itself after a carriage return, and JSON escapes a traceback.
      taken = seen.starts_with("\r\n") || seen[0] == '\\' ? 2 : 1;
      text += '\n';
    } else if (const std::size_t code = length_of_terminal_code(seen); code > 0) {
      taken = code;
    } else if (const std::size_t blank = length_of_blank(seen); blank > 0) {
      taken = blank;
      text += ' ';
    } else {
      taken = 1;
      if (!seen.starts_with("\\\"")) text += seen[0];
    }
    seen.remove_prefix(std::min(taken, seen.size()));
  }
  return text;
}

/// The start of a line with its digits blurred, which the records of one log have in common.
std::string opening_of(std::string_view line) {
  std::string opening(trim(line).substr(0, 6));
  std::ranges::replace_if(opening, is_digit, '0');
  return opening;
}

/// The length of what a collector puts before every line, such as a pod's name and the time.
std::size_t length_of_prefix(const std::vector<std::string_view>& lines, std::size_t longest) {
  std::string_view prefix = lines[0].substr(0, longest);
  const auto is_alike = [](char left, char right) {
    return left == right || (is_digit(left) && is_digit(right));
  };
  for (const std::string_view line : lines) {
    if (!line.empty())
      prefix = prefix.substr(0, std::ranges::mismatch(prefix, line, is_alike).in1 - prefix.begin());
  }
  return prefix.rfind(' ') + 1;
}

/// How well the lengths of its lines show that a paste is wrapped. Some line is always the longest.
enum class Wrapping : std::uint8_t { Doubtful, Likely, Certain };

/// Whether `next` reads like the rest of `line`, which is full.
bool continues(std::string_view line, std::string_view next, Wrapping wrapping) {
  using catalog::LineKind;
  if (catalog::marked_kind(next.substr(0, next.find(' ') + 1)) != LineKind::Plain) return false;
  if (wrapping == Wrapping::Certain) return true;
  const LineKind kind = catalog::marked_kind(line);
  if (kind == LineKind::Frame ||
      (kind != LineKind::Plain && catalog::marked_kind(next) != LineKind::Plain))
    return false;
  return wrapping == Wrapping::Likely ||
         (!catalog::is_aside(kind) && (is_lower(next[0]) || is_digit(next[0]) || next[0] == '('));
}

/// Nothing tells a wrap from a line's end, but a wrapped line is as long as the longest, and what
/// follows it does not open as other lines do.
void mark_wraps(std::string& text) {
  constexpr std::size_t narrowest = 40;
  constexpr std::size_t widest = 400;
  const std::vector<std::string_view> lines = split(text, '\n');
  if (lines.size() < 2) return;
  const std::size_t width = std::ranges::max(lines, {}, &std::string_view::size).size();
  if (width < narrowest || width > widest) return;
  const bool is_surely_cut = std::ranges::count(lines, width, &std::string_view::size) > 1;
  const bool is_cut = is_surely_cut || width % 10 == 0;
  const auto long_lines = std::ranges::count_if(
      lines, [&](std::string_view line) { return line.size() >= width * 9 / 10; });
  const Wrapping at_least = is_cut || long_lines > 1 ? Wrapping::Likely : Wrapping::Doubtful;
  const std::size_t prefix = length_of_prefix(lines, width * 3 / 4);
  std::unordered_set<std::string> openings = {opening_of(lines[0].substr(prefix))};
  for (std::size_t at = 0; at + 1 < lines.size(); ++at) {
    if (lines[at + 1].empty()) continue;
    const std::string_view line = lines[at];
    const std::string_view rest = lines[at + 1].substr(prefix);
    const std::string_view next = trim(rest);
    const bool is_padded = line.ends_with("    ");
    const std::size_t length = is_padded ? line.find_last_not_of(' ') + 1 : line.size();
    const bool is_full = length + std::min(next.find(' '), next.size()) >= width;
    if (!is_full || line.empty() || next.empty() || openings.contains(opening_of(next)) ||
        !continues(line, next, is_surely_cut && length == width ? Wrapping::Certain : at_least)) {
      openings.insert(opening_of(next));
      continue;
    }
    const bool is_in_word =
        length == width && (is_cut || (is_digit(line.back()) && is_digit(rest[0])));
    text.replace(lines[at + 1].data() - text.data() - 1, prefix + 1, prefix + 1,
                 is_in_word ? wrap_in_word : wrap_at_space);
  }
}

}  // namespace

Paste::Paste(std::string_view seen) : text_(without_decoration(seen)) { mark_wraps(text_); }

std::string_view Paste::line_of(std::string_view part) const {
  // One line may be all of a large file.
  constexpr std::size_t reach = 2000;
  const std::size_t begin = offset_of(part);
  std::string_view before = text().substr(0, begin).substr(begin - std::min(begin, reach));
  before.remove_prefix(before.rfind('\n') + 1);
  const std::string_view after = text().substr(begin + part.size(), reach);
  return {before.data(), before.size() + part.size() + std::min(after.find('\n'), after.size())};
}

std::string unwrapped(std::string_view part) {
  std::string line;
  for (const char letter : part) {
    if (letter == wrap_in_word) continue;
    const bool is_blank = letter == ' ' || letter == '\n' || letter == wrap_at_space;
    if (!is_blank || !line.ends_with(' ')) line += is_blank ? ' ' : letter;
  }
  return std::string(trim(line));
}

}  // namespace gpulint::diagnosis
