#include "tests/support/restyle.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "gpulint/analysis/fix.hpp"
#include "gpulint/base/text.hpp"

namespace gpulint::test {
namespace {

constexpr std::string_view comment_mark = "# remark ";

class Restyler {
 public:
  Restyler(std::mt19937& random, bool is_json) : random_(&random), is_json_(is_json) {}

  std::string document(Node root) {
    if (is_json_) return flow(root, one_in(4) ? -1 : 0) + '\n';
    return block(root, 0).substr(1) + '\n';
  }

 private:
  // Not a distribution, whose results differ between standard libraries.
  int below(int count) { return static_cast<int>((*random_)() % count); }
  bool one_in(int count) { return below(count) == 0; }
  static std::string line(int column) { return '\n' + std::string(column, ' '); }

  std::string comment() {
    return !is_json_ && one_in(5) ? fmt::format("  {}{};", comment_mark, ++comments_) : "";
  }

  std::string scalar(Node node, bool is_key = false) {
    if (!node) return "null";
    const std::string_view text = node.text();
    if (!node.is_string() && !is_key) return std::string(text);
    const bool was_plain_word =
        node.style() == Style::Plain && text.find_first_of(",[]{}?: ") == std::string_view::npos;
    if (!is_json_ && was_plain_word && !one_in(is_key ? 30 : 4)) return std::string(text);
    const std::string quoted = json_string(text);
    const bool is_simple = quoted.size() == text.size() + 2 && !contains(text, "'");
    return !is_json_ && is_simple && one_in(2) ? fmt::format("'{}'", text) : quoted;
  }

  /// On one line if `column` is negative.
  std::string flow(Node node, int column) {
    if (!node.is_map() && !node.is_list()) return scalar(node);
    if (node.size() == 0) return node.is_map() ? "{}" : "[]";
    const int inner = column < 0 ? column : column + indent_;
    std::string text = node.is_map() ? "{" : "[";
    for (std::size_t index = 0; index < node.size(); ++index) {
      if (inner >= 0) text += line(inner);
      if (node.is_map()) text += scalar(node[index].key(), true) + ": ";
      text += flow(node[index], one_in(4) ? -1 : inner);
      if (index + 1 < node.size() || (!is_json_ && one_in(4))) text += inner < 0 ? ", " : ",";
      if (inner >= 0) text += comment();
    }
    if (column >= 0) text += line(column);
    return text + (node.is_map() ? '}' : ']');
  }

  std::string literal(std::string_view text, int column) {
    std::string lines = (text.ends_with('\n') ? " |" : " |-") + comment();
    while (!text.empty()) lines += line(column).append(take_until(text, '\n'));
    return lines;
  }

  /// What follows a colon or a dash.
  std::string block_value(Node node, int column) {
    const std::string_view text = node.text();
    if (contains(text, "\n") && trim(text).size() + 1 >= text.size() && text.front() > ' ') {
      return literal(text, column + indent_);
    }
    if (node.size() == 0 || one_in(8)) {
      const std::string value = flow(node, one_in(3) ? column + indent_ : -1);
      return ' ' + value + comment();
    }
    if (node.parent().is_list()) {
      return std::string(item_indent_ - 1, ' ') +
             block(node, column + item_indent_).substr(line(column + item_indent_).size());
    }
    const std::string after_key = comment();
    return after_key + block(node, column + (node.is_map() || indents_lists_ ? indent_ : 0));
  }

  std::string block(Node node, int column) {
    std::string text;
    for (const Node child : node) {
      if (!text.empty() && one_in(20)) text += '\n';
      if (const std::string above = text.empty() ? "" : comment(); !above.empty()) {
        text += line(column).append(trim(above));
      }
      text += line(column) + (node.is_map() ? scalar(child.key(), true) + ':' : "-");
      text += block_value(child, column);
    }
    return text;
  }

  std::mt19937* random_;
  bool is_json_;
  int indent_ = 2 + below(3);
  int item_indent_ = one_in(4) ? 4 : 2;
  bool indents_lists_ = one_in(2);
  int comments_ = 0;
};

}  // namespace

std::string restyle(std::span<const Node> roots, std::mt19937& random) {
  Restyler restyler(random, roots.size() == 1 && random() % 4 == 0);
  std::string text;
  for (const Node root : roots) text += (text.empty() ? "" : "---\n") + restyler.document(root);

  const std::string_view line_end = random() % 3 == 0 ? "\r\n" : "\n";
  std::string bytes = random() % 5 == 0 ? "\xEF\xBB\xBF" : "";
  for (std::string_view rest = text; !rest.empty();) {
    bytes.append(take_until(rest, '\n')).append(line_end);
  }
  return bytes;
}

std::string restyle_document(Node root, bool as_json, std::mt19937& random) {
  return Restyler(random, as_json).document(root);
}

std::vector<std::string> numbered_comments(std::string_view text) {
  std::vector<std::string> comments;
  for (std::size_t mark = 0; (mark = text.find(comment_mark, mark)) != text.npos; ++mark) {
    comments.emplace_back(text.substr(mark, text.find(';', mark) - mark));
  }
  std::ranges::sort(comments);
  return comments;
}

std::string canonical_text(Node node) {
  if (node.is_string()) return json_string(node.text());
  if (!node.is_map() && !node.is_list()) return std::string(node.text());
  std::vector<std::string> children;
  for (const Node child : node) {
    children.push_back(fmt::format("{}:{}", child.name(), canonical_text(child)));
  }
  return (node.is_map() ? '{' : '[') + join(children, ",") + (node.is_map() ? '}' : ']');
}

}  // namespace gpulint::test
