// Overlays made at random must build as the real kustomize builds them, or fail as it fails.

#include <doctest/doctest.h>
#include <fmt/core.h>

#include <cstdlib>
#include <ostream>
#include <random>

#include "gpulint/base/text.hpp"
#include "gpulint/document/parse.hpp"
#include "src/document/compose.hpp"
#include "tests/deploy/objects.hpp"
#include "tests/support/files.hpp"
#include "tests/support/run.hpp"

namespace gpulint::test {
namespace {

using Objects = nlohmann::json;

constexpr std::string_view generated_base = R"(apiVersion: apps/v1
kind: Deployment
metadata:
  name: chat
  labels: {tier: gpu}
  annotations: {port: 80}
spec:
  selector: {matchLabels: {app: chat}}
  template:
    metadata: {labels: {app: chat}}
    spec:
      serviceAccountName: chat
      tolerations: [{key: a}, {key: b}]
      volumes:
        - {name: files, configMap: {name: settings}}
        - {name: weights, persistentVolumeClaim: {claimName: weights}}
      containers:
        - name: proxy
          image: example.com:5000/proxy
        - name: main
          image: vllm/vllm-openai:v0.15.1
          args: [--model, x, on]
          env: [{name: A, value: "1"}, {name: B, value: text}]
          envFrom: [{configMapRef: {name: settings}}]
          ports: [{containerPort: 8000, name: http}]
          volumeMounts: [{name: files, mountPath: /etc/app}]
          resources: {limits: {nvidia.com/gpu: 1, memory: "16Gi"}}
---
{apiVersion: v1, kind: Service, metadata: {name: chat}, spec: {selector: {app: chat}, ports: [{port: 80, targetPort: 8000}]}}
---
{apiVersion: v1, kind: ServiceAccount, metadata: {name: chat}}
---
{apiVersion: v1, kind: PersistentVolumeClaim, metadata: {name: weights}}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata: {name: chat}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: view}
subjects: [{kind: ServiceAccount, name: chat}]
---
apiVersion: ray.io/v1
kind: RayCluster
metadata: {name: ray}
spec:
  template:
    spec:
      containers: [{name: head, image: "vllm/vllm-openai:v0.15.1", envFrom: [{configMapRef: {name: settings}}]}]
)";

class OverlayMaker {
 public:
  explicit OverlayMaker(unsigned seed) : random_(seed) {}

  /// A few fields of a kustomization.
  std::string fields() {
    std::string text;
    const auto maybe = [&](std::string_view key, const std::string& value) {
      if (random_() % 4 == 0) text += fmt::format("{}: {}\n", key, value);
    };
    maybe("namespace", one_of({"ml", "default"}));
    maybe("namePrefix", "p-");
    maybe("nameSuffix", "-s");
    maybe("commonLabels", "{team: a}");
    maybe("commonAnnotations", "{note: \"1\"}");
    maybe("labels", fmt::format("[{{pairs: {{env: prod}}, {}: true}}]",
                                one_of({"includeSelectors", "includeTemplates"})));
    maybe("images",
          one_of({"[{name: vllm/vllm-openai, newTag: v1}]",
                  "[{name: 'example.com:5000/proxy', newName: other, digest: 'sha256:ab'}]",
                  "[{name: vllm/vllm-openai, newName: mine}, {name: mine, newTag: v2}]",
                  "[{name: vllm, newTag: v3}]"}));
    maybe("replicas", "[{name: chat, count: 3}]");
    maybe("configMapGenerator",
          one_of({"[{name: settings, behavior: merge, literals: ['C=\"3\"']}]",
                  "[{name: settings, behavior: replace, literals: [D=4], options: "
                  "{disableNameSuffixHash: true}}]",
                  "[{name: more, literals: [E=on]}]"}));
    maybe("replacements", replacement());
    text += "patches:\n";
    for (auto count = random_() % 3; count > 0; --count)
      text += random_() % 3 == 0 ? json_patch() : strategic_patch();
    return text;
  }

 private:
  std::string one_of(std::initializer_list<const char*> choices) {
    return choices.begin()[random_() % choices.size()];
  }

  std::string replacement() {
    return fmt::format(
        "[{{source: {}, targets: [{{select: {{kind: Deployment}}, {}}}]}}]",
        one_of({"{kind: Service}", "{kind: Service, fieldPath: spec.ports.0.port}",
                "{kind: PersistentVolumeClaim, name: weights}",
                "{kind: RayCluster, fieldPath: 'spec.template.spec.containers.[name=head].image', "
                "options: {delimiter: ':', index: 1}}"}),
        one_of({"fieldPaths: [metadata.labels.tier]",
                "fieldPaths: ['metadata.annotations.[example.com/of]'], options: {create: true}",
                "fieldPaths: ['spec.template.spec.containers.[name=main].env.[name=N].value'], "
                "options: {create: true}",
                "fieldPaths: ['spec.template.spec.containers.*.image'], options: {delimiter: '/', "
                "index: 0}",
                "fieldPaths: [spec.nothing]"}));
  }

  std::string container_change() {
    return one_of({"env: [{name: B, value: new}, {name: C, value: off}]",
                   "env: [{name: A, value: 2}]", "env: [{name: B, value: 2}]",
                   "env: [{name: A, $patch: delete}]", "env: [{$patch: replace}, {name: Z}]",
                   "args: [--other]", "args: null",
                   "resources: {limits: {nvidia.com/gpu: 4, memory: null}}",
                   "resources: {limits: {nvidia.com/gpu: \"2\"}}",
                   "resources: {$patch: replace, requests: {cpu: 1}}", "resources: [a]",
                   "ports: [{containerPort: 9000}]", "ports: [{containerPort: 8000, name: web}]",
                   "volumeMounts: [{name: weights, mountPath: /etc/app}]", "$patch: delete"});
  }

  std::string strategic_patch() {
    const std::string pod = random_() % 4 == 0
                                ? one_of({"tolerations: [{key: c}]",
                                          "volumes: [{name: files, configMap: null, emptyDir: {}}]",
                                          "nodeSelector: {a: b}"})
                                : fmt::format("containers: [{{name: {}, {}}}]",
                                              one_of({"main", "main", "new"}), container_change());
    const std::string head =
        one_of({"apiVersion: apps/v1, kind: Deployment, metadata: {name: chat}",
                "apiVersion: apps/v1, kind: Deployment, metadata: {name: chat}",
                "apiVersion: apps/v1, kind: Deployment, metadata: {name: p-chat}",
                "apiVersion: ray.io/v1, kind: RayCluster, metadata: {name: ray}"});
    return fmt::format("  - {}patch: |\n      {}\n      spec: {{template: {{spec: {{{}}}}}}}\n",
                       one_of({"", "", "target: {kind: Deployment}\n    ",
                               "target: {name: 'c.*t', labelSelector: 'tier in (gpu)'}\n    "}),
                       join_lines(head), pod);
  }

  static std::string join_lines(std::string text) {
    for (const std::string_view key : {", kind:", ", metadata:"})
      text.replace(text.find(key), 2, "\n      ");
    return text;
  }

  std::string json_patch() {
    return fmt::format(
        "  - target: {{kind: Deployment, name: chat}}\n    patch: |\n      - {{op: {}, path: "
        "/spec/template/spec/{}, value: {}, from: /metadata/labels}}\n",
        one_of({"add", "add", "replace", "replace", "remove", "copy"}),
        one_of({"containers/1/args/-", "containers/1/args/0",
                "containers/1/resources/limits/nvidia.com~1gpu", "containers/0/workingDir",
                "runtimeClassName", "tolerations/2", "affinity/nodeAffinity"}),
        one_of({"4", "text", "on", "{a: b}"}));
  }

  std::mt19937 random_;
};

/// Without nulls, which the API server drops, and without the hash in a generated name.
void normalise(Objects& value) {
  if (value.is_string()) {
    std::string text = value;
    const bool is_generated = contains(text, "settings") || contains(text, "more");
    const std::size_t dash = text.rfind('-');
    if (is_generated && dash != std::string::npos && text.size() - dash > 6 &&
        !text.ends_with("settings"))
      value = text.substr(0, dash) + "-#";
  }
  for (auto child = value.begin(); value.is_structured() && child != value.end();) {
    normalise(*child);
    child = value.is_object() && child->is_null() ? value.erase(child) : std::next(child);
  }
}

Objects comparable(Objects objects) {
  normalise(objects);
  std::sort(objects.begin(), objects.end());
  return objects;
}

}  // namespace

TEST_CASE("random overlays build as kustomize builds them") {
  if (lacks_program("kustomize")) return;
  const char* const wanted = std::getenv("GPULINT_OVERLAYS");
  const auto seeds =
      static_cast<unsigned>(parse_integer(wanted == nullptr ? "" : wanted).value_or(120));
  unsigned built = 0;
  for (unsigned seed = 0; seed < seeds; ++seed) {
    OverlayMaker maker(seed);
    const Scratch scratch;
    scratch.write("base/all.yaml", generated_base);
    scratch.write("base/server.env", "# ranks\nTP=2\nQUOTED=\"x\"\n");
    scratch.write(
        "base/kustomization.yaml",
        "resources: [all.yaml]\nconfigMapGenerator: [{name: settings, envs: [server.env]}]\n");
    const std::string middle =
        seed % 2 == 0 ? "resources: [../base]\n"
                      : "apiVersion: kustomize.config.k8s.io/v1alpha1\nkind: Component\n";
    scratch.write("middle/kustomization.yaml", middle + maker.fields());
    const auto top =
        scratch.write("top/kustomization.yaml",
                      (seed % 2 == 0 ? "resources: [../middle]\n"
                                     : "resources: [../base]\ncomponents: [../middle]\n") +
                          maker.fields());
    INFO("seed ", seed, "\n", scratch.read("middle/kustomization.yaml"), "---\n", read_file(top));

    const Outcome real = run_program({"kustomize", "build", top.parent_path()});
    const Objects ours = objects_of(top);
    if (ours["leaves_out"] == true) continue;
    CHECK_MESSAGE(ours["failures"].empty() == (real.status == 0), real.err,
                  ours["failures"].dump());
    if (real.status != 0 || !ours["failures"].empty()) continue;
    ++built;
    const ParsedFile parsed = parse_file(std::make_shared<const SourceFile>("", real.out));
    Objects theirs = Objects::array();
    for (const Node root : parsed.roots) theirs.push_back(Objects::parse(to_json(Draft(root))));
    CHECK(Objects::diff(comparable(theirs), comparable(ours["objects"])).dump() == "[]");
  }
  CHECK(built > seeds / 3);
}

}  // namespace gpulint::test
