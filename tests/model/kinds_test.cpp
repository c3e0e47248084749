#include <doctest/doctest.h>
#include <fmt/core.h>

#include <ostream>
#include <utility>

#include "gpulint/catalog/catalog.hpp"
#include "gpulint/catalog/settings.hpp"
#include "gpulint/catalog/table.hpp"
#include "src/catalog/count_expression.hpp"
#include "src/workspace/file_system.hpp"
#include "tests/support/files.hpp"
#include "tests/support/findings.hpp"
#include "tests/support/in_process.hpp"

namespace gpulint::test {
namespace {

std::string count_text(std::optional<std::int64_t> count) {
  return count ? std::to_string(*count) : "?";
}

std::string describe_pods(const Object& object) {
  if (!object.workload) return "";
  std::vector<std::string> groups;
  for (const PodGroup& pod : object.workload->groups) {
    const std::string text = fmt::format("{} {}x{} gang={}", pod.role, count_text(pod.pods.value),
                                         count_text(pod.copies.value), count_text(pod.gang_gpus()));
    groups.emplace_back(trim(text));
  }
  return join(groups, "; ");
}

}  // namespace

TEST_CASE("each kind has its pods, copies and gang") {
  const LintResult result = lint_in_process(piped_input(read_file(testdata("kinds/gangs.yaml"))));
  REQUIRE(result.project->objects().size() ==
          result.project->manifests().front()->parsed->roots.size());
  for (const std::unique_ptr<Object>& object : result.project->objects()) {
    INFO(object->label());
    CHECK(describe_pods(*object) == object->root.at("metadata.annotations.model").text());
  }
}

TEST_CASE("every row of the table of kinds is well formed") {
  for (const catalog::Table::Row& row : catalog::Table("kinds.tsv")) {
    const auto places = Catalog().pod_places(row["api_group"], row["kind"]);
    REQUIRE_FALSE(places.empty());
    for (const catalog::PodPlace* place : places)
      CHECK(catalog::error_in(*place).value_or("") == "");
  }
}

TEST_CASE("a malformed count is refused, and one out of range is unknown") {
  const auto absent = [](std::string_view) { return catalog::Count(); };
  for (const char* text : {"", "2 *", "min(1)", "sum(1, 2)", "1 2", "a|"}) {
    CHECK_MESSAGE(!catalog::evaluate_count(text, absent), text);
  }
  CHECK(catalog::evaluate_count("a|b|2 * 3 - has(c)", absent)->value == 6);
  for (const char* text : {"1 / 0", "2147483647 * 2", "a + 1"}) {
    CHECK(catalog::evaluate_count(text, absent)->state == catalog::Count::State::Unknown);
  }
}

TEST_CASE("a pod that reaches the cards without a request is a GPU workload") {
  const auto gpu_workloads = [](std::string_view pod_field, std::string_view container_field) {
    return lint_text(fmt::format("{{apiVersion: v1, kind: Pod, metadata: {{name: a}}, spec: {{{}, "
                                 "containers: [{{name: a, image: a, {}}}]}}}}",
                                 pod_field, container_field))
        .gpu_workloads;
  };
  constexpr std::string_view privileged = "securityContext: {privileged: true}";
  CHECK(gpu_workloads("runtimeClassName: nvidia", "tty: true") == 1);
  CHECK(gpu_workloads("hostPID: true", "env: [{name: NVIDIA_VISIBLE_DEVICES, value: all}]") == 1);
  CHECK(gpu_workloads("hostPID: true", "env: [{name: NVIDIA_VISIBLE_DEVICES, value: void}]") == 0);
  CHECK(gpu_workloads("nodeSelector: {nvidia.com/gpu.present: 'true'}", privileged) == 1);
  CHECK(gpu_workloads("hostPID: true", privileged) == 0);
  CHECK(gpu_workloads("hostPID: true", "resources: {limits: {nvidia.com/gpu: 0}}") == 0);
}

TEST_CASE("nothing is missing from a patch or an unknown kind, but what is there is checked") {
  const Linted patch = lint_text(R"(
apiVersion: apps/v1
kind: Deployment
metadata: {name: chat}
spec:
  template:
    spec:
      containers: [{name: chat, resources: {requests: {nvidia.com/gpu: 2}}}]
)");
  CHECK_MESSAGE(patch.findings.empty(), patch.describe());

  const Linted unknown = lint_text(R"(
apiVersion: helm.toolkit.fluxcd.io/v2
kind: HelmRelease
metadata: {name: chat}
spec:
  values:
    resources: {limits: {nvidia.com/gpu: 1, memory: 16GB}}
)");
  CHECK(unknown.gpu_workloads == 1);
  REQUIRE(unknown.findings.size() == 1);
  CHECK(unknown.has("quantity-invalid"));
}

}  // namespace gpulint::test
