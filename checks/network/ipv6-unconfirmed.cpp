#include <algorithm>
#include <array>

#include "checks/network/address.hpp"
#include "checks/network/listeners.hpp"
#include "gpulint/deploy/image_config.hpp"

namespace gpulint::checks::ipv6_unconfirmed {

/// A recipe's form may set any variable, so only the image's own default can be seen.
bool binds_ipv6_by_default(const ImageConfig& image) {
  const auto is_wildcard = [](const auto& entry) {
    return contains(entry.first, "HOST") && contains(entry.second.text(), "::") &&
           bind_of_host(split_address(entry.second.text()).host) == Bind::Everywhere;
  };
  const auto has_wildcard = [](const auto& file) {
    return std::ranges::any_of(std::array{":-::}", ":-[::]", "--host ::", "--ip=::"},
                               [&](auto form) { return contains(file.second.text.text(), form); });
  };
  return std::ranges::any_of(image.env, is_wildcard) ||
         std::ranges::any_of(image.files, has_wildcard);
}

void run(const Container& container, Context& context) {
  const std::optional<TrafficSource>& gateway = context.workload().gateway;
  if (!gateway || container.pod->is_partial || &container != &container.pod->containers.back()) {
    return;
  }
  const std::span<const Listener> listeners = listeners_of(container, context);
  const auto takes_ipv6 = [](const Listener& each) {
    return each.bind == Bind::Everywhere || each.bind == Bind::Ipv6Only;
  };
  if (std::any_of(listeners.begin(), listeners.end(), takes_ipv6)) return;
  if (container.has_unseen_env && container.launch.built != nullptr &&
      binds_ipv6_by_default(*container.launch.built))
    return;
  if (has_ipv6_relay(container.launch, gateway->port.value)) return;

  context
      .report(
          gateway->node,
          "the gateway connects over IPv6, and nothing here shows that the server listens on it")
      .consequence("the gateway answers 503 if the server listens on 0.0.0.0 or localhost")
      .help("make sure that the image binds `::`, as with `--host ::` or `--bind [::]:PORT`");
}

extern const Check check{
    .level = Level::Note,
    .stage = Stage::Run,
    .scope = Scope::Salad,
    .run = run,
};

}  // namespace gpulint::checks::ipv6_unconfirmed
