#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "src/output/explain/explain.hpp"

namespace gpulint::explaining {

/// The parameters of a terminal's colour code.
namespace ink {
constexpr std::string_view none;
constexpr std::string_view bold = "1";
constexpr std::string_view dim = "2";
constexpr std::string_view red = "31";
constexpr std::string_view green = "32";
constexpr std::string_view cyan = "36";
}  // namespace ink

/// Builds text for a terminal.
class Typesetter {
 public:
  explicit Typesetter(const ExplainStyle& style);

  /// A line as it is, however long.
  void line(std::string_view text, std::string_view color = ink::none);
  /// Markdown prose, wrapped. `lead` begins the first line, and the others are indented as far.
  void prose(std::string_view text, std::string_view lead = "", std::string_view color = ink::none);
  /// The user's own text, wrapped like prose.
  void excerpt(std::string_view text, std::string_view lead);
  /// An empty line, unless there is one already.
  void gap();

  const std::string& text() const { return text_; }

 private:
  void wrap(std::string_view text, std::string_view lead, std::string_view color, bool paints_code);
  std::string paint(std::string_view text, std::string_view color) const;

  bool has_color_;
  std::size_t width_;
  std::string text_;
};

/// A check's whole page.
void typeset_page(Typesetter& out, const CheckEntry& check);

}  // namespace gpulint::explaining
