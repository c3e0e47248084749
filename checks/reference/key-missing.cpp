#include "checks/reference/references.hpp"
#include "gpulint/base/spelling.hpp"

namespace gpulint::checks::key_missing {

void check_key(const Reference& reference, Context& context) {
  const std::string_view key = reference.key.text();
  if (key.empty() || reference.is_optional || key.find_first_of("${<") != std::string_view::npos)
    return;
  const Object* source =
      context.project().find(reference.kind, reference.name.text(), context.object());
  if (source == nullptr || !source->api_group.empty() || source->is_fragment) return;

  std::vector<std::string_view> keys;
  for (const std::string_view field : {"data", "binaryData", "stringData"}) {
    const Node data = source->root[field];
    if (data[key].is_written() || (data && !data.is_map())) return;
    for (const Node value : data) {
      if (value.name().find_first_of("${<") != std::string_view::npos) return;
      keys.push_back(value.name());
    }
  }
  Report report = context.report(reference.key, "{} \"{}\" has no key {}", source->kind,
                                 without_hash(source->name), key);
  report.related(source->root.at("metadata.name"), "it is declared here")
      .consequence("the container is never created: \"couldn't find key {}\"", key);
  if (const Node first = source->root["data"][0];
      first && &first.file() != &source->root.file() && source->kind != "Secret")
    report.related(first, "it has keys from here");
  constexpr std::size_t most_listed = 6;
  if (const auto meant = nearest_name(key, keys)) {
    report.help("did you mean {}?", *meant);
  } else if (!keys.empty() && keys.size() <= most_listed) {
    report.help("add the key, or use {}", join_as_prose({keys.begin(), keys.end()}, "or"));
  } else {
    report.help("add the key, or set `optional: true`");
  }
  // Controllers fill in Secrets and empty ConfigMaps, and a Secret in Git is often only an example.
  // One that names a namespace where the pod names none may be another one altogether.
  if (source->kind == "Secret" || keys.empty() ||
      source->namespace_name != context.object().namespace_name)
    report.level(Level::Warning);
}

void run(const PodGroup& pod, Context& context) {
  for (const Reference& reference : references_of(pod)) check_key(reference, context);
}

extern const Check check{
    .level = Level::Error,
    .stage = Stage::Start,
    .scope = Scope::KubernetesGpu,
    .run = run,
};

}  // namespace gpulint::checks::key_missing
