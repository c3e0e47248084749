#include "gpulint/engine/check.hpp"
#include "gpulint/model/manifest_text.hpp"
#include "gpulint/model/salad.hpp"

namespace gpulint::checks::key_duplicated {

bool is_in_manifest(Node node) {
  while (node.parent().is_written()) node = node.parent();
  return is_kubernetes_manifest(node) || !find_container_groups(node).empty();
}

bool joins_two_objects(Node kept) {
  return !kept.parent().parent().is_written() &&
         (kept.name() == "apiVersion" || kept.name() == "kind");
}

std::string_view help_for(Node kept) {
  if (joins_two_objects(kept)) return "put a line of `---` between the two objects";
  if (kept.is_map() || kept.is_list()) return "move the contents of both under one key";
  if (kept.parent().parent().is_list()) return "keep one, or begin the second item with `- `";
  return "keep the one that you mean";
}

void run(const Manifest& manifest, Context& context) {
  const ParsedFile& file = *manifest.parsed;
  const Document* document = nullptr;
  bool is_checked = false;
  Node joined_map;
  for (const auto& [lost_key, kept] : file.duplicate_keys) {
    if (document != &kept.document()) is_checked = is_in_manifest(kept);
    document = &kept.document();
    // Two objects without a `---` between them repeat every key, which is one mistake.
    if (!is_checked || kept.parent() == joined_map) continue;
    // kustomize keeps the entries of both.
    if (manifest.role == Manifest::Role::Resource && kept.path() == "metadata.annotations")
      continue;
    if (joins_two_objects(kept)) joined_map = kept.parent();

    const std::uint32_t line = file.source->position(kept.key().span().begin).line;
    context
        .report(lost_key, "this `{}` is lost, because the one on line {} replaces it", kept.name(),
                line)
        .related(kept.key(), "this one wins")
        .consequence("kubectl takes the last without a word, and kustomize refuses the file")
        .help("{}", help_for(kept));
  }
}

extern const Check check{
    .level = Level::Warning,
    .stage = Stage::Apply,
    .scope = Scope::All,
    .run = run,
};

}  // namespace gpulint::checks::key_duplicated
