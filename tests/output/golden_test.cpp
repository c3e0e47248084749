// Whole outputs, compared with the files under testdata/golden. To write those anew, set
// UPDATE_GOLDEN=1 and run the test; then read the diff.

#include <doctest/doctest.h>

#include <algorithm>
#include <cstdlib>
#include <fstream>
#include <map>

#include "src/base/version.hpp"
#include "tests/cli/workspace.hpp"

namespace gpulint::test {
namespace {

void check_golden(const std::string& name, std::string text) {
  const std::string number = fmt::format("\"{}\"", version());
  while (contains(text, number)) text = replaced(text, number, "\"VERSION\"");
  const std::filesystem::path file = testdata("golden") / name;
  if (std::getenv("UPDATE_GOLDEN") != nullptr) std::ofstream(file) << text;
  const Outcome difference = run_program({"diff", "-u", file, "-"}, {.input = text});
  CHECK_MESSAGE(difference.status == 0, difference.out, difference.err);
}

TEST_CASE_FIXTURE(Workspace, "golden: every format") {
  std::filesystem::copy(testdata("golden/input"), path(), std::filesystem::copy_options::recursive);
  for (const std::string format : {"human", "json", "sarif", "github", "gitlab", "junit"}) {
    check_golden(format + ".txt", run({"--format", format}).out);
  }
  check_golden("quiet.txt", run({"--quiet"}).out);
  check_golden("verbose.txt", run({"--verbose"}).out);
  check_golden("diff.txt", run({"--diff", "--unsafe-fixes"}).out);
  REQUIRE(run({"--write-baseline", "baseline"}).status == 0);
  check_golden("baseline.txt", read("baseline"));
}

// A fixture selects its own checks, so only this shows one check getting in another's way.
TEST_CASE("golden: every fixture with all checks on") {
  std::string all;
  for (const std::filesystem::path& fixture : all_fixtures()) {
    std::vector<std::string> arguments = options_of(read_file(fixture));
    const auto select = std::find(arguments.begin(), arguments.end(), "--select");
    if (select != arguments.end()) arguments.erase(select, select + 2);
    const Scratch alone;
    arguments.push_back(alone.write(fixture.filename(), read_file(fixture)));
    all += fmt::format("{}/{}\n", fixture.parent_path().filename().native(),
                       fixture.filename().native());
    std::map<int, std::string> by_line;
    for (const Reported& each :
         lint_paths(arguments, {.directory = fixture.parent_path()}).findings) {
      by_line[each.line] += fmt::format(" {}:{}", each.id, each.level);
    }
    for (const auto& [line, ids] : by_line) all += fmt::format("  {}{}\n", line, ids);
  }
  check_golden("fixtures.txt", all);
}

}  // namespace
}  // namespace gpulint::test
