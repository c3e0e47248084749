#include "src/deploy/fragments.hpp"

#include <algorithm>

#include "gpulint/base/letters.hpp"
#include "gpulint/base/text.hpp"

namespace gpulint {
namespace deploy {
namespace {

bool has_word_in_name(const fs::path& file, std::string_view wanted) {
  std::string words = to_lower(file.filename().native());
  std::ranges::replace_if(
      words, [](char letter) { return !is_alphanumeric(letter); }, '-');
  return std::ranges::any_of(split(words, '-'),
                             [&](std::string_view word) { return list_contains(wanted, word); });
}

/// People call any manifest that they copy a template, so the name counts only if there is no
/// image.
bool has_telling_name(const fs::path& file, std::string_view text) {
  if (file.parent_path().filename() == "patches" || has_word_in_name(file, "patch")) return true;
  return has_word_in_name(file, "template,tpl,tmpl,spark") && !contains(text, "image:");
}

/// Whether an editing tool is given the file, or gets it from `cat`.
bool edits(std::string_view line, std::string_view name) {
  bool is_piped_in = false;
  for (const std::string_view command : split(line.substr(0, line.find(" #")), '|')) {
    bool has_tool = false;
    bool has_file = false;
    for (std::string_view word : split(command, ' ')) {
      word = trim(word.substr(0, word.find_last_not_of("\"');") + 1));
      has_tool = has_tool || list_contains("yq,jq,sed,patch", word);
      has_file = has_file || word == name ||
                 (word.ends_with(name) &&
                  contains("/=<\"'", word.substr(word.size() - name.size() - 1, 1)));
    }
    // A filter's own text may hold a bar.
    if ((has_tool && (has_file || is_piped_in)) || (has_file && trim(line).starts_with("yq ")))
      return true;
    is_piped_in = has_file && trim(command).starts_with("cat ");
  }
  return false;
}

bool has_script_that_edits(const FileSystem& disk, const fs::path& directory,
                           const std::string& name) {
  for (const FileInfo& entry : disk.list(directory)) {
    const fs::path& path = entry.path;
    if (path.extension() != ".sh" && path.filename() != "Makefile") continue;
    const auto script = disk.read_if_regular(path);
    for (std::string_view text = script ? script->text() : ""; !text.empty();) {
      const std::string_view line = take_until(text, '\n');
      if (contains(line, name) && edits(line, name)) return true;
    }
  }
  return false;
}

}  // namespace
}  // namespace deploy

std::string_view sign_of_fragment(const FileSystem& disk, const SourceFile& file) {
  const fs::path path = real_path(file.path());
  const fs::path directory = path.parent_path();
  if (deploy::has_telling_name(path, file.text())) return "it is named as one";
  if (contains(file.text(), "spark-kubernetes-")) return "Spark completes its pod templates";
  if (deploy::has_script_that_edits(disk, directory, path.filename()) ||
      deploy::has_script_that_edits(disk, directory.parent_path(), path.filename())) {
    return "a script nearby edits it";
  }
  const bool is_unlisted =
      file.origin() == Origin::Disk && (disk.info(directory / "kustomization.yaml").is_file() ||
                                        disk.info(directory / "kustomization.yml").is_file());
  return is_unlisted ? "the kustomization beside it does not list it" : "";
}

}  // namespace gpulint
