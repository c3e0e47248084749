#include "checks/salad/group.hpp"

namespace gpulint::checks::image_written_as_url {

void run(const Container& container, Context& context) {
  const std::string_view text = container.image.node.text();
  const std::size_t scheme_end = text.find("://");
  if (!group_of(context) || scheme_end == std::string_view::npos) return;

  const std::string_view reference = text.substr(scheme_end + 3);
  Report report =
      context
          .report(container.image.node, "the image begins with `{}://`", text.substr(0, scheme_end))
          .consequence("it is no image reference, so SaladCloud cannot pull it")
          .help("write the name that `docker pull` takes");
  // The address of an image's web page has another path than the image.
  if (reference.starts_with("hub.docker.com") || reference.starts_with("github.com")) return;
  report.fix(Safety::Safe, "remove the scheme",
             {change::replace(container.image.node, json_string(reference))});
}

extern const Check check{
    .level = Level::Error,
    .stage = Stage::Start,
    .scope = Scope::Salad,
    .supersedes = "image-tag-floating",
    .run = run,
};

}  // namespace gpulint::checks::image_written_as_url
