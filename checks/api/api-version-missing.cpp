#include "gpulint/analysis/kubernetes/validate.hpp"
#include "gpulint/document/parse.hpp"
#include "gpulint/engine/check.hpp"

namespace gpulint::checks::api_version_missing {

// A check of the file, because a document without `apiVersion` is not read as an object.
void run(const Manifest& manifest, Context& context) {
  if (manifest.is_patch()) return;
  for (const Node root : manifest.parsed->roots) {
    if (auto finding = kubernetes::find_missing_api_version(root)) context.add(std::move(*finding));
  }
}

extern const Check check{.level = Level::Error, .stage = Stage::Apply, .run = run};

}  // namespace gpulint::checks::api_version_missing
