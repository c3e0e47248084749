#include "src/output/secrets/secrets.hpp"

#include <algorithm>
#include <span>
#include <utility>

#include "gpulint/base/text.hpp"
#include "src/output/secrets/harmless.hpp"

namespace gpulint::output {
namespace {

/// The value that a repeated key loses is in no tree, so the rest of its line is hidden.
void hide_lost_value(const SourceFile& file, const DuplicateKey& repeat, std::vector<Span>& spans) {
  const std::uint32_t end = file.line(file.position(repeat.lost_key.end).line).end;
  const std::size_t skipped = file.text({repeat.lost_key.end, end}).find_first_not_of(": ");
  if (skipped == std::string_view::npos || !lies_in_free_text(repeat.kept)) return;
  const Span rest{repeat.lost_key.end + static_cast<std::uint32_t>(skipped), end};
  if (!is_harmless_value(without_quotes(file.text(rest)))) spans.push_back(rest);
}

std::vector<Span> sorted_and_merged(std::vector<Span> spans) {
  std::sort(spans.begin(), spans.end(), [](Span a, Span b) { return a.begin < b.begin; });
  std::vector<Span> merged;
  for (const Span span : spans) {
    if (merged.empty() || merged.back().end < span.begin) merged.push_back(span);
    merged.back().end = std::max(merged.back().end, span.end);
  }
  return merged;
}

Span shifted(Span span, std::uint32_t offset) { return {span.begin + offset, span.end + offset}; }

bool overlap(Span left, Span right) { return left.begin < right.end && right.begin < left.end; }

void add_reaching_into(Span part, const TreeSecrets& found, const SourceFile& file,
                       std::vector<Hidden>& hidden) {
  auto secret =
      std::ranges::partition_point(found.likely, [&](Span span) { return span.end <= part.begin; });
  for (; secret != found.likely.end() && secret->begin < part.end; ++secret)
    hidden.push_back({*secret});

  auto text = std::ranges::partition_point(
      found.free_texts, [&](const FreeText& each) { return each.span.end <= part.begin; });
  for (; text != found.free_texts.end() && text->span.begin < part.end; ++text) {
    const Span span{std::max(text->span.begin, part.begin), std::min(text->span.end, part.end)};
    const std::string_view name = span.begin == text->span.begin ? text->name : "";
    for (const Hidden& word : words_to_hide(file.text(span), name))
      hidden.push_back({shifted(word.span, span.begin), word.secrecy, !text->is_argument});
  }
}

void reveal(Span subject, const SourceFile& file, std::vector<Hidden>& hidden) {
  constexpr std::size_t longest_word = 256;
  const std::string_view text = without_quotes(file.text(subject));
  if (text.size() > longest_word || text.find_first_of(" \n") != std::string_view::npos) return;
  for (Hidden& each : hidden) {
    const bool may_be_secret = each.is_value && !parse_number(file.text(each.span));
    if (may_be_secret && overlap(each.span, subject))
      each.secrecy = std::max(each.secrecy, Secrecy::Possible);
  }
  std::erase_if(hidden, [&](const Hidden& each) {
    return each.secrecy == Secrecy::Unknown && overlap(each.span, subject);
  });
}

/// The document in which `part` begins, and those that begin within it.
std::span<const Node> roots_around(const ParsedFile& file, Span part) {
  const auto first_after = [&](std::uint32_t offset) {
    return std::partition_point(file.roots.begin(), file.roots.end(),
                                [offset](Node root) { return root.span().begin <= offset; });
  };
  const auto next = first_after(part.begin);
  return {next == file.roots.begin() ? next : next - 1,
          first_after(std::max(part.begin, part.end))};
}

TreeSecrets secrets_outside_trees(const ParsedFile& file) {
  TreeSecrets found;
  if (file.is_plain_text || (file.roots.empty() && file.unparsed_documents > 0)) {
    add_unread_text(*file.source, {0, static_cast<std::uint32_t>(file.source->text().size())},
                    found);
  }
  for (const DuplicateKey& repeat : file.duplicate_keys) {
    hide_lost_value(*file.source, repeat, found.likely);
  }
  for (const SyntaxProblem& problem : file.syntax_problems) {
    add_unread_text(*file.source, problem.document, found);
  }
  for (const UnrenderedDocument& unrendered : file.unrendered) {
    add_unread_text(*file.source, unrendered.document, found);
  }
  found.likely = sorted_and_merged(std::move(found.likely));
  std::ranges::sort(found.free_texts, {}, [](const FreeText& each) { return each.span.begin; });
  return found;
}

/// The line before may name the secret that this one holds.
std::uint32_t start_of_previous_line(std::string_view text, Span line, std::uint32_t limit) {
  std::uint32_t begin = std::max(limit, line.begin == 0 ? 0 : line.begin - 1);
  while (begin > limit && text[begin - 1] != '\n') --begin;
  return begin;
}

}  // namespace

std::vector<Span> spans_of(const std::vector<Hidden>& hidden, Secrecy least) {
  std::vector<Span> spans;
  for (const Hidden& each : hidden) {
    if (each.secrecy >= least) spans.push_back(each.span);
  }
  return sorted_and_merged(std::move(spans));
}

std::vector<Hidden> Secrets::near(const Location& subject) {
  const SourceFile& file = *subject.file;
  const Span line = file.line(subject.begin().line);
  // A whole file may stand on one line. Findings that are close together share a window on it.
  constexpr std::uint32_t reach = 2000;
  const std::uint32_t start = subject.span.begin - subject.span.begin % reach;
  const std::uint32_t limit = start - std::min(start, reach);
  const Span window{std::max(line.begin, limit), std::min(line.end, start + 2 * reach)};
  if (last_window_.file != &file || last_window_.span != window) {
    const std::uint32_t begin = start_of_previous_line(file.text(), line, limit);
    std::vector<Hidden> hidden = in({&file, {begin, std::max(begin, window.end)}});
    std::erase_if(hidden, [&](const Hidden& each) { return !overlap(each.span, window); });
    for (Hidden& each : hidden) {
      each.span = {std::max(each.span.begin, window.begin), std::min(each.span.end, window.end)};
    }
    last_window_ = {&file, window, std::move(hidden)};
  }
  std::vector<Hidden> hidden = last_window_.hidden;
  reveal(subject.span, file, hidden);
  return hidden;
}

std::vector<Hidden> Secrets::in(const Location& part) {
  const Manifest* manifest = project_->manifest_of(*part.file);
  return manifest == nullptr ? std::vector<Hidden>() : in(*manifest->parsed, part.span);
}

std::vector<Hidden> Secrets::in(const ParsedFile& file, Span part) {
  std::vector<Hidden> hidden;
  const auto [outside, is_new_file] = outside_trees_.try_emplace(&file);
  if (is_new_file) outside->second = secrets_outside_trees(file);
  add_reaching_into(part, outside->second, *file.source, hidden);
  for (const Node root : roots_around(file, part)) {
    const auto [inside, is_new_tree] = in_trees_.try_emplace(&root.document());
    if (is_new_tree) {
      inside->second = secrets_in_tree(root);
      inside->second.likely = sorted_and_merged(std::move(inside->second.likely));
    }
    add_reaching_into(part, inside->second, *file.source, hidden);
  }
  for (const Span span : secrets_in_text(file.source->text(part)))
    hidden.push_back({shifted(span, part.begin)});
  return hidden;
}

const Secrets::OfObject& Secrets::of_object(Node root) {
  constexpr std::size_t most_searched_for = 64;
  if (std::exchange(last_object_, root) == root) return of_last_object_;
  OfObject found;
  for (const Node tree : root.written_trees()) {
    for (const Hidden& each : in({&tree.file(), tree.span()})) {
      const std::string_view text = without_quotes(tree.file().text(each.span));
      if (each.secrecy != Secrecy::Unknown) found.values.push_back(text);
      if (!is_harmless_name(text)) found.unknown_words.insert(text);
    }
  }
  if (found.values.size() > most_searched_for)
    found.words = SecretWords(std::exchange(found.values, {}));
  return of_last_object_ = std::move(found);
}

bool Secrets::is_written_by(const Change& change, const Diagnostic& finding) {
  if (finding.object == nullptr) return false;
  const auto& hidden = of_object(finding.object->root).unknown_words;
  const std::string_view subject = without_quotes(finding.location.text());
  for (std::string_view rest = change.value; !rest.empty() && !hidden.empty();) {
    const std::string_view word = rest.substr(0, rest.find_first_of("\"' =,[]{}"));
    if (word != subject && hidden.contains(word)) return true;
    rest.remove_prefix(std::min(word.size() + 1, rest.size()));
  }
  return false;
}

bool Secrets::are_copied_by_fix_of(const Diagnostic& finding) {
  return std::ranges::any_of(finding.fix->changes, [&](const Change& change) {
    if (is_written_by(change, finding)) return true;
    // A part of a script is replaced where it stands, without the text around it.
    const bool is_part = change.kind == Change::Kind::ReplaceText;
    const bool rewrites = change.kind == Change::Kind::Set && change.path.empty();
    const Node copied = rewrites || is_part ? change.node : change.source;
    if (!copied.is_written()) return false;
    const Span span = is_part ? change.span : copied.span();
    std::vector<Hidden> hidden = in({&copied.file(), span});
    reveal(finding.location.span, copied.file(), hidden);
    return !hidden.empty();
  });
}

}  // namespace gpulint::output
