// A run is held in each phase by a pipe or a program that does not answer.

#include <filesystem>
#include <utility>

#include "tests/cli/workspace.hpp"

namespace gpulint::test {
namespace {

/// Types Ctrl-C once the screen shows `text`.
std::string interrupt_at(std::string_view text) {
  return fmt::format(
      "for i in {{1..500}}; do grep -qs '{}' screen && break; sleep .1; done; printf '\\003'",
      text);
}

}  // namespace

TEST_CASE_FIXTURE(Workspace, "progress: it names the phase, and Ctrl-C wipes it") {
  if (lacks_program("script")) return;
  write("pod.yaml", pod_with_error);
  write("chart/Chart.yaml", "apiVersion: v2\nname: chart\nversion: 1.0.0\n");
  write("bin/helm", "#!/bin/sh\nexec cat \"$SLOW\"\n");
  REQUIRE(shell("chmod +x bin/helm; mkfifo slow").status == 0);
  const std::pair<std::string_view, std::string_view> phases[] = {
      {"slow", "reading files"},
      {"--render chart", "rendering and checking"},
      {"--cluster slow - < pod.yaml", "reading the snapshot"},
      {"--cluster slow --trim-cluster new.json", "reading the snapshot"},
      {"--baseline slow --fix pod.yaml", "checking"}};
  for (const auto& phase : phases) {
    const std::string shown = fmt::format("gpulint: {} (", phase.second);
    std::filesystem::remove(path() / "screen");
    const Outcome outcome = on_terminal(
        *this,
        fmt::format("exec 3<>slow; export SLOW=$PWD/slow PATH=$PWD/bin:$PATH; exec gpulint {}",
                    phase.first),
        interrupt_at(shown));
    CHECK(outcome.status == 130);
    check_has(outcome.out, shown);
    CHECK(outcome.out.ends_with("\r\x1b[K"));
  }
  CHECK(read("pod.yaml") == pod_with_error);
}

TEST_CASE_FIXTURE(Workspace, "progress: it is gone before the report, and never in a log") {
  if (lacks_program("script")) return;
  write("pod.yaml", pod_with_error);
  const std::string slow_run = "gpulint --color never <(sleep 1.5; cat pod.yaml)";
  CHECK(shell(slow_run).err == "");
  const Outcome outcome = on_terminal(
      *this,
      "gpulint --color never <(until grep -qs reading screen; do sleep .1; done; cat pod.yaml)");
  check_has(outcome.out, "\r\x1b[Kerror[gpu-limit-missing]");
  CHECK(outcome.out.ends_with("--fix.\r\n"));
}

}  // namespace gpulint::test
