#include <algorithm>

#include "src/deploy/kustomize/steps.hpp"
#include "src/document/embedded.hpp"
#include "src/workspace/utf8.hpp"

namespace gpulint::deploy {
namespace {

/// Makes the ConfigMap or Secret of one entry.
class Generator {
 public:
  Generator(const Step& step, Node entry, bool is_secret)
      : step_(step),
        entry_(entry),
        is_secret_(is_secret),
        data_(Draft::computed(entry, Type::Map)) {}

  Resource make() && {
    for (const Node path : entry_["envs"]) read_variables(path);
    if (entry_["env"]) read_variables(entry_["env"]);
    for (const Node literal : entry_["literals"]) read_literal(literal);
    for (const Node source : entry_["files"]) read_whole_file(source);

    Draft root = Draft::computed(entry_, Type::Map);
    root.set("apiVersion", Draft::string(entry_, "v1"));
    root.set("kind", Draft::string(entry_, is_secret_ ? "Secret" : "ConfigMap"));
    Draft& metadata = root.ensure("metadata", Type::Map, entry_);
    metadata.set("name", Draft(entry_["name"]));
    metadata.set("namespace", Draft(entry_["namespace"]));
    bool needs_hash = true;
    bool is_immutable = false;
    for (const Node options : {step_.kustomization.root["generatorOptions"], entry_["options"]}) {
      for (const std::string_view key : {"labels", "annotations"}) {
        for (const Node pair : options[key])
          metadata.ensure(key, Type::Map, options)
              .set(pair.name(), Draft::string(pair, std::string(pair.text())));
      }
      needs_hash = needs_hash && options["disableNameSuffixHash"].boolean() != true;
      is_immutable = is_immutable || options["immutable"].boolean() == true;
    }
    if (is_immutable) root.set("immutable", Draft::computed(entry_, Type::Boolean, "true"));
    if (is_secret_)
      root.set("type", entry_["type"] ? Draft(entry_["type"]) : Draft::string(entry_, "Opaque"));
    if (data_.size() > 0) root.set("data", std::move(data_));

    root.set("binaryData", std::move(binary_data_));

    Resource resource(std::move(root), {.manifest = step_.kustomization.file->manifest,
                                        .gap = is_complete_ ? Gap::None : Gap::NotEvaluated});
    resource.needs_hash = needs_hash;
    return resource;
  }

 private:
  void add(std::string_view key, Draft value, Node listed) {
    if (!keys_.emplace(key).second) {
      step_.build.fail(
          listed,
          is_secret_ ? "a key is given twice" : fmt::format("the key {} is given twice", key),
          "keep the one that you mean");
      return;
    }
    step_.build.budget.spend(value.text.size(), listed);
    // No check reads a Secret's values, so none can show them.
    if (is_secret_) value = Draft::computed(listed, Type::Unrendered);
    value.key = key;
    data_.children().push_back(std::move(value));
  }

  void read_literal(Node literal) {
    std::string_view value = literal.text();
    if (value.find('=') == std::string_view::npos || value.starts_with('=')) {
      step_.build.fail(literal, "a literal must be `KEY=value`",
                       "write `=` between them, and no blank after a colon");
      is_complete_ = false;
      return;
    }
    const std::string_view key = take_until(value, '=');
    if (value.size() > 1 && contains("\"'", value.substr(0, 1)) && value.front() == value.back())
      value = value.substr(1, value.size() - 2);
    add(key, Draft::string(literal, std::string(value)), literal);
  }

  const SourceFile* open_text(Node entry, std::string_view path) {
    const File* file = step_.open(entry, path, Repository::Reading::Text);
    is_complete_ = is_complete_ && file != nullptr;
    return file == nullptr ? nullptr : file->parsed->source.get();
  }

  void read_variables(Node path) {
    const SourceFile* file = open_text(path, path.text());
    if (file == nullptr) return;
    std::vector<std::string_view> keys;
    std::vector<Excerpt> values;
    for (std::uint32_t number = 1; number <= file->line_count(); ++number) {
      const Span line = file->line(number);
      std::string_view rest = file->text(line);
      rest.remove_prefix(std::min(rest.find_first_not_of(" \t"), rest.size()));
      if (rest.empty() || rest.starts_with('#')) continue;
      keys.push_back(take_until(rest, '='));
      values.push_back(
          {{line.end - static_cast<std::uint32_t>(rest.size()), line.end}, std::string(rest)});
    }
    const Node list = list_of_excerpts(*file, values, step_.build.repository.storage());
    for (std::size_t index = 0; index < keys.size(); ++index)
      add(keys[index], Draft(list[index]), path);
  }

  void read_whole_file(Node source) {
    std::string_view path = source.text();
    const std::string_view key = contains(path, "=") ? take_until(path, '=') : base_name(path);
    const SourceFile* file = open_text(source, path);
    if (file != nullptr && !is_secret_ && as_valid_utf8(file->text()) != file->text()) {
      binary_data_.ensure(key, Type::Unrendered, source);
    } else if (file != nullptr) {
      add(key, Draft(whole_text_of(*file, step_.build.repository.storage())), source);
    }
  }

  const Step& step_;
  Node entry_;
  bool is_secret_;
  bool is_complete_ = true;
  Draft data_;
  Draft binary_data_;
  std::unordered_set<std::string> keys_;
};

void absorb(Resource& old, const Resource& made, bool keeps_data) {
  for (const std::string_view key : {"labels", "annotations"}) {
    for (const Draft& pair : made.root["metadata"][key])
      old.root.find("metadata")->ensure(key, Type::Map, pair.origin).set(pair.key, pair);
  }
  for (const std::string_view key : {"data", "binaryData"}) {
    if (!keeps_data) old.root.erase(key);
    for (const Draft& pair : made.root[key])
      old.root.ensure(key, Type::Map, made.root.origin).set(pair.key, pair);
  }
  old.needs_hash = old.needs_hash && made.needs_hash;
  old.member.gap = std::max(old.member.gap, made.member.gap);
}

void generate(const Step& step, Node entry, bool is_secret) {
  if (!entry["name"]) {
    step.build.fail(entry, "this generator has no `name`", "add one, or check its indentation");
    return;
  }
  Resource made = Generator(step, entry, is_secret).make();
  const auto is_same = [&](const Resource::Name& name) {
    return name.kind == made.now.kind && name.name == made.now.name &&
           is_same_namespace(name.namespace_name, made.now.namespace_name);
  };
  std::vector<Resource*> olds = step.set.named(made.now.name);
  std::erase_if(olds, [&](const Resource* old) {
    return !is_same(old->now) && std::ranges::none_of(old->former, is_same);
  });
  const std::string_view behavior = entry["behavior"].text();
  const bool extends = behavior == "merge" || behavior == "replace";
  if (olds.empty() && !extends) return step.set.add(std::move(made), entry["name"], step.build);
  if (!olds.empty() && extends) return absorb(*olds.front(), made, behavior == "merge");
  if (!olds.empty()) {
    step.build.fail(entry["name"], fmt::format("there is a {} already", made.label()),
                    "add `behavior: merge` or `behavior: replace`");
    olds.front()->member.gap = Gap::NotEvaluated;
  } else if (!step.may_lack_objects()) {
    step.build.fail(entry["behavior"], fmt::format("there is no {} to {}", made.label(), behavior),
                    "give the name and the namespace that the base gives, or remove `behavior`");
  }
}

}  // namespace

void run_generators(const Step& step) {
  const Node root = step.kustomization.root;
  for (const auto& [key, is_secret] :
       {std::pair("configMapGenerator", false), {"secretGenerator", true}}) {
    for (const Node entry : root[key].is_list() ? root[key] : Node())
      generate(step, entry, is_secret);
  }
}

}  // namespace gpulint::deploy
