#include "src/deploy/images/instructions.hpp"

#include <algorithm>

#include "gpulint/base/letters.hpp"
#include "gpulint/base/text.hpp"
#include "gpulint/document/parse.hpp"

namespace gpulint::deploy {
namespace {

/// The word that ends the here-document which an instruction opens; empty if it opens none.
std::string_view here_document_end(std::string_view text) {
  const std::size_t at = text.find("<<");
  if (at == std::string_view::npos || text.substr(at, 3) == "<<<") return {};
  text.remove_prefix(std::min(text.find_first_not_of("<-\"'", at), text.size()));
  if (text.empty() || !is_letter(text.front())) return {};
  return text.substr(0, text.find_first_of("\"' \t>"));
}

}  // namespace

Excerpt Instruction::part(std::size_t begin, std::size_t end) const {
  if (begin >= end) return {keyword_span, ""};
  return {{offsets[begin], offsets[end - 1] + 1}, text.substr(begin, end - begin)};
}

std::vector<Excerpt> Instruction::words() const {
  std::vector<Excerpt> words;
  for (std::size_t at = text.find_first_not_of(" \t"); at < text.size();
       at = text.find_first_not_of(" \t", at)) {
    const std::size_t begin = at;
    std::string word;
    for (char quote = 0; at < text.size() && (quote != 0 || (text[at] != ' ' && text[at] != '\t'));
         ++at) {
      if (text[at] == quote || (quote == 0 && (text[at] == '"' || text[at] == '\''))) {
        quote = quote == 0 ? text[at] : '\0';
      } else {
        word += text[at] == '\\' && quote != '\'' && at + 1 < text.size() && text[at + 1] != '$'
                    ? text[++at]
                    : text[at];
      }
    }
    words.push_back({part(begin, at).span, std::move(word)});
  }
  return words;
}

std::optional<std::vector<Excerpt>> Instruction::json_words() const {
  if (trim(text) == "[]") return std::vector<Excerpt>();
  const ParsedFile parsed = parse_file(std::make_shared<const SourceFile>("", text));
  if (!parsed.is_json || parsed.roots.size() != 1 || !parsed.roots.front().is_list())
    return std::nullopt;
  std::vector<Excerpt> words;
  for (const Node word : parsed.roots.front()) {
    if (!word.is_string()) return std::nullopt;
    words.push_back(
        {part(word.span().begin + 1, word.span().end - 1).span, std::string(word.text())});
  }
  return words;
}

std::vector<Instruction> read_instructions(const SourceFile& file) {
  std::vector<Instruction> instructions;
  bool continues = false;
  std::string awaited;
  for (std::uint32_t number = 1; number <= file.line_count(); ++number) {
    const std::string_view whole = file.text(file.line(number));
    std::string_view line = trim(whole);
    if (!awaited.empty() && line == awaited) {
      awaited.clear();
      continue;
    }
    if (line.empty() || line.starts_with('#')) continue;
    const auto offset_of = [&](std::string_view part) {
      return static_cast<std::uint32_t>(part.data() - file.text().data());
    };
    if (continues || !awaited.empty()) {
      line = whole.substr(0, line.data() + line.size() - whole.data());
    } else {
      const std::string_view keyword = line.substr(0, line.find_first_of(" \t\\"));
      instructions.push_back(
          {to_upper(keyword),
           {offset_of(keyword), offset_of(keyword) + static_cast<std::uint32_t>(keyword.size())}});
      line = trim(line.substr(keyword.size()));
    }
    continues = awaited.empty() && line.ends_with('\\');
    if (continues) line.remove_suffix(1);
    Instruction& instruction = instructions.back();
    instruction.text += line;
    for (std::uint32_t at = 0; at < line.size(); ++at)
      instruction.offsets.push_back(offset_of(line) + at);
    if (!continues && awaited.empty() && list_contains("RUN,COPY,ADD", instruction.keyword))
      awaited = here_document_end(instruction.text);
  }
  return instructions;
}

}  // namespace gpulint::deploy
