#include "src/deploy/kustomize/field_specs.hpp"

#include <algorithm>
#include <map>

#include "gpulint/base/names.hpp"
#include "gpulint/catalog/table.hpp"

namespace gpulint::deploy {
namespace {

constexpr std::string_view pod_mark = "POD/";

std::string_view pod_spec_path_of(std::string_view kind) {
  if (kind == "Pod") return "spec/";
  if (kind == "PodTemplate") return "template/spec/";
  return kind == "CronJob" ? "spec/jobTemplate/spec/template/spec/" : "spec/template/spec/";
}

/// By kind. Those for any kind are under the empty one.
const std::multimap<std::string_view, FieldSpec>& built_in_specs() {
  static const auto specs = [] {
    std::multimap<std::string_view, FieldSpec> all;
    for (const catalog::Table::Row& row : catalog::Table("kustomize-fields.tsv")) {
      std::vector<std::string_view> kinds = row.list("kinds");
      if (kinds.empty()) kinds.emplace_back();
      for (const std::string_view kind : kinds) {
        std::string path(row["path"]);
        if (path.starts_with(pod_mark))
          path.replace(0, pod_mark.size(), pod_spec_path_of(base_name(kind)));
        for (const std::string_view use : row.list("uses")) {
          all.emplace(base_name(kind),
                      FieldSpec{std::string(use), std::string(row["refers_to"]),
                                std::string(parent_of(kind)), std::string(base_name(kind)), path,
                                row.is_yes("creates")});
        }
      }
    }
    return all;
  }();
  return specs;
}

void visit_below(Draft& value, std::string_view path, Type created, Node cause,
                 const std::function<void(Draft&)>& visit) {
  if (path.empty()) return visit(value);
  if (value.is_list()) {
    for (Draft& item : value) visit_below(item, path, created, cause, visit);
  }
  if (!value.is_map()) return;
  std::string key = take_key(path, '/');
  const bool is_list = key.ends_with("[]");
  if (is_list) key.resize(key.size() - 2);
  if (created != Type::Absent && !is_list)
    value.ensure(key, path.empty() ? created : Type::Map, cause);
  if (value[key]) visit_below(*value.find(key), path, created, cause, visit);
}

}  // namespace

void FieldSpecs::add(const FieldSpecs& others) {
  for (const FieldSpec& spec : others.own_) {
    if (std::ranges::count(own_, spec) == 0) own_.push_back(spec);
  }
}

void FieldSpecs::add(Node list, std::string_view use, std::string_view refers_to) {
  for (const Node spec : list) {
    if (spec["path"].text().size() > limits::nesting) continue;
    own_.push_back({std::string(use), std::string(refers_to), std::string(spec["group"].text()),
                    std::string(spec["kind"].text()), std::string(spec["path"].text()),
                    spec["create"].boolean() == true});
  }
}

void FieldSpecs::add_configuration(Node root) {
  for (const Node section : root) {
    if (section.name() != "nameReference") add(section, section.name());
  }
  for (const Node reference : root["nameReference"])
    add(reference["fieldSpecs"], "nameReference", reference["kind"].text());
}

std::vector<const FieldSpec*> FieldSpecs::of(const Resource& resource, std::string_view use) const {
  std::vector<const FieldSpec*> found;
  const auto consider = [&](const FieldSpec& spec) {
    const auto is_same = [&](const FieldSpec* other) {
      return other->path == spec.path && other->refers_to == spec.refers_to;
    };
    if (spec.use == use && (spec.kind.empty() || spec.kind == resource.now.kind) &&
        (spec.group.empty() || spec.group == resource.group()) &&
        std::ranges::none_of(found, is_same)) {
      found.push_back(&spec);
    }
  };
  for (const std::string_view kind : {std::string_view(), std::string_view(resource.now.kind)}) {
    for (auto [entry, last] = built_in_specs().equal_range(kind); entry != last; ++entry)
      consider(entry->second);
  }
  std::ranges::for_each(own_, consider);
  return found;
}

void visit_fields(Draft& root, const FieldSpec& spec, Type created, Node cause,
                  const std::function<void(Draft&)>& visit) {
  if (!spec.path.empty())
    visit_below(root, spec.path, spec.creates ? created : Type::Absent, cause, visit);
}

std::string_view merge_keys_of(const Resource& resource, std::string_view list) {
  static const catalog::Table table("kustomize-merge-keys.tsv");
  for (const catalog::Table::Row& row : table) {
    if (list_contains(row["lists"], list) && list_contains(row["kinds"], resource.now.kind) &&
        list_contains(row["api_versions"], resource.api_version)) {
      return row["keys"];
    }
  }
  return {};
}

}  // namespace gpulint::deploy
