#include "src/analysis/diagnosis/diagnoser.hpp"

#include <algorithm>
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
  bool is_aside = false;  ///< The program went on after this line.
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
      const catalog::Failure* failure = diagnoser.failure_of_[symptom];
      if (failure != nullptr && diagnoser.symptoms_.is_loose(symptom) &&
          !may_show_loose_symptom(kind_of_line(paste, paste.line_of(sighting.text)), failure->rank))
        return true;
      constexpr std::size_t enough = 64;
      sightings_[symptom].push_back(std::move(sighting));
      return sightings_[symptom].size() < enough;
    });
  }

  std::optional<Candidate> candidate_for(const Entry& entry) const {
    const bool is_confirmed = !in(entry.required).empty();
    if (!in(entry.forbidden).empty() ||
        (entry.required.begin != entry.required.end && !is_confirmed))
      return std::nullopt;
    std::optional<Candidate> best;
    const std::vector<const Sighting*> sightings = in(entry.symptoms);
    for (const Sighting* sighting : sightings) {
      const std::string_view line = paste_.line_of(sighting->text);
      if (is_over(line, sighting->text)) continue;
      const LineKind kind = kind_of_line(paste_, line);
      const Candidate next{{entry.failure, sighting->text, sighting->values},
                           line,
                           kind == LineKind::Warning || kind == LineKind::Chatter,
                           sighting->length,
                           is_confirmed};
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

  bool is_over(std::string_view line, std::string_view seen) const {
    return std::ranges::any_of(diagnoser_.passing_, [&](const Passing& passing) {
      if (std::ranges::none_of(passing.row->marks,
                               [&](std::string_view mark) { return contains(line, mark); }))
        return false;
      return passing.over.begin == passing.over.end ||
             std::ranges::any_of(in(passing.over), [&](const Sighting* end) {
               return !passing.row->must_follow || end->text.data() > seen.data();
             });
    });
  }

  const Diagnoser& diagnoser_;
  const Paste& paste_;
  std::vector<std::vector<Sighting>> sightings_;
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
  for (const Candidate& candidate : candidates) {
    // An error that is known to be a consequence is not an unknown one.
    const auto knows_its_line = [&](const Candidate& other) {
      return other.diagnosis.failure->rank == Rank::Effect && overlap(other.line, candidate.line);
    };
    if (candidate.diagnosis.failure->rank != Rank::Gist ||
        std::ranges::none_of(candidates, knows_its_line))
      diagnoses.push_back(candidate.diagnosis);
  }
  return diagnoses;
}

}  // namespace gpulint::diagnosis
