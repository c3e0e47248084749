#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "src/analysis/diagnosis/paste.hpp"

namespace gpulint::output {

/// The secrets that a quotation from a log or an event may hold.
class LogSecrets {
 public:
  explicit LogSecrets(std::string_view line);
  /// A word may be harmless by the look of its own line, and a password by that of another.
  LogSecrets(const diagnosis::Paste& paste, std::string_view quoted);

  std::string mask(std::string text) const;
  /// Also hides each word that is not plain, and all of a URL but its host.
  std::string mask_all_but_plain_words(std::string_view text) const;

 private:
  void add_those_in(std::string_view line);

  std::vector<std::string> secrets_;
};

}  // namespace gpulint::output
