// The source is moby/buildkit, frontend/dockerfile/docs/reference.md.

#include "src/deploy/images/dockerfile.hpp"

#include <algorithm>
#include <array>
#include <functional>
#include <map>

#include "src/deploy/images/instructions.hpp"
#include "src/deploy/repository/file_names.hpp"

namespace gpulint::deploy {
namespace {

using BuildVariables = std::map<std::string, std::string, std::less<>>;

/// `$NAME`, `${NAME}` and `${NAME:-default}`. One without a value stays, and so is a placeholder.
std::string with_variables(std::string_view text, const BuildVariables& variables) {
  constexpr std::size_t longest = 4096;
  std::string result(take_until(text, '$'));
  while (!text.empty()) {
    const std::string_view piece = take_until(text, '$');
    const bool has_braces = piece.starts_with('{') && contains(piece, "}");
    const std::string_view inner = piece.substr(has_braces ? 1 : 0);
    const auto* name_end =
        std::ranges::find_if(inner, [](char c) { return !is_alphanumeric(c) && c != '_'; });
    const std::string_view name = inner.substr(0, name_end - inner.begin());
    const std::string_view modifier =
        has_braces ? inner.substr(name.size(), inner.find('}') - name.size()) : "";
    const std::string_view rest =
        inner.substr(name.size() + modifier.size() + (has_braces ? 1 : 0));
    const auto found = variables.find(name);
    if (found != variables.end() && (modifier.empty() || modifier.starts_with(":-")) &&
        result.size() < longest) {
      result.append(found->second).append(rest);
    } else if (modifier.starts_with(":-")) {
      result.append(modifier.substr(2)).append(rest);
    } else {
      result.append("$").append(piece);
    }
  }
  return result;
}

class DockerfileReader {
 public:
  DockerfileReader(Repository& repository, const File& file, const std::string& context)
      : repository_(repository), source_(*file.parsed->source), context_(context) {}

  ImageConfig read(const std::string& target) && {
    for (const Instruction& instruction : read_instructions(source_)) {
      if (instruction.keyword == "FROM" && !target.empty() && stage_.name == target) break;
      follow(instruction);
    }
    return target.empty() || stage_.name == target ? std::move(stage_.image) : ImageConfig();
  }

 private:
  struct Stage {
    std::string name;
    ImageConfig image;
    BuildVariables variables;
    bool has_own_cmd = false;
    std::vector<std::string> scripts;  ///< The paths of the files that have a text.
  };

  Node list_of(const std::vector<Excerpt>& words) const {
    return list_of_excerpts(source_, words, repository_.storage());
  }
  Node node_of(Excerpt excerpt) const { return list_of({std::move(excerpt)})[0]; }
  std::string expanded(std::string_view text) const {
    return with_variables(text, stage_.variables);
  }

  void follow(const Instruction& instruction) {
    const std::string& keyword = instruction.keyword;
    ImageConfig& image = stage_.image;
    if (keyword == "FROM") {
      begin_stage(instruction);
    } else if (keyword == "ARG" || keyword == "ENV") {
      set_variables(instruction);
    } else if (keyword == "USER") {
      image.user = node_of({instruction.whole().span, expanded(instruction.text)});
    } else if (keyword == "WORKDIR" && !instruction.words().empty()) {
      image.working_directory = path_in_image(expanded(instruction.words().front().text));
    } else if (keyword == "ENTRYPOINT") {
      image.entrypoint = command_of(instruction);
      if (!stage_.has_own_cmd) image.cmd = list_of({});
    } else if (keyword == "CMD") {
      image.cmd = command_of(instruction);
      stage_.has_own_cmd = true;
    } else if (keyword == "RUN") {
      image.commands += instruction.text + '\n';
      const auto edits = [&](std::string_view sign) { return contains(instruction.text, sign); };
      if (std::ranges::any_of(std::array{"sed ", ">", "patch ", "mv ", "cp ", "perl ", "ln "},
                              edits))
        forget_scripts([&](std::string_view path) { return edits(base_name(path)); });
    } else if (keyword == "COPY" || keyword == "ADD") {
      copy_files(instruction);
    }
  }

  /// For those that a later instruction may have changed.
  void forget_scripts(const std::function<bool(std::string_view path)>& is_touched) {
    std::erase_if(stage_.scripts, [&](const std::string& path) {
      if (!is_touched(path)) return false;
      stage_.image.files[path].text = {};
      return true;
    });
  }

  void begin_stage(const Instruction& instruction) {
    if (!stage_.image.from) global_arguments_ = stage_.variables;
    constexpr std::size_t most_stages = 100;
    if (stages_.size() < most_stages) stages_.push_back(std::exchange(stage_, {}));
    stage_ = {};
    std::vector<Excerpt> words = instruction.words();
    std::erase_if(words, [](const Excerpt& word) { return word.text.starts_with("--"); });
    if (words.empty()) return;
    const std::string base = with_variables(words.front().text, global_arguments_);
    if (const auto earlier = std::ranges::find(stages_, to_lower(base), &Stage::name);
        earlier != stages_.end()) {
      stage_ = *earlier;
      stage_.has_own_cmd = false;
    } else {
      stage_.image.base = base;
      stage_.image.from = node_of({words.front().span, base});
    }
    stage_.name = words.size() > 2 ? to_lower(words[2].text) : "";
  }

  void set_variables(const Instruction& instruction) {
    std::vector<Excerpt> words = instruction.words();
    // The old form has one variable, and no `=`.
    if (instruction.keyword == "ENV" && words.size() > 1 && !contains(words.front().text, "=")) {
      words = {{{words[1].span.begin, words.back().span.end},
                words[0].text + '=' + (words.size() == 2 ? words[1].text : "$REST")}};
    }
    for (const Excerpt& word : words) {
      std::string_view value = word.text;
      const std::string name(take_until(value, '='));
      const auto global = global_arguments_.find(name);
      if (contains(word.text, "=")) {
        stage_.variables[name] = expanded(value);
      } else if (global != global_arguments_.end()) {
        stage_.variables[name] = global->second;
      }
      if (instruction.keyword == "ENV")
        stage_.image.env.emplace_back(name, node_of({word.span, stage_.variables[name]}));
    }
  }

  Node command_of(const Instruction& instruction) const {
    if (const auto words = instruction.json_words()) return list_of(*words);
    return list_of({{instruction.keyword_span, "/bin/sh"},
                    {instruction.keyword_span, "-c"},
                    instruction.whole()});
  }

  std::string path_in_image(std::string_view path) const {
    const std::string& directory = stage_.image.working_directory;
    return join_paths(directory.empty() ? ImageConfig::base_directory : directory, path);
  }

  void copy_files(const Instruction& instruction) {
    std::vector<Excerpt> words = instruction.json_words().value_or(instruction.words());
    const bool is_from_stage =
        contains(instruction.text, "--from=") || contains(instruction.text, "<<");
    std::erase_if(words, [](const Excerpt& word) { return word.text.starts_with("--"); });
    if (words.size() < 2) return;
    const std::string target = expanded(words.back().text);
    const bool is_into_directory = target.ends_with('/') || target == "." || words.size() > 2 ||
                                   path_in_image(target) == stage_.image.working_directory;
    const Node written = node_of(instruction.whole());
    words.pop_back();
    for (const Excerpt& word : words) {
      const std::string source = repository_.resolve(context_, "./" + expanded(word.text));
      const FileInfo info = repository_.disk().info(source);
      const bool is_listable =
          !is_from_stage && !contains(target, "$") && is_at_or_below(source, context_);
      if (is_listable && info.is_file()) {
        add_file(source,
                 path_in_image(is_into_directory ? target + '/' + std::string(base_name(source))
                                                 : target),
                 written);
      } else if (!is_listable || !info.is_directory() || !add_directory(source, target, written)) {
        const std::string place = path_in_image(target);
        const bool has_known_name =
            contains(base_name(word.text), ".") && !contains(word.text, "*") && word.text != ".";
        forget_scripts([&](std::string_view path) {
          return path == place || (is_at_or_below(path, place) &&
                                   (!has_known_name || base_name(path) == base_name(word.text)));
        });
        stage_.image.unlisted.push_back(place);
      }
    }
  }

  bool add_directory(const std::string& source, const std::string& target, Node written) {
    constexpr std::size_t most_directories = 100;
    constexpr std::size_t most_copies = 20;
    if (++copied_directories_ > most_copies) return false;
    const auto paths = files_below(
        repository_.disk(), source, [](const fs::path&) { return true; }, most_directories);
    for (const std::string& path : paths.value_or(std::vector<std::string>()))
      add_file(path, path_in_image(target + path.substr(source.size())), written);
    return paths.has_value();
  }

  void add_file(const std::string& source, const std::string& path, Node written) {
    ImageConfig::File& file = stage_.image.files[path] = {written};
    const std::string_view name = base_name(source);
    constexpr std::size_t most_scripts = 50;
    if ((!name.ends_with(".sh") && (contains(name, ".") || !contains(source_.text(), name))) ||
        ++scripts_ > most_scripts)
      return;
    if (const File* script = repository_.open(source, Repository::Reading::Text)) {
      file.text = whole_text_of(*script->parsed->source, repository_.storage());
      stage_.scripts.push_back(path);
    }
  }

  Repository& repository_;
  const SourceFile& source_;
  const std::string& context_;
  BuildVariables global_arguments_;
  std::vector<Stage> stages_;
  Stage stage_;
  std::size_t scripts_ = 0;
  std::size_t copied_directories_ = 0;
};

}  // namespace

ImageConfig read_dockerfile(Repository& repository, const File& file, const std::string& context,
                            const std::string& target) {
  return DockerfileReader(repository, file, context).read(to_lower(target));
}

}  // namespace gpulint::deploy
