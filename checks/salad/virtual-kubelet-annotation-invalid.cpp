#include <algorithm>
#include <array>
#include <iterator>

#include "gpulint/base/spelling.hpp"
#include "gpulint/catalog/salad_fields.hpp"
#include "gpulint/engine/check.hpp"
#include "gpulint/model/salad.hpp"

namespace gpulint::checks::virtual_kubelet_annotation_invalid {

/// The annotations of one row work only all together.
constexpr std::array<std::string_view, 7> annotation_sets{
    "networking-protocol,networking-port,networking-auth",
    "logging-new-relic-host,logging-new-relic-ingestion-key",
    "logging-splunk-host,logging-splunk-token",
    "logging-tcp-host,logging-tcp-port",
    "gpu-classes",
    "country-codes",
    "container-group-priority",
};

std::string full_name(std::string_view name) {
  return fmt::format("{}{}", salad::annotation_prefix, name);
}

/// Returns whether any is misspelt.
bool check_names(Context& context, Node annotations) {
  std::vector<std::string_view> names;
  for (const std::string_view set : annotation_sets)
    std::ranges::copy(split(set, ','), std::back_inserter(names));
  bool is_any_misspelt = false;
  for (const Node value : annotations) {
    if (!value.name().starts_with(salad::annotation_prefix)) continue;
    const std::string_view name = value.name().substr(salad::annotation_prefix.size());
    const auto near = nearest_name(name, names);
    if (!near || near == name || annotations[full_name(*near)]) continue;
    is_any_misspelt = true;
    context.report(value.key(), "the virtual kubelet has no annotation `{}`", value.name())
        .level(Level::Warning)
        .consequence("it is ignored")
        .help("write `{}`", full_name(*near))
        .fix(Safety::Safe, "fix the name", {change::rename(value, full_name(*near))})
        .supersedes("gpu-not-requested");
  }
  return is_any_misspelt;
}

void check_set(Context& context, Node annotations, std::string_view set) {
  Node written;
  std::vector<std::string> missing;
  for (const std::string_view name : split(set, ',')) {
    const Node value = annotations[full_name(name)];
    if (!value) missing.push_back(fmt::format("`{}`", full_name(name)));
    if (!written) written = value;
  }
  if (!written || missing.empty()) return;
  const bool is_gateway = set.starts_with("networking");
  context
      .report(written.key(), "`{}` does nothing without {}", written.name(), join_as_prose(missing))
      .level(is_gateway ? Level::Error : Level::Warning)
      .consequence("the container group {}", is_gateway ? "gets no gateway" : "sends no logs")
      .help("add {}", join_as_prose(missing));
}

void check_countries(Context& context, Node codes) {
  if (!codes.is_string() || codes.is_placeholder() || codes.text().empty()) return;
  const auto is_valid = [](std::string_view list) {
    return std::ranges::all_of(split(list, ','), [](std::string_view code) {
      return std::ranges::count(catalog::salad_field("group", "country_codes").values,
                                to_lower(code)) > 0;
    });
  };
  if (is_valid(codes.text())) return;
  Report report =
      context.report(codes, "`{}` is not a list of country codes", codes.text())
          .consequence("the whole list is dropped, and replicas run in any country")
          .help("write two-letter ISO 3166-1 codes with commas and no spaces, as in `us,ca,gb`");
  std::string tight(codes.text());
  std::erase(tight, ' ');
  if (is_valid(tight))
    report.fix(Safety::Safe, "remove the spaces", {change::replace(codes, json_string(tight))});
}

void check_values(Context& context, Node annotations) {
  const auto require = [&](std::string_view name, auto is_valid, std::string_view wanted,
                           Level level, std::string_view result) {
    const Node value = annotations[full_name(name)];
    if (!value.is_string() || value.is_placeholder() || is_valid(value.text())) return;
    context.report(value, "`{}` cannot be `{}`", value.name(), value.text())
        .level(level)
        .consequence("{}", result)
        .help("write {}", wanted);
  };
  const auto is_port = [](auto text) {
    return catalog::salad_field("networking", "port")
        .range->contains(parse_integer(text).value_or(0));
  };
  require(
      "networking-protocol", [](auto text) { return text == "http"; }, "`http`", Level::Error,
      "there is no gateway");
  require("networking-port", is_port, "a port number", Level::Error, "there is no gateway");
  require(
      "networking-auth", [](auto text) { return list_contains("true,false", to_lower(text)); },
      "`\"true\"` or `\"false\"`", Level::Warning,
      "it counts as false, so the gateway is open to anyone");
  require(
      "container-group-priority",
      [](auto text) { return list_contains("high,medium,low,batch", text); },
      "`high`, `medium`, `low` or `batch`", Level::Warning, "it is ignored");
  require("logging-tcp-port", is_port, "a port number", Level::Warning, "no logs are sent");
}

void run(const PodGroup& pod, Context& context) {
  if (!salad::is_for_virtual_kubelet(pod)) return;
  const Node annotations = salad::virtual_kubelet_annotations(pod);
  if (!check_names(context, annotations) && !pod.is_partial) {
    for (const std::string_view set : annotation_sets) check_set(context, annotations, set);
  }
  check_countries(context, annotations[full_name("country-codes")]);
  check_values(context, annotations);
}

extern const Check check{
    .level = Level::Error,
    .stage = Stage::Run,
    .scope = Scope::Salad,
    .run = run,
};

}  // namespace gpulint::checks::virtual_kubelet_annotation_invalid
