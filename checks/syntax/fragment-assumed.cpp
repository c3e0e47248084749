#include "gpulint/document/parse.hpp"
#include "gpulint/engine/check.hpp"

namespace gpulint::checks::fragment_assumed {

void run(const Manifest& manifest, Context& context) {
  const std::string_view sign = manifest.sign_of_fragment;
  if (sign.empty() || manifest.parsed->roots.empty()) return;
  context
      .report(manifest.parsed->roots.front().location().span,
              "this file lacks required fields, and was taken for a patch or template, since {}",
              sign)
      .consequence("it is refused if it is applied as it stands")
      .help("pipe what is really applied to `gpulint -`");
}

extern const Check check{
    .level = Level::Note,
    .stage = Stage::Apply,
    .scope = Scope::All,
    .run = run,
};

}  // namespace gpulint::checks::fragment_assumed
