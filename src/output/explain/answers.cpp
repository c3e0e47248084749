#include "src/output/explain/answers.hpp"

#include <algorithm>

#include "gpulint/base/text.hpp"
#include "src/analysis/diagnosis/described_pod.hpp"
#include "src/output/explain/descriptions.hpp"
#include "src/output/explain/known_failures.hpp"
#include "src/output/explain/quotation.hpp"
#include "src/output/secrets/log_secrets.hpp"

namespace gpulint::explaining {
namespace {

using catalog::Failure;
using diagnosis::Diagnosis;
using diagnosis::overlap;
using Rank = Failure::Rank;

constexpr std::size_t longest_description = 600;

/// A person writes little, and no exception.
bool may_be_description(const diagnosis::Paste& paste) {
  constexpr std::ptrdiff_t most_line_breaks = 2;
  const std::string_view text = trim(paste.text());
  return !text.ends_with("Error") && !contains(text, "Error: ") &&
         text.size() <= longest_description && std::ranges::count(text, '\n') <= most_line_breaks;
}

/// A description that accounts for the whole query beats a symptom that is only a word of it.
void add_descriptions(const diagnosis::Paste& paste, std::vector<Diagnosis>& found) {
  static const Descriptions descriptions(known_failures());
  const std::string query = diagnosis::unwrapped(paste.text());
  auto place = std::ranges::find_if(found, [&](const Diagnosis& each) {
    return each.failure->rank > Rank::Broad && 2 * each.seen.size() < query.size();
  });
  for (const Failure* failure : descriptions.described_by(query))
    place = found.insert(place, {failure}) + 1;
}

/// A page says what its mistake looks like, but only a row says what the words prove.
void put_table_before_pages(std::vector<Diagnosis>& found) {
  const std::vector<Diagnosis> all = found;
  std::stable_partition(found.begin(), found.end(), [&](const Diagnosis& page) {
    return !is_from_page(*page.failure) || std::ranges::none_of(all, [&](const Diagnosis& row) {
      const bool has_its_words = row.failure->rank != Rank::Broad && overlap(row.seen, page.seen) &&
                                 2 * row.seen.size() >= page.seen.size();
      return !is_from_page(*row.failure) && (row.failure->rank <= Rank::Vague || has_its_words);
    });
  });
}

/// Whether it adds to the answers before it, and is no mere consequence or restatement of one.
bool is_worth_giving(const Diagnosis& next, const std::vector<Diagnosis>& given,
                     const diagnosis::Paste& paste) {
  const Failure& failure = *next.failure;
  return std::ranges::none_of(given, [&](const Diagnosis& earlier) {
    const Failure& before = *earlier.failure;
    const bool is_same =
        failure.id == before.id || (!failure.check.empty() && failure.check == before.check);
    const bool is_evident = !earlier.seen.empty() && before.rank <= Rank::Gist;
    const bool is_on_its_line = !earlier.seen.empty() && !next.seen.empty() &&
                                overlap(paste.line_of(earlier.seen), next.seen);
    return is_same || (is_evident && (failure.rank > before.rank || next.seen.empty() ||
                                      (is_on_its_line && !is_from_page(before))));
  });
}

Answer answer_of(Diagnosis found, const diagnosis::Paste& paste) {
  if (found.seen.empty()) return {found.failure, "", diagnosis::advice_on(*found.failure, {})};
  found.values.merge(diagnosis::described_values(paste, found.seen));
  const output::LogSecrets secrets(paste, found.seen);
  std::erase_if(found.values,
                [&](const auto& entry) { return secrets.mask(entry.second) != entry.second; });
  return {found.failure, quotation_for(found, paste),
          diagnosis::advice_on(*found.failure, found.values)};
}

void add_checks_of(const Failure& failure, std::vector<const CheckEntry*>& checks) {
  const auto add = [&](std::string_view id) {
    const CheckEntry* check = find_check(id);
    if (check != nullptr && std::ranges::count(checks, check) == 0) checks.push_back(check);
  };
  add(failure.check);
  std::ranges::for_each(failure.also, add);
}

}  // namespace

Explanation explain_symptom(std::string_view query) {
  static const diagnosis::Diagnoser diagnoser(known_failures());
  const diagnosis::Paste paste(query);
  std::vector<Diagnosis> found = diagnoser.diagnose(paste);
  put_table_before_pages(found);
  // What healthy runs print too is no answer to an error that stands beside it.
  const std::size_t length =
      diagnosis::unwrapped(paste.text().substr(0, 2 * longest_description)).size();
  std::erase_if(found, [&](const Diagnosis& each) {
    if (each.failure->rank <= Rank::Effect) return false;
    // A word or a page's few are a pod's status in a sentence or a short line, but not in a
    // program's message.
    constexpr std::ptrdiff_t most_words_beside_status = 8;
    const std::string line = diagnosis::unwrapped(paste.line_of(each.seen));
    const bool says_little = !contains(each.seen, " ") ||
                             (is_from_page(*each.failure) && 4 * each.seen.size() < line.size());
    return length > line.size() || (says_little && contains(line, ":") &&
                                    std::ranges::count(line, ' ') > most_words_beside_status);
  });
  if (may_be_description(paste)) add_descriptions(paste, found);

  constexpr std::size_t most_answers = 3;
  const bool is_known = std::ranges::any_of(
      found, [](const Diagnosis& each) { return each.failure->rank != Rank::Gist; });
  if (!is_known && !found.empty()) found.resize(1);
  Explanation explanation{is_known ? Explanation::Kind::Symptom : Explanation::Kind::NoMatch};
  std::vector<Diagnosis> given;
  for (const Diagnosis& next : found) {
    add_checks_of(*next.failure, explanation.checks);
    if (given.size() == most_answers || !is_worth_giving(next, given, paste)) continue;
    given.push_back(next);
    explanation.answers.push_back(answer_of(next, paste));
  }
  return explanation;
}

}  // namespace gpulint::explaining
