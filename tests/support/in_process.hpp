#pragma once

#include <memory>
#include <string>
#include <utility>

#include "gpulint/catalog/settings.hpp"
#include "src/engine/session.hpp"

namespace gpulint::test {

/// Text that is in no file, so that nothing on the disk belongs with it.
inline Input piped_input(std::string text) {
  static const auto settings = std::make_shared<const Settings>();
  return {std::make_shared<const SourceFile>("piped.yaml", std::move(text), Origin::StandardInput),
          {settings}};
}

/// For a test that looks at the model, which no report shows.
inline LintResult lint_in_process(Input input, LintOptions options = {}) {
  return Session({.applies_baseline = false}).lint({std::move(input)}, std::move(options));
}

}  // namespace gpulint::test
