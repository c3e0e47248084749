#include <utility>

#include "gpulint/engine/check.hpp"

namespace gpulint::checks::sleep_infinity_unsupported {

/// BusyBox learnt `sleep infinity` in 1.30, which came with Alpine 3.10.
bool has_old_busybox(const ImageReference& image) {
  std::string_view tag = image.tag;
  const auto first = parse_integer(take_until(tag, '.'));
  const auto second = parse_integer(tag.substr(0, tag.find_first_of(".-")));
  if (!first || !second) return false;
  const std::pair version{*first, *second};
  return (image.name == "busybox" && version < decltype(version){1, 30}) ||
         (image.name == "alpine" && version < decltype(version){3, 10});
}

void run(const Container& container, Context& context) {
  if (!container.image.value || !has_old_busybox(*container.image.value)) return;
  for (const Command& command : container.launch.commands) {
    const std::vector<Word>& words = command.words;
    if (words.size() != 2 || !words[0].text.ends_with("sleep") || words[1].text != "infinity")
      continue;
    context
        .report(words[1].node, "the `sleep` of {} does not take `infinity`",
                container.image.value->text)
        .narrow_to(words[1].span)
        .consequence(
            "\"sleep: invalid number 'infinity'\", and the replica moves from node to node")
        .help("write `sleep 2147483647`")
        .fix(Safety::Unsafe, "sleep for 68 years",
             {words[1].node.text() == "infinity"
                  ? change::replace(words[1].node, json_string("2147483647"))
                  : change::replace_text(words[1].node, words[1].span, "2147483647")});
  }
}

extern const Check check{
    .level = Level::Warning,
    .stage = Stage::Run,
    .scope = Scope::Salad,
    .run = run,
};

}  // namespace gpulint::checks::sleep_infinity_unsupported
