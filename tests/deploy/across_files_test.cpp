// What must hold where one object is written in several files.

#include <doctest/doctest.h>
#include <fmt/core.h>

#include <ostream>

#include "tests/cli/workspace.hpp"

namespace gpulint::test {
namespace {

std::string pod_patch(std::string_view resources) {
  return fmt::format(
      "apiVersion: v1\nkind: Pod\nmetadata: {{name: train}}\nspec:\n  containers:\n"
      "    - name: main\n      resources:\n        {}\n",
      resources);
}

/// A base, and the overlays dev and prod, of which prod has a patch.
class Overlays : public Workspace {
 public:
  Overlays() {
    write(".git/HEAD", "");
    write("base/kustomization.yaml", "resources: [pod.yaml]\n");
    write("base/pod.yaml", sound_pod);
    write("dev/kustomization.yaml", "resources: [../base]\nnamespace: dev\n");
    write("prod/kustomization.yaml",
          "resources: [../base]\nnamePrefix: prod-\npatches: [{path: gpus.yaml}]\n");
    write("prod/gpus.yaml", pod_patch("limits: {cpu: 8}"));
  }
};

}  // namespace

TEST_CASE_FIXTURE(Overlays, "a patch that is named alone gets what it breaks, and nothing else") {
  write("base/pod.yaml", pod_with_warning);
  CHECK(outline(lint({"prod/gpus.yaml"})) == "");
  write("prod/gpus.yaml", pod_patch("limits: {nvidia.com/gpu: null}"));
  CHECK(outline(lint({"prod/gpus.yaml"})) == "base/pod.yaml:gpu-limit-missing:error");
  check_has(run({"base"}).out, "only as deployed by prod");
}

TEST_CASE_FIXTURE(Overlays, "a base that is named alone gets the patch that it has broken") {
  write("base/pod.yaml", replaced(sound_pod, "name: train", "name: trainer"));
  CHECK(outline(lint({"base/pod.yaml"})) == "prod/gpus.yaml:build-fails:error");
  write("base/pod.yaml", replaced(sound_pod, "name: main", "name: trainer"));
  check_has(outline(lint({"base/pod.yaml"})), "prod/gpus.yaml:field-missing:error");
}

TEST_CASE_FIXTURE(Overlays, "where a patch clashes with its base, the finding is in the patch") {
  write("prod/gpus.yaml", pod_patch("limits: {nvidia.com/gpu: 2}"));
  CHECK(outline(lint()) == "prod/gpus.yaml:gpu-request-mismatch:error");
}

TEST_CASE_FIXTURE(Overlays, "a kustomization behind a link out of the repository is not read") {
  const Scratch outside;
  std::filesystem::remove(path() / "base/kustomization.yaml");
  std::filesystem::create_symlink(outside.write("a.yaml", "resorces: [private]\n"),
                                  path() / "base/kustomization.yaml");
  const Outcome outcome = run({"prod"});
  CHECK(outcome.status == 1);
  check_lacks(outcome.out, "private");
}

TEST_CASE_FIXTURE(Overlays, "--fix copies a variable of Flux's, not its value") {
  write("flux.yaml",
        "{apiVersion: kustomize.toolkit.fluxcd.io/v1, kind: Kustomization, metadata: {name: a}, "
        "spec: {path: ./app, postBuild: {substitute: {GPUS: '2'}}}}");
  write("app/pod.yaml", replaced(pod_with_error, "gpu: 1", "gpu: ${GPUS}"));
  CHECK(run({"--fix", "app/pod.yaml"}).status == 0);
  check_lacks(read("app/pod.yaml"), "gpu: 2");
}

TEST_CASE_FIXTURE(Overlays, "hundreds of overlays may share a base") {
  write("base/pod.yaml",
        replaced(sound_pod, "  name: train\n",
                 "  name: train\n  annotations: {a: " + std::string(20'000, 'x') + "}\n"));
  for (int tenant = 0; tenant < 500; ++tenant)
    write(fmt::format("tenants/{}/kustomization.yaml", tenant), "resources: [../../base]\n");
  CHECK(run({}).status == 0);
}

TEST_CASE_FIXTURE(Workspace, "Flux Kustomizations that multiply are refused") {
  write(".git/HEAD", "");
  constexpr int levels = 12;
  for (int level = 0; level < levels; ++level) {
    for (const char* side : {"a", "b"}) {
      write(fmt::format("l{}/{}.yaml", level, side),
            fmt::format("{{apiVersion: kustomize.toolkit.fluxcd.io/v1, kind: Kustomization, "
                        "metadata: {{name: {0}}}, "
                        "spec: {{path: ./l{1}, postBuild: {{substitute: {{P: '${{P}}{0}'}}}}}}}}",
                        side, level + 1));
    }
  }
  write(fmt::format("l{}/pod.yaml", levels), pod_with_error);
  const Linted linted = lint();
  check_has(linted.err, "deployed in more than 200 ways");
  CHECK(linted.has("gpu-limit-missing"));
}

TEST_CASE_FIXTURE(Overlays, "a mistake in a base is reported once") {
  write("base/pod.yaml", pod_with_error);
  CHECK(outline(lint()) == "base/pod.yaml:gpu-limit-missing:error");
  check_lacks(run({}).out, "only as deployed");
}

TEST_CASE_FIXTURE(Overlays, "--fix edits the patch that sets the value") {
  write("prod/gpus.yaml", pod_patch("limits: {memory: 64GiB}"));
  CHECK(run({"--fix"}).status == 0);
  CHECK(read("prod/gpus.yaml") == pod_patch("limits: {memory: 64Gi}"));
  CHECK(read("base/pod.yaml") == sound_pod);
}

TEST_CASE_FIXTURE(Overlays, "--fix edits a base only if that is right for every overlay") {
  write("base/pod.yaml", pod_with_error);
  write("prod/gpus.yaml", pod_patch("requests: {nvidia.com/gpu: 4}"));
  CHECK(run({"--fix", "--unsafe-fixes", "base/pod.yaml"}).status == 1);
  CHECK(read("base/pod.yaml") == pod_with_error);

  write("prod/gpus.yaml", pod_patch("requests: {cpu: 4}"));
  CHECK(run({"--fix", "base/pod.yaml"}).status == 0);
  CHECK(read("base/pod.yaml") != pod_with_error);
}

TEST_CASE_FIXTURE(Workspace, "--fix edits a release's values") {
  const std::string release =
      "{apiVersion: helm.toolkit.fluxcd.io/v2, kind: HelmRelease, metadata: {name: a}, spec: {"
      "chart: {spec: {chart: ollama, version: 1.77.0}}, "
      "values: {ollama: {gpu: {enabled: true}}, resources: {limits: {memory: 16GiB}}}}}\n";
  write("release.yaml", release);
  run({"--fix"});
  CHECK(read("release.yaml") == replaced(release, "16GiB", "16Gi"));
}

TEST_CASE_FIXTURE(Overlays, "what ignores a container in the base holds for its patches") {
  write("prod/gpus.yaml", pod_patch("limits: {memory: 64GiB}"));
  write("base/pod.yaml",
        replaced(sound_pod, "- name: main", "- name: main  # gpulint: ignore quantity-invalid"));
  CHECK(outline(lint()) == "");
}

TEST_CASE_FIXTURE(Overlays, "a baseline holds whether it names an object as written or as built") {
  write("base/pod.yaml", pod_with_error);
  write("dev/kustomization.yaml", "resources: []\n");
  for (const char* object : {"Pod/train", "Pod/prod-train"}) {
    write(
        "baseline.json",
        fmt::format(R"({{"gpulintBaseline": 1, "findings": [{{"path": "base/pod.yaml", )"
                    R"("check": "gpu-limit-missing", "object": "{}", "field": )"
                    R"("spec.containers[main].resources.requests.nvidia.com/gpu", "count": 1}}]}})",
                    object));
    CHECK(run({"--baseline=baseline.json"}).status == 0);
    CHECK(run({"--baseline=baseline.json", "--render"}).status == 0);
  }
}

TEST_CASE_FIXTURE(Overlays, "a build that multiplies is refused, and its files are still checked") {
  write("base/pod.yaml", pod_with_error);
  std::string below = "base";
  for (int level = 0; level < 40; ++level) {
    for (const char* side : {"a", "b"}) {
      write(fmt::format("{}{}/kustomization.yaml", side, level),
            fmt::format("resources: [../{}]\nnamePrefix: {}\n", below, side));
    }
    below = fmt::format("both{}", level);
    write(below + "/kustomization.yaml", fmt::format("resources: [../a{0}, ../b{0}]\n", level));
  }
  const Linted linted = lint();
  CHECK(linted.status == 2);
  check_has(linted.err, "passes the limit");
  CHECK(linted.has("gpu-limit-missing"));
}

TEST_CASE_FIXTURE(Workspace, "no report shows a secret from a generator, a patch or a Dockerfile") {
  write_all(R"(
# file: kustomization.yaml
resources: [pod.yaml]
configMapGenerator: [{name: settings, envs: [server.env], literals: [PASSWORD=hunter2hunter2, bad]}]
secretGenerator: [{name: key, literals: [key=hunter2hunter2, key=hunter2hunter2], envs: [secret.env]}]
patches:
  - patch: |
      {apiVersion: v1, kind: Pod, metadata: {name: chat}, spec: {containers: [{name: main,
        env: [{name: PHRASE, value: hunter2hunter2}], resources: {limits: {memory: 8GB}}}]}}
# file: secret.env
key=hunter2hunter2
hunter2hunter2 !
# file: server.env
HF_TOKEN=hunter2hunter2
RANKS=2
# file: Dockerfile
FROM vllm/vllm-openai:v0.15.1
ENV HF_TOKEN=hunter2hunter2 VLLM_PORT=1
ENTRYPOINT vllm serve a/b --api-key hunter2hunter2 --host 127.0.0.1 -tp $RANKS
# file: pod.yaml
apiVersion: v1
kind: Pod
metadata: {name: chat}
spec:
  containers:
    - name: main
      image: registry.example.com/chat:1
      envFrom: [{configMapRef: {name: settings}}]
      readinessProbe: {tcpSocket: {port: 8000}}
      resources: {limits: {nvidia.com/gpu: 1}}
)");
  check_has(outline(lint()), "Dockerfile:listens-on-loopback");
  for (const char* format : {"human", "json", "sarif"}) {
    const Outcome outcome = run({"--format", format});
    check_lacks(outcome.out + outcome.err, "hunter2");
  }
}

TEST_CASE_FIXTURE(Workspace, "the summary names the file that told the platform") {
  write(".git/HEAD", "");
  write("talos/talconfig.yaml", "talosVersion: v1.11.0\n");
  write("apps/pod.yaml", sound_pod);
  check_has(run({"apps/pod.yaml"}).out, "talos/talconfig.yaml");

  write("cloud/eksctl.yaml", "{apiVersion: eksctl.io/v1alpha5, kind: ClusterConfig}\n");
  check_has(run({"apps/pod.yaml"}).out, "platform generic");
}

TEST_CASE_FIXTURE(Workspace,
                  "a name or a neighbour explains missing fields, and excuses nothing else") {
  const std::string fragment = "{apiVersion: v1, kind: Service, metadata: {name: a}, spec: {}}";
  write("patch-embedding.yaml", pod_with_error);
  write("dispatcher.yaml", fragment);
  write("port_patch.yaml", fragment);
  write("filled.yaml", fragment);
  write("install.sh",
        "yq '.spec.ports = []' filled.yaml | kubectl apply -f -\n"
        "kubectl apply -f dispatcher.yaml -o json | jq .status # used twice\n"
        "sed -i s/a/b/ my-dispatcher.yaml\n");
  write("app/kustomization.yaml", "resources: [patch-listed.yaml]");
  write("app/patch-listed.yaml", fragment);
  write("app/unlisted.yaml", fragment);
  CHECK(outline(lint()) ==
        "app/patch-listed.yaml:field-missing:error app/unlisted.yaml:fragment-assumed:note "
        "dispatcher.yaml:field-missing:error filled.yaml:fragment-assumed:note "
        "patch-embedding.yaml:gpu-limit-missing:error port_patch.yaml:fragment-assumed:note");
}

}  // namespace gpulint::test
