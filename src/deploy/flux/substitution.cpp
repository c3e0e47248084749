#include <algorithm>
#include <map>
#include <set>

#include "src/deploy/flux/flux.hpp"
#include "src/deploy/repository/file_names.hpp"
#include "src/document/scalar.hpp"

namespace gpulint::deploy {
namespace {

constexpr std::string_view opt_out_key = "kustomize.toolkit.fluxcd.io/substitute";

bool is_variable_letter(char letter) { return is_alphanumeric(letter) || letter == '_'; }

/// What a `postBuild` defines.
struct Variables {
  /// Nothing for a value that is secret, or that a source which is out of sight may replace.
  std::map<std::string, std::optional<std::string>, std::less<>> values;
  bool has_unseen = false;

  Variables(const Build& build, Node post_build) {
    for (const Node reference : post_build["substituteFrom"]) {
      const std::string_view kind = reference["kind"].text();
      const Node source = build.parent->find_anywhere(kind, reference["name"]);
      if (!source || kind != "ConfigMap") has_unseen = true;
      if (!source) {
        for (auto& [name, value] : values) value.reset();
      }
      for (const std::string_view key : {"data", "stringData"}) {
        for (const Node value : source[key]) add(value, kind == "ConfigMap" && !source["sops"]);
      }
    }
    for (const Node value : post_build["substitute"]) add(value, true);
  }

  void add(Node value, bool is_readable) {
    values[std::string(value.name())] =
        is_readable && value.is_scalar() ? std::optional<std::string>(value.text()) : std::nullopt;
  }
};

/// Flux writes the object as YAML, replaces in that text, and reads it again. So a string that
/// needed no quotes may come back as something else.
void read_again(Draft& value, std::string_view before) {
  const bool was_quoted = before.find_first_of("\n#") != std::string_view::npos ||
                          contains(before, ": ") || contains("{[*&!|>%@`\"' ", before.substr(0, 1));
  if (was_quoted) return;
  const std::string& text = value.text;
  if (text.size() > 1 && contains("\"'", text.substr(0, 1)) && text.front() == text.back()) {
    value.text = text.substr(1, text.size() - 2);
  } else if (text.starts_with('[') || text.starts_with('{')) {
    value.type = Type::Unrendered;
  } else {
    value.type = list_contains("null,~", text) ? Type::Null : plain_scalar_type(text);
  }
}

/// Whether a script gives the variable a value itself.
bool is_assigned_in(std::string_view script, std::string_view name) {
  for (std::size_t at = script.find(name); at != std::string_view::npos;
       at = script.find(name, at + 1)) {
    const std::string_view before = script.substr(0, at);
    const std::string_view after = script.substr(at + name.size());
    if (!before.empty() && !contains(" \t\n;(", before.substr(at - 1))) continue;
    if (after.starts_with('=') || (before.ends_with("for ") && after.starts_with(" in")))
      return true;
  }
  return false;
}

class Substitution {
 public:
  Substitution(Build& build, Node post_build, const Variables& variables, Resource& resource)
      : build_(build), post_build_(post_build), variables_(variables), resource_(resource) {}

  void apply(Draft& value) {
    if (value.is_untouched() && !has_dollar(value.origin)) return;
    for (Draft& child : value) {
      if (contains(child.key, "${")) child.key = expand(child.key, child.origin);
      apply(child);
    }
    if (value.type != Type::String || !contains(value.text, "$")) return;
    const std::string before = std::exchange(value.text, expand(value.text, value.origin));
    if (value.text != before && !contains(value.text, "${")) read_again(value, before);
  }

 private:
  static bool has_dollar(Node value) {
    return contains(value.text(), "$") || contains(value.name(), "$") ||
           std::ranges::any_of(value, has_dollar);
  }

  /// What is unknown stays as it is written, and so counts as a placeholder.
  std::string expand(std::string_view text, Node written, int depth = 0) {
    std::string result;
    for (std::size_t at = 0; at < text.size(); ++at) {
      const std::size_t end = text.substr(at, 2) == "${" ? end_of_reference(text, at) : at;
      if (end == std::string_view::npos) return result.append(text.substr(at));
      if (end == at) {
        result += text[at];
        if (text.substr(at, 2) == "$$") ++at;
        continue;
      }
      const std::string_view reference = text.substr(at, end + 1 - at);
      const std::string value =
          value_of(reference, text, written, depth).value_or(std::string(reference));
      build_.budget.spend(value.size(), written);
      result += value;
      at = end;
    }
    return result;
  }

  static std::size_t end_of_reference(std::string_view text, std::size_t begin) {
    for (std::size_t at = begin + 1, open = 0; at < text.size(); ++at) {
      if (text[at] == '{') ++open;
      if (text[at] == '}' && --open == 0) return at;
    }
    return std::string_view::npos;
  }

  std::optional<std::string> value_of(std::string_view reference, std::string_view text,
                                      Node written, int depth) {
    constexpr int deepest_default = 8;
    std::string_view rest = reference.substr(2, reference.size() - 3);
    const std::string_view name =
        rest.substr(0, std::ranges::find_if_not(rest, is_variable_letter) - rest.begin());
    rest.remove_prefix(name.size());
    const bool has_default =
        rest.starts_with(":=") || rest.starts_with(":-") || rest.starts_with('=');
    const auto found = variables_.values.find(name);
    if (found == variables_.values.end() && !name.empty())
      report_if_lost(name, reference, text, written, has_default);
    const bool is_unknown =
        found == variables_.values.end() ? variables_.has_unseen : !found->second;
    if (name.empty() || is_unknown || depth > deepest_default) return std::nullopt;
    if (has_default && (found == variables_.values.end() || found->second == ""))
      return expand(rest.substr(rest.starts_with(':') ? 2 : 1), written, depth + 1);
    return found != variables_.values.end() && (rest.empty() || has_default) ? found->second
                                                                             : std::nullopt;
  }

  /// Whether the object sets a variable of this name for a container, in a list or a chart's map.
  static bool is_in_env(const Draft& value, std::string_view name) {
    if (value.key != "env")
      return std::ranges::any_of(value, [&](const Draft& child) { return is_in_env(child, name); });
    return std::ranges::any_of(value, [&](const Draft& entry) {
      // `NAME: ${NAME}` hands a variable of Flux's on.
      return (entry.key == name || entry["name"].text == name) &&
             !contains(entry.text + entry["value"].text, "${" + std::string(name));
    });
  }

  void report_if_lost(std::string_view name, std::string_view reference, std::string_view text,
                      Node written, bool has_default) {
    constexpr std::size_t most_per_object = 20;
    if (seen_.size() >= most_per_object || !seen_.emplace(name).second) return;
    const bool is_own =
        is_assigned_in(text, name) || (contains(text, " ") && is_in_env(resource_.root, name));
    const auto is_defined_elsewhere = [&] {
      return build_.repository.survey().mentioning(fmt::format(" {}:", name), has_yaml_name) !=
             nullptr;
    };
    if (!is_own && (has_default || variables_.has_unseen || is_defined_elsewhere())) return;
    BuildProblem& problem =
        is_own ? build_.report(BuildProblem::Kind::VariableLost, Level::Warning, written,
                               "Flux replaces ${{{}}} before the shell sees it", name)
               : build_.report(BuildProblem::Kind::VariableLost, Level::Warning, written,
                               "Flux replaces ${{{}}}, and nothing gives it a value", name);
    problem.part = reference.substr(0, name.size() + 2);
    problem.consequence =
        has_default ? "it is always its default"
                    : "it becomes empty, and from kustomize-controller 1.9 the build fails";
    const std::string escape = fmt::format("write $${{{}}} to keep it for the shell", name);
    problem.help =
        is_own ? escape
               : "define it under `postBuild`" + (contains(text, " ") ? ", or " + escape : "");
    problem.related = post_build_;
    problem.related_label = "this turns substitution on";
  }

  Build& build_;
  Node post_build_;
  const Variables& variables_;
  Resource& resource_;
  std::set<std::string> seen_;
};

}  // namespace

void substitute_variables(Build& build, Node post_build, Resources& resources) {
  if (!post_build) return;
  for (const Node value : post_build["substitute"]) {
    if (!value.is_scalar() || value.is_string() || value.origin().is_string()) continue;
    build.fail(value, fmt::format("the variable {} must be text", value.name()), "put it in quotes")
        .consequence = "the Kustomization is refused with \"must be of type string\"";
  }
  const Variables variables(build, post_build);
  if (variables.values.empty() && !variables.has_unseen &&
      post_build["substituteStrategy"].text() != "Always")
    return;
  for (Resource& resource : resources) {
    const Draft& metadata = resource.root["metadata"];
    if (metadata["labels"][opt_out_key].text == "disabled" ||
        metadata["annotations"][opt_out_key].text == "disabled")
      continue;
    Substitution(build, post_build, variables, resource).apply(resource.root);
  }
}

}  // namespace gpulint::deploy
