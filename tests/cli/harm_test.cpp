// With default options nothing is lost, and silence says what it covers.

#include <doctest/doctest.h>

#include <algorithm>

#include "tests/cli/workspace.hpp"

namespace gpulint::test {
namespace {

const std::string lone_node =
    R"({"apiVersion": "v1", "kind": "Node", "metadata": {"name": "n"}, "status": {"allocatable": {"pods": "9"}}})";

TEST_CASE_FIXTURE(Workspace, "harm: no option writes over a manifest, whatever its name") {
  write("pod.yaml", sound_pod);
  write("nodes.json", lone_node);
  const std::pair<std::string, std::string> manifests[] = {
      {"POD.YAML", pod_with_error},
      {"pod.json", R"({"apiVersion": "v1", "kind": "Pod", "metadata": {"name": "a"}})"},
      {"group", "{name: g, autostart_policy: true, container: {image: 'a:1'}}"},
      {"broken.yml", pod_with_error + " x: ["},
      {"setup.yaml", lone_node + "\n---\n" + sound_pod},
      {"kustomization.yaml", "resources: []"}};
  for (const auto& [name, text] : manifests) {
    for (const std::string command :
         {"pod.yaml -o ", "pod.yaml --report json=", "pod.yaml --diff -o ",
          "pod.yaml --write-baseline ", "--list-checks -o ", "--explain runs-as-root -o ",
          "--cluster nodes.json --trim-cluster "}) {
      const std::string line = fmt::format("gpulint {}other/{}", command, name);
      INFO(line);
      write("other/" + name, text);
      CHECK(shell(line).status == 2);
      CHECK(read("other/" + name) == text);
    }
  }
}

TEST_CASE_FIXTURE(Workspace, "harm: nor over anything else that goes into a deployment") {
  write("pod.yaml", sound_pod);
  write("chart/Chart.yaml", "{apiVersion: v2, name: chart, version: 1.0.0}");
  write("app/kustomization.yaml", "patches: [{path: patch.json}]");
  for (const char* name : {"chart/values.yaml", "chart/templates/_a.tpl", "app/patch.json",
                           "prod.yaml", "named.json"}) {
    write(name, "[1]");
    CHECK(run({"--render", "--values=prod.yaml", "pod.yaml", "named.json", "-o", name}).status ==
          2);
    CHECK(read(name) == "[1]");
  }
}

TEST_CASE_FIXTURE(Workspace, "harm: what an earlier run wrote may be written again") {
  write("pod.yaml", replaced(pod_with_error, "apiVersion: v1", "apiVersion: apps/v1"));
  write("nodes.json", lone_node);
  for (const std::string command :
       {"pod.yaml -o a", "pod.yaml --format json -o b.json", "pod.yaml --diff -o c",
        "pod.yaml --write-baseline d.json", "--cluster nodes.json --trim-cluster e.json",
        "--explain runs-as-root -o f"}) {
    const Outcome outcome = shell(fmt::format("gpulint {0}; gpulint {0}", command));
    CHECK_MESSAGE(outcome.status != 2, command, outcome.err);
  }
}

TEST_CASE_FIXTURE(Workspace,
                  "harm: --fix edits no SOPS file, and follows no link out of the repository") {
  const std::string signed_pod = pod_with_error + "sops: {mac: a}\n";
  write("outside.yaml", pod_with_error);
  write("repo/.git/HEAD", "");
  write("repo/signed.yaml", signed_pod);
  write("repo/inside.txt", pod_with_error);
  const Outcome outcome = shell(
      "cd repo; ln -s ../outside.yaml a.yaml; ln -s inside.txt b.yaml; gpulint --unsafe-fixes");
  check_has(outcome.err, "leads out of the repository");
  CHECK(read("outside.yaml") == pod_with_error);
  CHECK(read("repo/signed.yaml") == signed_pod);
  CHECK(read("repo/inside.txt") != pod_with_error);
}

TEST_CASE_FIXTURE(Workspace, "harm: a pipe that brings no manifest is an error") {
  CHECK(shell("gpulint <(false)").status == 2);
  CHECK(shell("echo '404: Not Found' | gpulint -").status == 2);
  write("values.yaml", "a: 1\n");
  CHECK(shell("gpulint --stdin-filename values.yaml - < values.yaml").status == 0);
}

TEST_CASE_FIXTURE(Workspace, "harm: a remote base is noted without its password") {
  write("base/kustomization.yaml", "resources: [pod.yaml]");
  write("base/pod.yaml", pod_with_error);
  write("prod/kustomization.yaml",
        "{apiVersion: kustomize.config.k8s.io/v1beta1, kind: Kustomization, "
        "resources: [../base, 'https://hunter2@example.com/a']}");
  const std::string report = run({"--verbose", "prod"}).out;
  check_has(report, "this remote resource was not evaluated");
  check_has(report, "base/pod.yaml:13:11");
  check_lacks(report, "hunter2");
}

TEST_CASE_FIXTURE(Workspace, "harm: every format says what was checked only in part") {
  write("pod.yaml", replaced(sound_pod, "registry.example.com/train:1.4",
                             "vllm/vllm-openai:v0.24.0\n      args: [Qwen/Qwen3-8B]"));
  for (const char* format : {"human", "json", "sarif", "github", "gitlab", "junit"}) {
    check_has(run({"--format", format}).out, "name the card with --gpu");
    check_lacks(run({"--format", format, "--gpu=H200"}).out, "name the card with --gpu");
  }
  check_has(run({"--verbose"}).out,
            "checked part of Pod/train in pod.yaml: platform generic, card unknown, server vLLM "
            "0.24.0, model Qwen/Qwen3-8B");
}

TEST_CASE_FIXTURE(Workspace, "harm: a first run on one Deployment fits on a screen") {
  write("chat.yaml", R"(apiVersion: apps/v1
kind: Deployment
metadata: {name: chat}
spec:
  selector: {matchLabels: {app: chat}}
  template:
    metadata: {labels: {app: chat}}
    spec:
      containers:
        - name: vllm
          image: vllm/vllm-openai:v0.24.0
          args: [Qwen/Qwen3-8B]
          resources:
            limits:
              nvidia.com/gpu: 1
)");
  const std::string report = run({}).out;
  CHECK_MESSAGE(std::ranges::count(report, '\n') <= 32, report);
}

}  // namespace
}  // namespace gpulint::test
