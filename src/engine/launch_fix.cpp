#include "gpulint/engine/launch_fix.hpp"

#include <algorithm>

#include "gpulint/model/salad.hpp"

namespace gpulint {
namespace {

const Object& object_of(const Container& container) { return *container.pod->workload->object; }

/// In a script, a flag goes before the first other flag, where no operand or value can be cut off.
std::vector<Change> add_flag_to_script(const Program& program, const std::string& flag) {
  const auto own_end =
      program.arguments.begin() + static_cast<std::ptrdiff_t>(program.own_arguments);
  auto neighbour = std::find_if(program.arguments.begin(), own_end,
                                [](const Word& word) { return word.is_flag(); });
  const bool goes_before = neighbour != own_end || program.role == ProgramRole::Launcher;
  if (goes_before && neighbour == program.arguments.end()) return {};
  const Word& word =
      goes_before ? *neighbour : program.container().launch.commands[program.command].words.back();
  if (word.span.empty() || word.node != program.node) return {};
  const std::string written(word.node.file().text(word.span));
  return {change::replace_text(word.node, word.span,
                               goes_before ? flag + " " + written : written + " " + flag)};
}

std::vector<Change> add_flag_to_list(const Program& program, std::string_view flag,
                                     std::string_view value) {
  const Container& container = program.container();
  if (program.own_arguments < program.arguments.size()) return {};
  const Node list = container.args.size() > 0 ? container.args : container.command;
  const std::string word = fmt::format("{}={}", flag, value);
  const std::vector<std::string> words = program.has(ProgramTrait::NoEquals)
                                             ? std::vector{std::string(flag), std::string(value)}
                                             : std::vector{word};
  std::vector<Change> changes;
  if (list.size() > 0) {
    for (const std::string& each : words) {
      changes.push_back(change::append(list, {}, json_string(each)));
    }
    return changes;
  }
  if (program.is_assumed || !program.arguments.empty()) return {};
  if (!object_of(container).is_container_group) {
    return {change::set(container.node, {"args"}, list_value(words))};
  }
  // A container group's command replaces the entry point, which it must therefore repeat.
  std::vector<std::string> command;
  for (const Word& each : container.launch.process()) command.push_back(each.text);
  command.insert(command.end(), words.begin(), words.end());
  return {change::set(container.node, {"command"}, list_value(command))};
}

}  // namespace

std::vector<Change> replace_value(const Setting& setting, std::string_view value) {
  if (!setting.is_written() || !setting.value || !setting.node.is_scalar()) return {};
  if (setting.node.text() == *setting.value) {
    return {change::replace(setting.node, json_string(value))};
  }
  // A flag that stands alone has a value that is not written.
  if (setting.span.empty() || setting.node.file().text(setting.span) != *setting.value) return {};
  return {change::replace_text(setting.node, setting.span, std::string(value))};
}

std::vector<Change> set_setting(const Program& program, std::string_view name,
                                std::string_view value) {
  const Setting setting = program.setting(name);
  if (setting.is_written()) return replace_value(setting, value);
  if (program.row(name) == nullptr) return {};
  const std::string spelt = program.spell(name, value);
  const std::string_view key = std::string_view(spelt).substr(0, spelt.find_first_of(" ="));
  if (!key.starts_with('-')) return set_variable(program.container(), key, value);
  return program.is_in_script ? add_flag_to_script(program, spelt)
                              : add_flag_to_list(program, key, value);
}

std::vector<Change> set_variable(const Container& container, std::string_view name,
                                 std::string_view value) {
  const Setting now = container.launch.variable(name);
  if (now.is_written()) return replace_value(now, value);
  const Object& object = object_of(container);
  if (object.is_container_group) {
    KeyPath path = salad::path(object.root, "container.environment_variables");
    path.emplace_back(name);
    return {change::set(object.root, std::move(path), json_string(value))};
  }
  if (container.node["env"] && !container.node["env"].is_list()) return {};
  return {change::append(container.node, {"env"},
                         fmt::format("{{name: {}, value: {}}}", name, json_string(value)))};
}

std::string list_value(const std::vector<std::string>& words) {
  std::vector<std::string> items;
  items.reserve(words.size());
  for (const std::string& word : words) items.push_back(json_string(word));
  return "[" + join(items, ", ") + "]";
}

void offer_fix(Report& report, std::string title, std::vector<Change> changes) {
  if (!changes.empty()) report.fix(Safety::Unsafe, std::move(title), std::move(changes));
}

}  // namespace gpulint
