#include "src/deploy/images/built_images.hpp"

#include <algorithm>

#include "gpulint/catalog/settings.hpp"
#include "src/deploy/images/dockerfile.hpp"
#include "src/deploy/repository/file_names.hpp"

namespace gpulint::deploy {
namespace {

/// `trainer` for `trainer/Dockerfile`, `Dockerfile.trainer` and `trainer.Dockerfile`.
std::string name_suggested_by(std::string_view dockerfile) {
  const std::string name = to_lower(base_name(dockerfile));
  if (!contains(name, ".")) return to_lower(base_name(parent_of(dockerfile)));
  return name.ends_with(".dockerfile") ? name.substr(0, name.rfind('.'))
                                       : name.substr(name.find('.') + 1);
}

/// Whether a comment or a label in a Dockerfile names the image.
bool calls_itself(std::string_view text, std::string_view name) {
  bool is_named = false;
  while (!text.empty() && contains(name, "/")) {
    const std::string_view line = trim(take_until(text, '\n'));
    if (line.starts_with("FROM") && contains(line, name)) return false;
    if (line.starts_with('#') && contains_ignoring_case(line, "buil"))
      for_each_word(line, "./_-:", [&](std::string_view word) {
        is_named = is_named || image_name_of(word) == name;
      });
  }
  return is_named;
}

}  // namespace

std::string_view image_name_of(std::string_view image) {
  image = image.substr(0, image.find('@'));
  return image.substr(0, image.find(':', image.rfind('/') + 1));
}

BuiltImages::BuiltImages(Repository& repository) : repository_(repository) {
  const Survey& survey = repository.survey();
  for (const Survey::Entry& entry : survey.entries()) {
    if (has_dockerfile_name(entry.path)) dockerfiles_.push_back(&entry);
  }
  for (const Survey::Entry& entry :
       is_empty() ? std::span<const Survey::Entry>() : survey.entries()) {
    if (!has_script_name(entry.path) && !has_yaml_name(entry.path)) continue;
    const std::string_view text = survey.text(entry);
    if (!contains(text, "build")) continue;
    read_commands(entry);
    const bool has_steps = contains(text, "build-push-action") ||
                           contains(base_name(entry.path), "compose") ||
                           base_name(entry.path).starts_with("skaffold");
    if (const File* file = has_steps && has_yaml_name(entry.path)
                               ? repository.open(entry.path, Repository::Reading::Yaml)
                               : nullptr) {
      for (const Node root : file->roots())
        read_build_steps(std::string(parent_of(entry.path)), root);
    }
  }
}

void BuiltImages::add(std::string_view image, const std::string& directory,
                      std::string_view context, std::string_view dockerfile, bool is_plain,
                      std::string_view target) {
  const Survey& survey = repository_.survey();
  const std::string_view name = image_name_of(trim(image));
  // A workflow runs at the top, and a script there or beside itself.
  for (const std::string& start : {directory, survey.top()}) {
    const std::string context_path = join_paths(start, context);
    for (const std::string& path : {join_paths(dockerfile.empty() ? context_path : start,
                                               dockerfile.empty() ? "Dockerfile" : dockerfile),
                                    join_paths(context_path, dockerfile)}) {
      if (!has_dockerfile_name(path) || survey.find(path) == nullptr ||
          base_name(name).find_first_of("$}") != std::string_view::npos)
        continue;
      recipes_.emplace(base_name(name),
                       std::pair(std::string(trim(image)),
                                 Recipe{path, context_path, is_plain, std::string(target)}));
      spoken_for_.insert(path);
      return;
    }
  }
}

void BuiltImages::read_commands(const Survey::Entry& script) {
  std::vector<std::string_view> words;
  for (std::string_view text = repository_.survey().text(script); !text.empty();) {
    const std::string_view line = trim(take_until(text, '\n'));
    if (words.empty() && (line.starts_with('#') || !contains(line, " build"))) continue;
    for_each_word(line, "./_-:=${}@", [&](std::string_view word) { words.push_back(word); });
    if (line.ends_with('\\')) continue;
    const auto value_of = [&](std::string_view flags) {
      const auto flag = std::ranges::find_if(words, [&](std::string_view word) {
        return list_contains(flags, take_until(word, '='));
      });
      if (flag != words.end() && contains(*flag, "=")) return flag->substr(flag->find('=') + 1);
      return words.end() - flag > 1 ? *(flag + 1) : std::string_view();
    };
    const auto has = [&](std::string_view start) {
      return std::ranges::any_of(words,
                                 [&](std::string_view word) { return word.starts_with(start); });
    };
    if (!value_of("-t,--tag").empty()) {
      const bool ends_in_context =
          words.back() != value_of("-t,--tag") && words.back() != value_of("-f,--file") &&
          words.back() != value_of("--target") && !words.back().starts_with('-');
      add(value_of("-t,--tag"), std::string(parent_of(script.path)),
          ends_in_context ? words.back() : ".", value_of("-f,--file"), !has("--build-arg"),
          value_of("--target"));
    }
    words.clear();
  }
}

void BuiltImages::read_build_steps(const std::string& directory, Node value) {
  for (const Node child : value) read_build_steps(directory, child);
  if (value.name() == "with" && value["tags"]) {
    for (const std::string_view tag :
         split(value["tags"].text(), contains(value["tags"].text(), "\n") ? '\n' : ','))
      add(tag, repository_.survey().top(), value["context"].text(), value["file"].text(),
          !value["build-args"], value["target"].text());
  } else if (const Node build = value["build"]; value["image"] && build) {
    add(value["image"].text(), directory, (build.is_map() ? build["context"] : build).text(),
        build["dockerfile"].text(), !build["args"], build["target"].text());
  } else if (value["image"] && value.parent().name() == "artifacts") {
    add(value["image"].text(), directory, value["context"].text(),
        value.at("docker.dockerfile").text(), !value.at("docker.buildArgs"),
        value.at("docker.target").text());
  }
}

std::optional<BuiltImages::Recipe> BuiltImages::recipe_for(std::string_view image, const File& user,
                                                           bool is_only_own) const {
  const std::string_view name = image_name_of(image);
  const auto beside = [](const Survey::Entry* entry, bool is_certain) {
    return Recipe{entry->path, std::string(parent_of(entry->path)), is_certain};
  };
  // One name may have a Dockerfile or a stage for each of its tags.
  for (const bool needs_same_tag : {true, false}) {
    std::map<std::pair<std::string, std::string>, Recipe> commanded;
    for (auto [entry, last] = recipes_.equal_range(base_name(name)); entry != last; ++entry) {
      const auto& [built, recipe] = entry->second;
      const std::string_view built_name = image_name_of(built);
      if ((needs_same_tag && base_name(built) != base_name(image)) ||
          (built_name != name && contains(built_name, "/") && !contains(built_name, "$")))
        continue;
      Recipe& found =
          commanded.try_emplace({recipe.dockerfile, recipe.target}, recipe).first->second;
      found.is_certain = found.is_certain && built_name == name;
    }
    if (!commanded.empty())
      return commanded.size() == 1 ? std::optional(commanded.begin()->second) : std::nullopt;
  }

  Survey::Entries near;
  Survey::Entries alike;
  for (const Survey::Entry* entry : dockerfiles_) {
    const bool is_near = parent_of(entry->path) == parent_of(user.path);
    if (is_near && calls_itself(repository_.survey().text(*entry), name))
      return beside(entry, true);
    if (is_near) near.push_back(entry);
    if (name_suggested_by(entry->path) == base_name(name) && !spoken_for_.contains(entry->path))
      alike.push_back(entry);
  }
  if (alike.size() == 1) return beside(alike.front(), false);
  if (near.size() == 1 && is_only_own && !spoken_for_.contains(near.front()->path))
    return beside(near.front(), false);
  return std::nullopt;
}

const ImageConfig* BuiltImages::find(std::string_view image, const File& user, bool is_only_own) {
  const std::string_view name = image_name_of(image);
  const auto& configured = user.manifest->settings->dockerfiles;
  const auto listed = configured.find(name);
  const std::optional<Recipe> recipe =
      listed == configured.end()
          ? recipe_for(image, user, is_only_own)
          : Recipe{listed->second, std::string(parent_of(listed->second)), true};
  if (!recipe || !is_at_or_below(recipe->context, repository_.survey().top())) return nullptr;

  const auto [entry, is_new] =
      read_.try_emplace({recipe->dockerfile, recipe->target, recipe->is_certain}, nullptr);
  if (const File* file =
          is_new ? repository_.open(recipe->dockerfile, Repository::Reading::Text) : nullptr) {
    ImageConfig config = read_dockerfile(repository_, *file, recipe->context, recipe->target);
    config.is_certain = recipe->is_certain;
    if (config.from)
      entry->second = &repository_.deployment().images.emplace_back(std::move(config));
  }
  // A Dockerfile that starts from the image does not build it.
  return entry->second == nullptr || image_name_of(entry->second->base) == name ? nullptr
                                                                                : entry->second;
}

}  // namespace gpulint::deploy
