#pragma once

#include <cstddef>
#include <functional>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "src/analysis/diagnosis/phrases.hpp"

namespace gpulint::diagnosis {

/// What ` & ` joins in a symptom.
std::vector<std::string_view> parts_of(std::string_view symptom);

/// The phrases of a `<term>` or of a choice `(a, b)`, or else the part itself.
std::vector<std::string_view> wordings_of(std::string_view part);

/// Finds many symptoms in one pass over a paste. A symptom is there if all its parts stand near
/// each other on one line, in any order.
class Symptoms {
 public:
  /// Returns its number. The text must outlive this.
  std::size_t add(std::string_view symptom);
  std::size_t size() const { return symptoms_.size(); }
  /// Whether it is more than one phrase, so that unrelated words may meet it by chance.
  bool is_loose(std::size_t symptom) const { return symptoms_[symptom].is_loose; }

  /// Tells `see` of each sighting in turn, until it returns false for that symptom.
  void find(const Paste& paste, const std::function<bool(std::size_t, Sighting)>& see) const;

 private:
  struct Symptom {
    std::vector<std::size_t> parts;
    bool is_loose = false;
  };

  std::size_t add_part(std::string_view part);

  Phrases phrases_;
  std::vector<Symptom> symptoms_;
  // Many symptoms share a part, and many parts a phrase. Each is searched for once.
  std::unordered_map<std::string_view, std::size_t> phrase_numbers_;
  std::unordered_map<std::string_view, std::size_t> part_numbers_;
  std::vector<std::vector<std::size_t>> parts_with_phrase_;
  std::vector<std::vector<std::size_t>> symptoms_with_part_;
};

}  // namespace gpulint::diagnosis
