#include <fmt/core.h>

#include <span>

#include "tests/deploy/objects.hpp"

// NOLINTNEXTLINE(bugprone-exception-escape): a file that cannot be read should end the comparison.
int main(int count, char** words) {
  for (const char* path : std::span(words, count).subspan(1))
    fmt::print("{}\n", gpulint::test::objects_of(path).dump(
                           -1, ' ', false, nlohmann::json::error_handler_t::replace));
}
