#include <fmt/core.h>

#include "gpulint/base/text.hpp"
#include "gpulint/engine/registry.hpp"
#include "src/engine/page.hpp"
#include "src/output/explain/explain.hpp"
#include "src/output/explain/typesetter.hpp"

namespace gpulint::explaining {
namespace {

constexpr std::string_view under_number = "   ";

void typeset_no_match(Typesetter& out, std::string_view near_name) {
  out.prose("no match: gpulint has no check of that name, and knows no error like it.");
  out.prose(near_name.empty() ? "Give the error's own words, or see `gpulint --list-checks`."
                              : fmt::format("Did you mean `gpulint --explain {}`?", near_name));
}

void typeset_family(Typesetter& out, const std::vector<const CheckEntry*>& checks) {
  out.line(fmt::format("{}: a family of {}", checks.front()->family,
                       count_of(std::ssize(checks), "check")),
           ink::bold);
  out.gap();
  for (const CheckEntry* check : checks) {
    out.line(fmt::format("  {}", check->id), ink::cyan);
    out.prose(read_page(check->page).title, "      ");
  }
  out.gap();
  out.prose("For the page of one: `gpulint --explain CHECK`");
}

void typeset_answer(Typesetter& out, const Answer& answer, std::string_view lead, bool is_first) {
  const catalog::Failure& failure = *answer.failure;
  out.prose(failure.check.empty() ? std::string(failure.title)
                                  : fmt::format("{}: {}", failure.check, failure.title),
            lead, ink::bold);
  if (!answer.seen.empty()) out.excerpt(answer.seen, "   seen: ");
  if (failure.rank == catalog::Failure::Rank::Gist)
    out.prose("gpulint does not know this error, and goes by its words alone.", under_number);
  if (is_first || failure.check.empty()) out.prose(answer.advice.cure, under_number);
  if (is_first) {
    if (!failure.fault->whose.empty()) {
      const bool is_certain = failure.rank == catalog::Failure::Rank::Cause;
      out.prose(fmt::format("{}{}", is_certain ? "" : "most often ", failure.fault->whose),
                "   fault: ");
    }
    // A command is not wrapped, so that it can be copied.
    if (!answer.advice.command.empty()) out.line("   run: " + answer.advice.command);
    if (!answer.advice.ticket.empty()) out.prose(answer.advice.ticket, "   ticket: ");
  }
  out.gap();
}

void typeset_answers(Typesetter& out, const std::vector<Answer>& answers, bool has_searched) {
  for (std::size_t i = 0; i < answers.size(); ++i)
    typeset_answer(out, answers[i], fmt::format("{}. ", i + 1), i == 0);
  const catalog::Failure& first = *answers.front().failure;
  if (!first.check.empty()) out.prose(fmt::format("More: `gpulint --explain {}`", first.check));
  if (!first.also.empty())
    out.prose(fmt::format("Checks that can find the cause: {}.",
                          join({first.also.begin(), first.also.end()}, ", ")));
  if (first.check.empty() && first.also.empty())
    return out.prose("No check can find this in a manifest.");
  if (!has_searched)
    out.prose("To find the line, give the same text and then the paths of your manifests.");
}

}  // namespace
}  // namespace gpulint::explaining

std::string gpulint::render_explanation(const Explanation& explanation, const ExplainStyle& style) {
  using namespace explaining;
  Typesetter out(style);
  switch (explanation.kind) {
    case Explanation::Kind::NoMatch:
      if (explanation.answers.empty()) {
        typeset_no_match(out, explanation.near_name);
      } else {
        typeset_answer(out, explanation.answers.front(), "no match: ", true);
      }
      break;
    case Explanation::Kind::Check:
      typeset_page(out, *explanation.checks.front());
      break;
    case Explanation::Kind::Family:
      typeset_family(out, explanation.checks);
      break;
    case Explanation::Kind::Symptom:
      typeset_answers(out, explanation.answers, style.has_searched);
      break;
  }
  return out.text();
}
