#include "src/analysis/diagnosis/diagnoser.hpp"

#include <algorithm>
#include <iterator>
#include <optional>
#include <tuple>

#include "gpulint/base/text.hpp"
#include "src/analysis/diagnosis/log_line.hpp"

namespace gpulint::diagnosis {
namespace {

using catalog::LineKind;
using Rank = catalog::Failure::Rank;

/// Words that are common in errors are common in code and in settings too.
bool may_show_loose_symptom(LineKind kind, Rank rank) {
  if (kind == LineKind::Exception || kind == LineKind::Error) return true;
  return rank != Rank::Gist && (kind == LineKind::Plain || kind == LineKind::Warning);
}

struct Candidate {
  Diagnosis diagnosis;
  std::string_view line;
  bool is_aside = false;
  std::size_t length = 0;
  bool is_confirmed = false;  ///< By something else that the paste shows.

  /// A cause stands before its consequences, and the longer of two texts on a line says more.
  auto order() const {
    // A warning that names no cause is more often harmless than the reason for what follows.
    const Rank rank = diagnosis.failure->rank;
    const Rank worth = is_aside && rank != Rank::Cause ? std::max(rank, Rank::Effect) : rank;
    // The length of a common word says nothing, so gists keep the table's order.
    const std::size_t weight = rank == Rank::Gist ? 0 : length;
    return std::tuple(worth, is_aside, rank, line.data(), !is_confirmed, ~weight);
  }
};

}  // namespace

/// Where a paste has each symptom.
class Diagnoser::Evidence {
 public:
  Evidence(const Diagnoser& diagnoser, const Paste& paste)
      : diagnoser_(diagnoser), paste_(paste), sightings_(diagnoser.symptoms_.size()) {
    diagnoser.symptoms_.find(paste, [&](std::size_t symptom, Sighting sighting) {
      if (!counts(symptom, sighting.text)) return true;
      constexpr std::size_t enough = 64;
      sightings_[symptom].push_back(std::move(sighting));
      return sightings_[symptom].size() < enough;
    });
    for (const Entry& entry : diagnoser.entries_) {
      if (entry.failure->rank == Rank::Effect && applies(entry))
        std::ranges::copy(in(entry.symptoms), std::back_inserter(effects_));
    }
  }

  std::optional<Candidate> candidate_for(const Entry& entry) const {
    if (!applies(entry)) return std::nullopt;
    std::optional<Candidate> best;
    const std::vector<const Sighting*> sightings = in(entry.symptoms);
    for (const Sighting* sighting : sightings) {
      const std::string_view line = paste_.line_of(sighting->text);
      if (is_over(line, sighting->text) || (entry.failure->rank == Rank::Gist && is_effect(line)))
        continue;
      const Candidate next{{entry.failure, sighting->text, sighting->values},
                           line,
                           catalog::is_aside(kind_of_line(paste_, line)),
                           sighting->length,
                           entry.required.begin != entry.required.end};
      if (!best || next.order() < best->order()) best = next;
    }
    if (!best) return best;
    for (const Sighting* sighting : sightings)
      best->diagnosis.values.insert(sighting->values.begin(), sighting->values.end());
    return best;
  }

 private:
  std::vector<const Sighting*> in(Range symptoms) const {
    std::vector<const Sighting*> found;
    for (std::size_t symptom = symptoms.begin; symptom < symptoms.end; ++symptom) {
      for (const Sighting& sighting : sightings_[symptom]) found.push_back(&sighting);
    }
    return found;
  }

  bool counts(std::size_t symptom, std::string_view seen) const {
    const catalog::Failure* failure = diagnoser_.failure_of_[symptom];
    const std::string_view line = paste_.line_of(seen);
    const auto rules_it_out = [&](const Passing& passing) {
      return passing.row->over.empty() && is_marked(line, passing);
    };
    if (std::ranges::any_of(diagnoser_.passing_, rules_it_out)) return false;
    return failure == nullptr || !diagnoser_.symptoms_.is_loose(symptom) ||
           may_show_loose_symptom(kind_of_line(paste_, line), failure->rank);
  }

  static bool is_marked(std::string_view line, const Passing& passing) {
    return std::ranges::any_of(passing.row->marks,
                               [&](std::string_view mark) { return contains(line, mark); });
  }

  bool applies(const Entry& entry) const {
    return in(entry.forbidden).empty() &&
           (entry.required.begin == entry.required.end || !in(entry.required).empty());
  }

  /// An error that is known to be a consequence is not an unknown one.
  bool is_effect(std::string_view line) const {
    return std::ranges::any_of(effects_,
                               [&](const Sighting* effect) { return overlap(effect->text, line); });
  }

  bool is_over(std::string_view line, std::string_view seen) const {
    return std::ranges::any_of(diagnoser_.passing_, [&](const Passing& passing) {
      return is_marked(line, passing) &&
             std::ranges::any_of(in(passing.over), [&](const Sighting* end) {
               return !passing.row->must_follow || end->text.data() > seen.data();
             });
    });
  }

  const Diagnoser& diagnoser_;
  const Paste& paste_;
  std::vector<std::vector<Sighting>> sightings_;
  std::vector<const Sighting*> effects_;
};

Diagnoser::Diagnoser(std::span<const catalog::Failure> failures) {
  for (const catalog::Failure& failure : failures) {
    std::vector<std::string_view> required;
    std::vector<std::string_view> forbidden;
    for (const std::string_view condition : failure.conditions) {
      if (condition.starts_with('!')) {
        forbidden.push_back(condition.substr(1));
      } else {
        required.push_back(condition);
      }
    }
    entries_.push_back({&failure, add(failure.symptoms, &failure), add(required), add(forbidden)});
  }
  for (const catalog::PassingFailure& row : catalog::passing_failures())
    passing_.push_back({&row, add(row.over)});
}

Diagnoser::Range Diagnoser::add(const std::vector<std::string_view>& symptoms,
                                const catalog::Failure* failure) {
  const std::size_t begin = symptoms_.size();
  for (const std::string_view symptom : symptoms) symptoms_.add(symptom);
  failure_of_.resize(symptoms_.size(), failure);
  return {begin, symptoms_.size()};
}

std::vector<Diagnosis> Diagnoser::diagnose(const Paste& paste) const {
  const Evidence evidence(*this, paste);
  std::vector<Candidate> candidates;
  for (const Entry& entry : entries_) {
    if (auto candidate = evidence.candidate_for(entry)) candidates.push_back(std::move(*candidate));
  }
  std::ranges::stable_sort(candidates, {}, &Candidate::order);
  std::vector<Diagnosis> diagnoses;
  diagnoses.reserve(candidates.size());
  for (Candidate& candidate : candidates) diagnoses.push_back(std::move(candidate.diagnosis));
  return diagnoses;
}

}  // namespace gpulint::diagnosis
