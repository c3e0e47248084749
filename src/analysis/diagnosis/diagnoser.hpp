#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "src/analysis/diagnosis/symptoms.hpp"
#include "src/catalog/failures.hpp"

namespace gpulint::diagnosis {

/// A failure that a paste shows.
struct Diagnosis {
  const catalog::Failure* failure = nullptr;
  std::string_view seen;  ///< The part of the paste that is one of its symptoms.
  Values values;
};

/// Tells which failures a paste shows, and which of them is the cause of the others.
class Diagnoser {
 public:
  /// Of two that the evidence does not tell apart, the earlier one comes first.
  explicit Diagnoser(std::span<const catalog::Failure> failures);

  /// The likeliest cause first.
  std::vector<Diagnosis> diagnose(const Paste& paste) const;

 private:
  /// The numbers of some symptoms, the end excluded.
  struct Range {
    std::size_t begin = 0;
    std::size_t end = 0;
  };
  struct Entry {
    const catalog::Failure* failure = nullptr;
    Range symptoms;
    Range required;
    Range forbidden;
  };
  struct Passing {
    const catalog::PassingFailure* row = nullptr;
    Range over;
  };
  class Evidence;

  Range add(const std::vector<std::string_view>& symptoms,
            const catalog::Failure* failure = nullptr);

  Symptoms symptoms_;
  /// What each symptom is a symptom of; null for a condition.
  std::vector<const catalog::Failure*> failure_of_;
  std::vector<Entry> entries_;
  std::vector<Passing> passing_;
};

}  // namespace gpulint::diagnosis
