#include "src/document/compose.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <unordered_set>
#include <utility>

#include "gpulint/base/text.hpp"
#include "src/document/document.hpp"
#include "src/document/scalar.hpp"

namespace gpulint {

Draft::Draft(Node source)
    : origin(source),
      type(source.type()),
      is_computed(source.is_computed()),
      key(source.name()),
      text(source.text()),
      is_expanded_(source.size() == 0) {}

Draft Draft::computed(Node cause, Type type, std::string text) {
  Draft draft;
  draft.origin = cause;
  draft.type = type;
  draft.is_computed = true;
  draft.text = std::move(text);
  return draft;
}

Draft Draft::caused_by(Node cause, Node value) {
  Draft draft = computed(cause, value.type(), std::string(value.text()));
  draft.key = value.name();
  for (const Node child : value) draft.children_.push_back(caused_by(cause, child));
  return draft;
}

const std::vector<Draft>& Draft::children() const {
  if (!is_expanded_) {
    is_expanded_ = true;
    children_.reserve(origin.size());
    for (const Node child : origin) children_.emplace_back(child);
  }
  return children_;
}

std::vector<Draft>& Draft::children() {
  std::as_const(*this).children();
  return children_;
}

const Draft& Draft::operator[](std::string_view name) const {
  static const Draft absent;
  if (!is_map()) return absent;
  const auto found = std::ranges::find(children(), name, &Draft::key);
  return found == children_.end() ? absent : *found;
}

const Draft& Draft::at(std::string_view dotted_keys) const {
  const Draft* value = this;
  while (!dotted_keys.empty()) value = &(*value)[take_until(dotted_keys, '.')];
  return *value;
}

Draft* Draft::find(std::string_view name) {
  if (!is_map()) return nullptr;
  const auto found = std::ranges::find(children(), name, &Draft::key);
  return found == children_.end() ? nullptr : &*found;
}

void Draft::set(std::string_view name, Draft value) {
  if (value.type == Type::Absent) return;
  value.key = name;
  if (Draft* old = find(value.key)) {
    *old = std::move(value);
  } else {
    children().push_back(std::move(value));
  }
}

void Draft::append(Draft value) {
  if (value.type == Type::Absent) return;
  value.key.clear();
  children().push_back(std::move(value));
}

Draft& Draft::ensure(std::string_view name, Type wanted, Node cause) {
  if (!is_map()) assign(computed(cause, Type::Map));
  if (!(*this)[name]) set(name, computed(cause, wanted));
  return *find(name);
}

bool Draft::erase(std::string_view name) {
  const Draft* found = find(name);
  if (found != nullptr) children_.erase(children_.begin() + (found - children_.data()));
  return found != nullptr;
}

void Draft::assign(Draft value) {
  value.key = std::move(key);
  *this = std::move(value);
}

bool Draft::is_unchanged() const {
  if (is_computed != origin.is_computed() || type != origin.type() || text != origin.text())
    return false;
  return !is_expanded_ || std::ranges::equal(children_, origin, [](const Draft& child, Node was) {
    return child.origin == was && child.key == was.name() && child.is_unchanged();
  });
}

Document::Document(const Draft& root) : file_(&root.origin.file()) {
  struct Pending {
    const Draft* draft;  ///< Null below one that is untouched.
    Node source;
    std::uint32_t parent;
  };
  const auto keep = [&](const std::string& text, std::string_view written) -> std::string_view {
    return text == written ? written : computed_texts_.emplace_front(text);
  };
  // Breadth first, so that the children of each collection lie side by side.
  std::vector<Pending> pending = {{&root, root.origin, Entry::no_parent}};
  std::unordered_set<const Document*> seen;
  for (std::uint32_t index = 0; index < pending.size(); ++index) {
    const auto [draft, source, parent] = pending[index];
    Entry entry{.parent = parent,
                .first = static_cast<std::uint32_t>(pending.size()),
                .type = draft != nullptr ? draft->type : source.type(),
                .is_computed = draft != nullptr ? draft->is_computed : source.is_computed()};
    if (draft == nullptr || draft->is_untouched()) {
      for (const Node child : source) pending.push_back({nullptr, child, index});
    } else {
      for (const Draft& child : *draft) pending.push_back({&child, child.origin, index});
    }
    entry.size = static_cast<std::uint32_t>(pending.size()) - entry.first;
    entries_.push_back(entry);

    Composed& value =
        composed_.emplace_back(Composed{source.origin(), source.name(), source.text()});
    if (draft != nullptr)
      value = {value.origin, keep(draft->key, value.key), keep(draft->text, value.text)};
    const Document* written = &value.origin.document();
    if ((sources_.empty() || sources_.back() != written) && seen.insert(written).second)
      sources_.push_back(written);
  }
  entries_.shrink_to_fit();
  composed_.shrink_to_fit();
  for (const Entry& entry : entries_) index_keys(entry);
}

Node compose(const Draft& root, Storage& storage) {
  return {storage.emplace_back(std::make_shared<const Document>(root)).get(), 0};
}

std::string to_json(const Draft& value) {
  if (value.is_map() || value.is_list()) {
    std::vector<std::string> parts;
    for (const Draft& child : value)
      parts.push_back((value.is_map() ? json_string(child.key) + ':' : "") + to_json(child));
    return (value.is_map() ? '{' : '[') + join(parts, ",") + (value.is_map() ? '}' : ']');
  }
  if (value.type == Type::String) return json_string(value.text);
  if (value.type == Type::Boolean) return boolean_word(value.text) == true ? "true" : "false";
  if (!value.is_scalar()) return "null";
  const std::optional<std::int64_t> whole = whole_number(value.text);
  return whole ? std::to_string(*whole) : fmt::format("{}", parse_number(value.text).value_or(0));
}

}  // namespace gpulint
