#include "src/output/explain/explain.hpp"

#include <algorithm>

#include "gpulint/base/names.hpp"
#include "gpulint/base/spelling.hpp"
#include "gpulint/base/text.hpp"
#include "gpulint/engine/registry.hpp"
#include "src/output/explain/answers.hpp"

namespace gpulint {
namespace {

/// The query as an id, which may have been copied with its brackets: `error[gpu-limit-missing]`.
std::string as_check_name(std::string_view query) {
  constexpr std::size_t longest_name = 80;
  if (query.size() > longest_name) return {};
  std::string_view name = trim(query);
  if (name.ends_with(']')) {
    name.remove_suffix(1);
    take_until(name, '[');
  }
  return underscores_to_dashes(to_lower(name));
}

}  // namespace

bool may_name_rule(std::string_view query) {
  // Most statuses, such as OOMKilled, have capitals.
  const std::string name = as_check_name(query);
  return has_form_of_id(name) && contains(query, name) && find_check(name) == nullptr;
}

Explanation explain(std::string_view query, const CheckList& checks) {
  using Kind = Explanation::Kind;
  const std::string name = as_check_name(query);
  if (const CheckEntry* check = checks.find(name)) return {Kind::Check, {check}};

  std::vector<const CheckEntry*> family;
  for (const CheckEntry* check : checks) {
    if (check->family == name) family.push_back(check);
  }
  if (!family.empty()) return {Kind::Family, std::move(family)};

  // A typo in an id is not searched for as a symptom, though a word near a family's name is.
  const auto near_name = contains(name, " ") ? std::nullopt : nearest_name(name, checks.names());
  if (!near_name || checks.find(*near_name) == nullptr) {
    Explanation explanation = explaining::explain_symptom(query);
    if (!explanation.answers.empty()) return explanation;
  }
  return {.near_name = near_name.value_or("")};
}

void keep_explained_findings(const Explanation& explanation, Diagnostics& findings) {
  std::erase_if(findings, [&](const Diagnostic& finding) {
    // By id, since several configs may each have a rule of that id.
    const auto is_explained = [&](const CheckEntry* check) {
      return check != nullptr &&
             std::ranges::any_of(explanation.checks, [&](const CheckEntry* each) {
               return each != nullptr && each->id == check->id;
             });
    };
    return !is_explained(finding.entry) && !is_explained(finding.stands_in_for) &&
           !finding.observed;
  });
}

}  // namespace gpulint
