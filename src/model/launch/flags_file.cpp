#include "src/model/launch/flags_file.hpp"

#include <algorithm>

#include "gpulint/model/container.hpp"
#include "src/document/embedded.hpp"
#include "src/model/launch/interpreter.hpp"

namespace gpulint {
namespace {

Word word_for(Node value) {
  if (!value.is_scalar()) return {to_json(Draft(value)), true, value, {}, value, {}};
  const TracedText text(value);
  Word word = to_word({text, text.place()});
  word.is_known = !contains(word.text, "$") && !contains(word.text, "{{");
  return word;
}

void add_flag(Node value, std::vector<Word>& words) {
  if (!value || value.boolean() == false) return;
  words.push_back({"--" + std::string(value.name()), true, value.key(), {}, value.key(), {}});
  if (value.is_list()) {
    for (const Node item : value) words.push_back(word_for(item));
  } else if (!value.boolean()) {
    words.push_back(word_for(value));
  }
}

}  // namespace

bool inline_flags_file(const Program& program, Launch& launch) {
  if (!program.has(ProgramTrait::FlagsInYaml)) return false;
  const std::vector<Setting> flags = program.flags_for("config");
  if (flags.size() != 1 || !flags.front().value) return false;
  const Node text = launch.text_of_file(program.container(), *flags.front().value);
  const auto roots =
      text.text().size() > max_script_bytes ? std::nullopt : parse_embedded(text, launch.storage);
  if (!roots || roots->size() != 1 || !roots->front().is_map()) return false;

  std::vector<Word>& words = launch.commands[program.command].words;
  const bool has_operand = program.takes_operand() && !program.arguments.front().is_flag();
  std::vector<Word> from_file;
  if (const Node model = roots->front()["model"]; model && program.takes_operand() && !has_operand)
    from_file.push_back(word_for(model));
  for (const Node value : roots->front()) {
    if (value.name() != "model" || !program.takes_operand()) add_flag(value, from_file);
  }
  // They come first, since the command line outranks the file.
  const auto first = words.end() - std::ssize(program.arguments) + (has_operand ? 1 : 0);
  const auto flag = std::find_if(
      first, words.end(), [&](const Word& word) { return word.flag() == flags.front().spelling; });
  if (flag == words.end()) return false;
  const auto position = first - words.begin();
  words.erase(flag, flag + (contains(flag->text, "=") ? 1 : 2));
  words.insert(words.begin() + position, from_file.begin(), from_file.end());
  return true;
}

}  // namespace gpulint
