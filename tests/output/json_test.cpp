// The formats that are JSON, each against its owner's rules.

#include <cstdlib>
#include <nlohmann/json.hpp>
#include <set>

#include "tests/cli/workspace.hpp"

namespace gpulint::test {
namespace {

using Json = nlohmann::json;

Json report_of(const Workspace& workspace, const std::string& format,
               std::vector<std::string> arguments = {}) {
  arguments.insert(arguments.begin(), {"--format", format});
  return Json::parse(workspace.run(arguments).out);
}

bool is_filled(const Json& text) { return text.is_string() && !text.get<std::string>().empty(); }

void check_github_rule(const Json& rule) {
  for (const char* key : {"shortDescription", "fullDescription"}) {
    CHECK(is_filled(rule.at(key).at("text")));
    CHECK(rule.at(key).at("text").get<std::string>().size() <= 1024);
  }
  CHECK(is_filled(rule.at("help").at("text")));
  CHECK(is_filled(rule.at("help").at("markdown")));
  CHECK(list_contains("note,warning,error",
                      rule.at("defaultConfiguration").at("level").get<std::string>()));
}

void check_github_result(const Json& result, const Json& rules) {
  CHECK(rules.at(result.at("ruleIndex").get<std::size_t>()).at("id") == result.at("ruleId"));
  CHECK(is_filled(result.at("message").at("text")));
  const Json& region = result.at("locations").at(0).at("physicalLocation").at("region");
  CHECK(region.at("startLine") >= 1);
  CHECK(region.at("endLine") == region.at("startLine"));
  CHECK(region.at("startColumn") >= 1);
  CHECK(region.at("endColumn") >= region.at("startColumn"));
  for (const Json& related : result.value("relatedLocations", Json::array())) {
    check_has(result.at("message").at("text").get<std::string>(),
              "](" + related.at("id").dump() + ")");
  }
}

/// Nearly every check fires on the fixtures.
const std::string& sarif_of_fixtures() {
  static const std::string text =
      run_gpulint({"--format", "sarif", "testdata/checks", "gone.yaml"}).out;
  return text;
}

}  // namespace

TEST_CASE("sarif: it has all that GitHub requires") {
  const Json log = Json::parse(sarif_of_fixtures());
  CHECK(log.at("version") == "2.1.0");
  CHECK(is_filled(log.at("$schema")));
  const Json& run = log.at("runs").at(0);
  CHECK(run.at("columnKind") == "utf16CodeUnits");
  CHECK(run.at("invocations").at(0).at("executionSuccessful") == false);
  const Json& rules = run.at("tool").at("driver").at("rules");
  REQUIRE(rules.size() > 20);
  for (const Json& rule : rules) check_github_rule(rule);
  std::set<std::string> fingerprints;
  for (const Json& result : run.at("results")) {
    check_github_result(result, rules);
    CHECK(fingerprints.insert(result.at("partialFingerprints").at("gpulint/v1")).second);
  }
}

TEST_CASE("sarif: it passes the OASIS schema") {
  const char* schema = std::getenv("SARIF_SCHEMA");
  if (schema == nullptr) {
    return skip_test("SARIF_SCHEMA does not name a copy of the SARIF 2.1.0 schema");
  }
  const Outcome outcome =
      run_program({"/usr/bin/python3", "-c",
                   "import json, jsonschema, sys; jsonschema.validate(json.load(sys.stdin), "
                   "json.load(open(sys.argv[1])))",
                   schema},
                  {.input = sarif_of_fixtures()});
  CHECK_MESSAGE(outcome.status == 0, outcome.err);
}

TEST_CASE_FIXTURE(Workspace, "sarif: a clean run has empty lists and its counts") {
  write("pod.yaml", sound_pod);
  write("values.yaml", "a: 1\n");
  const Json run = report_of(*this, "sarif").at("runs").at(0);
  CHECK(run.at("results") == Json::array());
  CHECK(run.at("invocations").at(0).at("executionSuccessful") == true);
  CHECK(run.at("properties").at("summary") ==
        Json::parse(R"({"files": 2, "skipped": 1, "workloads": 1,
      "gpuWorkloads": 1, "platforms": {"generic": 1}, "errors": 0, "warnings": 0, "notes": 0,
      "ignored": 0, "baselined": 0, "checkedInPart": 0, "gaps": [], "platformFiles": []})"));
}

TEST_CASE_FIXTURE(Workspace,
                  "sarif: URIs start at the repository, and fingerprints outlast moves") {
  write(".git/HEAD", "");
  const auto first_result = [&](const std::string& directory, const std::string& file) {
    const Outcome outcome =
        run_gpulint({"--format", "sarif", file}, {.directory = path() / directory});
    return Json::parse(outcome.out).at("runs").at(0).at("results").at(0);
  };
  write("my app/ü#1.yaml", pod_with_error);
  const Json before = first_result("", "./my app");
  write("my app/ü#1.yaml", "# Moved.\n" + pod_with_error);
  const Json after = first_result("my app", "ü#1.yaml");
  for (const Json& result : {before, after}) {
    CHECK(result.at("locations").at(0).at("physicalLocation").at("artifactLocation").at("uri") ==
          "my%20app/%C3%BC%231.yaml");
    // Were this value to change, every alert on GitHub and GitLab would be opened anew.
    CHECK(result.at("partialFingerprints").at("gpulint/v1") == "0f9f7cb4e0983f4e:1");
  }

  const Scratch outside;
  const Json far = first_result("", outside.write("pod.yaml", pod_with_error).string());
  const Json& artifact = far.at("locations").at(0).at("physicalLocation").at("artifactLocation");
  CHECK(artifact.at("uri").get<std::string>().starts_with("file:///"));
  CHECK_FALSE(artifact.contains("uriBaseId"));
}

TEST_CASE_FIXTURE(Workspace,
                  "sarif: columns count UTF-16 units, and braces and links are defused") {
  write("pod.yaml", replaced(sound_pod, "  name: train", "  name: 😀 # gpulint: ignore a{b}[c](d)"));
  const Json result =
      report_of(*this, "sarif", {"--select=ignore"}).at("runs").at(0).at("results").at(0);
  CHECK(result.at("locations").at(0).at("physicalLocation").at("region").at("startColumn") == 30);
  check_has(result.at("message").at("text").get<std::string>(), "a{{b}}[c] (d)");
  CHECK(report_of(*this, "json", {"--select=ignore"}).at("findings").at(0).at("column") == 29);
}

TEST_CASE_FIXTURE(Workspace, "sarif: its fix makes the same text as --fix") {
  write("pod.yaml", pod_with_error);
  const Json fix = report_of(*this, "sarif").at("runs").at(0).at("results").at(0).at("fixes").at(0);
  const Json& replacements = fix.at("artifactChanges").at(0).at("replacements");
  REQUIRE(replacements.size() == 1);
  const auto offset = [&](const char* line, const char* column) {
    const Json& region = replacements[0].at("deletedRegion");
    const std::string_view text =
        split(pod_with_error, '\n').at(region.at(line).get<std::size_t>() - 1);
    return static_cast<std::size_t>(text.data() - pod_with_error.data()) +
           region.at(column).get<std::size_t>() - 1;
  };
  const std::size_t begin = offset("startLine", "startColumn");
  std::string edited = pod_with_error;
  edited.replace(begin, offset("endLine", "endColumn") - begin,
                 replacements[0].at("insertedContent").at("text").get<std::string>());
  CHECK(run({"--fix"}).status == 0);
  CHECK(edited == read("pod.yaml"));
}

TEST_CASE_FIXTURE(Workspace, "json: it has the documented fields") {
  write("pod.yaml", "# Source: chart/templates/pod.yaml\n" + pod_with_error);
  write("values.yaml", "a: 1\n");
  Json report = report_of(*this, "json", {".", "gone.yaml"});
  CHECK(report.at("version") == 1);
  CHECK(report.at("skipped") ==
        Json::parse(R"([{"path": "values.yaml", "reason": "not a manifest"}])"));
  CHECK(report.at("troubles").at(0).at("path") == "gone.yaml");

  Json finding = report.at("findings").at(0);
  for (const char* prose : {"message", "consequence", "help", "fingerprint"}) {
    CHECK(is_filled(finding.at(prose)));
    finding.erase(prose);
  }
  CHECK(finding == Json::parse(R"({"check": "gpu-limit-missing", "family": "gpu", "level": "error",
      "stage": "apply", "path": "pod.yaml", "line": 14, "column": 11, "endColumn": 25,
      "object": "Pod/train", "rendered": "from chart/templates/pod.yaml", "details": [],
      "related": [], "fix": {"title": "set the limit to 1", "safe": true}})"));
}

TEST_CASE_FIXTURE(Workspace, "gitlab: each issue has its fields and a fingerprint of its own") {
  write("a/pod.yaml", sound_pod);
  CHECK(report_of(*this, "gitlab") == Json::array());

  write("a/pod.yaml", pod_with_error + "---\n" + pod_with_error + "---\n" + pod_with_warning);
  const Json issues = report_of(*this, "gitlab", {"./a/pod.yaml"});
  REQUIRE(issues.size() == 3);
  CHECK(is_filled(issues[0].at("description")));
  CHECK(issues[0].at("check_name") == "gpu-limit-missing");
  CHECK(issues[0].at("location") ==
        Json::parse(R"({"path": "a/pod.yaml", "lines": {"begin": 13}})"));
  CHECK(issues[0].at("fingerprint") != issues[1].at("fingerprint"));
  CHECK(issues[0].at("severity") == "critical");
  CHECK(issues[2].at("severity") == "minor");
}

TEST_CASE_FIXTURE(Workspace, "json: a rendered line is traced to the template's") {
  if (lacks_program("helm")) return;
  write("chart/Chart.yaml", "apiVersion: v2\nname: chart\nversion: 1.0.0\n");
  write("chart/templates/pod.yaml", "{{- /* Two\nlines. */ -}}\n" + pod_with_error);
  const Json finding = report_of(*this, "json", {"--render"}).at("findings").at(0);
  CHECK(finding.at("path") == "chart/templates/pod.yaml");
  CHECK(finding.at("line") == 15);
  CHECK(finding.at("fix").is_null());
  check_has(finding.at("rendered").get<std::string>(), "helm template");
  check_has(run({"--render"}).out, "chart/templates/pod.yaml:15:11");
}

}  // namespace gpulint::test
