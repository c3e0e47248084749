#include <fmt/core.h>

#include <algorithm>

#include "gpulint/analysis/salad/values.hpp"
#include "gpulint/base/letters.hpp"
#include "gpulint/base/names.hpp"
#include "gpulint/base/spelling.hpp"
#include "src/analysis/salad/validation.hpp"

namespace gpulint::salad {
namespace {

using Form = SaladField::Form;

Fix write_text(Safety safety, Node value, std::string_view text) {
  return {safety, fmt::format("write `{}`", text), {change::replace(value, json_string(text))}};
}

bool is_alphanumeric_or(char letter, std::string_view others) {
  return is_alphanumeric(letter) || others.find(letter) != std::string_view::npos;
}

void report_not_string(Validation& validation, Node value, const SaladField& field) {
  Diagnostic& finding =
      validation.refuse(api_check::field_type_wrong, value,
                        fmt::format("{} must be a string", validation.label(value)));
  if (!value.is_scalar()) {
    finding.help = value ? "write one string" : "give it a value, or remove it";
    return;
  }
  const bool is_allowed_text =
      field.values.empty() || std::ranges::count(field.values, value.text()) > 0;
  if (!is_allowed_text || field.form == Form::Name) {
    finding.help = field.values.empty() || field.form == Form::Country
                       ? "write a string"
                       : fmt::format("write a name such as `{}`", field.values.front());
    return;
  }
  finding.help = "put it in quotes";
  finding.fix =
      Fix{Safety::Safe, "put it in quotes", {change::replace(value, json_string(value.text()))}};
  if (value.boolean() && !list_contains("true,false", to_lower(value.text()))) {
    finding.level = Level::Warning;
    finding.consequence = "a YAML 1.1 reader sends it as a boolean, which SaladCloud refuses";
  }
}

void check_country(Validation& validation, Node value, const SaladField& field) {
  std::string code = to_lower(trim(value.text()));
  if (code == "uk") code = "gb";
  Diagnostic& finding = validation.refuse(
      api_check::value_invalid, value,
      fmt::format("`{}` is not a country code that SaladCloud takes", value.text()));
  finding.help = "write a two-letter ISO 3166-1 code in lower case, one in each item";
  if (std::ranges::count(field.values, code) == 0) return;
  finding.help = fmt::format("write `{}`", code);
  finding.fix = write_text(Safety::Safe, value, code);
}

void check_choice(Validation& validation, Node value, const SaladField& field) {
  const std::string_view text = value.text();
  if (std::ranges::count(field.values, text) > 0) return;
  const auto restyled = std::ranges::find(field.values, folded(text), folded);
  if (restyled == field.values.end() && value.is_placeholder()) return;
  if (field.form == Form::Country) return check_country(validation, value, field);

  std::vector<std::string> choices;
  for (const std::string_view choice : field.values) choices.push_back(fmt::format("`{}`", choice));
  Diagnostic& finding =
      validation.refuse(api_check::value_invalid, value,
                        fmt::format("{} cannot be `{}`", validation.label(value), text));
  finding.help = fmt::format("write {}", join_as_prose(choices, "or"));
  if (restyled != field.values.end()) {
    finding.fix = write_text(Safety::Safe, value, *restyled);
  } else if (const auto near = nearest_name(text, field.values)) {
    finding.fix = write_text(Safety::Unsafe, value, *near);
  }
}

void check_name(Validation& validation, Node value) {
  if (is_valid_name(value.text())) return;
  Diagnostic& finding =
      validation.refuse(api_check::value_invalid, value,
                        fmt::format("`{}` is not a valid name on SaladCloud", value.text()));
  finding.help =
      "write 2 to 63 lower-case letters, digits and hyphens, with a letter first and no hyphen "
      "last";
  std::string name = to_lower(trim(value.text()));
  std::ranges::replace_if(
      name, [](char letter) { return !is_alphanumeric_or(letter, ""); }, '-');
  while (name.ends_with('-')) name.pop_back();
  if (is_valid_name(name)) finding.fix = write_text(Safety::Unsafe, value, name);
}

void check_display_name(Validation& validation, Node value) {
  const auto is_barred = [](char letter) { return !is_alphanumeric_or(letter, " ,-."); };
  if (std::ranges::none_of(value.text(), is_barred)) return;
  Diagnostic& finding =
      validation.refuse(api_check::value_invalid, value,
                        fmt::format("`{}` is not a valid display name", value.text()));
  finding.help = "use only ASCII letters, digits, spaces, commas, hyphens and full stops";
  std::string name = underscores_to_dashes(value.text());
  std::erase_if(name, is_barred);
  if (trim(name).size() > 1) finding.fix = write_text(Safety::Unsafe, value, trim(name));
}

void check_cron(Validation& validation, Node value) {
  std::string text(value.text());
  std::ranges::replace(text, '\t', ' ');
  const auto fields =
      std::ranges::count_if(split(text, ' '), [](auto part) { return !part.empty(); });
  if (fields == 5 && trim(text) == text &&
      std::ranges::all_of(text, [](char letter) { return is_alphanumeric_or(letter, " */,-"); })) {
    return;
  }
  validation
      .refuse(api_check::value_invalid, value,
              fmt::format("`{}` is not a cron schedule of five fields", value.text()))
      .help = "write minute, hour, day, month and weekday in UTC, as in `0 9 * * 1-5`";
}

void check_secret(Validation& validation, Node value) {
  // A service account's key is JSON, around which white space does no harm.
  if (trim(value.text()) == value.text() || trim(value.text()).starts_with('{')) return;
  Diagnostic& finding =
      validation.refuse(api_check::value_invalid, value,
                        fmt::format("{} begins or ends with white space", validation.label(value)));
  finding.level = Level::Warning;
  finding.stage = Stage::Start;
  finding.consequence = "the white space is sent along, and the login fails";
  finding.help = "remove it";
}

/// The value is never quoted, since it may be a secret.
bool check_length(Validation& validation, Node value, const SaladField& field) {
  const auto is_first_byte = [](unsigned char byte) { return (byte & 0xC0) != 0x80; };
  const std::int64_t length = std::ranges::count_if(value.text(), is_first_byte);
  if (!field.range || field.range->contains(length)) return true;
  Diagnostic& finding = validation.refuse(
      api_check::value_invalid, value,
      length == 0
          ? fmt::format("{} is empty", validation.label(value))
          : fmt::format("{} has {}", validation.label(value), count_of(length, "character")));
  finding.help = length == 0 ? "give it a value, or remove it"
                             : fmt::format("keep it from {} to {} characters", field.range->least,
                                           field.range->most);
  if (field.is_lax) soften_refusal(finding);
  if (length == 0 && field.is_lax && field.collection == SaladField::Collection::List) {
    finding.consequence = "SaladCloud drops an empty word, so the words after it move up";
  }
  return false;
}

/// A form or a script fills these in; `placeholder-unfilled` says so where it matters.
bool is_left_blank(const Validation& validation, Node value, const SaladField& field) {
  if (!value.text().empty()) return false;
  if (field.need == SaladField::Need::Completed) return field.values.empty();
  return validation.shape == Shape::Recipe && field.collection != SaladField::Collection::List;
}

}  // namespace

void check_string(Validation& validation, Node value, const SaladField& field) {
  // Some responses give a choice by its number.
  if (validation.shape == Shape::Response && value.integer() && !field.values.empty()) return;
  if (!value.is_string()) return report_not_string(validation, value, field);
  if (is_left_blank(validation, value, field)) return;
  if (!field.values.empty()) return check_choice(validation, value, field);
  if (field.form != Form::Free && value.is_placeholder()) return;
  if (field.form == Form::Name) return check_name(validation, value);
  if (!check_length(validation, value, field)) return;
  if (field.form == Form::DisplayName) check_display_name(validation, value);
  if (field.form == Form::Cron) check_cron(validation, value);
  if (field.form == Form::Secret) check_secret(validation, value);
}

}  // namespace gpulint::salad
