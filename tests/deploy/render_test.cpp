// These run the real helm, kustomize and kubectl, on local files alone.

#include <doctest/doctest.h>

#include <ostream>

#include "gpulint/base/text.hpp"
#include "tests/cli/workspace.hpp"
#include "tests/support/files.hpp"
#include "tests/support/findings.hpp"

namespace gpulint::test {
namespace {

namespace fs = std::filesystem;

Outcome render_in(const fs::path& directory, std::vector<std::string> arguments,
                  std::vector<std::string> environment = {}) {
  arguments.insert(arguments.end(), {"--render", "--select", "gpu-limit-missing,syntax"});
  return run_gpulint(arguments, {.directory = directory, .environment = std::move(environment)});
}

}  // namespace

TEST_CASE_FIXTURE(Workspace, "a chart is told the cluster's release and kinds") {
  if (lacks_program("helm")) return;
  write("chart/Chart.yaml", "{apiVersion: v2, name: chart, version: 1.0.0}");
  write("chart/templates/map.yaml",
        "apiVersion: v1\nkind: ConfigMap\nmetadata:\n"
        "  name: A-{{ .Capabilities.KubeVersion.Minor }}-{{ .Capabilities.APIVersions.Has "
        "\"batch/v1/CronJob\" }}\n");
  check_has(run({"--render", "chart"}).out, "A-34-true");
  check_has(run({"--render", "--kubernetes-version=1.31", "chart"}).out, "A-31-true");
}

TEST_CASE_FIXTURE(Workspace,
                  "a finding in an aliased or packed subchart names a file that exists") {
  if (lacks_program("helm")) return;
  write("chart/Chart.yaml",
        "{apiVersion: v2, name: chart, version: 1.0.0, dependencies: "
        "[{name: inner, version: 1.0.0, alias: other}, {name: packed, version: 1.0.0}]}");
  write("chart/charts/folder/Chart.yaml", "{apiVersion: v2, name: inner, version: 1.0.0}");
  write("chart/charts/folder/templates/pod.yaml", pod_with_error);
  write("packed/Chart.yaml", "{apiVersion: v2, name: packed, version: 1.0.0}");
  write("packed/templates/pod.yaml", pod_with_error);
  REQUIRE(shell("helm package packed -d chart/charts").status == 0);
  CHECK(outline(lint({"--render", "chart"})) ==
        "chart/charts/folder/templates/pod.yaml:gpu-limit-missing:error "
        "chart/charts/packed-1.0.0.tgz:gpu-limit-missing:error");
}

TEST_CASE_FIXTURE(Workspace, "a signal that ends gpulint ends helm too") {
  write("chart/Chart.yaml", "{apiVersion: v2, name: chart, version: 1.0.0}");
  // The pipe stays open for as long as this helm lives.
  write(
      "bin/helm",
      "#!/bin/sh\ntrap '' INT TERM\nexec 3>alive\nsleep 1 3>&-\nkill -TERM $PPID\nexec sleep 60\n");
  const Outcome outcome = shell(
      "chmod +x bin/helm; mkfifo alive; PATH=$PWD/bin:$PATH gpulint --render chart & timeout 30 "
      "cat alive");
  CHECK(outcome.status == 0);
}

TEST_CASE("a chart is rendered with the user's values, and findings name the template") {
  if (lacks_program("helm")) return;
  const Outcome by_default = render_in(testdata("render"), {"chart"});
  CHECK(by_default.status == 0);
  CHECK_MESSAGE(contains(by_default.out, "chart/templates/warmup.yaml"),
                "what the values turn off is noted");
  CHECK_FALSE(contains(by_default.out, "chart/templates/server.yaml"));

  const Scratch scratch;
  const auto values =
      scratch.write("a, b; $(c).yaml", "resources: {limits: null, requests: {nvidia.com/gpu: 3}}");
  for (const char* path : {"chart", "chart/templates/server.yaml"}) {
    const Outcome outcome = render_in(testdata("render"), {path, "--values", values});
    INFO(outcome.out, outcome.err);
    CHECK(outcome.status == 1);
    CHECK(contains(outcome.out, "chart/templates/server.yaml"));
    CHECK(contains(outcome.out, "nvidia.com/gpu: 3"));
  }
}

TEST_CASE_FIXTURE(Workspace, "a chart is checked under all its values, at the line of the cause") {
  if (lacks_program("helm")) return;
  write_all(R"(
# file: .git/HEAD
# file: .gpulint.yaml
charts:
  - path: chart
    values: [envs/dev.yaml, [envs/dev.yaml, envs/prod.yaml]]
# file: chart/Chart.yaml
{apiVersion: v2, name: chart, version: 1.0.0}
# file: chart/values.yaml
gpus: 1
memory: 16Gi
# file: chart/templates/pod.yaml
apiVersion: v1
kind: Pod
metadata: {name: {{ .Release.Name }}}
spec:
  restartPolicy: Sometimes
  containers:
    - name: main
      image: registry.example.com/train:1.4
      resources:
        limits:
          nvidia.com/gpu: {{ .Values.gpus }}
          memory: {{ .Values.memory }}
# file: envs/dev.yaml
gpus: 2
# file: envs/prod.yaml
gpus: 4
memory: 64GB
# file: flux/release.yaml
apiVersion: helm.toolkit.fluxcd.io/v2
kind: HelmRelease
metadata: {name: train}
spec:
  chart:
    spec: {chart: ./chart, sourceRef: {kind: GitRepository, name: flux-system}}
  values:
    gpus: 0.5
  postRenderers:
    - kustomize:
        patches:
          - target: {kind: Pod}
            patch: '[{op: add, path: /spec/dnsPolicy, value: Never}]'
)");
  std::string places;
  for (const Reported& finding : lint({"--render"}).findings) {
    if (finding.level == "error" || finding.id == "gpu-not-checked")
      places += fmt::format("{}:{} ", finding.path, finding.line);
  }
  CHECK(places ==
        "chart/templates/pod.yaml:5 envs/prod.yaml:2 flux/release.yaml:8 flux/release.yaml:13 ");
}

TEST_CASE("a kustomization that gpulint can evaluate needs no program") {
  const Scratch no_programs;
  const Outcome all =
      render_in(testdata("render/kustomize"), {"."}, {"PATH=" + no_programs.path().string()});
  CHECK(all.status == 1);
  check_has(all.out, "base/server.yaml:18:15");
  check_has(all.out, "only as deployed by overlays/dev");
}

TEST_CASE_FIXTURE(Workspace, "kustomize or else kubectl builds what gpulint cannot evaluate") {
  write_all(R"(
# file: app/kustomization.yaml
resources: [pod.yaml]
transformers: [prefix.yaml]
# file: app/prefix.yaml
{apiVersion: builtin, kind: PrefixTransformer, metadata: {name: a}, prefix: p-, fieldSpecs: [{path: metadata/name}]}
# file: app/pod.yaml
)" + pod_with_error);
  for (const std::string program : {"kustomize", "kubectl"}) {
    if (lacks_program(program)) return;
    const Scratch programs;
    fs::create_symlink(trim(shell("command -v " + program).out), programs.path() / program);
    const Outcome outcome = render_in(path(), {"app"}, {"PATH=" + programs.path().string()});
    CHECK(outcome.status == 1);
    check_has(outcome.out, "app/pod.yaml:13:11  Pod/p-train");
    check_has(outcome.out, program == "kubectl" ? "kubectl kustomize app" : "kustomize build app");
  }
}

TEST_CASE_FIXTURE(Workspace, "a missing program is exit 2") {
  write("chart/Chart.yaml", "{apiVersion: v2, name: chart, version: 1.0.0}");
  write("app/kustomization.yaml", "transformers: [prefix.yaml]");
  const Outcome outcome = render_in(path(), {"."}, {"PATH=" + path().string()});
  CHECK(outcome.status == 2);
  check_has(outcome.err, "needs `helm`");
  check_has(outcome.err, "needs `kustomize` or `kubectl`");
}

TEST_CASE("a failed build is exit 2 with the program's message, and other files are checked") {
  if (lacks_program("helm") || lacks_program("kustomize")) return;
  const Scratch scratch;
  scratch.write("chart/Chart.yaml", read_file(testdata("render/chart/Chart.yaml")));
  scratch.write("chart/templates/a.yaml", "{{ fail \"set a model first\" }}");
  scratch.write("app/kustomization.yaml", "resources: [no-such-file.yaml]");
  scratch.write("server.yaml", read_file(testdata("render/kustomize/base/server.yaml")));

  const Outcome outcome = render_in(scratch.path(), {"."});
  CHECK(outcome.status == 2);
  CHECK(contains(outcome.err, "set a model first"));
  CHECK(contains(outcome.err, "no-such-file.yaml"));
  CHECK(contains(outcome.out, "gpu-limit-missing"));
}

}  // namespace gpulint::test
