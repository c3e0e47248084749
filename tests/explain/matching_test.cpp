// How symptoms meet a paste, and what an answer quotes of it.

#include <doctest/doctest.h>
#include <fmt/core.h>

#include <ostream>
#include <string>
#include <vector>

#include "gpulint/base/text.hpp"
#include "src/analysis/diagnosis/diagnoser.hpp"
#include "src/analysis/diagnosis/log_line.hpp"
#include "src/analysis/diagnosis/symptoms.hpp"
#include "src/output/explain/explain.hpp"
#include "src/output/explain/typesetter.hpp"

namespace gpulint::test {
namespace {

/// The text of the first sighting; empty if there is none.
std::string sighting_of(std::string_view symptom, std::string_view text) {
  diagnosis::Symptoms symptoms;
  symptoms.add(symptom);
  const diagnosis::Paste paste(text);
  std::string seen;
  symptoms.find(paste, [&](std::size_t, const diagnosis::Sighting& sighting) {
    seen = sighting.text;
    return false;
  });
  return seen;
}

catalog::LineKind kind_of_last_line(std::string_view text) {
  const diagnosis::Paste paste(text);
  return diagnosis::kind_of_line(paste, paste.line_of(paste.text().substr(text.size() - 1)));
}

std::string quoted_from(std::string_view paste) {
  const Explanation explanation = explain(paste);
  REQUIRE_MESSAGE(!explanation.answers.empty(), paste);
  return explanation.answers.front().seen;
}

}  // namespace

TEST_CASE("explain: a symptom's parts stand in any order, but near each other on one line") {
  constexpr std::string_view symptom = "(libfoo, libbar) & <missing>";
  CHECK(sighting_of(symptom, "E: cannot find libbar.so") == "cannot find libbar");
  CHECK(sighting_of(symptom, "E: libfoo.so: No such file") == "libfoo.so: No such file");
  CHECK(sighting_of(symptom, "loaded libfoo.so\nconfig not found").empty());
  CHECK(sighting_of(symptom, "libfoo " + std::string(700, 'x') + " not found").empty());
  CHECK(sighting_of(symptom, "libfoot not found").empty());
}

TEST_CASE("explain: a phrase may be the end of a name, or have no letters") {
  CHECK(sighting_of("…Error", "a.b.QuotaError: full") == "QuotaError");
  CHECK(sighting_of("…Error", "Error: a terror").empty());
  CHECK(sighting_of("127.0.0.1", "dial 127.0.0.1:80") == "127.0.0.1");
}

TEST_CASE("explain: a line's kind comes from its marks and from the frame above it") {
  using catalog::LineKind;
  CHECK(kind_of_last_line("E0412 10:00:00.1 1 main.cc:3] no") == LineKind::Error);
  CHECK(kind_of_last_line("INFO 10:00 model not found in cache") == LineKind::Chatter);
  CHECK(kind_of_last_line("ERROR File \"a.py\", line 3\nERROR   load(path)") == LineKind::Source);
  CHECK(kind_of_last_line("File \"a.py\", line 3\nOSError: no") == LineKind::Exception);
}

TEST_CASE("explain: loose words count in an error, but not in code or chatter") {
  const std::vector<catalog::Failure> rows = {{.symptoms = {"libfoo & <missing>"}}};
  const auto is_found = [&](std::string_view text) {
    return !diagnosis::Diagnoser(rows).diagnose(diagnosis::Paste(text)).empty();
  };
  CHECK(is_found("ERROR libfoo.so was not found"));
  CHECK_FALSE(is_found("DEBUG libfoo.so was not found"));
  CHECK_FALSE(is_found("  raise OSError('libfoo.so was not found')"));
}

TEST_CASE("explain: an unknown exception is quoted as unknown, before what follows from it") {
  const std::string answer = diagnosis::unwrapped(render_explanation(
      explain("(Worker) flux.FluxError: capacitor 3 is cold\n"
              "RuntimeError: Engine core initialization failed. See root cause above.\n"),
      {}));
  CHECK_MESSAGE(contains(answer, "FluxError: capacitor 3 is cold gpulint does not know"), answer);
}

TEST_CASE("explain: an unknown exception alone is no match, and is still shown") {
  const Explanation explanation = explain("step 1\nflux.FluxError: capacitor 3 is cold\n");
  CHECK_FALSE(explanation.has_match());
  const std::string answer = render_explanation(explanation, {});
  CHECK(answer.starts_with("no match: "));
  CHECK(contains(answer, "seen: flux.FluxError: capacitor 3 is cold"));
}

TEST_CASE("explain: a row that knows only the class quotes the message to its end") {
  const std::string denied = "admission webhook \"check.example.com\" denied the request:";
  CHECK(quoted_from(denied + " teams use blue").ends_with("request: teams use blue"));
  CHECK(quoted_from(denied + "\n[colours] Teams use blue").ends_with("[colours] Teams use blue"));
  CHECK(quoted_from("KeyError: 'shade'") == "KeyError: 'shade'");

  std::string chain = denied;
  for (int step = 0; step < 100; ++step) chain += " while looking:";
  const std::string quoted = quoted_from(chain + " teams use blue");
  CHECK(quoted.size() < 400);
  CHECK(quoted.starts_with(denied));
  CHECK(quoted.ends_with("teams use blue"));
}

TEST_CASE("explain: a quoted message holds no secret") {
  for (const char* paste :
       {"FluxError: the password given was correcthorse",
        "FluxError: correcthorse is no valid API key",
        "FluxError: the token is wrong:\ncorrecthorse",
        "FluxError: no answer to:\nBearer correcthorse",
        "FluxError: cannot use postgres://bob:correcthorse@db/app",
        "FluxError: bad request to https://a.example/b?sig=correcthorse",
        "DB_PASSWORD=correcthorse\n\nFluxError: cannot use 'correcthorse'",
        "FluxError: cannot use 'correcthorse'\n\nDB_PASSWORD=correcthorse",
        "FluxError: bad request to https://a.example/hook/correcthorse?code=correcthorse",
        "FluxError: Command '['docker', 'login', '-p', 'correcthorse']' failed"}) {
    const std::string quoted = quoted_from(paste);
    CHECK_MESSAGE(!contains(quoted, "correcthorse"), quoted);
  }
}

TEST_CASE("explain: a quoted message shows only plain words") {
  for (const char* secret :
       {"Tr0ub4dor9", "hunter22", "Blue-Fox-42", "Xy7!p#2q$Lm", "wJalrX/K7MDENG/bPx81Lk"})
    CHECK(quoted_from(fmt::format("FluxError: cannot use '{}' here", secret)) ==
          "FluxError: cannot use '********' here");
  for (const char* plain :
       {"bfloat16", "qwen3_moe", "/models/Qwen3-8B", "10.0.3.4:8265", "23.5GiB", "模型配置不正确"})
    CHECK(quoted_from(fmt::format("FluxError: cannot use {}.", plain)) ==
          fmt::format("FluxError: cannot use {}.", plain));
}

TEST_CASE("explain: an exception is no description of another failure") {
  CHECK_FALSE(explain("RuntimeError").has_match());
  CHECK_FALSE(explain("RuntimeError: 模型配置不正确").has_match());
}

TEST_CASE("explain: harmless lines do not hide a later error of the same words") {
  std::string log;
  for (int model = 100; model < 200; ++model)
    log += fmt::format("Ignore import error when loading m{0}: No module named 'x{0}'\n", model);
  CHECK(contains(quoted_from(log + "ModuleNotFoundError: No module named 'peft'\n"), "'peft'"));
}

TEST_CASE("explain: colour takes the place of backticks in prose, but not in a quotation") {
  explaining::Typesetter prose({.color = true});
  prose.prose("see `this`", "", explaining::ink::dim);
  CHECK_FALSE(contains(prose.text(), "`"));
  explaining::Typesetter quotation({.color = true});
  quotation.excerpt("see `this`", "");
  CHECK(contains(quotation.text(), "`this`"));
}

}  // namespace gpulint::test
