#include "src/analysis/salad/validate.hpp"

#include <fmt/core.h>

#include "gpulint/analysis/salad/values.hpp"
#include "src/analysis/salad/validation.hpp"

namespace gpulint::salad {
namespace {

const SaladField* field_named(const Validation& validation, std::string_view record,
                              std::string_view key) {
  for (const SaladField& field : catalog::salad_fields(record)) {
    if (field.key == key) return &field;
    if (validation.is_camel_case && is_camel_case_of(key, field.key)) return &field;
  }
  return nullptr;
}

bool is_lacking(const Validation& validation, Node map, const SaladField& field) {
  using Need = SaladField::Need;
  if (field.need == Need::Optional || validation.shape == Shape::Response) return false;
  if (validation.object->is_fragment) return false;
  const Node value = validation.is_camel_case ? at(map, field.key) : map[field.key];
  if (value) return false;
  if (field.need == Need::Nullable) return !value.is_written();
  if (field.need == Need::Completed && validation.shape == Shape::Recipe) return false;
  return field.need == Need::Always || validation.shape != Shape::Patch;
}

void check_boolean(Validation& validation, Node value) {
  if (value.boolean() || value.is_placeholder()) return;
  Diagnostic& finding =
      validation.refuse(api_check::field_type_wrong, value,
                        fmt::format("{} must be a boolean", validation.label(value)));
  finding.help = "write `true` or `false`, without quotes";
  if (const std::string word = to_lower(value.text()); word == "true" || word == "false") {
    finding.fix = Fix{Safety::Safe, "remove the quotes", {change::replace(value, word)}};
  }
}

void check_single(Validation& validation, Node value, const SaladField& field) {
  if (field.type == "any" || is_unfilled(value)) return;
  if (field.type == "string") return check_string(validation, value, field);
  if (field.type == "integer") return check_integer(validation, value, field);
  if (field.type == "boolean") return check_boolean(validation, value);
  if (value.is_map()) return check_record(validation, value, field.type);
  if (value.is_placeholder()) return;

  std::vector<std::string> keys;
  for (const SaladField& member : catalog::salad_fields(field.type)) {
    keys.push_back(spell(validation.group, member.key));
  }
  validation
      .refuse(api_check::field_type_wrong, value,
              fmt::format("{} must be a map", validation.label(value)))
      .help = fmt::format("its fields are {}", join_as_prose(keys));
}

void report_not_list(Validation& validation, Node value, const SaladField& field) {
  Diagnostic& finding =
      validation.refuse(api_check::field_type_wrong, value,
                        fmt::format("{} must be a list", validation.label(value)));
  finding.help = "put it in square brackets, with each word or entry as an item of its own";
  const bool is_one_word =
      value.is_string() && value.text().find_first_of(" ,") == std::string_view::npos;
  if (field.type == "string" && field.values.empty() && is_one_word && !value.text().empty()) {
    const std::string list = fmt::format("[{}]", json_string(value.text()));
    finding.fix = Fix{Safety::Safe, "make it a list", {change::replace(value, list)}};
  }
}

void check_list(Validation& validation, Node list, const SaladField& field) {
  if (!list.is_list()) return report_not_list(validation, list, field);
  if (field.items && !field.items->contains(std::ssize(list))) {
    validation
        .refuse(
            api_check::value_invalid, list,
            fmt::format("{} has {}", validation.label(list), count_of(std::ssize(list), "item")))
        .help = fmt::format("write from {} to {}", field.items->least, field.items->most);
  }
  for (const Node item : list) check_single(validation, item, field);
}

void check_free_map(Validation& validation, Node map, const SaladField& field) {
  if (!map.is_map()) {
    validation
        .refuse(api_check::field_type_wrong, map,
                fmt::format("{} must be a map", validation.label(map)))
        .help = R"(write each name as a key, as in `{"PORT": "8080"}`)";
    return;
  }
  for (const Node value : map) {
    // In a patch, null removes the entry.
    if (value || validation.shape != Shape::Patch) check_single(validation, value, field);
  }
}

}  // namespace

void check_field(Validation& validation, Node value, const SaladField& field) {
  using Collection = SaladField::Collection;
  if (!value) return;
  if (field.collection == Collection::None) return check_single(validation, value, field);
  if (is_unfilled(value) || value.is_placeholder()) return;
  if (field.collection == Collection::List) return check_list(validation, value, field);
  check_free_map(validation, value, field);
}

void check_record(Validation& validation, Node map, std::string_view record) {
  validation.places.push_back({map, record});
  for (const SaladField& field : catalog::salad_fields(record)) {
    if (is_lacking(validation, map, field)) validation.gaps.push_back({map, &field});
  }
  for (const Node value : map) {
    if (const SaladField* field = field_named(validation, record, value.name())) {
      check_field(validation, value, *field);
    } else if (value && validation.shape != Shape::Response) {
      validation.unknown_fields.push_back({value, record});
    }
  }
}

std::vector<Diagnostic> validate(const Object& group) {
  Validation validation(group);
  check_record(validation, group.root, "group");
  report_unknown_fields(validation);
  report_gaps(validation);
  check_relations(validation);
  return std::move(validation.findings);
}

}  // namespace gpulint::salad
