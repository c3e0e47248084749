#include <algorithm>
#include <utility>

#include "gpulint/base/names.hpp"
#include "src/deploy/kustomize/selector.hpp"
#include "src/deploy/kustomize/steps.hpp"
#include "src/document/scalar.hpp"

namespace gpulint::deploy {
namespace {

/// Finds the values at a path such as `spec.containers.[name=main].args.0`.
class FieldFinder {
 public:
  /// With a `cause`, what is missing is made.
  explicit FieldFinder(bool is_target = false, Node cause = {})
      : is_target_(is_target), cause_(cause) {}

  std::vector<Draft*> found;
  /// Whether the path goes on inside a string, which kustomize would parse.
  bool enters_text = false;

  void find(Draft& value, std::string_view path) {
    if (path.starts_with('.')) path.remove_prefix(1);
    if (path.empty()) return found.push_back(&value);
    enters_text = enters_text || value.type == Type::String;
    const bool is_bracketed = path.starts_with('[');
    const std::string key =
        is_bracketed ? std::string(take_until(path, ']').substr(1)) : take_key(path, '.');

    const bool is_item = key == "*" || parse_integer(key) || (is_bracketed && contains(key, "="));
    if (cause_ && !value) value.assign(Draft::computed(cause_, is_item ? Type::List : Type::Map));
    if (value.is_list()) return find_items(value, key, path);
    if (cause_ && value.is_map()) value.ensure(key, Type::Null, cause_);
    if (Draft* field = value.find(key)) find(*field, path);
  }

 private:
  void find_items(Draft& list, std::string_view key, std::string_view rest) {
    if (const std::optional<std::int64_t> index = parse_integer(key)) {
      const auto at = static_cast<std::size_t>(*index);
      if (cause_ && at == list.size()) list.append(Draft::computed(cause_, Type::Null));
      if (at < list.size()) find(list.children()[at], rest);
      return;
    }
    const std::string_view field = take_until(key, '=');
    const NamePattern pattern(key);
    const auto is_wanted = [&](const Draft& item) {
      const std::string& text = field.empty() ? item.text : item[field].text;
      // A target's value is searched for, and not compared whole.
      if (field == "*") return true;
      return pattern.is_plain() && is_target_ ? contains(text, key) : pattern.matches(text);
    };
    if (cause_ && field != "*" && std::ranges::none_of(list, is_wanted)) {
      list.append(Draft::computed(cause_, Type::Map));
      list.children().back().set(field, Draft::string(cause_, std::string(key)));
    }
    for (Draft& item : list) {
      if (is_wanted(item)) find(item, rest);
    }
  }

  bool is_target_;
  Node cause_;
};

std::vector<std::string> split_at(std::string_view text, std::string_view delimiter) {
  std::vector<std::string> parts;
  for (std::size_t end = text.find(delimiter); end != std::string_view::npos;
       end = text.find(delimiter)) {
    parts.emplace_back(text.substr(0, end));
    text.remove_prefix(end + delimiter.size());
  }
  parts.emplace_back(text);
  return parts;
}

/// Absent if it cannot be had, which is then reported.
Draft value_of(const Step& step, Node replacement) {
  if (replacement["sourceValue"]) return Draft(replacement["sourceValue"]);
  const Node source = replacement["source"];
  const std::vector<Resource*> sources = step.set.select(source).value_or(std::vector<Resource*>());
  FieldFinder finder;
  if (sources.size() == 1)
    finder.find(sources.front()->root,
                source["fieldPath"] ? source["fieldPath"].text() : "metadata.name");
  if (finder.found.empty() || !*finder.found.front()) {
    const bool is_unseen =
        sources.size() == 1 ? sources.front()->member.gap != Gap::None : step.may_lack_objects();
    if (is_unseen || source["kind"].text() == "CustomResourceDefinition") return {};
    step.build.fail(
        source ? source : replacement,
        sources.size() == 1
            ? fmt::format("{} has no {}", sources.front()->label(), source["fieldPath"].text())
            : fmt::format("this source matches {}", count_of(sources.size(), "object")),
        "name one object, and a field that it has");
    return {};
  }
  Draft value = *finder.found.front();
  if (const std::string_view delimiter = source.at("options.delimiter").text();
      !delimiter.empty()) {
    const std::vector<std::string> parts = split_at(value.text, delimiter);
    const auto index = static_cast<std::size_t>(source.at("options.index").integer().value_or(0));
    if (index >= parts.size()) {
      if (!value.origin.is_placeholder() && value.is_scalar() &&
          sources.front()->member.gap == Gap::None)
        step.build.fail(source["options"],
                        fmt::format("the value has only {}", count_of(parts.size(), "part")),
                        "count `index` from 0");
      return {};
    }
    value.text = parts[index];
  }
  return value;
}

void replace_field(Draft& field, Draft value, Node options) {
  if (const std::string_view delimiter = options["delimiter"].text(); !delimiter.empty()) {
    std::vector<std::string> parts = split_at(field.text, delimiter);
    const std::int64_t index = options["index"].integer().value_or(0);
    if (index < 0 || index >= std::ssize(parts)) {
      parts.insert(index < 0 ? parts.begin() : parts.end(), value.text);
    } else {
      parts[static_cast<std::size_t>(index)] = value.text;
    }
    value.text = join(parts, delimiter);
  }
  // Only the text is copied, so a string stays one.
  if (value.is_scalar()) {
    value.type = field.type == Type::String ? Type::String : plain_scalar_type(value.text);
    if (value.type == Type::Boolean && !list_contains("true,false", to_lower(value.text)))
      value.type = Type::String;
  }
  field.assign(std::move(value));
}

void replace_in(const Step& step, Resource& resource, Node target, const Draft& value) {
  std::vector<Node> paths(target["fieldPaths"].begin(), target["fieldPaths"].end());
  if (paths.empty()) paths.emplace_back();
  for (const Node path : paths) {
    const Node cause = path ? path : target;
    const auto depth = static_cast<std::size_t>(std::ranges::count(path.text(), '.'));
    const std::size_t weight = weight_of(value, cause, depth);
    FieldFinder finder(true, target.at("options.create").boolean() == true ? cause : Node());
    finder.find(resource.root, path ? path.text() : "metadata.name");
    for (Draft* field : finder.found) {
      step.build.budget.spend(weight + field->text.size(), cause);
      if (!*field && path) resource.created_fields.push_back(path.text());
      replace_field(*field, value, target["options"]);
    }
    if (!finder.found.empty()) continue;
    if (finder.enters_text) {
      step.build.leave_out(cause, "this replacement within a string");
    } else if (resource.member.gap == Gap::None && resource.member.maker == nullptr) {
      step.build.fail(cause, fmt::format("{} has no {}", resource.label(), path.text()),
                      "correct the path, or add `options: {create: true}`");
    }
    resource.member.gap = Gap::NotEvaluated;
  }
  step.set.rename(resource);
}

void apply_replacement(const Step& step, Node replacement) {
  const Draft value = value_of(step, replacement);
  for (const Node target : replacement["targets"]) {
    const auto selected = step.set.select(target["select"]);
    if (!selected) {
      step.build.leave_out(target["select"], "the expression in this selector");
      return step.set.lose_sight();
    }
    for (Resource* resource : *selected) {
      const auto rejects = [&](Node selector) {
        return ResourceSelector(selector).matches(*resource);
      };
      if (std::ranges::any_of(target["reject"], rejects)) continue;
      if (value) {
        replace_in(step, *resource, target, value);
      } else {
        resource->member.gap = Gap::NotEvaluated;
      }
    }
  }
}

}  // namespace

void quote_created_fields(Resource& resource) {
  FieldFinder finder(true);
  for (const std::string_view path : std::exchange(resource.created_fields, {}))
    finder.find(resource.root, path);
  for (Draft* field : finder.found) {
    if (field->is_scalar()) field->type = Type::String;
  }
}

void apply_replacements(const Step& step) {
  for (const Node entry : step.kustomization.root["replacements"]) {
    if (!entry["path"]) {
      apply_replacement(step, entry);
      continue;
    }
    const File* file = step.open(entry["path"], entry["path"].text(), Repository::Reading::Yaml);
    if (file == nullptr || file->roots().empty()) return step.set.lose_sight();
    const Node root = file->roots().front();
    if (root.is_map()) apply_replacement(step, root);
    for (const Node replacement : root.is_list() ? root : Node())
      apply_replacement(step, replacement);
  }
}

}  // namespace gpulint::deploy
