#include "gpulint/engine/ignores.hpp"

#include "gpulint/base/text.hpp"
#include "gpulint/document/parse.hpp"

namespace gpulint {
namespace {

constexpr std::string_view annotation_key = "gpulint/ignore";

/// Takes the first word off `text`, with the blanks around it. A comma ends a word and stays.
std::string_view take_word(std::string_view& text) {
  text = trim(text);
  const std::string_view word = text.substr(0, text.find_first_of(", \t\r\n"));
  text = trim(text.substr(word.size()));
  return word;
}

/// The names in "a,b reason" or "a, b reason", each with its place in `span`.
std::vector<Ignore::Name> read_names(std::string_view text, const SourceFile& file, Span span) {
  std::vector<Ignore::Name> names;
  Span rest = span;
  for (std::string_view name = take_word(text); !name.empty() && !name.starts_with('#');
       name = take_word(text)) {
    // Escapes may spell a name differently in the file.
    const std::size_t found = file.text(rest).find(name);
    if (found == std::string_view::npos) {
      names.push_back({name, span});
    } else {
      const std::uint32_t begin = rest.begin + static_cast<std::uint32_t>(found);
      rest.begin = begin + static_cast<std::uint32_t>(name.size());
      names.push_back({name, {begin, rest.begin}});
    }
    if (!text.starts_with(',')) break;
    text.remove_prefix(1);
  }
  return names;
}

Ignore read_comment(const SourceFile& file, const Comment& comment) {
  Ignore ignore{.span = comment.span, .line = file.position(comment.span.begin).line};
  std::string_view text = file.text(comment.span);
  take_until(text, ':');
  if (take_word(text) == "ignore" && !text.empty()) {
    const auto begin = static_cast<std::uint32_t>(text.data() - file.text().data());
    ignore.names = read_names(text, file, {begin, comment.span.end});
  }
  return ignore;
}

/// Adds the ignores in comments. A run of them that stand alone is walked only once.
void read_comments(const ParsedFile& file, std::span<const Comment> comments,
                   std::vector<Ignore>& ignores) {
  std::uint32_t content_line = 0;
  for (const Comment& comment : comments) {
    Ignore& ignore = ignores.emplace_back(read_comment(*file.source, comment));
    if (!comment.stands_alone) continue;
    if (content_line <= ignore.line)
      content_line = next_line_with_content(*file.source, ignore.line);
    ignore.line = content_line;
  }
}

void read_annotations(Node node, std::vector<Ignore>& ignores) {
  const Node value = node.is_map() ? node["metadata"]["annotations"][annotation_key] : Node();
  if (value.is_written() && value.type() != Type::Unrendered && !value.is_placeholder()) {
    ignores.push_back({.span = value.location().span,
                       .names = read_names(value.text(), value.file(), value.span()),
                       .annotated = node});
  }
  for (const Node child : node) read_annotations(child, ignores);
}

}  // namespace

std::vector<Ignore> read_ignores(const ParsedFile& file, std::span<const Comment> embedded) {
  std::vector<Ignore> ignores;
  read_comments(file, file.directives, ignores);
  read_comments(file, embedded, ignores);
  if (!file.roots.empty() && contains(file.source->text(), annotation_key)) {
    for (const Node root : file.roots) read_annotations(root, ignores);
  }
  return ignores;
}

std::uint32_t next_line_with_content(const SourceFile& file, std::uint32_t line) {
  for (; line <= file.line_count(); ++line) {
    std::string_view text = trim(file.text(file.line(line)));
    if (text.starts_with("---")) text = trim(text.substr(3));
    if (!text.empty() && !text.starts_with('#')) break;
  }
  return line;
}

}  // namespace gpulint
