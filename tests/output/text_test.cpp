// The formats that are not JSON.

#include <fmt/core.h>

#include "src/output/printable.hpp"
#include "tests/cli/workspace.hpp"

namespace gpulint::test {
namespace {

std::size_t occurrences(std::string_view text, std::string_view part) {
  std::size_t count = 0;
  for (auto at = text.find(part); at != std::string_view::npos; at = text.find(part, at + 1))
    ++count;
  return count;
}

/// What the carets of the first excerpt stand under.
std::string underlined(std::string_view report) {
  const std::vector<std::string_view> lines = split(report, '\n');
  const std::size_t first = lines.at(4).find('^');
  std::string text;
  for (std::size_t at = 0; at < lines.at(3).size(); ++at) {
    const std::size_t column = display_width(lines[3].substr(0, at));
    if (column >= first && column < lines[4].size() && (lines[3][at] & 0x80) == 0)
      text += lines[3][at];
  }
  return text;
}

}  // namespace

TEST_CASE_FIXTURE(Workspace, "human: a finding has its excerpt, consequence, help and fix") {
  write("pod.yaml", pod_with_error);
  CHECK(
      run({}).out ==
      R"(error[gpu-limit-missing]: container "main" requests nvidia.com/gpu but sets no limit for it
  --> pod.yaml:13:11  Pod/train
   |
13 |           nvidia.com/gpu: 1
   |           ^^^^^^^^^^^^^^
   = on apply: refused with "Limit must be set for non overcommitable resources"
   = help: add `nvidia.com/gpu: 1` under resources.limits
   = fixable with --fix: set the limit to 1

1 error in 1 workload (1 file; platform generic). More: gpulint --explain gpu-limit-missing
1 can be fixed with --fix.
)");
  CHECK(run({"--quiet"}).out ==
        "pod.yaml:13:11: error[gpu-limit-missing]: container \"main\" requests nvidia.com/gpu but "
        "sets no limit for it\n");

  write("pod.yaml", sound_pod);
  CHECK(run({}).out == "No findings in 1 workload (1 file; platform generic).\n");
  CHECK(run({"--quiet"}).out == "");
  check_has(run({".", "gone.yaml"}).out, "The run is incomplete.");
}

TEST_CASE_FIXTURE(Workspace, "human: a run that checked nothing does not read as a pass") {
  write("values.yaml", "a: 1\n");
  CHECK(run({"values.yaml"}).out == "Nothing was checked (1 file; 1 skipped: not a manifest).\n");
  CHECK(run({"gone.yaml"}).out == "Nothing was checked (0 files). The run is incomplete.\n");
}

TEST_CASE_FIXTURE(Workspace, "human: the summary tells when a build has silenced checks") {
  write("base/pod.yaml", pod_with_error);
  write("base/kustomization.yaml", "resources: [pod.yaml]\n");
  check_lacks(run({"base"}).out, "--render");

  write("prod/kustomization.yaml", "resources: [../base]\ntransformers: [gpu.yaml]\n");
  write("prod/gpu.yaml",
        "{apiVersion: builtin, kind: PatchTransformer, metadata: {name: a}, patch: " +
            json_string(sound_pod) + "}");
  for (const char* path : {"base", "prod"})
    check_has(run({path}).out, "only in part: use --render");
  if (lacks_program("kustomize")) return;
  check_has(run({"--render", "prod"}).out, "No findings in 1 workload");
}

TEST_CASE_FIXTURE(Workspace, "human: a related place stands in the same excerpt") {
  write("pod.yaml", replaced(sound_pod, "gpu: 1", "gpu: 2"));
  const std::string report = run({}).out;
  check_has(report, "13 |           nvidia.com/gpu: 2\n");
  check_has(report, "   :\n16 |           nvidia.com/gpu: 1\n");
}

TEST_CASE_FIXTURE(Workspace, "human: repeats take a line each, and errors come last") {
  write("a.yaml", pod_with_error);
  write("values.yaml", "a: 1\n");
  for (int i = 0; i < 5; ++i) write(fmt::format("w{}.yaml", i), pod_with_warning);
  const std::string report = run({}).out;
  CHECK(occurrences(report, "warning[runtime-class-missing]") == 1);
  check_has(report, "= also in 4 more places:\n     w1.yaml:");
  CHECK(report.find("w4.yaml") < report.find("error["));
  check_has(report, "1 error and 5 warnings in 6 workloads (7 files;");

  const std::string verbose = run({"--verbose"}).out;
  CHECK(occurrences(verbose, "warning[runtime-class-missing]") == 5);
  check_has(verbose, "skipped values.yaml: not a manifest\n");
}

TEST_CASE_FIXTURE(Workspace, "human: errors that need different cures are never folded") {
  for (int gpus = 1; gpus <= 5; ++gpus) {
    write(fmt::format("{}.yaml", gpus),
          replaced(pod_with_error, "gpu: 1", fmt::format("gpu: {}", gpus)));
  }
  CHECK(occurrences(run({"--select", "gpu"}).out, "= help: ") == 5);
}

TEST_CASE_FIXTURE(Workspace, "human: it ends on naming a platform only where that would matter") {
  write("pod.yaml", pod_with_warning);
  CHECK(run({}).out.ends_with(
      "`--platform NAME`, or turn them off with `--ignore runtime-class-missing`.\n"));
  check_lacks(run({"--platform", "k3s"}).out, "--platform NAME");
}

TEST_CASE_FIXTURE(Workspace,
                  "human: the caret stays in place on long lines and after odd characters") {
  const std::string padding(3000, 'x');
  for (const std::string& before : {std::string("日本語"), std::string("a\tb\u202e"), padding}) {
    write("pod.yaml",
          replaced(sound_pod, "  name: train",
                   fmt::format("  {{annotations: {{a: \"{}\"}}, lables: {{}}, name: a}} # {}",
                               before, before)));
    const std::string report = run({}).out;
    CHECK_MESSAGE(underlined(report) == "lables", report);
    CHECK(report.size() < 1000);
  }
}

TEST_CASE("human: wrapping keeps code whole, and starts no line with a runner's command") {
  using Lines = std::vector<std::string_view>;
  CHECK(wrap_text("add `a: 1` under it", 8) == Lines{"add", "`a: 1`", "under it"});
  CHECK(wrap_text("bind to ::error::x now", 8) == Lines{"bind", "to ::error::x", "now"});
  CHECK(wrap_text("", 8) == Lines{""});
}

TEST_CASE_FIXTURE(Workspace,
                  "github: a finding is one escaped command, and the worst comes first") {
  write("a.yaml", pod_with_warning);
  write("b,c:100%.yaml", pod_with_error);
  const std::string report = run({"--format", "github"}).out;
  const std::vector<std::string_view> lines = split(trim(report), '\n');
  REQUIRE(lines.size() == 3);
  CHECK(lines[0].starts_with(
      "::error file=b%2Cc%3A100%25.yaml,line=13,endLine=13,col=11,endColumn=25,"
      "title=gpulint gpu-limit-missing::b,c:100%25.yaml:13:11: container"));
  check_has(lines[0], "%0A= help: ");
  CHECK(lines[1].starts_with("::warning file=a.yaml,"));
  CHECK(lines[2].starts_with("1 error and 1 warning in 2 workloads"));
}

TEST_CASE_FIXTURE(Workspace, "junit: each case has its own name, and the counts are right") {
  if (lacks_program("xmllint")) return;
  write("<a&b\x01\xff>.yaml", pod_with_error + "---\n" + pod_with_error);
  write("sound.yaml", sound_pod);
  write("values.yaml", "a: 1\n");
  write("warning.yaml", pod_with_warning);
  run({"--format", "junit", "-o", "out.xml", "--fail-on", "error", ".", "gone.yaml"});
  const auto ask = [&](const std::string& path) {
    return std::string(trim(shell("xmllint --xpath '" + path + "' out.xml").out));
  };
  CHECK(ask("concat(count(//testcase), count(//failure), count(//error), count(//skipped))") ==
        "6211");
  CHECK(ask("concat(//testsuite/@tests, //testsuite/@failures, //testsuite/@errors, "
            "//testsuite/@skipped)") == "6211");
  CHECK(ask("count(//testcase[@name = preceding::testcase/@name and failure])") == "0");
  CHECK(ask("string(//testcase[failure]/@file)") == "<a&b\\x01\\xff>.yaml");
  check_has(ask("string(//failure)"), "\nhelp: add");
}

}  // namespace gpulint::test
