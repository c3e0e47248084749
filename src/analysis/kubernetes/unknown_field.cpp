// Says what an unknown key was meant to be.

#include <algorithm>
#include <iterator>

#include "gpulint/base/spelling.hpp"
#include "gpulint/base/text.hpp"
#include "gpulint/catalog/table.hpp"
#include "src/analysis/kubernetes/features.hpp"
#include "src/analysis/kubernetes/letters.hpp"
#include "src/analysis/kubernetes/shape.hpp"
#include "src/analysis/kubernetes/values.hpp"

namespace gpulint::kubernetes {
namespace {

Report refuse_unknown(Validation& validation, Node value, std::string_view remark = {}) {
  // The server's path begins at the object, which may be an item of a list.
  std::string path = value.path().substr(validation.object().root.path().size());
  if (path.starts_with('.')) path.erase(0, 1);
  Report report =
      validation.accept(api_check::field_unknown, value.key(), "`{}` is not a field of {}{}",
                        value.name(), place_of(value.parent()), remark);
  if (validation.object().drops_unknown_fields)
    return report.fails_later(Level::Warning, Stage::Apply,
                              "it is dropped, or refused by a server-side apply");
  return report.fails_later(
      Level::Error, Stage::Apply,
      fmt::format("{} with `unknown field \"{}\"`",
                  validation.is_custom() ? "dropped, or refused" : "refused", path));
}

const catalog::Table::Row* find_former_field(const TypeSchema& type, std::string_view name) {
  static const catalog::Table former_fields("api-former-fields.tsv");
  for (const catalog::Table::Row& row : former_fields) {
    if (list_contains(row["types"], type.name) && list_contains(row["names"], name)) return &row;
  }
  return nullptr;
}

std::string without_separators(std::string_view key) {
  std::string letters;
  std::copy_if(key.begin(), key.end(), std::back_inserter(letters), is_alphanumeric);
  return letters;
}

const FieldSchema* find_near_field(const TypeSchema& type, Node value) {
  if (const catalog::Table::Row* former = find_former_field(type, value.name())) {
    return type.find((*former)["instead"]);
  }
  // Ties go to the earlier name, so the fields that are still free come first.
  std::vector<std::string_view> names;
  for (const FieldSchema& field : type.fields) names.push_back(field.name);
  std::stable_partition(names.begin(), names.end(),
                        [&](std::string_view name) { return !value.parent()[name]; });
  return type.find(nearest_name(without_separators(value.name()), names).value_or(""));
}

bool can_be_renamed(Node value, const FieldSchema& field) {
  return !value.parent()[field.name].is_written() && has_outline_of(value, field);
}

void report_misspelt(Validation& validation, Node value, const TypeSchema& type,
                     const FieldSchema& field) {
  Report report = refuse_unknown(validation, value);
  if (!report.explains_loss_of(field.name, value.parent())) {
    report.explains_loss_of(value.parent().name(), value.parent());
  }
  validation.note_displaced(field.name);
  if (value.parent()[field.name].is_written()) {
    report.help("merge it into `{}`", field.name);
    return;
  }
  report.help("write `{}`", field.name);
  if (!has_outline_of(value, field)) return;
  std::vector<std::string_view> names;
  for (const FieldSchema& each : type.fields) names.push_back(each.name);
  const bool is_typo = sole_name_meant_by(without_separators(value.name()), names) == field.name;
  report.fix(is_typo ? Safety::Safe : Safety::Unsafe, fmt::format("rename it to `{}`", field.name),
             {change::rename(value, std::string(field.name))});
}

void report_removed(Validation& validation, Node value, const TypeSchema& type,
                    std::string_view advice) {
  Report report = refuse_unknown(validation, value, " any more").help("{}", advice);
  std::vector<Change> changes;
  for (const Node inner : value) {
    if (type.find(inner.name()) == nullptr) continue;
    validation.note_displaced(inner.name());
    changes.push_back(change::move(inner, value.parent()));
  }
  if (changes.empty()) return;
  changes.push_back(change::remove(value));
  report.fix(Safety::Unsafe, fmt::format("move its fields out of `{}`", value.name()), changes);
}

/// The kind whose `spec` has this field, if the map is the `spec` of another kind.
std::string_view kind_with_field(const TypeSchema& type, std::string_view name) {
  std::string_view found;
  bool is_spec = false;
  for (const ServedKind& kind : served_kinds()) {
    const FieldSchema* spec = kind.type.empty() ? nullptr : type_named(kind.type).find("spec");
    if (spec == nullptr) continue;
    is_spec = is_spec || spec->type == &type;
    if (found.empty() && spec->type->find(name) != nullptr) found = kind.kind;
  }
  return is_spec ? found : std::string_view();
}

void report_unexplained(Validation& validation, Trail trail, Node value) {
  const TypeSchema& type = *trail.back().type;
  const std::string_view other_kind = kind_with_field(type, value.name());
  Report report = refuse_unknown(validation, value);
  if (!other_kind.empty() && !validation.is_custom()) {
    report.help("remove it: it belongs in the `spec` of another kind, such as {}", other_kind);
  } else if (value.parent() == validation.object().root || !is_field_like(value.name()) ||
             tables_cover_release(validation)) {
    report.help("remove it, or move it to where it belongs");
  } else {
    report.level(Level::Warning).help("remove it, unless a newer Kubernetes has added it");
    return;
  }
  validation.note_swallowed_by(value);
}

/// `kubectl apply` drops a key without a value before the server sees it.
void report_unknown_blank(Validation& validation, Node value, const FieldSchema* near) {
  Report report = validation.accept(api_check::field_ignored, value.key(),
                                    "`{}` is not a field of {}, and has no value", value.name(),
                                    place_of(value.parent()));
  report.fails_later(Level::Warning, Stage::Apply,
                     "dropped by `kubectl apply`, refused by `kubectl create`");
  if (near != nullptr) {
    report.help("write `{}` with a value, or remove it", near->name);
  } else {
    report.help("remove it").fix(Safety::Unsafe, "remove it", {change::remove(value)});
  }
}

std::string describe_home(const RightPlace& right_place, Node root) {
  std::string path = right_place.base.path().substr(root.path().size());
  for (const std::string& key : right_place.path) path += '.' + key;
  if (path.empty()) return "the top level";
  return fmt::format("{}`{}`", right_place.needs_entry ? "an entry of " : "",
                     std::string_view(path).substr(path.starts_with('.') ? 1 : 0));
}

/// Releases keep adding words such as `mode` and `protocol` to types whose neighbours have them. A
/// wrong indent, by contrast, leaves a field just outside or somewhere inside its own map.
bool may_be_new_here(Node value, const RightPlace& right_place) {
  const bool is_plain_word = value.is_scalar() && consists_of(value.name(), is_lower, "");
  if (!is_plain_word || right_place.type == nullptr) return false;
  const bool is_near_home =
      right_place.path.empty() &&
      (value.is_within(right_place.base) || right_place.base.is_within(value.parent()));
  return !is_near_home && right_place.base != value.parent();
}

struct Misplaced {
  RightPlace right_place;
  std::vector<Node> values;
};

/// A wrong indent moves several fields at once, and is one mistake.
void add_to_run(std::vector<Misplaced>& runs, const RightPlace& right_place, Node value) {
  const auto same = std::find_if(runs.begin(), runs.end(), [&](const Misplaced& run) {
    return run.right_place.base == right_place.base && run.right_place.path == right_place.path;
  });
  if (same == runs.end()) {
    runs.push_back({right_place, {value}});
  } else {
    same->values.push_back(value);
  }
}

/// Each field alone may have a nearer home than the one that takes them all.
void join_runs(std::vector<Misplaced>& runs) {
  std::vector<Node> values;
  for (const Misplaced& run : runs)
    values.insert(values.end(), run.values.begin(), run.values.end());
  for (const Misplaced& run : runs) {
    const auto fits = [&](Node value) {
      const FieldSchema* field = run.right_place.type->find(value.name());
      return field != nullptr && has_outline_of(value, *field);
    };
    if (run.right_place.type == nullptr || !std::all_of(values.begin(), values.end(), fits))
      continue;
    std::sort(values.begin(), values.end(), [](Node left, Node right) {
      return left.key().span().begin < right.key().span().begin;
    });
    runs = {{run.right_place, values}};
    return;
  }
}

}  // namespace

void report_misplaced(Validation& validation, const std::vector<Node>& values,
                      const RightPlace& right_place) {
  std::vector<std::string_view> names;
  std::vector<Change> moves;
  for (const Node value : values) {
    names.push_back(value.name());
    moves.push_back(change::move(value, right_place.base, right_place.path));
    validation.note_swallowed_by(value);
  }
  const bool is_taken = std::any_of(names.begin(), names.end(), [&](std::string_view name) {
    return right_place.map()[name].is_written();
  });
  const std::string place = describe_home(right_place, validation.object().root);
  Report report = refuse_unknown(validation, values.front());
  report.help("{} {} {} {}", is_taken ? "merge" : "move", quoted_names(names, "and"),
              is_taken ? "into" : "to", place);
  if (values.size() == 1 && may_be_new_here(values.front(), right_place) &&
      !tables_cover_release(validation)) {
    report.level(Level::Warning);
  }
  if (!is_taken && !right_place.needs_entry) {
    report.fix(Safety::Unsafe, fmt::format("move it to {}", place), std::move(moves));
  }

  names.insert(names.end(), right_place.path.begin(), right_place.path.end());
  names.push_back(right_place.base.name());
  for (const std::string_view name : names) validation.note_displaced(name);
  for (const std::string_view name : names) {
    if (report.explains_loss_of(name, right_place.base)) break;
  }
}

void report_unknown_fields(Validation& validation, Trail trail, const std::vector<Node>& values) {
  const TypeSchema& type = *trail.back().type;
  std::vector<Misplaced> runs;

  for (const Node value : values) {
    const FieldSchema* near = find_near_field(type, value);
    const catalog::Table::Row* former = find_former_field(type, value.name());
    const bool is_respelt = near != nullptr && can_be_renamed(value, *near);
    if (value.is_null()) {
      report_unknown_blank(validation, value, near);
    } else if (former != nullptr && near == nullptr) {
      report_removed(validation, value, type, (*former)["advice"]);
    } else if (const auto right_place =
                   is_respelt ? std::nullopt : find_home(validation, trail, value)) {
      add_to_run(runs, *right_place, value);
    } else if (near != nullptr) {
      report_misspelt(validation, value, type, *near);
    } else {
      report_unexplained(validation, trail, value);
    }
  }
  join_runs(runs);
  for (const Misplaced& run : runs) report_misplaced(validation, run.values, run.right_place);
}

}  // namespace gpulint::kubernetes
