#include "src/analysis/kubernetes/table_rules.hpp"

#include <map>

#include "gpulint/base/spelling.hpp"
#include "gpulint/base/text.hpp"
#include "src/analysis/kubernetes/features.hpp"
#include "src/analysis/kubernetes/rules/rules.hpp"
#include "src/analysis/kubernetes/shape.hpp"
#include "src/analysis/kubernetes/values.hpp"

namespace gpulint::kubernetes {
namespace {

/// The key of a value, or that of the list in which it is an item.
std::string_view field_of(Node value) {
  return value.parent().is_list() ? value.parent().name() : value.name();
}

Node list_around(Node value) {
  while (value.is_written() && !value.is_list()) value = value.parent();
  return value;
}

/// Whether other places name the same thing, so that changing this one alone would break them.
bool is_referred_to(Node value) {
  const Node map = value.parent();
  return list_contains("labels,matchLabels,selector", map.name()) ||
         (value.name() == "name" &&
          list_contains("volumes,ports,resourceClaims,requests", map.parent().name()));
}

void report_violation(Validation& validation, Node node, const Format& format,
                      const Violation& violation) {
  Report report = validation.refuse(api_check::value_invalid, node, violation.says, "{} is not {}",
                                    shown(node), format.noun);
  report.help("{}", violation.help);
  const std::string_view text = node.text();
  if (format.name == "port-name" || format.name == "percent") {
    if (node.name() != "name" && parse_integer(text).value_or(0) > 0) {
      report.fix(Safety::Safe, "remove the quotes",
                 {change::replace(node, std::to_string(*parse_integer(text)))});
      return;
    }
  }
  const std::string corrected = format.correct == nullptr ? "" : format.correct(text);
  if (corrected.empty() || format.find_violation(corrected)) return;
  if (is_referred_to(node)) {
    report.help("{}, as in \"{}\", here and wherever it is named", violation.help, corrected);
  } else {
    report.fix(Safety::Unsafe, fmt::format("write \"{}\"", corrected),
               {change::replace(node, json_string(corrected))});
  }
}

void check_range(Validation& validation, Node value, const Rule& rule) {
  const std::optional<std::int64_t> number = value.integer();
  if (!number || (*number >= rule.least && *number <= rule.most)) return;
  if (*number == 0 && validation.is_partial()) return;  // It stands for a value to be filled in.
  const bool is_open = rule.argument.ends_with('.');
  const std::string usual =
      is_open ? fmt::format("must be greater than or equal to {}", rule.least)
              : fmt::format("must be between {} and {}, inclusive", rule.least, rule.most);
  Report report =
      validation.refuse(api_check::value_invalid, value, rule.says.empty() ? usual : rule.says,
                        "{} is out of range for `{}`", *number, field_of(value));
  const std::string_view digits = value.text();
  const bool is_mode = rule.most == 0777 && digits.size() == 3 &&
                       digits.find_first_not_of("01234567") == std::string_view::npos;
  if (is_mode) {
    // JSON has no octal numbers, so the fix is decimal.
    const std::string mode = std::to_string(std::stoi(std::string(digits), nullptr, 8));
    report.help("write 0{} or {}: without the zero, the number is decimal", digits, mode)
        .fix(Safety::Safe, "write " + mode, {change::replace(value, mode)});
  } else if (is_open) {
    report.help("write {} or more", rule.least);
  } else {
    report.help("write a number from {} to {}", rule.least, rule.most);
  }
  if (value.name() == "weight" && *number > rule.most) {
    report.fix(Safety::Unsafe, "write the highest weight",
               {change::replace(value, std::to_string(rule.most))});
  }
}

void check_keys(Validation& validation, Node map, const Format& format) {
  for (const Node value : map) {
    const std::optional<Violation> violation = format.find_violation(value.name());
    // The keys of a ConfigMap are often variables, whose capitals are no placeholder.
    const bool is_variable = format.name == "config-key" &&
                             value.name().find_first_of("${<%@") == std::string_view::npos;
    if (violation && value && (is_variable || !value.key().is_placeholder())) {
      report_violation(validation, value.key(), format, *violation);
    }
  }
}

void check_unique(Validation& validation, Node list, const Rule& rule) {
  if (list.size() < 2) return;
  std::map<std::string_view, Node> seen;
  for (const Node item : list) {
    const Node value = rule.argument.empty() ? item : item[rule.argument];
    if (value.text().empty()) continue;
    const auto [first, is_new] = seen.emplace(value.text(), value);
    if (!is_new && !value.is_placeholder()) {
      report_duplicate(validation, value, first->second, rule.says);
    }
  }
}

void check_collection(Validation& validation, Node collection, const Rule& rule) {
  if (rule.kind == Rule::Kind::Keys) check_keys(validation, collection, *rule.format);
  if (rule.kind == Rule::Kind::Unique) check_unique(validation, collection, rule);
  if (rule.kind == Rule::Kind::AtMost && std::cmp_greater(collection.size(), rule.most)) {
    validation
        .refuse(api_check::value_invalid, collection, rule.says.empty() ? "Too many" : rule.says,
                "`{}` has {} entries", collection.name(), collection.size())
        .help("keep it to {}", rule.most);
  }
}

void check_item(Validation& validation, Node value, const FieldSchema& field) {
  if (field.type != nullptr) return check_rules(validation, value, *field.type);
  if (field.values.empty() && field.rules.empty()) return;
  if (value && !has_type_of(value, field)) return;
  const bool is_left_out = field.holder == FieldSchema::Holder::One && field.may_be_empty;
  if (is_left_out && is_empty(value)) return;

  if (!field.values.empty()) check_enumeration(validation, value, field.values, field.values_says);
  for (const Rule* rule : field.rules) {
    if (rule->kind == Rule::Kind::Format) check_format(validation, value, *rule->format);
    if (rule->kind == Rule::Kind::Range) check_range(validation, value, *rule);
  }
}

/// A string, or an item of a list that is blank and so becomes "".
bool is_text(Node value) {
  return value.is_string() || (value.is_null() && value.parent().is_list());
}

}  // namespace

void check_rules(Validation& validation, Node map, const TypeSchema& type) {
  if (map && !map.is_map()) return;
  // A server that has image volumes turned off drops the whole entry.
  if (type.name == "Volume" && map["image"]) return;
  // Up to 1.30, what is required here stood one level down.
  if (type.name == "PodResourceClaim" && find_feature(validation, type, map["source"]) != nullptr)
    return;
  for (const Rule* rule : type.rules) check_presence(validation, map, type, *rule);
  if (const TypeRule rule = rule_for_type(type.name)) rule(validation, map);
  for (const Node value : map) {
    const FieldSchema* field = type.find(value.name());
    if (field == nullptr || field->is_unchecked) continue;
    // A value that came with a feature is in no enumeration, and the first walk has judged it.
    const Feature* feature = find_feature(validation, type, value);
    if (feature == nullptr || feature->values.empty())
      check_rules_of_field(validation, value, *field);
  }
}

void check_rules_of_field(Validation& validation, Node value, const FieldSchema& field) {
  if (!has_outline_of(value, field)) return;
  if (field.holder == FieldSchema::Holder::One) return check_item(validation, value, field);
  for (const Rule* rule : field.rules) check_collection(validation, value, *rule);
  for (std::size_t index = 0; index < value.size(); ++index) {
    const Node item = value[index];
    if (field.type != nullptr &&
        check_split_entry(validation, item, value[index + 1], *field.type)) {
      ++index;
    } else if (item || value.is_list()) {
      check_item(validation, item, field);
    }
  }
}

bool check_format(Validation& validation, Node value, std::string_view format) {
  return check_format(validation, value, format_named(format));
}

bool check_format(Validation& validation, Node value, const Format& format) {
  if (!is_text(value)) return true;
  const std::optional<Violation> violation = format.find_violation(value.text());
  if (!violation || value.is_placeholder()) return true;
  report_violation(validation, value, format, *violation);
  return false;
}

bool check_enumeration(Validation& validation, Node value, std::string_view values,
                       std::string_view says) {
  if (!is_text(value) || list_contains(values, value.text()) || value.is_placeholder()) return true;
  const std::vector<std::string_view> allowed = split(values, ',');
  Report report =
      validation.refuse(api_check::value_invalid, value, says.empty() ? "Unsupported value" : says,
                        "{} is not a value of `{}`", shown(value), field_of(value));
  report.help("write {}", quoted_names(allowed, "or"));
  report.explains_loss_of(value.parent().parent().name(), value.parent());
  // A selector says `In` where a toleration says `Equal`.
  const bool means_in = value.text().starts_with("Equal") && list_contains(values, "In");
  if (const auto near = means_in ? "In" : nearest_name(value.text(), allowed)) {
    const Safety safety = equals_ignoring_case(*near, value.text()) ? Safety::Safe : Safety::Unsafe;
    report.fix(safety, fmt::format("write `{}`", *near),
               {change::replace(value, json_string(*near))});
  } else if (is_release_newer_than_tables(validation)) {
    report.level(Level::Warning);
  }
  return false;
}

void report_duplicate(Validation& validation, Node second, Node first, std::string_view says) {
  validation
      .refuse(api_check::name_duplicated, second, says.empty() ? "Duplicate value" : says,
              "`{}` has {} twice", list_around(second).name(), shown(second))
      .related(first, "first used here")
      .help("change or remove one of the two");
}

}  // namespace gpulint::kubernetes
