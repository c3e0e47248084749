#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "gpulint/analysis/diagnostic.hpp"
#include "gpulint/engine/registry.hpp"
#include "src/analysis/diagnosis/advice.hpp"

namespace gpulint {

/// A failure that may lie behind what a user saw. Its texts hold no secret.
struct Answer {
  const catalog::Failure* failure = nullptr;
  std::string seen;  ///< The query's words that show it; empty if the query only describes it.
  diagnosis::Advice advice;
};

/// The answer to `--explain`.
struct Explanation {
  enum class Kind : std::uint8_t { NoMatch, Check, Family, Symptom };

  Kind kind = Kind::NoMatch;
  /// The check, the checks of the family, or all that can find a cause of the symptom.
  std::vector<const CheckEntry*> checks;
  /// For a symptom: three at most, the likeliest first. Without a match, the gist of the error.
  std::vector<Answer> answers;
  /// Without a match, the id or family that the query is a typo for, if any.
  std::string_view near_name;

  bool has_match() const { return kind != Kind::NoMatch; }
};

/// `query` is a check id, a family, or anything that a user saw: a few words, or a whole log.
/// The answer points into `checks`.
Explanation explain(std::string_view query, const CheckList& checks = {});
/// Whether the answer may depend on the rules of a config.
bool may_name_rule(std::string_view query);

struct ExplainStyle {
  bool color = false;
  std::size_t width = 80;  ///< Of the terminal, in columns.
  /// Whether the user's manifests were searched already, so that it is no advice to give them.
  bool has_searched = false;
};

/// The text for people, which ends in a line break. Without a match, it says so.
std::string render_explanation(const Explanation& explanation, const ExplainStyle& style);

/// Drops the findings whose check is not among the explanation's, but for observed failures.
void keep_explained_findings(const Explanation& explanation, Diagnostics& findings);

}  // namespace gpulint
