#include "src/output/explain/quotation.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "gpulint/base/letters.hpp"
#include "gpulint/base/text.hpp"
#include "src/analysis/diagnosis/log_line.hpp"
#include "src/output/secrets/harmless.hpp"
#include "src/output/secrets/log_secrets.hpp"
#include "src/workspace/utf8.hpp"

namespace gpulint::explaining {
namespace {

/// Such a message may give the secret in any form, which no mask would know. So may a command or a
/// header.
bool speaks_of_secret(std::string_view message) {
  std::string previous;
  while (!message.empty()) {
    const std::size_t length = std::ranges::find_if_not(message, is_letter) - message.begin();
    const std::string word = to_lower(message.substr(0, length));
    message.remove_prefix(std::min(length + 1, message.size()));
    if (word.empty()) continue;
    if (list_contains("command,login,header", word)) return true;
    // A key alone is a label's or a table's, but an API key is a secret.
    if (output::is_secret_name(word == "key" ? previous + word : word)) return true;
    previous = word;
  }
  return false;
}

/// Its start says what failed and its end says why, so words in the middle go.
std::string shortened(const std::string& message) {
  constexpr std::size_t head = 80;
  constexpr std::size_t tail = 200;
  if (message.size() <= 2 * head + tail) return message;
  // Not every language has spaces, so the cut is between any two characters.
  const auto boundary_from = [&](std::size_t at) {
    const std::size_t space = message.find(' ', at);
    constexpr std::size_t longest_word = 40;
    return space < at + longest_word
               ? space
               : start_of_character(message, static_cast<std::uint32_t>(at), 0);
  };
  return fmt::format("{} … {}", message.substr(0, boundary_from(head)),
                     trim(std::string_view(message).substr(boundary_from(message.size() - tail))));
}

}  // namespace

std::string quotation_for(const diagnosis::Diagnosis& found, const diagnosis::Paste& paste) {
  std::string_view quoted = found.seen;
  if (found.failure->rank != catalog::Failure::Rank::Cause) {
    const std::string_view message = diagnosis::message_around(paste, found.seen);
    if (!speaks_of_secret(diagnosis::unwrapped(paste.line_of(message)))) quoted = message;
  }
  return shortened(
      output::LogSecrets(paste, quoted).mask_all_but_plain_words(diagnosis::unwrapped(quoted)));
}

}  // namespace gpulint::explaining
