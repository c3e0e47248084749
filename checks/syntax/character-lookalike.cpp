#include <algorithm>
#include <optional>

#include "gpulint/base/text.hpp"
#include "gpulint/document/lookalike.hpp"
#include "gpulint/engine/check.hpp"

namespace gpulint::checks::character_lookalike {

struct Typo {
  Lookalike character;
  std::string meant;
};

/// Prose has curly quotes and long dashes too, so they count only where they stand for syntax.
std::optional<Typo> find_typo(Node value) {
  const std::string_view text = value.text();
  const auto first = leading_lookalike(text);
  const auto last = trailing_lookalike(text);
  const std::string_view rest = text.substr(first ? first->bytes.size() : 0);
  if (first && first->plain == "-" && list_contains("args,command", value.parent().name())) {
    // An editor makes one long dash of two short ones.
    const bool is_long_option = rest.size() > 1 && !rest.starts_with('-');
    return Typo{*first, (is_long_option ? "--" : "-") + std::string(rest)};
  }
  if (value.style() != Style::Plain) return std::nullopt;
  if (first && last && first->is_quote() && last->is_quote() && !rest.empty()) {
    return Typo{*first, std::string(rest.substr(0, rest.size() - last->bytes.size()))};
  }
  if (first && first->is_blank()) return Typo{*first, std::string(trim(rest))};
  if (!last || !last->is_blank()) return std::nullopt;
  return Typo{*last, std::string(trim(text.substr(0, text.size() - last->bytes.size())))};
}

/// Whether the value is of a sort that the API server allows only in ASCII.
bool is_refused(Node value) {
  const Node map = value.parent();
  if (!map.parent().is_written()) return list_contains("apiVersion,kind", value.name());
  if (map.name() == "metadata") return list_contains("name,namespace", value.name());
  if (map.name() == "labels") return map.parent().name() == "metadata";
  return list_contains("limits,requests,matchLabels,nodeSelector", map.name());
}

void report_typo(Node value, const Typo& typo, Context& context) {
  const Object& object = context.object();
  const bool has_pods = object.workload != nullptr;
  const bool is_fatal = is_refused(value) && (has_pods || !value.is_within(object.root["spec"]));
  if (!is_fatal && !(has_pods && object.workload->concerns_gpu)) return;

  Report report = context.report(value, "{} has become a part of this value", typo.character.name);
  report.help("{}", typo.character.cure())
      .fix(Safety::Unsafe, "write it with plain characters",
           {change::replace(value, json_string(typo.meant))});
  if (is_fatal) {
    report.level(Level::Error).stage(Stage::Apply).consequence("refused as an invalid value");
  } else if (value.name() == "image") {
    report.level(Level::Error).stage(Stage::Start).consequence("InvalidImageName");
  } else {
    report.consequence("the value is passed on with that character in it");
    return;
  }
  report.supersedes("quantity-invalid,value-invalid,kind-unknown,selector-mismatch");
}

void visit(Node node, Context& context) {
  if (list_contains("annotations,data,stringData,readme", node.name())) return;
  for (const Node child : node) visit(child, context);
  if (const auto typo = find_typo(node)) report_typo(node, *typo, context);
}

void run(const Object& object, Context& context) {
  const auto is_suspect = [](Node tree) {
    return may_hold_lookalike(tree.file().text(tree.span()));
  };
  if (std::ranges::any_of(object.root.written_trees(), is_suspect)) visit(object.root, context);
}

extern const Check check{
    .level = Level::Warning,
    .stage = Stage::Run,
    .scope = Scope::All,
    .run = run,
};

}  // namespace gpulint::checks::character_lookalike
