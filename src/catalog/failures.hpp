#pragma once

#include <cstdint>
#include <map>
#include <span>
#include <string_view>
#include <vector>

namespace gpulint::catalog {

/// Who can mend a failure: a row of `faults.tsv`.
struct Fault {
  std::string_view whose;
  std::string_view ticket;  ///< Empty if there is nobody to send one to.
};

/// A way to fail, and the texts by which it shows. `failures.tsv` explains the fields.
struct Failure {
  /// How much a symptom says about the cause, the most first.
  enum class Rank : std::uint8_t { Cause, Vague, Broad, Gist, Effect, Notice, Complaint };

  std::string_view id;
  std::string_view title;
  const Fault* fault = nullptr;
  Rank rank = Rank::Cause;
  std::string_view check;
  std::vector<std::string_view> also;
  std::vector<std::string_view> symptoms;
  std::vector<std::string_view> conditions;
  std::string_view cure;
  std::string_view command;
  std::string_view ticket;
};

/// A row of `passing-failures.tsv`.
struct PassingFailure {
  std::vector<std::string_view> marks;
  std::vector<std::string_view> over;
  bool must_follow = false;
};

/// As `line-marks.tsv` explains them. A plain line has no mark.
enum class LineKind : std::uint8_t { Frame, Source, Exception, Error, Warning, Chatter, Plain };

/// Whether the program went on after such a line.
inline bool is_aside(LineKind kind) {
  return kind == LineKind::Warning || kind == LineKind::Chatter;
}

std::span<const Failure> failures();
/// The wordings of each `<term>` of `failure-terms.tsv`.
const std::map<std::string_view, std::vector<std::string_view>>& failure_terms();
LineKind marked_kind(std::string_view line);
std::span<const PassingFailure> passing_failures();
const Fault& fault_named(std::string_view name);

}  // namespace gpulint::catalog
