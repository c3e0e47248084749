// Tells secrets and free text by where they stand in a document.

#include <algorithm>

#include "gpulint/base/spelling.hpp"
#include "gpulint/base/text.hpp"
#include "gpulint/workspace/source_file.hpp"
#include "src/output/secrets/harmless.hpp"
#include "src/output/secrets/hidden.hpp"

namespace gpulint::output {
namespace {

bool is_secret_object(Node map) {
  return is_within_one_edit(map["kind"].text(), "Secret") && (map["apiVersion"] || map["metadata"]);
}

/// With any kind of dash.
bool is_flag_word(std::string_view word) {
  return word.starts_with('-') || word.starts_with("\u2013") || word.starts_with("\u2014");
}

/// An inline patch, or a chart's values in a string.
bool holds_yaml(Node node) {
  return node.is_string() && contains(node.text(), ":") &&
         (list_contains("patch,values", node.name()) ||
          node.parent().name() == "patchesStrategicMerge");
}

bool is_text(Node node) { return node.is_scalar() || node.type() == Type::Unrendered; }

Span span_within_quotes(Node node) {
  const std::uint32_t quote =
      node.style() == Style::SingleQuoted || node.style() == Style::DoubleQuoted;
  return {node.span().begin + quote, node.span().end - quote};
}

/// Between brackets, a comma ends a value that has no quotes, and the rest becomes an entry.
bool may_continue(Node entry, Node previous) {
  if (entry.parent().style() != Style::Flow || !is_text(previous) ||
      previous.style() != Style::Plain) {
    return false;
  }
  const Node first = entry.parent().is_map() ? entry.key() : entry;
  const bool is_glued = first.span().begin == previous.span().end + 1;
  return first.style() == Style::Plain &&
         (is_glued || (entry.is_null() && entry.key().is_written()));
}

class TreeWalk {
 public:
  TreeSecrets walk(Node root) && {
    visit(root, false, {});
    // An alias brings in the span of its definition.
    std::ranges::sort(found_.likely, {}, &Span::begin);
    std::ranges::stable_sort(found_.free_texts, {},
                             [](const FreeText& each) { return each.span.begin; });
    return std::move(found_);
  }

 private:
  void visit(Node node, bool is_free, std::string_view name) {
    if (node.is_map()) return visit_map(node, is_free);
    if (node.is_list()) return visit_list(node, is_free);
    if (holds_yaml(node)) return add_unread_text(node.file(), node.span(), found_);
    if (!is_free || !is_text(node)) return;
    const bool is_argument =
        node.parent().is_list() && !contains_ignoring_case(node.parent().name(), "env");
    found_.free_texts.push_back({span_within_quotes(node), name, is_argument});
  }

  void visit_map(Node map, bool is_free) {
    const bool is_secret = is_secret_object(map);
    const bool makes_secret = map.parent().name() == "secretGenerator";
    const Node entry_name = map["name"] ? map["name"] : map["Name"];
    const bool is_entry = is_free && map.parent().is_list();
    Node hidden_before;
    for (const Node value : map) {
      const std::string_view key = value.name();
      const bool is_value = is_within_one_edit(key, "value") && key != "values";
      const std::string_view name = is_entry || is_value ? entry_name.text() : key;
      // Without a space after its colon, a key has swallowed its value.
      const bool is_glued = is_free && value.is_null() && contains(key, ":");
      if (is_glued || (may_continue(value, hidden_before) && value != entry_name)) {
        found_.likely.push_back(
            {value.key().span().begin, std::max(value.key().span().end, value.span().end)});
        hidden_before = value.is_null() ? value.key() : value;
        continue;
      }
      hidden_before = {};
      if (is_entry && (value == entry_name || value.is_map())) {
        visit(value, value.is_map() && key != "valueFrom", {});
      } else if (is_value && !is_free && (map["key"] || map["operator"] || map["effect"])) {
        continue;  // A toleration's or a taint's.
      } else if ((is_secret && !list_contains("apiVersion,kind,metadata,type,immutable", key)) ||
                 (makes_secret && key == "literals") ||
                 (is_text(value) && holds_secret(value, name, is_value))) {
        hide(value);
        hidden_before = value;
      } else {
        const bool is_free_below = is_free || is_free_text_key(key);
        visit(value, is_free_below, name);
        if (is_free_below && !is_harmless_name(name)) hidden_before = value;
      }
    }
  }

  static bool holds_secret(Node value, std::string_view name, bool is_value) {
    // A wrong indent may have parted it from any name.
    if (is_value && name.empty()) return !value.parent()["op"] && !value.parent()["type"];
    return is_secret_name(name) || name == "kubectl.kubernetes.io/last-applied-configuration";
  }

  void visit_list(Node list, bool is_free) {
    std::string_view flag;
    Node secret_before;
    for (const Node item : list) {
      const std::string_view word = item.text();
      // A flag may take several keys, and the first may begin with a dash.
      const bool is_secret =
          (is_secret_name(flag) && !word.starts_with("--")) ||
          (secret_before && (!is_flag_word(word) || may_continue(item, secret_before)));
      if (is_secret) {
        hide(item);
      } else {
        visit(item, is_free, flag);
      }
      const bool holds_own = is_flag_word(word) && contains(word, "=") &&
                             is_secret_name(word.substr(0, word.find('=')));
      secret_before = (is_secret && !is_harmless_value(word)) || holds_own ? item : Node();
      flag = is_flag_word(word) && !is_secret && !contains(word, "=") ? word : "";
    }
  }

  void hide(Node node) {
    if (is_text(node) && !is_harmless_value(node.file().text(span_within_quotes(node)))) {
      Span span = span_within_quotes(node);
      // YAML has taken the rest of `a #b` for a comment.
      const std::string_view rest = node.file().text().substr(span.end, 3);
      if (rest.size() == 3 && rest.starts_with(" #") && !rest.ends_with(' ')) {
        span.end = node.file().line(node.file().position(span.end).line).end;
      }
      found_.likely.push_back(span);
    }
    for (const Node child : node) {
      if (child.is_null() && node.style() == Style::Flow && node.is_map()) hide(child.key());
      hide(child);
    }
  }

  TreeSecrets found_;
};

}  // namespace

TreeSecrets secrets_in_tree(Node root) { return TreeWalk().walk(root); }

bool lies_in_free_text(Node value) {
  for (Node node = value; node.parent().is_written(); node = node.parent()) {
    if (is_free_text_key(node.name()) || is_secret_name(node.name())) return true;
  }
  return false;
}

}  // namespace gpulint::output
