#include "src/engine/ignores/scope.hpp"

#include <algorithm>

#include "gpulint/document/parse.hpp"

namespace gpulint {

IgnoreScopes::IgnoreScopes(const ParsedFile& file, std::span<const Ignore> ignores) : file_(file) {
  for (const Ignore& ignore : ignores) {
    if (ignore.annotated.is_written()) {
      annotations_.emplace(ignore.annotated.span().begin, &ignore);
    } else {
      comments_by_line_.emplace(ignore.line, &ignore);
    }
  }
}

std::vector<const Ignore*> IgnoreScopes::ignores_over(const Diagnostic& finding) const {
  std::vector<const Ignore*> found;
  if (finding.location.file == file_.source.get()) {
    add_from_line(finding.location.file->position(finding.location.span.begin).line, found);
  }
  add_from_ancestors(finding.node, found);
  // It may point at rendered text's source, into a string, or at text that is in no tree.
  if (finding.location.file == file_.source.get() &&
      (!finding.node.is_written() || finding.node.origin() != finding.node ||
       &finding.node.file() != finding.location.file)) {
    const Node around = file_.node_around(finding.location.span.begin);
    if (!around.is_written())
      add_from_line(first_line_of_unread_document(finding.location.span.begin), found);
    add_from_ancestors(around, found);
  }
  // A finding about a container may point outside it, at a selector or a volume.
  add_from_ancestors(finding.subject, found);
  return found;
}

void IgnoreScopes::add_from_line(std::uint32_t line, std::vector<const Ignore*>& found) const {
  const auto [first, last] = comments_by_line_.equal_range(line);
  for (auto entry = first; entry != last; ++entry) found.push_back(entry->second);
}

void IgnoreScopes::add_from_ancestors(Node node, std::vector<const Ignore*>& found) const {
  for (; node.is_written(); node = node.parent()) {
    if (node.origin() != node) add_from_ancestors(node.origin(), found);
    if (node.origin() != node || &node.file() != file_.source.get()) continue;
    add_from_line(node.file().position(node.start_with_key()).line, found);
    const auto [first, last] = annotations_.equal_range(node.span().begin);
    for (auto entry = first; entry != last; ++entry) {
      if (entry->second->annotated == node) found.push_back(entry->second);
    }
  }
}

std::uint32_t IgnoreScopes::first_line_of_unread_document(std::uint32_t offset) const {
  std::uint32_t begin = offset;
  const auto look_in = [&](const auto& documents) {
    const auto found = std::partition_point(documents.begin(), documents.end(),
                                            [&](auto& each) { return each.document.end < offset; });
    if (found != documents.end()) begin = std::min(begin, found->document.begin);
  };
  look_in(file_.syntax_problems);
  look_in(file_.unrendered);
  return next_line_with_content(*file_.source, file_.source->position(begin).line);
}

}  // namespace gpulint
