#include "checks/network/port_mismatch.hpp"

#include <algorithm>

#include "gpulint/engine/launch_fix.hpp"

namespace gpulint::checks {
namespace {

/// Whether the server is the odd one out: no caller uses its port.
bool stands_alone(const Listener& listener, Context& context) {
  const std::vector<Caller> callers = callers_of(*listener.container, context);
  return std::none_of(callers.begin(), callers.end(), [&](const Caller& each) {
    return each.port.value && listener.opens(*each.port.value);
  });
}

std::vector<Change> redirect(const Caller& caller, std::int64_t port, const Context& context) {
  const Node written = caller.port.node;
  if (!written || &written.file() != &context.object().root.file()) return {};
  const std::string number = std::to_string(port);
  if (caller.service != nullptr && written.name() == "port") {
    return {change::set(written.parent(), {"targetPort"}, number)};
  }
  // The virtual kubelet's port is an annotation, and so a string.
  const bool is_annotation = caller.kind == Caller::Kind::Gateway && written.is_string();
  return {change::replace(written, is_annotation ? json_string(number) : number)};
}

}  // namespace

const Listener* sole_listener_of(const Container& container, Context& context) {
  const std::span<const Listener> listeners = listeners_of(container, context);
  if (listeners.size() != 1 || container.pod->is_partial) return nullptr;
  const Listener& listener = listeners.front();
  if (listener.program != nullptr && listener.program->setting("more-ports").is_written()) {
    return nullptr;
  }
  const bool is_hearsay =
      listener.program != nullptr && listener.port_setting.is_assumed &&
      (listener.program->is_assumed || listener.program->has(ProgramTrait::ReadsConfig));
  return listener.port && !listener.may_have_proxy && !is_hearsay ? &listener : nullptr;
}

Report report_port_mismatch(const Listener& listener, const Caller& caller, Context& context) {
  const std::int64_t called = *caller.port.value;
  const std::string message = fmt::format("{} connects to port {}, but {} listens on {}{}",
                                          caller.label, called, listener.title(), *listener.port,
                                          listener.port_setting.is_written() ? "" : " by default");
  Report report = caller.service != nullptr
                      ? listener.report(context, listener.port_setting, message)
                      : context.report(caller.port.node, "{}", message);
  report
      .related(caller.service != nullptr ? caller.port.node : listener.port_setting.node,
               "the other port")
      .help("use port {} there, or set `{}`", *listener.port, listener.spell_port(called));
  // Whoever declares both ports expects something on each.
  const bool declares_both =
      listener.container_declares(called) && listener.container_declares(*listener.port);
  if (!listener.has_only_known_ports() || declares_both) report.level(Level::Warning);

  if (stands_alone(listener, context) && called >= first_unprivileged_port) {
    offer_fix(report, fmt::format("listen on port {}", called), listener.move_to_port(called));
  } else {
    offer_fix(report, fmt::format("connect to port {}", *listener.port),
              redirect(caller, *listener.port, context));
  }
  return report;
}

}  // namespace gpulint::checks
