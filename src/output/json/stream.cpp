#include "src/output/json/stream.hpp"

#include "src/output/printable.hpp"
#include "src/output/summary.hpp"

namespace gpulint::output {

std::string to_text(const Json& value) {
  std::string text = value.dump(-1, ' ', /*ensure_ascii=*/true, Json::error_handler_t::replace);
  // Runners obey these anywhere in a line. They can stand only in strings, where an escape is free.
  if (text.find("##") == std::string::npos) return text;
  std::string escaped;
  for (const char letter : text) {
    const bool opens_command = letter == '[' && ends_in_command_mark(escaped);
    escaped += opens_command ? "\\u005b" : std::string_view(&letter, 1);
  }
  return escaped;
}

Json summary_as_json(const LintResult& result) {
  const Summary& summary = result.summary;
  const Tally tally = tally_of(result);
  Json platforms = Json::object();
  for (const auto& [name, workloads] : summary.platforms) platforms[std::string(name)] = workloads;
  std::size_t in_part = 0;
  Json gaps = Json::array();
  for (const GapShare& gap : gaps_of(result)) {
    in_part += gap.workloads;
    gaps.push_back({{"gap", gap.id}, {"workloads", gap.workloads}, {"help", gap.cure}});
  }
  return {{"files", summary.files},
          {"skipped", summary.skipped.size()},
          {"workloads", summary.workloads},
          {"gpuWorkloads", summary.gpu_workloads},
          {"platforms", platforms},
          {"errors", tally.errors},
          {"warnings", tally.warnings},
          {"notes", tally.notes},
          {"ignored", summary.ignored},
          {"baselined", summary.baselined},
          {"checkedInPart", in_part},
          {"gaps", gaps},
          {"platformFiles", summary.platform_clues}};
}

}  // namespace gpulint::output
