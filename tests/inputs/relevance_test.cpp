#include "src/engine/relevance.hpp"

#include <doctest/doctest.h>
#include <fmt/core.h>

#include "gpulint/engine/registry.hpp"
#include "tests/document/parsing.hpp"
#include "tests/support/files.hpp"
#include "tests/support/findings.hpp"
#include "tests/support/in_process.hpp"

namespace gpulint::test {
namespace {

const std::string definition_text =
    "apiVersion: apiextensions.k8s.io/v1\nkind: CustomResourceDefinition\nspec:\n  a: 1\n  a: 2\n";
const std::string faulty_spec =
    "metadata: {name: a}\nspec: {containers: [{name: a, image: a, resources: {requests: "
    "{nvidia.com/gpu: 1}}}]}\n";

/// Texts that look like something else than they are.
const std::vector<std::string> disguised_texts = {
    definition_text + "---\napiVersion: v1\nkind: Pod\n" + faulty_spec,
    definition_text + "  broken: [\n---\napiVersion: v1\nkind: Pod\n" + faulty_spec,
    definition_text + "apiVersion: v1\nkind: Pod\n" + faulty_spec,
    definition_text + "<<: {apiVersion: v1, kind: Pod}\n" + faulty_spec,
    "# kind: CustomResourceDefinition\n'apiVersion' : v1\n\"kind\": Pod\n" + faulty_spec,
    "a: 1\n---\n  apiVersion: v1\n  kind: Pod\n  metadata: {name: Upper}\n",
    "&all\n  apiVersion: v1\n  kind: Pod\n  metadata: {name: Upper}\n",
    "<<: {apiVersion: v1, kind: Pod}\n" + faulty_spec,
    "kind: Pod\n" + faulty_spec,
    "{apiVersion: v1, kind: Pod, metadata: {name: Upper}}",
    "[{\"apiVersion\": \"v1\", \"kind\": \"Pod\"}]",
    "items:\n  - container: {image: a, resources: {gpu_classes: [none]}}\n",
    "```yaml\napiVersion: v1\nkind: Pod\n```\n",
    "extraObjects:\n  - apiVersion: v1\n    kind: Pod\n\tbroken: [\n",
};

LintResult lint_alone(const std::string& text, bool skips) {
  return lint_in_process(piped_input(text), {.skip_irrelevant_documents = skips});
}

std::string describe_outcome(const LintResult& result) {
  std::string text = fmt::format("{} workloads, {} skipped", result.summary.workloads,
                                 result.summary.skipped.size());
  for (const Diagnostic& finding : result.findings) {
    text += fmt::format("\n{}@{}: {}", finding.check, finding.location.span.begin, finding.message);
  }
  return text;
}

}  // namespace

TEST_CASE("leaving documents unparsed changes no finding") {
  std::vector<std::string> texts = disguised_texts;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(testdata(""))) {
    const auto extension = entry.path().extension();
    if (extension == ".yaml" || extension == ".json") texts.push_back(read_file(entry.path()));
  }
  for (const std::string& text : texts) {
    CAPTURE(text.substr(0, 300));
    CHECK(describe_outcome(lint_alone(text, true)) == describe_outcome(lint_alone(text, false)));
  }
}

TEST_CASE("definitions, values and dashboards are not parsed, and are counted with a reason") {
  const std::pair<std::string, std::string_view> examples[] = {
      {definition_text, "CRD definition"},
      {"image: a\nextraObjects:\n  - apiVersion: v1\n    kind: Pod\n", "not a manifest"},
      {"{\"panels\": [{\"expr\": \"sum by (container) (up)\"}]}", "not a manifest"},
      {"on: push\njobs:\n\tbroken: [\n", "not a manifest"},
  };
  for (const auto& example : examples) {
    const auto& [text, reason] = example;
    CAPTURE(example.first);
    const LintResult result = lint_alone(text, true);
    const ParsedFile& parsed = *result.project->manifests().front()->parsed;
    CHECK(parsed.unparsed_documents == 1);
    CHECK(reason_for_skipping(parsed) == reason);
  }
  const std::string chart_template = read_file(testdata("render/chart/templates/warmup.yaml"));
  CHECK(reason_for_skipping(parse_text(chart_template)) == "Helm template");
}

TEST_CASE("broken text is an error only where it is meant as a manifest") {
  for (const std::string_view text :
       {"apiVersion: v1\n\tkind: Pod\n", " apiVersion: v1\nkind: Pod\nmetadata: {}\n",
        "apiVersion:v1\nkind: Pod\n",
        "```json\n{\n  \"apiVersion\": \"v1\",\n  \"kind\": \"Pod\"\n}\n```\n",
        "// Made by a script\n{\n  \"container\": {},\n  \"autostart_policy\": true\n}\n",
        "{\"apiVersion\": \"v1\" \"kind\": \"Pod\"}",
        "%YAML 1.1\n---\napiVersion: v1\nkind: List\nitems: []\n",
        "{\"container\": {\"resources\": {\"gpu_classes\": [}}}"}) {
    CHECK_MESSAGE(lint_text(text).has("syntax-invalid"), text);
  }
  for (const std::string_view text :
       {"apiVersion: v2\nname: [chart\n", "{\"name\": \"app\",, \"kind\": 1}",
        "services:\n  a:\n   image: b\n  - c\n", "\x89PNG\r\n\x1a\n"}) {
    const Linted linted = lint_text(text);
    CHECK_MESSAGE(linted.status == 0, text);
    CHECK_MESSAGE(linted.skipped == 1, text);
  }
}

TEST_CASE("a comma that kubectl forgives is an error in a container group's JSON") {
  const Scratch scratch;
  const auto group =
      scratch.write("group.json", R"({"container": {"resources": {"gpu_classes": [],}}})");
  const auto list =
      scratch.write("list.json", R"({"apiVersion": "v1", "kind": "List", "items": [],})");
  CHECK(lint_paths({group}).has("syntax-invalid"));
  CHECK_FALSE(lint_paths({list}).has("syntax-invalid"));
}

}  // namespace gpulint::test
