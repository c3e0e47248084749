#pragma once

#include <cstddef>
#include <span>

#include "gpulint/model/launch.hpp"
#include "src/model/launch/environment.hpp"
#include "src/model/launch/shell_lexer.hpp"

namespace gpulint {

Word to_word(const Argument& argument);

/// Follows a command line through wrappers and shells, and lists the commands that it reaches.
class Interpreter {
 public:
  Interpreter(Launch& launch, Environment& environment)
      : launch_(launch), environment_(environment) {}

  /// `circumstances` is a command without words, whose flags those that are found inherit.
  void run(std::span<const Argument> words, const Command& circumstances);

 private:
  class Script;

  std::span<const Argument> unwrap(std::span<const Argument> words, const Command& circumstances);
  bool run_shell(std::span<const Argument> words, const Command& circumstances);
  bool run_file(std::span<const Argument> words, const Command& circumstances, bool needs_shell);
  void set_parameters(std::span<const Argument> words, const Command& circumstances);
  bool run_builtin(std::span<const Argument> words, const Command& circumstances);
  bool run_script(const TracedText& script, std::span<const Argument> parameters,
                  Command circumstances);
  void assign(const Argument& word, Environment::Reach reach, const Command& circumstances);
  void forget(std::string_view name);
  std::size_t moment() const { return launch_.commands.size(); }

  Launch& launch_;
  Environment& environment_;
  ShellLexer* lexer_ = nullptr;  ///< That of the script that is running.
  int depth_ = 0;
  int files_run_ = 0;
  bool exports_all_ = false;
};

}  // namespace gpulint
