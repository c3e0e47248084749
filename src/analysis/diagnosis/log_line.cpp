#include "src/analysis/diagnosis/log_line.hpp"

#include <algorithm>

#include "gpulint/base/text.hpp"

namespace gpulint::diagnosis {
using catalog::LineKind;

LineKind kind_of_line(const Paste& paste, std::string_view line) {
  const LineKind kind = catalog::marked_kind(line);
  const std::size_t begin = paste.offset_of(line);
  if (kind == LineKind::Exception || begin == 0) return kind;
  // Python shows a frame's source on the line below it.
  const std::string_view above = paste.line_of(paste.text().substr(begin - 1, 0));
  return catalog::marked_kind(above) == LineKind::Frame ? LineKind::Source : kind;
}

std::string_view message_around(const Paste& paste, std::string_view words) {
  const std::string_view line = paste.line_of(words);
  const std::string_view before(line.data(), words.data());
  std::size_t begin = 0;
  for (const std::string_view opening : {": ", "] ", ") ", " - ", "=\"", "\":\"", "  "}) {
    if (const std::size_t at = before.rfind(opening); at != std::string_view::npos)
      begin = std::max(begin, at + opening.size());
  }
  const std::size_t next = paste.offset_of(line) + line.size() + 1;
  const bool goes_on = trim(line).ends_with(':') && next < paste.text().size();
  const std::string_view last = goes_on ? paste.line_of(paste.text().substr(next, 0)) : line;
  return {line.data() + begin, last.data() + last.size()};
}

}  // namespace gpulint::diagnosis
