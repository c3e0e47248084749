#include "checks/launch/command_line.hpp"
#include "gpulint/base/names.hpp"
#include "gpulint/engine/launch_fix.hpp"
#include "gpulint/model/project.hpp"

namespace gpulint::checks::service_link_collision {

/// The Service whose link is this variable: `vllm` for VLLM_PORT.
const Object* service_behind(std::string_view variable, const Context& context) {
  const std::string name = underscores_to_dashes(to_lower(variable.substr(0, variable.rfind('_'))));
  const Object* object = context.project().find("Service", name, context.object());
  const Service* service = object != nullptr ? context.project().service_of(*object) : nullptr;
  const bool has_address =
      service != nullptr && !service->is_headless && service->spec["type"].text() != "ExternalName";
  return has_address ? object : nullptr;
}

/// Whether a flag outranks the variable, or this version does not read it.
bool is_overruled(const Program& program, std::string_view setting_name) {
  if (setting_name.empty()) return false;
  const Setting setting = program.setting(setting_name);
  return setting.is_written() || !setting.value;
}

/// A command that names the variable, as `unset` and `env -u` do, has dealt with it.
bool is_named_in_command(std::string_view variable, const Container& container) {
  const auto names_it = [variable](Node words) {
    return words && contains(words.file().text(words.span()), variable);
  };
  return names_it(container.command) || names_it(container.args);
}

void run(const Container& container, Context& context) {
  const PodGroup& pod = *container.pod;
  const Node links = pod.spec["enableServiceLinks"];
  if ((links && links.boolean() != true) || !pod.is_pod_spec || pod.is_partial) return;
  for (const Program& program : container.launch.programs) {
    if (program.has(ProgramTrait::IgnoresLinks)) continue;
    for (std::string_view link : program.facts->links) {
      const std::string_view variable = take_until(link, '=');
      const Object* service = service_behind(variable, context);
      if (service == nullptr || container.launch.variable(variable).is_written() ||
          is_overruled(program, link) || is_named_in_command(variable, container)) {
        continue;
      }

      Report report =
          context.report(container.anchor(),
                         "Service \"{}\" sets {} to `tcp://...` in {}, and {} reads it as a number",
                         service->name, variable, container.label(), program.title);
      report.related(service->root.at("metadata.name"), "this name makes the variable")
          .consequence("it exits, since it cannot parse {}", variable)
          .help("set `enableServiceLinks: false` on the pod, or rename the Service");
      // What was not evaluated may add a prefix to the name, and `envFrom` may set the variable.
      const bool is_sure = program.has(ProgramTrait::Strict) && are_arguments_seen(program) &&
                           !container.has_unseen_env && service->manifest == &context.manifest() &&
                           !context.object().is_fragment;
      if (!is_sure) report.level(Level::Warning);
      offer_fix(report, "switch Service links off",
                {change::set(pod.spec, {"enableServiceLinks"}, "false")});
      return;
    }
  }
}

extern const Check check{
    .level = Level::Error,
    .stage = Stage::Run,
    .scope = Scope::KubernetesGpu,
    .run = run,
};

}  // namespace gpulint::checks::service_link_collision
