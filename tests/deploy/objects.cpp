#include "tests/deploy/objects.hpp"

#include "gpulint/base/names.hpp"
#include "gpulint/catalog/settings.hpp"
#include "src/deploy/deploy.hpp"

namespace gpulint::test {

nlohmann::json objects_of(const std::string& path) {
  const FileSystem files;
  const Configuration configuration{std::make_shared<const Settings>()};
  const std::vector<Input> inputs = {{files.read(path), configuration}};
  DeployCache cache;
  // With all other files excluded, no overlay is built in its place.
  const DeployOptions options{
      .files = &files, .cache = &cache, .configure = [](const std::string&) {
        return std::optional<Configuration>();
      }};
  const auto deployment = find_deployables(inputs, {parse_file(inputs.front().source)}, options);

  nlohmann::json result = {{"objects", nlohmann::json::array()},
                           {"failures", nlohmann::json::array()},
                           {"has_gaps", false},
                           {"leaves_out", !deployment->run_errors.empty()}};
  if (deployment->deployables.empty()) return result;
  const Deployable& deployable = deployment->deployables.front();
  const bool is_kustomization = deployable.deployer == Deployable::Deployer::Kustomize;
  for (const Deployable::Member& member : deployable.members) {
    if ((member.maker == nullptr) != is_kustomization) continue;
    result["objects"].push_back(nlohmann::json::parse(to_json(Draft(member.root))));
    if (member.gap != Gap::None) result["has_gaps"] = true;
  }
  for (const BuildProblem& problem : deployable.problems) {
    if (problem.kind == BuildProblem::Kind::NotEvaluated) result["leaves_out"] = true;
    if (problem.kind ==
        (is_kustomization ? BuildProblem::Kind::Fails : BuildProblem::Kind::ValueRefused))
      result["failures"].push_back(problem.message);
  }
  return result;
}

}  // namespace gpulint::test
