#include "src/model/launch/interpreter.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "gpulint/base/names.hpp"
#include "gpulint/base/text.hpp"
#include "gpulint/catalog/programs.hpp"

namespace gpulint {
namespace {

using CommandKind = catalog::GeneralCommand::Kind;
using Reach = Environment::Reach;

constexpr int max_nested_scripts = 4;
/// Commands that are run for their answer. Any other before `&&` is expected to succeed.
constexpr std::string_view questions = "[,[[,test,grep,which,command,type,ls,curl,nvidia-smi";

const catalog::GeneralCommand* general_command(const Argument& word, CommandKind kind) {
  return catalog::find_command(base_name(word.text()), kind);
}

/// Whether a sourced file only picks a Python environment, and so sets nothing of interest.
bool activates_python(std::string_view file) {
  return file.ends_with("activate") || file.ends_with("conda.sh");
}

}  // namespace

Word to_word(const Argument& argument) {
  Word word{argument.text(),
            argument.value.is_known(),
            argument.written.node,
            argument.written.span,
            {},
            {}};
  const std::size_t equals = word.is_flag() ? word.text.find('=') : std::string::npos;
  const TracedText::Place value = argument.value.place(equals + 1, word.text.size());
  word.value_node = value.node;
  word.value_span = value.span;
  return word;
}

/// Follows the structure of one script: which commands it has, and which of them are sure to run.
class Interpreter::Script {
 public:
  Script(Interpreter& interpreter, ShellLexer& lexer, Command outer)
      : interpreter_(interpreter), lexer_(lexer), outer_(std::move(outer)) {}

  void run() {
    for (Kind kind = Kind::Word; kind != Kind::End;) {
      ShellLexer::Token token = lexer_.next();
      kind = token.kind;
      if (kind == Kind::Word) {
        add_word(std::move(token));
      } else {
        end_command(kind);
      }
    }
  }

 private:
  using Kind = ShellLexer::Kind;
  enum class Block : std::uint8_t { Group, Branch, Case, Loop };

  void add_word(ShellLexer::Token token) {
    if (words_.empty() && take_keyword(token.written)) return;
    if (words_.empty() && assignment_prefix(token.written) != 0 && token.fields.size() == 1) {
      assignments_.push_back(std::move(token.fields.front()));
      return;
    }
    std::move(token.fields.begin(), token.fields.end(), std::back_inserter(words_));
  }

  bool take_keyword(std::string_view word) {
    if (word == "if") {
      open(Block::Branch);
    } else if (word == "case") {
      open(Block::Case);
      is_header_ = true;
    } else if (word == "while" || word == "until" || word == "for") {
      open(Block::Loop);
      return word != "for";
    } else if (word == "{") {
      open(std::exchange(defines_function_, false) || is_guarded_ ? Block::Branch : Block::Group);
    } else if (word == "fi" || word == "esac" || word == "done" || word == "}") {
      close();
    } else if (word == "function") {
      lexer_.next();
      defines_function_ = true;
    } else {
      return list_contains("then,elif,else,do,!", word);
    }
    return true;
  }

  void open(Block block) {
    blocks_.push_back(block);
    branches_ += block != Block::Group ? 1 : 0;
    loops_ += block == Block::Loop ? 1 : 0;
  }

  void close() {
    if (blocks_.empty()) return;
    branches_ -= blocks_.back() != Block::Group ? 1 : 0;
    loops_ -= blocks_.back() == Block::Loop ? 1 : 0;
    blocks_.pop_back();
  }

  void end_command(Kind kind) {
    const bool ends_pattern =
        kind == Kind::Close && !blocks_.empty() && blocks_.back() == Block::Case;
    const bool names_function = kind == Kind::Open && !words_.empty();
    const bool is_empty = words_.empty() && assignments_.empty();
    const bool is_test = !words_.empty() && list_contains(questions, words_.front().text());
    if (!ends_pattern && !names_function && !is_header_ && !is_empty) run_command(kind);

    if (kind == Kind::Open) open(is_guarded_ ? Block::Branch : Block::Group);
    if (kind == Kind::Close && !ends_pattern) close();
    if (kind == Kind::Or || (kind == Kind::And && is_test)) is_guarded_ = true;
    // A line end right after `&&` or `||` does not end the list.
    if ((kind == Kind::Separator || kind == Kind::Background) && !is_empty) is_guarded_ = false;
    defines_function_ = defines_function_ || names_function;
    is_header_ = false;
    words_.clear();
    assignments_.clear();
  }

  void run_command(Kind ending) {
    Command circumstances = outer_;
    circumstances.is_conditional = outer_.is_conditional || branches_ > 0 || is_guarded_;
    circumstances.is_in_loop = outer_.is_in_loop || loops_ > 0;
    circumstances.is_background = outer_.is_background || ending == Kind::Background;
    const Reach lasting = interpreter_.exports_all_ ? Reach::Exported : Reach::Shell;
    for (const Argument& assignment : assignments_) {
      interpreter_.assign(assignment, words_.empty() ? lasting : Reach::OneCommand, circumstances);
    }
    interpreter_.run(words_, circumstances);
  }

  Interpreter& interpreter_;
  ShellLexer& lexer_;
  Command outer_;
  std::vector<Block> blocks_;
  int branches_ = 0;
  int loops_ = 0;
  std::vector<Argument> assignments_;
  std::vector<Argument> words_;
  bool is_guarded_ = false;  ///< After `||`, or after a test and `&&`.
  bool is_header_ = false;   ///< The words after `case` are no command.
  bool defines_function_ = false;
};

void Interpreter::run(std::span<const Argument> words, const Command& circumstances) {
  words = unwrap(words, circumstances);
  if (words.empty() || run_shell(words, circumstances) || run_file(words, circumstances, true))
    return;
  if (circumstances.is_in_script && run_builtin(words, circumstances)) return;
  Command& command = launch_.commands.emplace_back(circumstances);
  command.words.reserve(words.size());
  std::transform(words.begin(), words.end(), std::back_inserter(command.words), to_word);
}

std::span<const Argument> Interpreter::unwrap(std::span<const Argument> words,
                                              const Command& circumstances) {
  while (words.size() > 1) {
    const catalog::GeneralCommand* wrapper = general_command(words[0], CommandKind::Wrapper);
    if (wrapper == nullptr) break;
    if (!wrapper->subcommand.empty() && words[1].text() != wrapper->subcommand) break;
    std::size_t next = wrapper->subcommand.empty() ? 1 : 2;
    for (; next < words.size(); ++next) {
      const std::string& word = words[next].text();
      if (assignment_prefix(word) != 0) {
        assign(words[next], Reach::OneCommand, circumstances);
      } else if (!word.starts_with('-')) {
        break;
      } else if (list_contains(wrapper->values, word)) {
        ++next;
      }
    }
    if (next + wrapper->operands >= words.size()) break;
    words = words.subspan(next + wrapper->operands);
  }
  return words;
}

bool Interpreter::run_shell(std::span<const Argument> words, const Command& circumstances) {
  const catalog::GeneralCommand* shell = general_command(words[0], CommandKind::Shell);
  if (shell == nullptr) return false;
  bool takes_script = false;
  std::size_t next = 1;
  for (; next < words.size() && words[next].text().starts_with('-'); ++next) {
    const std::string& option = words[next].text();
    if (option.find_first_of(" \n") != std::string::npos) return false;
    const bool is_short = !option.starts_with("--");
    takes_script = takes_script || (is_short && contains(option, "c"));
    if (list_contains(shell->values, option) || (is_short && contains(option, "o"))) ++next;
  }
  if (next >= words.size()) return false;
  if (!takes_script) return run_file(words.subspan(next), circumstances, false);

  const std::span<const Argument> parameters = words.subspan(next + 1);
  const TracedText& script = words[next].value;
  if (script.size() > max_script_bytes) launch_.overlong_script = words[next].written.node;
  if (script.size() == 0 || script.size() > max_script_bytes || depth_ >= max_nested_scripts) {
    return false;
  }
  if (!run_script(script, parameters, circumstances) && depth_ == 0) {
    std::transform(parameters.begin(), parameters.end(), std::back_inserter(launch_.unread_words),
                   to_word);
  }
  return true;
}

/// Runs the first word, if it is a script that can be read. `needs_shell` says that nothing else
/// has shown it to be one.
bool Interpreter::run_file(std::span<const Argument> words, const Command& circumstances,
                           bool needs_shell) {
  // Scripts may call each other.
  constexpr int most_files = 16;
  const Container& container = environment_.container();
  if (container.mounts.empty() && launch_.built == nullptr) return false;
  const Node file = launch_.text_of_file(container, words[0].text());
  const std::string_view first_line = file.text().substr(0, file.text().find('\n'));
  if (!file.is_string() ||
      (needs_shell && !(first_line.starts_with("#!") && contains(first_line, "sh"))))
    return false;
  if (file.text().size() > max_script_bytes) launch_.overlong_script = file;
  if (file.text().size() > max_script_bytes || depth_ >= max_nested_scripts ||
      ++files_run_ > most_files)
    return false;
  launch_.is_from_likely_image =
      launch_.is_from_likely_image ||
      container.find_mount(launch_.absolute_path(container, words[0].text())) == nullptr;
  run_script(TracedText(file), words, circumstances);
  return true;
}

/// Flags that a branch only adds are kept, but not their values.
void Interpreter::set_parameters(std::span<const Argument> words, const Command& circumstances) {
  std::vector<Argument> parameters(words.begin(), words.end());
  const std::span<const Argument> old =
      lexer_->parameters().subspan(lexer_->parameters().empty() ? 0 : 1);
  const auto [unmatched, added] =
      std::ranges::mismatch(old, parameters, {}, &Argument::text, &Argument::text);
  if (circumstances.is_conditional && (old.empty() || unmatched != old.end())) {
    parameters = {{TracedText(Node()), {}}};
  } else if (circumstances.is_conditional) {
    for (Argument& word : std::span(added, parameters.end())) {
      if (!word.text().starts_with("--") || contains(word.text(), "=")) word.value.mark_unknown();
    }
  }
  lexer_->set_parameters(parameters);
}

/// Returns whether the script reads its parameters.
bool Interpreter::run_script(const TracedText& script, std::span<const Argument> parameters,
                             Command circumstances) {
  circumstances.is_in_script = true;
  ShellLexer lexer(script, parameters, environment_);
  ShellLexer* outer = std::exchange(lexer_, &lexer);
  ++depth_;
  Script(*this, lexer, std::move(circumstances)).run();
  --depth_;
  lexer_ = outer;
  return lexer.has_read_parameters();
}

/// Does what a builtin does to the variables. Returns whether there is no more to it.
bool Interpreter::run_builtin(std::span<const Argument> words, const Command& circumstances) {
  const std::string& name = words[0].text();
  const std::span<const Argument> operands = words.subspan(1);
  if (list_contains("export,readonly,local,declare", name)) {
    for (const Argument& operand : operands) {
      assign(operand, name == "export" ? Reach::Exported : Reach::Shell, circumstances);
    }
    return true;
  }
  if (name == "eval" && depth_ < max_nested_scripts) {
    TracedText script;
    for (const Argument& operand : operands) {
      script.append(operand.value);
      script.append(TracedText(" "));
    }
    if (!script.is_known()) environment_.lose_sight(moment());
    run_script(script, {}, circumstances);
    return true;
  }
  if (name == "shift") set_parameters(std::array{Argument{TracedText(Node()), {}}}, {});
  if (operands.empty()) return false;
  const std::string& first = operands[0].text();
  if (name == "set" && first == "--") {
    set_parameters(operands.subspan(1), circumstances);
    return true;
  }
  if (name == "for") forget(first);
  if (name == "read" || name == "unset") {
    for (const Argument& operand : operands) forget(operand.text());
  }
  if (name == "set" && first.starts_with('-') && contains(first, "a")) exports_all_ = true;
  if ((name == "source" || name == ".") && !activates_python(first)) {
    if (run_file(operands, circumstances, false)) return true;
    environment_.lose_sight(moment());
  }
  return false;
}

void Interpreter::assign(const Argument& word, Reach reach, const Command& circumstances) {
  const std::string_view text = word.text();
  const std::size_t prefix = assignment_prefix(text);
  if (prefix == 0 && !word.value.is_known()) return environment_.lose_sight(moment());
  const std::string_view name = text.substr(0, text.find_first_of("+="));
  // `export NAME` keeps the value, and `NAME+=text` adds to it.
  const bool keeps_value = prefix == 0 || text[prefix - 2] == '+';
  std::optional<TracedText> value = keeps_value ? environment_.expand(name) : std::nullopt;
  if (prefix != 0 && value) value->append(word.value.from(prefix));
  if (prefix != 0 && !value) value = word.value.from(prefix);
  if (!value) return;
  if (circumstances.is_conditional && reach != Reach::OneCommand) value->mark_unknown();
  environment_.assign(name, std::move(*value), reach, moment());
}

void Interpreter::forget(std::string_view name) {
  environment_.assign(name, TracedText(Node()), Reach::Shell, moment());
}

}  // namespace gpulint
