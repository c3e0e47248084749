#pragma once

#include <fmt/core.h>

#include <ostream>
#include <string>
#include <string_view>

#include "tests/support/in_process.hpp"

namespace gpulint::test {

/// A Pod whose one container has a GPU and these further fields, in flow YAML.
inline std::string pod_with(std::string_view fields) {
  return fmt::format(
      "apiVersion: v1\nkind: Pod\nmetadata: {{name: demo}}\nspec:\n  containers:\n"
      "    - {{name: main, resources: {{limits: {{nvidia.com/gpu: 1}}}}, {}}}\n",
      fields);
}

/// The fields of a container that runs a script.
inline std::string script_fields(std::string_view script) {
  return fmt::format("image: acme/app, command: [sh, -c, {}]", json_string(script));
}

/// What such a container will start.
class Launched {
 public:
  explicit Launched(std::string_view fields)
      : result_(lint_in_process(piped_input(pod_with(fields)))) {}

  const Launch* operator->() const {
    return &result_.project->objects().front()->workload->groups.front().containers.front().launch;
  }

  /// The first program's setting: its value, `?` if that is unknown, or `-` if it has none.
  std::string setting(std::string_view name) const {
    if ((*this)->programs.empty()) return "no program";
    const Setting found = (*this)->programs.front().setting(name);
    return found.value.value_or(found.is_unknown() ? "?" : "-");
  }

 private:
  LintResult result_;
};

}  // namespace gpulint::test
