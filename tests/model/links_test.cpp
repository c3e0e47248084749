// Which Service counts as evidence for which pod. A server that listens on IPv4 alone is an error
// only behind an IPv6 Service, so that finding shows whether the link was made.

#include <doctest/doctest.h>
#include <fmt/core.h>

#include <ostream>

#include "tests/support/files.hpp"
#include "tests/support/findings.hpp"

namespace gpulint::test {
namespace {

std::string chat_server(std::string_view namespace_name = "ml") {
  return fmt::format(R"(apiVersion: v1
kind: Pod
metadata: {{name: chat, namespace: {}, labels: {{app: chat, tier: gpu}}}}
spec:
  containers:
    - name: chat
      image: vllm/vllm-openai:v0.8.5
      args: [--host, 0.0.0.0]
      resources: {{limits: {{nvidia.com/gpu: 1}}}}
)",
                     namespace_name);
}

std::string chat_service(std::string_view family, std::string_view selector = "{app: chat}") {
  return fmt::format(R"(apiVersion: v1
kind: Service
metadata: {{name: chat, namespace: ml}}
spec:
  ipFamilies: [{}]
  selector: {}
  ports: [{{port: 8000}}]
)",
                     family, selector);
}

/// The files of the servers that are behind an IPv6 Service.
std::string behind_ipv6(const std::vector<std::pair<std::string, std::string>>& files) {
  const Scratch scratch;
  for (const auto& [name, text] : files) scratch.write(name, text);
  const Linted linted =
      lint_paths({"--select", "listens-on-ipv4-only", "."}, {.directory = scratch.path()});
  REQUIRE(linted.status != 2);
  std::string paths;
  for (const Reported& finding : linted.findings) paths += finding.path;
  return paths;
}

}  // namespace

TEST_CASE("a Service is linked from its own file, its folder or its build") {
  const std::string service = chat_service("IPv6");
  CHECK(behind_ipv6({{"a.yaml", chat_server() + "---\n" + service}}) == "a.yaml");
  CHECK(behind_ipv6({{"a.yaml", chat_server()}, {"b.yaml", service}}) == "a.yaml");
  CHECK(behind_ipv6({{"app/a.yaml", chat_server()}, {"net/b.yaml", service}}) == "");
  CHECK(behind_ipv6({{"app/a.yaml", chat_server()},
                     {"net/b.yaml", service},
                     {"kustomization.yaml", "resources: [app/a.yaml, net/b.yaml]"}}) ==
        "app/a.yaml");
  CHECK(behind_ipv6({{"one/app/a.yaml", chat_server()}, {"two/app/b.yaml", service}}) == "");
}

TEST_CASE("a Service selects by every label, in its own namespace") {
  CHECK(behind_ipv6({{"a.yaml", chat_server("other")}, {"b.yaml", chat_service("IPv6")}}) == "");
  CHECK(behind_ipv6({{"a.yaml", chat_server()},
                     {"b.yaml", chat_service("IPv6", "{app: chat, tier: cpu}")}}) == "");
}

TEST_CASE("the nearest copy is meant, and between copies that compete the link is unknown") {
  CHECK(behind_ipv6({{"dev/a.yaml", chat_server()},
                     {"dev/b.yaml", chat_service("IPv4")},
                     {"prod/a.yaml", chat_server()},
                     {"prod/b.yaml", chat_service("IPv6")}}) == "prod/a.yaml");
  CHECK(behind_ipv6({{"a.yaml", chat_server()},
                     {"dev.yaml", chat_service("IPv4")},
                     {"prod.yaml", chat_service("IPv6")}}) == "");
  CHECK(behind_ipv6({{"dev.yaml", chat_server()},
                     {"prod.yaml", chat_server()},
                     {"b.yaml", chat_service("IPv6")}}) == "");
}

}  // namespace gpulint::test
