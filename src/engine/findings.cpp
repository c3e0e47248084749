#include "src/engine/findings.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <tuple>

#include "gpulint/deploy/image_config.hpp"
#include "src/deploy/deploy.hpp"

namespace gpulint {
namespace {

auto order_of(const Diagnostic& finding) {
  return std::tuple(finding.manifest->rank, finding.location.span.begin, finding.check,
                    std::string_view(finding.message));
}

/// The objects that overlays make of each written one, and those that each document goes into.
class Copies {
 public:
  explicit Copies(const Project& project) {
    for (const std::unique_ptr<Object>& object : project.objects()) {
      if (object->deployable->deployer == Deployable::Deployer::Kubectl) continue;
      copies_[key_of(*object)].push_back(object.get());
      for (const Node tree : object->root.written_trees()) ++takers_[&tree.document()];
    }
  }

  std::span<const Object* const> copies_of(const Object& object) const {
    const auto found = copies_.find(key_of(object));
    return found == copies_.end() ? std::span<const Object* const>() : found->second;
  }

  /// How many objects an edit to this node would change.
  std::size_t changed_by(Node node, const Object& object) const {
    const bool is_own =
        &node.document() == &object.root.origin().document() || object.maker != nullptr;
    const auto found = takers_.find(&node.document());
    return is_own || found == takers_.end() ? copies_of(object).size() : found->second;
  }

 private:
  using Key = std::tuple<const Document*, std::uint32_t, std::string_view>;
  static Key key_of(const Object& object) {
    return {&object.root.origin().document(), object.root.span().begin, object.kind};
  }

  std::map<Key, std::vector<const Object*>> copies_;
  std::map<const Document*, std::size_t> takers_;
};

void name_deployables(const std::set<const Object*>& objects, Diagnostic& finding) {
  constexpr std::size_t most_named = 5;
  std::set<std::string> directories;
  for (const Object* object : objects) directories.insert(object->deployable->directory);
  std::vector<std::string> names(directories.begin(), directories.end());
  if (names.size() > most_named) {
    names.resize(most_named);
    names.back() = fmt::format("{} more", directories.size() - most_named + 1);
  }
  finding.details.push_back("only as deployed by " + join_as_prose(names));
}

/// Leaves the finding that speaks for the others at the front.
void settle_repeats(std::span<Diagnostic> repeats, const Copies& all_copies) {
  std::ranges::iter_swap(repeats.begin(),
                         std::ranges::max_element(repeats, {}, &Diagnostic::level));
  Diagnostic& first = repeats.front();
  if (first.object == nullptr || all_copies.copies_of(*first.object).empty()) return;
  std::set<const Object*> affected;
  std::set<const Object*> agreeing;
  for (const Diagnostic& finding : repeats) {
    if (finding.object == nullptr) continue;
    if (finding.level == first.level) affected.insert(finding.object);
    if (finding.fix && first.fix && finding.fix->changes == first.fix->changes)
      agreeing.insert(finding.object);
  }
  const auto copies = all_copies.copies_of(*first.object);
  const auto is_elsewhere = [&](const Object* copy) {
    return !affected.contains(copy) && copy->deployable != first.object->deployable;
  };
  if (std::ranges::any_of(copies, is_elsewhere)) name_deployables(affected, first);
  const auto changes_others = [&](const Change& change) {
    return all_copies.changed_by(change.node, *first.object) > agreeing.size();
  };
  if (first.fix && std::ranges::any_of(first.fix->changes, changes_others)) {
    for (Diagnostic& finding : repeats) finding.fix.reset();
  }
}

}  // namespace

void trace_to_sources(const Project& project, Diagnostics& findings) {
  const auto& renderings = project.deployment().renderings;
  const auto trace = [&](Location& location, Node node) {
    const auto from = renderings.find(location.file);
    if (from == renderings.end()) return;
    if (!node.is_written())
      node = project.manifest_of(*location.file)->parsed->node_around(location.span.begin);
    location = from->second.trace(node, location);
  };
  for (Diagnostic& finding : renderings.empty() ? std::span<Diagnostic>() : findings) {
    if (!finding.location.is_rendered()) continue;
    finding.rendered_at = finding.location;
    trace(finding.location, finding.node);
    for (Related& related : finding.related) trace(related.location, {});
    finding.manifest = project.manifest_of(*finding.location.file);
    finding.fix.reset();
  }
}

bool is_of_interest(const Diagnostic& finding, const Project& project) {
  const auto is_wanted_in = [&](const Manifest* manifest) {
    return manifest != nullptr &&
           (manifest->interest == Interest::All ||
            (manifest->interest == Interest::Errors && finding.level == Level::Error));
  };
  const auto is_in_named_file = [&](const Related& related) {
    const Manifest* manifest = project.manifest_of(*related.location.file);
    return manifest != nullptr && manifest->is_named;
  };
  if (finding.manifest->is_excluded) return false;
  // A change to a base may break what a patch makes of it.
  if (finding.level == Level::Error && finding.object != nullptr &&
      finding.object->manifest->is_named)
    return true;
  return is_wanted_in(finding.manifest) || std::ranges::any_of(finding.related, is_in_named_file) ||
         (finding.rendered_at.file != nullptr &&
          is_wanted_in(project.manifest_of(*finding.rendered_at.file)));
}

bool is_counted(const Object& object) {
  if (object.gap == Gap::BareValues) return false;
  const auto has_named_dockerfile = [&](const auto& image) {
    return object.project->manifest_of(image.second->from.file())->is_named;
  };
  return object.manifest->interest != Interest::None ||
         std::ranges::any_of(object.deployable->images, has_named_dockerfile) ||
         std::ranges::any_of(object.root.written_trees(), [&](Node tree) {
           return object.project->manifest_of(tree.file())->is_named;
         });
}

void merge_repeats(const Project& project, Diagnostics& findings, bool keeps_alias_repeats) {
  std::ranges::stable_sort(findings, {}, order_of);
  const Copies all_copies(project);
  auto kept = findings.begin();
  for (auto first = findings.begin(); first != findings.end();) {
    const auto last = std::find_if(first + 1, findings.end(), [&](const Diagnostic& each) {
      return order_of(each) != order_of(*first);
    });
    settle_repeats({first, last}, all_copies);
    // An alias can show a check the same text twice, and one finding there is enough.
    const Object* speaker = first->object;
    for (auto each = first; each != last; ++each) {
      if (each != first && (!keeps_alias_repeats || each->object != speaker)) continue;
      if (kept != each) *kept = std::move(*each);
      ++kept;
    }
    first = last;
  }
  findings.erase(kept, findings.end());
}

}  // namespace gpulint
