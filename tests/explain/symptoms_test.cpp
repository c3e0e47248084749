// From an error text to its causes.

#include <doctest/doctest.h>
#include <fmt/core.h>

#include <algorithm>
#include <ostream>
#include <regex>
#include <set>

#include "gpulint/base/text.hpp"
#include "gpulint/engine/registry.hpp"
#include "src/engine/page.hpp"
#include "src/output/explain/explain.hpp"
#include "tests/support/files.hpp"

namespace gpulint::test {
namespace {

/// Whether it is one of the alternatives, or leads to it. Each is a check's id or a row's.
bool leads_to(const Answer& answer, std::string_view alternatives) {
  const catalog::Failure& failure = *answer.failure;
  return std::ranges::any_of(split(alternatives, '|'), [&](std::string_view each) {
    return failure.id == each || failure.check == each ||
           std::ranges::count(failure.also, each) > 0;
  });
}

bool may_be_caused_by(const Explanation& explanation, std::string_view alternatives) {
  return std::ranges::any_of(explanation.checks, [&](const CheckEntry* check) {
    return list_contains(alternatives, check->id, '|');
  });
}

std::string first_id_for(std::string_view paste) {
  const Explanation explanation = explain(paste);
  return explanation.answers.empty() ? "" : std::string(explanation.answers.front().failure->id);
}

std::string answer_to(std::string_view paste) {
  return diagnosis::unwrapped(render_explanation(explain(paste), {}));
}

/// As a terminal of that width shows it.
std::string hard_wrapped(std::string_view text, std::size_t width) {
  std::string wrapped;
  for (std::string_view line : split(text, '\n')) {
    for (; !line.empty(); line.remove_prefix(std::min(width, line.size())))
      wrapped += fmt::format("{}\n", line.substr(0, width));
  }
  return wrapped;
}

std::string with_gaps_filled(std::string_view symptom) {
  static const std::regex gap(R"(…|\{[a-z_]+\})");
  static const std::regex start_of_name("^…");
  return std::regex_replace(std::regex_replace(std::string(symptom), start_of_name, "Qwz"), gap,
                            " qwz-17 ");
}

std::string healthy_describe() { return read_file(testdata("explain/healthy-describe.txt")); }
std::string healthy_log() { return read_file(testdata("explain/healthy.log")); }

}  // namespace

TEST_CASE("explain: each listed text finds its cause") {
  const std::string table = read_file(testdata("explain/queries.tsv"));
  int queries = 0;
  int in_first_place = 0;
  for (std::string_view query : split(table, '\n')) {
    if (query.empty() || query.starts_with('#')) continue;
    const std::string_view wanted = take_until(query, '\t');
    const Explanation explanation = explain(query);
    if (wanted == "-") {
      CHECK_MESSAGE(!explanation.has_match(), query);
      continue;
    }
    const bool is_first =
        !explanation.answers.empty() && leads_to(explanation.answers.front(), wanted);
    CHECK_MESSAGE((is_first || may_be_caused_by(explanation, wanted)), query, " does not find ",
                  wanted);
    CHECK(explanation.answers.size() <= 3);
    ++queries;
    in_first_place += is_first ? 1 : 0;
  }
  // Many checks share a text such as "503", so not all can come first.
  CHECK(in_first_place >= queries * 8 / 10);
}

TEST_CASE("explain: each symptom of a page finds it, in another case and in a line of a log") {
  for (const CheckEntry& check : all_checks()) {
    for (const std::string_view symptom : read_page(check.page).symptoms) {
      const std::string line = fmt::format("2026-03-02 09:15:48 \x1b[31m{}\x1b[0m\r\n",
                                           to_lower(with_gaps_filled(symptom)));
      CHECK_MESSAGE(may_be_caused_by(explain(line), check.id), check.id, ": ", line);
    }
  }
}

TEST_CASE("explain: each row is whole") {
  std::set<std::string_view> ids;
  for (const catalog::Failure& failure : catalog::failures()) {
    INFO(failure.id);
    CHECK(ids.insert(failure.id).second);
    CHECK(find_check(failure.id) == nullptr);
    // A program may take what stands before a colon for a check's id.
    CHECK_FALSE(contains(failure.title, ":"));
    CHECK_FALSE(diagnosis::advice_on(failure, {}).cure.empty());
    CHECK((failure.check.empty() || find_check(failure.check) != nullptr));
    for (const std::string_view id : failure.also) CHECK_MESSAGE(find_check(id) != nullptr, id);
  }
}

TEST_CASE("explain: each wording of each symptom and condition can be found") {
  std::set<std::string_view> distinct;
  const auto add = [&](std::string_view symptom) {
    for (const std::string_view part :
         diagnosis::parts_of(symptom.substr(symptom.starts_with('!') ? 1 : 0))) {
      for (const std::string_view wording : diagnosis::wordings_of(part)) distinct.insert(wording);
    }
  };
  for (const catalog::Failure& failure : catalog::failures()) {
    std::ranges::for_each(failure.symptoms, add);
    std::ranges::for_each(failure.conditions, add);
  }
  std::vector<std::string_view> wordings(distinct.begin(), distinct.end());
  diagnosis::Phrases phrases;
  std::string all;
  for (const std::string_view wording : wordings) {
    phrases.add(wording);
    all += with_gaps_filled(wording) + "\n\n";
  }
  phrases.find(diagnosis::Paste(all), [&](std::size_t phrase, const diagnosis::Sighting&) {
    wordings[phrase] = {};
    return false;
  });
  for (const std::string_view unseen : wordings) CHECK_MESSAGE(unseen.empty(), unseen);
}

TEST_CASE("explain: each listed error gets its row first") {
  const std::string table = read_file(testdata("explain/errors.tsv"));
  for (std::string_view error : split(table, '\n')) {
    if (error.empty() || error.starts_with('#')) continue;
    const std::string_view id = take_until(error, '\t');
    CHECK_MESSAGE(first_id_for(error) == id, error);
  }
}

TEST_CASE("explain: each paste gets its answer, however it was copied") {
  for (const auto& file : split_files(read_file(testdata("explain/pastes.txt")))) {
    const std::string& id = file.first;
    const std::string& paste = file.second;
    INFO(paste);
    CHECK(first_id_for(paste) == id);
    std::string decorated;
    for (const std::string_view line : split(trim(paste), '\n'))
      decorated +=
          fmt::format("[pod/chat-0/vllm] 2026-03-02T09:15:48.1Z \x1b[1;31m{}\x1b[0m\r\n", line);
    CHECK(first_id_for(decorated) == id);
    CHECK(first_id_for(hard_wrapped(paste, 60)) == id);
    CHECK(first_id_for(hard_wrapped(decorated, 200)) == id);
    CHECK(first_id_for(R"({"log":)" + json_string(paste) + "}") == id);
  }
}

TEST_CASE("explain: the cure has the user's own numbers and names") {
  const std::string error =
      "ValueError: The model's max seq len (32768) is larger than the maximum number of tokens "
      "that can be stored in KV cache (23648). Try increasing `gpu_memory_utilization`.";
  for (std::size_t width = 40; width < 130; width += 7)
    CHECK(contains(answer_to(hard_wrapped(error, width)),
                   "holds 23,648 tokens: set `--max-model-len 23648`"));

  const std::string answer = answer_to(R"(Name:       chat-0
Namespace:  ml
Containers:
  proxy:
    Image:   envoy
    Limits:
      memory:  1Gi
  vllm:
    Image:   vllm/vllm-openai:v0.11.0
    Last State:  Terminated
      Reason:    OOMKilled
    Limits:
      memory:  12Gi
)");
  CHECK_MESSAGE(contains(answer, "limit is 12Gi"), answer);
  CHECK(contains(answer, "kubectl -n ml top pod chat-0"));
}

TEST_CASE("explain: a node's fault says so, with what to run and what to send") {
  const std::string answer = answer_to("NVRM: Xid (PCI:0000:79:00): 48, pid=79, name=python");
  CHECK(answer.starts_with("1. The GPU's memory"));
  for (const char* part : {"fault: the node's", "run: ", "ticket: ", "No check can find this"})
    CHECK_MESSAGE(contains(answer, part), part);
}

TEST_CASE("explain: no secret is echoed, and no value that a shell would run") {
  for (const char* paste :
       {"Failed to pull image \"https://bob:correcthorse@registry.example.com/a\": dial tcp "
        "10.0.0.1",
        "Failed to pull image \"a\" with --password correcthorse: dial tcp 10.0.0.1",
        "Failed to pull image with {'api_key': ['correcthorse1']}: dial tcp 10.0.0.1",
        "DB_PASSWORD=correcthorse\n\n\n\nError: secret \"correcthorse\" not found",
        "Error: secret \"hf_correcthorseAAAAAAAAAAAAAAAAAAAAAA\" not found"}) {
    const std::string answer = answer_to(paste);
    CHECK(answer.starts_with("1. "));
    CHECK_MESSAGE(!contains(answer, "correcthorse"), answer);
  }
  const Explanation explanation = explain("Error: secret \"a&&reboot\" not found");
  REQUIRE(explanation.has_match());
  CHECK_FALSE(
      contains(explanation.answers.front().advice.command + explanation.answers.front().advice.cure,
               "reboot"));
}

TEST_CASE("explain: what a healthy pod prints has no match") {
  for (const std::string& text :
       {healthy_describe(), healthy_log(),
        "WARNING No module named 'flash_attn'\nINFO Application startup complete.\n" +
            healthy_log(),
        healthy_log() + "INFO Received request chat-1: prompt: 'why CUDA out of memory?'\n"}) {
    const Explanation explanation = explain(text);
    CHECK_MESSAGE(!explanation.has_match(), render_explanation(explanation, {}));
  }
}

TEST_CASE("explain: one error is found in a long log") {
  std::string log = healthy_log();
  for (int step = 0; step < 5000; ++step) log += fmt::format("step {} loss 0.{}\n", step, step);
  log += "[rank1]: RuntimeError: CUDA error: invalid device ordinal\n" + healthy_log();
  CHECK(first_id_for(log) == "device-ordinal-invalid");
}

}  // namespace gpulint::test
