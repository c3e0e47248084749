#include "src/document/embedded.hpp"

#include "gpulint/base/text.hpp"
#include "gpulint/document/parse.hpp"
#include "src/document/tree_builder.hpp"
#include "src/document/yaml/directives.hpp"
#include "src/document/yaml/stream.hpp"

namespace gpulint {
namespace {

bool is_read_whole(const ParsedFile& parsed) {
  return parsed.is_readable() && parsed.partial_roots.empty();
}

/// The bytes that hold the string's lines as they are, but for their indentation.
std::optional<Span> lines_in_file(Node string) {
  const Node written = string.origin();
  if (written.text() != string.text()) return std::nullopt;
  const SourceFile& file = written.file();
  const Span span = written.span();
  if (span.begin == 0 && span.end == file.text().size()) return span;
  if (written.style() != Style::Literal) return std::nullopt;
  const std::uint32_t begin = file.line(file.position(span.begin).line + 1).begin;
  return Span{begin, std::max(begin, file.line(file.position(span.end).line + 1).begin)};
}

/// Indented YAML is still YAML, so only the lines between documents need care.
ParsedFile parse_in_place(const SourceFile& file, Span lines) {
  // The file outlives the result, which owns nothing of it.
  ParsedFile parsed{.source = std::shared_ptr<const SourceFile>(std::shared_ptr<void>(), &file)};
  std::string_view rest = file.text(lines);
  const auto offset = [&] { return lines.end - static_cast<std::uint32_t>(rest.size()); };
  std::uint32_t begin = lines.begin;
  std::size_t indent = std::string_view::npos;
  while (!rest.empty()) {
    const std::uint32_t end = offset();
    const std::string_view line = take_until(rest, '\n');
    if (!trim(line).empty()) indent = std::min(indent, line.find_first_not_of(' '));
    if (trim(line) != "---" || line.find('-') != indent) continue;
    read_piece({begin, end}, {}, parsed);
    begin = offset();
  }
  read_piece({begin, lines.end}, {}, parsed);
  return parsed;
}

}  // namespace

std::optional<std::vector<Node>> parse_embedded(Node string, Storage& storage) {
  if (!string.is_string()) return std::nullopt;
  if (const std::optional<Span> lines = lines_in_file(string)) {
    ParsedFile parsed = parse_in_place(string.file(), *lines);
    if (is_read_whole(parsed)) {
      storage.insert(storage.end(), parsed.storage.begin(), parsed.storage.end());
      return std::move(parsed.roots);
    }
  }
  const ParsedFile parsed =
      parse_file(std::make_shared<const SourceFile>("", std::string(string.text())));
  if (!is_read_whole(parsed)) return std::nullopt;
  std::vector<Node> roots;
  roots.reserve(parsed.roots.size());
  for (const Node root : parsed.roots)
    roots.push_back(compose(Draft::caused_by(string, root), storage));
  return roots;
}

Node list_of_excerpts(const SourceFile& file, std::span<const Excerpt> excerpts, Storage& storage) {
  TreeBuilder builder(file, excerpts.size() + 1);
  builder.open(Type::List, Style::Block, 0);
  for (const auto& [span, text] : excerpts)
    builder.add_scalar(span, Type::String, Style::Plain, text);
  builder.close({0, static_cast<std::uint32_t>(file.text().size())});
  const Tree tree = builder.finish();
  storage.push_back(tree.document);
  return tree.root();
}

std::vector<Comment> directives_in(Node root) {
  const SourceFile& file = root.file();
  const std::uint32_t first_line = std::max(file.position(root.span().begin).line, 2U) - 1;
  const Span lines{file.line(first_line).begin, file.line(file.position(root.span().end).line).end};
  std::vector<Comment> directives;
  find_directives(file, lines, &root.document(), directives);
  return directives;
}

Node whole_text_of(const SourceFile& file, Storage& storage) {
  const Excerpt all{{0, static_cast<std::uint32_t>(file.text().size())}, std::string(file.text())};
  return list_of_excerpts(file, {&all, 1}, storage)[0];
}

}  // namespace gpulint
