#include "src/deploy/kustomize/steps.hpp"

namespace gpulint::deploy {
namespace {

std::string take_pointer_key(std::string_view& pointer) {
  const std::string_view written = take_until(pointer, '/');
  std::string key;
  for (std::size_t at = 0; at < written.size(); ++at) {
    const bool is_escape = written.substr(at, 2) == "~0" || written.substr(at, 2) == "~1";
    key += !is_escape ? written[at] : written[++at] == '0' ? '~' : '/';
  }
  return key;
}

/// A key or an index in a collection. There may be no value at it yet.
struct Slot {
  Draft* parent = nullptr;
  std::string key;
  std::size_t depth = 0;

  /// A negative one counts from the end.
  std::optional<std::size_t> index(std::size_t count) const {
    const auto size = static_cast<std::int64_t>(count);
    const std::optional<std::int64_t> number = parse_integer(key);
    if (!number || *number >= size || *number < -size) return std::nullopt;
    return *number < 0 ? *number + size : *number;
  }
  Draft* value() const {
    if (parent == nullptr || !parent->is_list())
      return parent == nullptr ? nullptr : parent->find(key);
    const std::optional<std::size_t> at = index(parent->size());
    return at ? &parent->children()[*at] : nullptr;
  }
  bool add(Draft added) const {
    if (parent == nullptr) return false;
    if (parent->is_map()) {
      parent->set(key, std::move(added));
      return true;
    }
    const auto at = key == "-" ? parent->size() : index(parent->size() + 1);
    added.key.clear();
    if (at)
      parent->children().insert(parent->begin() + static_cast<std::ptrdiff_t>(*at),
                                std::move(added));
    return at.has_value();
  }
  bool remove() const {
    const Draft* old = value();
    if (old != nullptr)
      parent->children().erase(parent->begin() + (old - parent->children().data()));
    return old != nullptr;
  }
};

Slot slot_at(Draft& root, std::string_view pointer) {
  take_until(pointer, '/');
  Slot slot{&root, take_pointer_key(pointer)};
  while (!pointer.empty()) {
    Draft* inner = slot.value();
    if (inner == nullptr || (!inner->is_map() && !inner->is_list())) return {};
    slot = {inner, take_pointer_key(pointer), slot.depth + 1};
  }
  return slot;
}

bool apply_operation(Draft& root, Node operation, Budget& budget) {
  const std::string_view verb = operation["op"].text();
  Draft value = operation["value"].is_written() ? Draft(operation["value"])
                                                : Draft::computed(operation, Type::Null);
  if (verb == "move" || verb == "copy") {
    const Slot from = slot_at(root, operation["from"].text());
    if (from.parent == nullptr) return false;
    value = from.value() != nullptr ? *from.value() : value;
    if (verb == "move" && !from.remove()) return false;
  }
  const Slot slot = slot_at(root, operation["path"].text());
  budget.spend(weight_of(value, operation, slot.depth), operation);
  if (verb == "remove") return slot.remove();
  if (verb == "test") {
    const Draft* found = slot.value();
    if (found == nullptr) return slot.parent != nullptr && !value;
    // The keys of a map may stand in any order.
    return found->is_map() || found->is_list() || to_json(*found) == to_json(value);
  }
  // In a map, kustomize replaces even what is not there.
  if (verb == "replace" && slot.parent != nullptr && slot.parent->is_list()) {
    if (slot.value() != nullptr) slot.value()->assign(std::move(value));
    return slot.value() != nullptr;
  }
  return slot.add(std::move(value));
}

}  // namespace

std::optional<OperationFailure> apply_operations(Draft& root, Node operations, Budget& budget) {
  for (const Node operation : operations) {
    const std::string_view verb = operation["op"].text();
    if (!list_contains("add,remove,replace,move,copy,test", verb) || !operation["path"]) {
      return OperationFailure{operation["op"] ? operation["op"] : operation,
                              "this is no operation of a JSON patch"};
    }
    if (apply_operation(root, operation, budget)) continue;
    return OperationFailure{
        operation["path"],
        fmt::format("`{}` {} at {}", verb, verb == "test" ? "finds another value" : "finds nothing",
                    operation["path"].text())};
  }
  return std::nullopt;
}

}  // namespace gpulint::deploy
