// From rendered text back to the user's files. helm tells only which template a document comes
// from, so the rest is found by matching keys and texts.

#include <algorithm>

#include "gpulint/base/letters.hpp"
#include "gpulint/base/text.hpp"
#include "src/deploy/deploy.hpp"

namespace gpulint {
namespace {

/// From the root down, without the root.
std::vector<Node> steps_to(Node node) {
  std::vector<Node> steps;
  for (; node.parent().is_written(); node = node.parent()) steps.push_back(node);
  std::ranges::reverse(steps);
  return steps;
}

/// Follows a rendered node's keys down a template's lines, as far as they are written there.
class TemplateWalk {
 public:
  TemplateWalk(const SourceFile& file, Node rendered) : file_(file), steps_(steps_to(rendered)) {
    const std::string kind = "kind: " + std::string(rendered.root()["kind"].text());
    line_ = find_line(1, [&](std::string_view text) { return text == kind; });
    std::uint32_t from = std::max(line_, 1U);
    while (from > 1 && !text_of(from).starts_with("---")) --from;
    for (std::size_t index = 0; index < steps_.size(); ++index) {
      const Node step = steps_[index];
      const std::uint32_t found = find_step(step, from);
      if (found == 0 && step.key()) break;
      // An item that a loop makes has no line of its own.
      if (found == 0) continue;
      line_ = found;
      if (step.key()) indent_ = static_cast<int>(indent_of(found));
      from = found + (step.key() ? 1 : 0);
      matched_ = index + 1;
    }
  }

  /// Zero if not even the kind was found.
  std::uint32_t line() const { return line_; }
  /// The steps below the last that has a line.
  std::span<const Node> rest() const { return std::span(steps_).subspan(matched_); }

  /// The line, and the actions that follow it up to the next key.
  std::string actions() const {
    std::string text(text_of(line_));
    for (std::uint32_t next = line_ + 1;
         !rest().empty() && next <= file_.line_count() && is_within(next); ++next)
      text.append(" ").append(text_of(next));
    // `with` names the value on the line above.
    if (line_ > 1 && contains(text_of(line_ - 1), "with "))
      text.append(" ").append(text_of(line_ - 1));
    return text;
  }

 private:
  std::string_view text_of(std::uint32_t line) const { return trim(file_.text(file_.line(line))); }
  std::size_t indent_of(std::uint32_t line) const {
    return file_.text(file_.line(line)).find_first_not_of(" -");
  }
  bool is_within(std::uint32_t line) const {
    const std::string_view text = text_of(line);
    return text.empty() || text.starts_with("{{") || text.starts_with('#') ||
           static_cast<int>(indent_of(line)) > indent_;
  }

  template <typename Test>
  std::uint32_t find_line(std::uint32_t from, Test test) const {
    for (std::uint32_t line = from; line <= file_.line_count() && is_within(line); ++line) {
      std::string_view text = text_of(line);
      if (text.starts_with("- ")) text = trim(text.substr(2));
      if (test(text)) return line;
    }
    return 0;
  }

  std::uint32_t find_step(Node step, std::uint32_t from) const {
    if (step.key()) {
      // Of several keys of that name, the least indented is a child and not a grandchild.
      std::uint32_t best = 0;
      const auto has_key = [&](std::string_view text) {
        if (text.starts_with('"')) text.remove_prefix(1);
        return text.starts_with(step.name()) &&
               contains(":\"", text.substr(step.name().size(), 1)) &&
               text.size() > step.name().size();
      };
      for (std::uint32_t line = find_line(from, has_key); line != 0;
           line = find_line(line + 1, has_key)) {
        if (best == 0 || indent_of(line) < indent_of(best)) best = line;
      }
      return best;
    }
    const std::string_view whole = (step.is_map() ? step["name"] : step).text();
    const std::string_view mark = whole.substr(0, whole.find_first_of("=\n"));
    return mark.empty()
               ? 0
               : find_line(from, [&](std::string_view text) { return contains(text, mark); });
  }

  const SourceFile& file_;
  std::vector<Node> steps_;
  std::size_t matched_ = 0;
  std::uint32_t line_ = 0;
  int indent_ = -1;
};

/// The value below `value` that `toYaml` turned into the last of the steps.
Node follow_steps(Node value, std::span<const Node> steps) {
  for (const Node step : steps) {
    if (step.key() || !value.is_list()) {
      value = step.key() ? value[step.name()] : value;
      continue;
    }
    const auto same = std::ranges::find_if(value, [&](Node item) {
      return step.is_map() ? item["name"].text() == step["name"].text()
                           : item.text() == step.text();
    });
    value = same == value.end() ? Node() : *same;
  }
  return value;
}

bool may_have_caused(Node value, Node rendered) {
  if (!rendered.is_scalar())
    return value.is_written() && value.type() == rendered.type() && value.size() > 0;
  return value.is_scalar() && !value.text().empty() && contains(rendered.text(), value.text());
}

/// Each scalar of the same text that has the same key, or whose key the template names.
void find_twins(Node value, Node rendered, std::string_view actions, std::vector<Node>& twins) {
  for (const Node child : value) find_twins(child, rendered, actions, twins);
  if (!value.is_scalar() || value.text() != rendered.text()) return;
  const std::string_view name = value.key() ? value.name() : value.parent().name();
  const bool has_same_keys =
      value.name() == rendered.name() && value.parent().name() == rendered.parent().name();
  if (has_same_keys || contains(actions, '.' + std::string(name))) twins.push_back(value);
}

Node value_that_caused(Node rendered, const TemplateWalk& walk,
                       const std::vector<Node>& all_values) {
  constexpr std::string_view mark = ".Values.";
  const std::string actions = walk.actions();
  if (!contains(actions, "{{")) return {};
  for (auto values = all_values.rbegin(); values != all_values.rend(); ++values) {
    // The last one on a line is the most particular, such as the tag of an image.
    for (std::size_t at = actions.rfind(mark); at != std::string::npos;
         at = at == 0 ? std::string::npos : actions.rfind(mark, at - 1)) {
      const std::string_view rest = std::string_view(actions).substr(at + mark.size());
      const auto* end = std::ranges::find_if(
          rest, [](char c) { return !is_alphanumeric(c) && c != '.' && c != '_'; });
      const Node value = follow_steps(values->at(rest.substr(0, end - rest.begin())), walk.rest());
      if (may_have_caused(value, rendered)) return value;
    }
    std::vector<Node> twins;
    if (rendered.is_scalar()) find_twins(*values, rendered, actions, twins);
    if (twins.size() == 1) return twins.front();
  }
  return {};
}

/// The line that begins most like the rendered one.
std::uint32_t line_like(const SourceFile& source, const Location& rendered) {
  const std::string_view wanted =
      trim(rendered.file->text(rendered.file->line(rendered.begin().line)));
  std::pair<std::ptrdiff_t, std::uint32_t> best(0, 1);
  for (std::uint32_t line = 1; line <= source.line_count(); ++line) {
    const std::string_view text = trim(source.text(source.line(line)));
    const std::ptrdiff_t shared = std::ranges::mismatch(wanted, text).in1 - wanted.begin();
    if (shared > best.first) best = {shared, line};
  }
  return best.second;
}

Location whole_line(const SourceFile& source, std::uint32_t number) {
  Span line = source.line(number);
  while (!line.empty() && source.text()[line.begin] == ' ') ++line.begin;
  return {&source, line};
}

}  // namespace

Location RenderedFrom::trace(Node rendered, const Location& location) const {
  if (source == nullptr) return location;
  if (!rendered.is_written()) return whole_line(*source, line_like(*source, location));
  const bool is_key = rendered.parent().is_map() && rendered.key() == rendered;
  if (is_key) rendered = rendered.parent()[rendered.text()];
  const TemplateWalk walk(*source, rendered);
  if (const Node value = value_that_caused(rendered, walk, values))
    return (is_key && value.key() ? value.key() : value).location();
  return whole_line(*source, walk.line() != 0 ? walk.line() : line_like(*source, location));
}

}  // namespace gpulint
