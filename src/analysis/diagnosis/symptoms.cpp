#include "src/analysis/diagnosis/symptoms.hpp"

#include <algorithm>
#include <iterator>
#include <optional>

#include "gpulint/base/text.hpp"
#include "src/catalog/failures.hpp"

namespace gpulint::diagnosis {
namespace {

bool is_term(std::string_view part) { return part.starts_with('<') && part.ends_with('>'); }

bool is_choice(std::string_view part) { return part.starts_with('(') && part.ends_with(')'); }

/// From the first to the last of the latest sightings of some parts, if they belong together.
std::optional<Sighting> joined(const std::vector<std::size_t>& parts,
                               const std::vector<Sighting>& latest) {
  // The kubelet's paths are long, and stand between what failed and why.
  constexpr std::ptrdiff_t longest_span = 600;
  if (parts.size() == 1) return latest[parts[0]];
  const char* begin = latest[parts[0]].text.data();
  const char* end = begin;
  for (const std::size_t part : parts) {
    const std::string_view text = latest[part].text;
    if (text.empty()) return std::nullopt;
    begin = std::min(begin, text.data());
    end = std::max(end, text.data() + text.size());
  }
  if (end - begin > longest_span || contains({begin, end}, "\n")) return std::nullopt;
  Sighting whole{.text = {begin, end}};
  for (const std::size_t part : parts) {
    whole.length += latest[part].length;
    whole.values.insert(latest[part].values.begin(), latest[part].values.end());
  }
  return whole;
}

}  // namespace

std::vector<std::string_view> parts_of(std::string_view symptom) {
  constexpr std::string_view joint = " & ";
  std::vector<std::string_view> parts;
  for (std::size_t end = 0; (end = symptom.find(joint)) != std::string_view::npos;) {
    parts.push_back(symptom.substr(0, end));
    symptom.remove_prefix(end + joint.size());
  }
  parts.push_back(symptom);
  return parts;
}

std::vector<std::string_view> wordings_of(std::string_view part) {
  if (is_term(part)) return catalog::failure_terms().at(part);
  if (!is_choice(part)) return {part};
  std::vector<std::string_view> wordings;
  for (const std::string_view choice : split(part.substr(1, part.size() - 2), ','))
    std::ranges::copy(wordings_of(trim(choice)), std::back_inserter(wordings));
  return wordings;
}

std::size_t Symptoms::add_part(std::string_view part) {
  const auto [known, is_new] = part_numbers_.emplace(part, part_numbers_.size());
  if (!is_new) return known->second;
  symptoms_with_part_.emplace_back();
  for (const std::string_view wording : wordings_of(part)) {
    if (!phrase_numbers_.contains(wording)) {
      phrase_numbers_[wording] = phrases_.add(wording);
      parts_with_phrase_.emplace_back();
    }
    parts_with_phrase_[phrase_numbers_[wording]].push_back(known->second);
  }
  return known->second;
}

std::size_t Symptoms::add(std::string_view symptom) {
  Symptom added;
  for (const std::string_view part : parts_of(symptom)) {
    added.parts.push_back(add_part(part));
    symptoms_with_part_[added.parts.back()].push_back(size());
  }
  added.is_loose = added.parts.size() > 1 || is_term(symptom) || is_choice(symptom);
  symptoms_.push_back(std::move(added));
  return size() - 1;
}

void Symptoms::find(const Paste& paste,
                    const std::function<bool(std::size_t, Sighting)>& see) const {
  std::vector<Sighting> latest(symptoms_with_part_.size());
  std::vector<bool> is_done(size());
  phrases_.find(paste, [&](std::size_t phrase, const Sighting& sighting) {
    bool is_wanted = false;
    for (const std::size_t part : parts_with_phrase_[phrase]) {
      latest[part] = sighting;
      for (const std::size_t symptom : symptoms_with_part_[part]) {
        if (is_done[symptom]) continue;
        if (std::optional<Sighting> whole = joined(symptoms_[symptom].parts, latest))
          is_done[symptom] = !see(symptom, std::move(*whole));
        is_wanted = is_wanted || !is_done[symptom];
      }
    }
    return is_wanted;
  });
}

}  // namespace gpulint::diagnosis
