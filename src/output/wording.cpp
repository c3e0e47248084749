#include "src/output/wording.hpp"

#include "gpulint/base/text.hpp"
#include "gpulint/model/object.hpp"
#include "src/output/printable.hpp"

namespace gpulint::output {
namespace {

/// What `helm template` names above the document, if anything.
std::string_view template_above(const Object& object) {
  constexpr std::string_view mark = "# Source: ";
  const SourceFile& file = object.root.file();
  for (std::uint32_t line = file.position(object.root.span().begin).line - 1; line > 0; --line) {
    const std::string_view text = trim(file.text(file.line(line)));
    if (text.starts_with(mark)) return text.substr(mark.size());
    if (!text.empty() && !text.starts_with('#')) break;
  }
  return {};
}

}  // namespace

std::string location_text(const Location& location) {
  const std::string path = printable_path(location.file->path());
  const Position begin = location.begin();
  if (location.is_rendered()) return fmt::format("{} (rendered line {})", path, begin.line);
  return fmt::format("{}:{}:{}", path, begin.line, begin.column);
}

std::string heading_of(const Diagnostic& diagnostic) {
  return fmt::format("{}[{}]", to_string(diagnostic.level), diagnostic.check);
}

std::string_view moment_of(Stage stage) {
  constexpr std::array moments = {"on apply", "on scheduling", "at start", "at run time"};
  return moments.at(static_cast<std::size_t>(stage));
}

std::string provenance_of(const Diagnostic& diagnostic) {
  if (const Location& rendered = diagnostic.rendered_at; rendered.file != nullptr) {
    return fmt::format(
        "line {} of what `{}` makes of {}", rendered.begin().line, rendered.file->rendered_by(),
        rendered.file->path() == diagnostic.location.file->path() ? "this file"
                                                                  : rendered.file->path());
  }
  if (diagnostic.object != nullptr && diagnostic.object->maker != nullptr)
    return "by " + diagnostic.object->maker->title;
  const std::string_view path = diagnostic.object ? template_above(*diagnostic.object) : "";
  return path.empty() ? "" : fmt::format("from {}", path);
}

std::vector<std::string> explanation_of(const Diagnostic& diagnostic) {
  std::vector<std::string> lines = diagnostic.details;
  const auto add = [&](std::string_view label, const std::string& text) {
    if (!text.empty()) lines.push_back(fmt::format("{}: {}", label, text));
  };
  add(moment_of(diagnostic.stage), diagnostic.consequence);
  add("help", diagnostic.help);
  add("rendered", provenance_of(diagnostic));
  return lines;
}

}  // namespace gpulint::output
