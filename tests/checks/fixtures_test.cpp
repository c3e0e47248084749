// The fixtures under testdata/checks and testdata/repositories get the findings that they mark, and
// no others.

#include <doctest/doctest.h>
#include <fmt/core.h>

#include <algorithm>
#include <ostream>
#include <set>
#include <tuple>

#include "gpulint/base/text.hpp"
#include "gpulint/engine/registry.hpp"
#include "tests/support/files.hpp"
#include "tests/support/findings.hpp"

namespace gpulint::test {
namespace {

struct Mark {
  std::int64_t line = 0;
  std::string id;
  std::string level;  ///< Empty if any will do.

  bool matches(const Reported& finding) const {
    return finding.line == line && finding.id == id && (level.empty() || finding.level == level);
  }
};

std::vector<Mark> marks_in(std::string_view text) {
  constexpr std::string_view opening = "# expect";
  std::vector<Mark> marks;
  for (std::int64_t number = 1; !text.empty(); ++number) {
    const std::string_view line = take_until(text, '\n');
    const std::size_t found = line.find(opening);
    if (found == std::string_view::npos) continue;

    std::string_view ids = line.substr(found + opening.size());
    const std::string_view offset = take_until(ids, ':');
    std::int64_t lines_below = trim(line.substr(0, found)).empty() ? 1 : 0;
    if (offset.starts_with('+')) lines_below = parse_integer(offset.substr(1)).value();
    for (std::string_view entry : split(ids, ',')) {
      const std::string id(trim(take_until(entry, ':')));
      marks.push_back({number + lines_below, id, std::string(trim(entry))});
    }
  }
  return marks;
}

/// Takes the marked findings of one file out of the list.
void take_marked(std::string_view text, std::string_view path, Linted& linted) {
  for (const Mark& mark : marks_in(text)) {
    const auto found = std::ranges::find_if(linted.findings, [&](const Reported& finding) {
      return finding.path.ends_with(path) && mark.matches(finding);
    });
    CHECK_MESSAGE((found != linted.findings.end()),
                  fmt::format("{}:{} lacks {} {}", path, mark.line, mark.id, mark.level));
    if (found != linted.findings.end()) linted.findings.erase(found);
  }
}

std::vector<std::filesystem::path> all_repositories() {
  const std::filesystem::directory_iterator entries(testdata("repositories"));
  return {begin(entries), end(entries)};
}

void check_repository(const std::filesystem::path& path) {
  const std::string text = read_file(path);
  const Scratch repository;
  repository.write(".git/HEAD", "");
  repository.write_all(text);
  const auto lint = [&](const std::string& name) {
    std::vector<std::string> arguments = options_of(text);
    arguments.push_back(name);
    return lint_paths(arguments, {.directory = repository.path()});
  };
  const Linted whole = lint(".");
  REQUIRE_MESSAGE(whole.status != 2, whole.err);
  Linted unmarked = whole;
  for (const auto& file : split_files(text)) {
    const std::string& name = file.first;
    take_marked(file.second, name, unmarked);
    const auto count_own = [&](const Linted& linted) {
      return std::ranges::count(linted.findings, name, &Reported::path);
    };
    if (!name.ends_with(".yaml") && count_own(whole) == 0) continue;

    // As a hook names it: nothing new, and all that the file has.
    const Linted alone = lint(name);
    INFO(name, alone.describe());
    for (const Reported& finding : alone.findings) {
      const auto is_same = [&](const Reported& other) {
        return std::tie(other.id, other.level, other.path, other.line) ==
               std::tie(finding.id, finding.level, finding.path, finding.line);
      };
      CHECK(std::ranges::any_of(whole.findings, is_same));
    }

    CHECK(count_own(alone) == count_own(whole));
  }
  CHECK_MESSAGE(unmarked.findings.empty(), "not marked:", unmarked.describe());
}

void check_fixture(const std::filesystem::path& path) {
  const std::string text = read_file(path);
  std::vector<std::string> arguments = options_of(text);
  // Alone, since the files around it would be read with it.
  const Scratch scratch;
  arguments.push_back(scratch.write(path.filename(), text));
  Linted linted = lint_paths(arguments, {.directory = path.parent_path()});
  REQUIRE_MESSAGE(linted.status != 2, linted.err);

  take_marked(text, path.filename().native(), linted);
  CHECK_MESSAGE(linted.findings.empty(), "not marked:", linted.describe());
}

}  // namespace

TEST_CASE("each fixture gets what it marks") {
  static const std::vector<std::filesystem::path> fixtures = all_fixtures();
  for (const std::filesystem::path& path : fixtures) {
    const std::string name = (path.parent_path().filename() / path.filename()).string();
    SUBCASE(name.c_str()) { check_fixture(path); }
  }
}

TEST_CASE("each repository gets what it marks, also file by file") {
  static const std::vector<std::filesystem::path> repositories = all_repositories();
  for (const std::filesystem::path& path : repositories) {
    SUBCASE(path.filename().c_str()) { check_repository(path); }
  }
}

TEST_CASE("each check is marked in a fixture") {
  std::set<std::string, std::less<>> marked;
  for (const auto& paths : {all_fixtures(), all_repositories()}) {
    for (const std::filesystem::path& path : paths) {
      for (const Mark& mark : marks_in(read_file(path))) marked.insert(mark.id);
    }
  }
  for (const CheckEntry& check : all_checks()) CHECK_MESSAGE(marked.contains(check.id), check.id);
}

}  // namespace gpulint::test
