// Shell scripts are read as a shell reads them, or else left unknown.

#include <doctest/doctest.h>

#include <random>
#include <span>
#include <utility>

#include "tests/document/parsing.hpp"
#include "tests/launch/launched.hpp"
#include "tests/support/run.hpp"

namespace gpulint::test {
namespace {

std::string random_script(std::mt19937& random, std::span<const std::string_view> pieces,
                          int count) {
  std::string script;
  while (count-- > 0) script += pieces[random() % pieces.size()];
  return script;
}

}  // namespace

TEST_CASE("launch: a script gives the port that its server will get") {
  const std::pair<std::string_view, std::string_view> cases[] = {
      {"set -eu\ncd /app && exec uvicorn a:a \\\n  --port 7 2>&1 | tee log", "7"},
      {"# uvicorn --port 1\nuvicorn --port 7 # --port 2", "7"},
      {"P=7; uvicorn --port ${P}", "7"},
      {"uvicorn --port ${P:-7}", "7"},
      {"F='--port 6'; F=\"$F --port 7\"; uvicorn $F", "7"},
      {"export UVICORN_PORT=7; uvicorn", "7"},
      {"UVICORN_PORT=7 uvicorn", "7"},
      {"UVICORN_PORT=7 true; uvicorn", "8000"},
      {"UVICORN_PORT=7; uvicorn", "8000"},
      {"set -a; UVICORN_PORT=7; uvicorn", "7"},
      {"uvicorn & export UVICORN_PORT=7", "8000"},
      {"bash -lc 'uvicorn --port 7'", "7"},
      {"C='uvicorn --port 7'; eval \"$C\"", "7"},
      {"cat > a <<-'END'\n\tuvicorn --port 1 '\n\tEND\nuvicorn --port 7", "7"},
      {"if true; then echo; fi; P=7; (uvicorn --port $P)", "7"},
      {". .venv/bin/activate; uvicorn", "8000"},
      {". ./settings.sh; uvicorn", "?"},
      {"uvicorn --port $P", "?"},
      {"uvicorn --port $(cat port) --host a", "?"},
      {"uvicorn --port `cat port`", "?"},
      {"uvicorn --port $((6 + 1))", "?"},
      {"uvicorn --port <PORT> --host a", "?"},
      {"uvicorn --port {{ .port }}", "?"},
      {"P=7; if [ -f a ]; then P=8; fi; uvicorn --port $P", "?"},
      {"P=7; [ -f a ] && P=8; uvicorn --port $P", "?"},
      {"P=7; grep -q a b && P=8; uvicorn --port $P", "?"},
      {"P=7; case $M in a) P=8;; esac; uvicorn --port $P", "?"},
      {"P=7; f() { P=8; }; uvicorn --port $P", "?"},
      {"P=7; for P in 1 2; do uvicorn --port $P; done", "?"},
      {"F=(--port 7); uvicorn a:a \"${F[@]}\"", "?"},
      {"echo uvicorn --port 7", "no program"},
  };
  for (const auto& each : cases) {
    const auto& [script, port] = each;
    INFO(each.first);
    CHECK(Launched(script_fields(script)).setting("port") == port);
  }
}

TEST_CASE("launch: a script's parameters stand for \"$@\"") {
  const Launched launch(R"(image: acme/app, command: [sh, -c, 'uvicorn "$@"', --, --port, '7'])");
  CHECK(launch.setting("port") == "7");
  CHECK(launch->unread_words.empty());
}

TEST_CASE("launch: a program in a branch is conditional") {
  const Launched launch(
      script_fields("if a; then torchrun a.py; else ray start; fi; a || sshd; socat"));
  std::string conditional;
  for (const Program& each : launch->programs) conditional += each.is_conditional ? 'y' : 'n';
  CHECK(conditional == "yyyn");
}

TEST_CASE("launch: words are split and quoted as sh does it") {
  constexpr std::string_view pieces[] = {" ",
                                         " ",
                                         "a",
                                         "--b=c",
                                         "'d e'",
                                         "\"f g\"",
                                         "''",
                                         "\"\"",
                                         "\\ ",
                                         "\\\n",
                                         "\\\"",
                                         "'\\'",
                                         "\"\\\"\"",
                                         "\"\\n\"",
                                         "${ONE}",
                                         "${TWO}",
                                         "\"$TWO\"",
                                         "'$ONE'",
                                         "${EMPTY}",
                                         "\"$EMPTY\"",
                                         "${EMPTY:-h}",
                                         "${EMPTY-h}",
                                         "${ONE:-h}",
                                         " ${ONE:+-k \"$ONE l\"} ",
                                         " ${NONE:+m} ",
                                         " ${EMPTY:+n} ",
                                         "${NONE:-i j}",
                                         "k#",
                                         "\"'\""};
  std::mt19937 random(7);
  for (int round = 0; round < 200; ++round) {
    const std::string script =
        "ONE=1; TWO=' 2  3 '; EMPTY=; printf '[%s]' first " + random_script(random, pieces, 8);
    INFO(script);
    const Launched launch(script_fields(script));
    std::string read;
    for (const Word& word : std::span(launch->commands.at(0).words).subspan(2)) {
      read += "[" + word.text + "]";
    }
    CHECK(read == run_program({"sh", "-c", script}).out);
  }
}

TEST_CASE("launch: no text upsets the reader, and every span lies in its scalar") {
  constexpr std::string_view pieces[] = {
      " ",     "\n",      "'",      "\"",          "`",      "\\", "$",   "${",  "$(",    "{",
      "{{",    "}",       "(",      ")",           "<",      "<<", ">",   "&",   "|",     ";",
      "#",     "=",       "A",      "$A",          ":-",     "2",  "if ", "fi ", "case ", "for ",
      "eval ", "export ", "sh -c ", "vllm serve ", "--port", "-",  "é",   "$@"};
  std::mt19937 random(11);
  for (int round = 0; round < 1500; ++round) {
    const std::string script = random_script(random, pieces, 14);
    INFO(script);
    const Launched launch(script_fields(script));
    for (const Command& command : launch->commands) {
      for (const Word& word : command.words) {
        if (word.span.empty()) continue;
        REQUIRE(word.span.begin >= word.node.span().begin);
        REQUIRE(word.span.end <= word.node.span().end);
      }
    }
  }
}

TEST_CASE("launch: variables that double each other end up unknown") {
  const Launched launch(script_fields("P=7; " + repeated("P=$P$P; ", 200) + "uvicorn --port $P"));
  CHECK(launch.setting("port") == "?");
}

}  // namespace gpulint::test
