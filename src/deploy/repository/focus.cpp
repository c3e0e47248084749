#include "src/deploy/repository/focus.hpp"

#include <algorithm>

#include "src/deploy/repository/file_names.hpp"

namespace gpulint::deploy {
namespace {

/// With fewer files that are not named, deployables are simply read whole.
constexpr std::size_t least_files_worth_skipping = 1'000;
/// A word that more files have tells of no link between them.
constexpr std::size_t most_files_with_rare_word = 64;

}  // namespace

Focus::Focus(const Survey& survey, const Survey::Entries& named) : survey_(survey) {
  for (const Survey::Entry* entry : named) add_with_users(entry, above_, &order_);
  const auto others = std::ranges::count_if(survey.entries(), [&](const Survey::Entry& entry) {
    return has_yaml_name(entry.path) && !above_.contains(&entry);
  });
  skips_ = static_cast<std::size_t>(others) >= least_files_worth_skipping;
  if (!skips_) return;
  related_ = above_;
  for (const Survey::Entry* entry : sharing_a_rare_word_with(named))
    add_with_users(entry, related_, nullptr);
}

/// Depth first, with a stack of its own, since a chain may be as long as the repository is large.
void Focus::add_with_users(const Survey::Entry* start, Set& seen, Survey::Entries* order) const {
  if (!seen.insert(start).second) return;
  std::vector<std::pair<const Survey::Entry*, Survey::Entries>> stack;
  stack.emplace_back(start, survey_.users_of(start->path));
  while (!stack.empty()) {
    auto& [entry, users] = stack.back();
    if (users.empty()) {
      if (order != nullptr) order->push_back(entry);
      stack.pop_back();
      continue;
    }
    const Survey::Entry* user = users.back();
    users.pop_back();
    if (seen.insert(user).second) stack.emplace_back(user, survey_.users_of(user->path));
  }
}

/// Objects are linked by names and labels, so what is linked to a file shares a word with it.
Survey::Entries Focus::sharing_a_rare_word_with(const Survey::Entries& named) const {
  constexpr std::string_view punctuation = "._-";
  std::unordered_map<std::string_view, Survey::Entries> holders;
  for (const Survey::Entry* entry : named)
    for_each_word(survey_.text(*entry), punctuation, [&](std::string_view word) { holders[word]; });
  for (const Survey::Entry& entry : survey_.entries()) {
    if (!has_yaml_name(entry.path)) continue;
    for_each_word(survey_.text(entry), punctuation, [&](std::string_view word) {
      const auto found = holders.find(word);
      if (found == holders.end()) return;
      Survey::Entries& files = found->second;
      if (files.empty() || files.back() != &entry) files.push_back(&entry);
      if (files.size() > most_files_with_rare_word) holders.erase(found);
    });
  }
  Survey::Entries related;
  for (const auto& [word, files] : holders)
    related.insert(related.end(), files.begin(), files.end());
  return related;
}

bool Focus::leads_to_named_file(std::string_view path) const {
  return above_.contains(survey_.find(path));
}

bool Focus::can_skip(std::string_view path) const {
  if (!skips_) return false;
  const Survey::Entry* entry = survey_.kustomization_in(path);
  if (entry == nullptr) entry = survey_.find(path);
  return entry != nullptr && !related_.contains(entry);
}

}  // namespace gpulint::deploy
