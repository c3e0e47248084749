#pragma once

#include <algorithm>
#include <span>
#include <string_view>
#include <vector>

#include "gpulint/model/object.hpp"

namespace gpulint {

/// An object that names no namespace goes wherever it is applied.
inline bool may_share_namespace(const Object& left, const Object& right) {
  return left.namespace_name.empty() || right.namespace_name.empty() ||
         left.namespace_name == right.namespace_name;
}

/// Things that answer to one name or selector, from which the nearest to an object are picked.
template <typename Item>
class Neighbours {
 public:
  struct Entry {
    const Object* object;
    Item item;
  };

  void add(const Object& object, Item item) { by_file_.push_back({&object, item}); }

  /// To be called once, after the last `add`.
  void sort() {
    std::ranges::stable_sort(by_file_, {}, file_of);
    by_namespace_ = by_file_;
    std::ranges::stable_sort(by_namespace_, {}, namespace_of);
  }

  /// Those of its own deployable: in the same file, or else in the same namespace, or else any.
  std::vector<Entry> nearest_to(const Object& from) const {
    const Entry here{&from, {}};
    std::vector<Entry> nearest;
    const auto alike = [&](const std::vector<Entry>& sorted, auto key_of) {
      return std::span(std::ranges::lower_bound(sorted, key_of(here), {}, key_of),
                       std::ranges::upper_bound(sorted, key_of(here), {}, key_of));
    };
    for (const std::span<const Entry> range :
         {alike(by_file_, file_of), alike(by_namespace_, namespace_of),
          alike(by_file_, deployable_of)}) {
      if (!nearest.empty() || range.size() > most_candidates) break;
      std::ranges::copy_if(range, std::back_inserter(nearest), [&](const Entry& entry) {
        return may_share_namespace(*entry.object, from);
      });
    }
    return nearest;
  }

 private:
  /// So many that share a name or a selector are copies, and leave the link unknown. The bound also
  /// keeps the time linear.
  static constexpr std::size_t most_candidates = 64;

  static const Deployable* deployable_of(const Entry& entry) { return entry.object->deployable; }
  static std::pair<const Deployable*, const Manifest*> file_of(const Entry& entry) {
    return {entry.object->deployable, entry.object->manifest};
  }
  static std::pair<const Deployable*, std::string_view> namespace_of(const Entry& entry) {
    return {entry.object->deployable, entry.object->namespace_name};
  }

  std::vector<Entry> by_file_;
  std::vector<Entry> by_namespace_;
};

}  // namespace gpulint
