#include "src/output/secrets/harmless.hpp"

#include <algorithm>
#include <map>
#include <string>
#include <unordered_set>
#include <vector>

#include "gpulint/base/letters.hpp"
#include "gpulint/base/spelling.hpp"
#include "gpulint/base/text.hpp"
#include "gpulint/catalog/catalog.hpp"
#include "gpulint/catalog/flags.hpp"
#include "gpulint/catalog/programs.hpp"
#include "gpulint/catalog/table.hpp"

namespace gpulint::output {
namespace {

using Entries = std::vector<std::string_view>;

const Entries& entries_of(std::string_view kind) {
  static const auto by_kind = [] {
    std::map<std::string_view, Entries> entries;
    for (const catalog::Table::Row& row : catalog::Table("secrecy.tsv")) {
      std::ranges::copy(row.list("entries"), std::back_inserter(entries[row["kind"]]));
    }
    return entries;
  }();
  return by_kind.at(kind);
}

/// `hftoken` for `HF_TOKEN` and `--hf-token`.
std::string letters_of(std::string_view name) {
  std::string letters;
  for (const char letter : name) {
    if (is_alphanumeric(letter)) letters += to_lower(letter);
  }
  return letters;
}

/// In lower case: `api` and `key` for `apiKey` and `API_KEY_2`.
std::vector<std::string> words_of_name(std::string_view name) {
  std::vector<std::string> words;
  char previous = ' ';
  for (const char letter : name) {
    const bool is_part = is_lower(letter) || is_upper(letter);
    const bool goes_on = is_upper(previous) || (is_lower(previous) && is_lower(letter));
    if (is_part && !goes_on) words.emplace_back();
    if (is_part) words.back() += to_lower(letter);
    previous = letter;
  }
  return words;
}

bool matches_entry(std::string_view kind, std::string_view letters) {
  return std::ranges::any_of(entries_of(kind), [&](std::string_view pattern) {
    return matches_wildcard(letters, pattern);
  });
}

/// A typo gets a finding, whose excerpt would show the value. `--max-tokens` is none.
bool is_secret_word(std::string_view word, std::string_view previous) {
  if (std::ranges::count(entries_of("secret"), word) > 0) return true;
  if (previous == "api" && is_within_one_edit(word, "key")) return true;
  if (previous == "connection" && word == "string") return true;
  return word != "tokens" && std::ranges::any_of(split("token,secret,password,apikey", ','),
                                                 [&](std::string_view known) {
                                                   return word.ends_with(known) ||
                                                          is_within_one_edit(word, known);
                                                 });
}

/// The fields of Kubernetes. They are most of a file's keys, and none holds a secret by its name.
const std::unordered_set<std::string_view>& api_fields() {
  static const auto fields = [] {
    std::unordered_set<std::string_view> names;
    for (const catalog::Table::Row& row : catalog::Table("api-fields.tsv"))
      names.insert(row["field"]);
    names.erase("secret");
    return names;
  }();
  return fields;
}

/// As `letters_of` gives them.
std::unordered_set<std::string> read_setting_names() {
  std::unordered_set<std::string> names;
  for (const catalog::Program& program : Catalog().programs()) {
    for (const catalog::ProgramSetting& setting : program.settings) {
      if (setting.name == "more-flags") continue;
      for (const std::string_view variable : setting.variables) names.insert(letters_of(variable));
      // `-p` is a port to one program, and a password to the next.
      for (const std::string_view flag : setting.flags) {
        if (flag.size() > 2) names.insert(letters_of(flag));
      }
    }
  }
  for (const catalog::Table::Row& row : catalog::Table("salad-fields.tsv")) {
    names.insert(letters_of(row["key"]));
  }
  return names;
}

std::unordered_set<std::string_view> read_known_words() {
  std::unordered_set<std::string_view> words(entries_of("word").begin(), entries_of("word").end());
  const auto add = [&](std::string_view command) {
    while (!command.empty()) words.insert(take_until(command, ' '));
  };
  for (const catalog::Program& program : Catalog().programs())
    std::ranges::for_each(program.starts, add);
  for (const catalog::Table::Row& row : catalog::Table("commands.tsv"))
    std::ranges::for_each(row.list("names"), add);
  return words;
}

bool is_made_of(std::string_view text, bool (*is_usual)(char), std::string_view others) {
  return std::ranges::all_of(text, [&](char letter) {
    return is_usual(letter) || others.find(letter) != std::string_view::npos;
  });
}

/// Not `-pSECRET`, whose value is joined to it.
bool has_form_of_flag(std::string_view word) {
  constexpr std::size_t longest_short_flag = 4;
  return word.starts_with('-') && is_made_of(word, is_alphanumeric, "-_.") &&
         (word.starts_with("--") || word.size() <= longest_short_flag);
}

bool has_form_of_path(std::string_view word) {
  const auto ends_word = [&](std::string_view ending) { return word.ends_with(ending); };
  const bool is_variable = word.size() > 1 && word[0] == '$' && !is_lower(word[1]);
  // Base64 may begin with a slash, and changes its case far more often than names do.
  int humps = 0;
  for (std::size_t at = 1; at < word.size(); ++at)
    humps += is_lower(word[at - 1]) && is_upper(word[at]) ? 1 : 0;
  if (humps > 3) return false;
  const bool is_marked = word.starts_with('/') || word.starts_with('.') || word.starts_with("~/") ||
                         is_variable || std::ranges::any_of(entries_of("ending"), ends_word);
  return is_marked && is_made_of(word, is_alphanumeric, "-_./~:*${}()") && !contains(word, ":-") &&
         !contains(word, "://");
}

}  // namespace

bool is_free_text_key(std::string_view key) {
  const bool is_field = api_fields().contains(key);
  if (is_field)
    return list_contains("args,command,env,value,data,binaryData,httpHeaders,message", key);
  const std::vector<std::string> words = words_of_name(key);
  if (words.empty() || contains(key, "/")) return false;
  return key == "stringdata" ||
         std::ranges::any_of(entries_of("free-text"), [&](std::string_view known) {
           return is_within_one_edit(words.back(), known);
         });
}

bool is_secret_name(std::string_view name) {
  if (api_fields().contains(name)) return false;
  std::string_view previous;
  for (const std::string& word : words_of_name(name)) {
    if (is_secret_word(word, previous)) return !matches_entry("not-secret", letters_of(name));
    previous = word;
  }
  return false;
}

bool is_harmless_name(std::string_view name) {
  static const std::unordered_set<std::string> settings = read_setting_names();
  if (name.empty() || is_secret_name(name) || is_free_text_key(name)) return false;
  const std::string letters = letters_of(name);
  if (api_fields().contains(name) || settings.contains(letters) || matches_entry("name", letters)) {
    return true;
  }
  return name.starts_with("--") &&
         std::ranges::any_of(catalog::flag_lists(), [&](const catalog::FlagList& list) {
           return list.find(name.substr(2)) != nullptr;
         });
}

bool is_harmless_value(std::string_view value) {
  const auto is_wrapped = [&](std::string_view opening, std::string_view closing) {
    return value.starts_with(opening) && value.ends_with(closing) &&
           is_made_of(value.substr(opening.size(), value.size() - opening.size() - closing.size()),
                      is_alphanumeric, "_-. |");
  };
  const bool is_variable =
      value.size() > 1 && value[0] == '$' && is_made_of(value.substr(1), is_upper, "_");
  constexpr std::size_t most_digits = 3;
  constexpr std::size_t longest_size = 8;
  const bool is_size = value.size() > 2 && value.size() <= longest_size &&
                       list_contains("Ki,Mi,Gi,Ti", value.substr(value.size() - 2)) &&
                       is_made_of(value.substr(0, value.size() - 2), is_digit, ".");
  return is_variable || is_size || is_wrapped("$(", ")") || is_wrapped("${", "}") ||
         is_wrapped("{{", "}}") || is_wrapped("<", ">") ||
         (value.size() <= most_digits && is_made_of(value, is_digit, ".-|>")) ||
         list_contains("true,false,yes,no,on,off,none,null,all,auto", to_lower(value));
}

bool is_harmless_word(std::string_view word) {
  static const std::unordered_set<std::string_view> known = read_known_words();
  if (is_harmless_value(word) || known.contains(word) || Catalog().find_model(word) != nullptr) {
    return true;
  }
  if (word.size() <= 4 && is_made_of(word, is_digit, "&|;<>\\$@*%-!#") && !is_digit(word.back())) {
    return true;
  }
  return word == "2>&1" ||
         ((has_form_of_flag(word) || has_form_of_path(word)) && !looks_random(word));
}

bool is_plain_word(std::string_view word) {
  const std::string_view stem = word.substr(0, word.find_last_not_of(".:!?") + 1);
  if (stem.size() < shortest_password || matches_entry("amount", stem)) return true;
  const auto is_of_code = [](char letter) { return is_lower(letter) || is_digit(letter); };
  const auto is_of_prose = [](char letter) {
    return is_letter(letter) || static_cast<unsigned char>(letter) > 0x7F;
  };
  const bool is_name =
      stem.find_first_of("._/") != std::string_view::npos && is_made_of(stem, is_of_code, "._/:+-");
  const bool is_path = stem[0] == '/' && is_made_of(stem, is_alphanumeric, "._/:~+-");
  return is_name || is_path || is_made_of(stem, is_of_prose, "._/:-") ||
         is_made_of(stem, is_digit, "._/:+-x%") || is_harmless_word(stem);
}

bool looks_random(std::string_view word) {
  constexpr std::size_t shortest = 10;
  constexpr std::size_t fewest_turns = 6;
  std::size_t length = 0;
  std::size_t turns = 0;
  char previous = ' ';
  for (const char letter : word) {
    if (!is_alphanumeric(letter)) {
      length = turns = 0;
    } else if (++length > 1) {
      // A capital that begins a word, as in `toYaml`, is half as telling as a digit.
      if (is_digit(letter) != is_digit(previous)) turns += 2;
      if (is_upper(letter) && is_lower(previous)) turns += 1;
    }
    if (length >= shortest && turns >= fewest_turns && turns * 4 >= length) return true;
    previous = letter;
  }
  return false;
}

bool has_token_prefix(std::string_view word) {
  constexpr std::size_t shortest = 20;
  return word.size() >= shortest &&
         std::ranges::any_of(entries_of("prefix"),
                             [&](std::string_view prefix) { return word.starts_with(prefix); });
}

std::string_view without_quotes(std::string_view value) {
  constexpr std::string_view wrapping = "\"' ";
  value.remove_prefix(std::min(value.find_first_not_of(wrapping), value.size()));
  return value.substr(0, value.find_last_not_of(wrapping) + 1);
}

}  // namespace gpulint::output
