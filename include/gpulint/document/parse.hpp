#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "gpulint/base/run_error.hpp"
#include "gpulint/document/node.hpp"
#include "gpulint/workspace/limits.hpp"

namespace gpulint {

/// Why kubectl could not read a document.
struct SyntaxProblem {
  Span span;
  Span document;  ///< The whole text between the separators.
  std::string cause;
  std::string cure;
  /// Whether kubectl leaves the text out without a word, and applies the rest.
  bool is_dropped_silently = false;
};

/// A key whose value is lost, because the same map has it again.
struct DuplicateKey {
  Span lost_key;
  Node kept;  ///< The value that wins.
};

/// A document that cannot be read until a template engine or `envsubst` has run.
struct UnrenderedDocument {
  enum class Kind : std::uint8_t {
    Template,      ///< Of Go, Jinja or another engine.
    Placeholder,   ///< A variable that stands for whole lines.
    HelmTemplate,  ///< It names Helm's own objects or functions.
  };

  Kind kind = Kind::Template;
  Span first_mark;
  Span document;
};

struct Comment {
  Span span;  ///< From the `#` to the end of the line.
  bool stands_alone = false;
};

/// All that was read from one file. Its nodes are valid for as long as it lives.
struct ParsedFile {
  std::shared_ptr<const SourceFile> source;
  /// One for each document that could be read and is not empty, in order.
  std::vector<Node> roots;
  /// Those of them in which a placeholder stands for whole lines, so that anything may be missing.
  std::vector<Node> partial_roots;
  std::vector<SyntaxProblem> syntax_problems;
  std::vector<DuplicateKey> duplicate_keys;
  std::vector<UnrenderedDocument> unrendered;
  /// The comments that begin with `gpulint:`.
  std::vector<Comment> directives;
  /// Documents that were refused for passing a limit.
  std::vector<RunError> run_errors;
  /// How many documents `ParseOptions::is_worth_parsing` turned down.
  std::uint32_t unparsed_documents = 0;
  bool is_json = false;
  /// It is a script, a Dockerfile or the like, and has no documents.
  bool is_plain_text = false;
  /// What is wrong with a file that looks like JSON but could only be read as YAML. kubectl takes
  /// such a file; an API that wants JSON does not.
  std::optional<SyntaxProblem> json_problem;

  std::vector<std::shared_ptr<const Document>> storage;

  /// Whether none of its documents is broken, too large or a template.
  bool is_readable() const {
    return syntax_problems.empty() && unrendered.empty() && run_errors.empty();
  }
  /// Whether the node lies in one of `partial_roots`.
  bool is_partial(Node node) const;
  /// The innermost value in which, or in whose key, the offset lies.
  Node node_around(std::uint32_t offset) const;
};

struct ParseOptions {
  unsigned jobs = 1;
  /// A snapshot is one document, and needs `limits::file_bytes` here.
  std::size_t largest_document = limits::document_bytes;
  /// These see the text of each file, and of each YAML document in it, before it is parsed. Unset,
  /// all is parsed.
  std::function<bool(std::string_view text)> is_file_worth_parsing;
  std::function<bool(std::string_view text)> is_worth_parsing;
  /// Told, from any thread, each time that so many more bytes are done.
  std::function<void(std::size_t bytes)> on_progress;
};

/// Reads YAML or JSON as kubectl does. Bad input never throws: it ends up in the result.
ParsedFile parse_file(std::shared_ptr<const SourceFile> source, const ParseOptions& options = {});

/// The same for many files, with the work shared between threads by document.
std::vector<ParsedFile> parse_files(std::span<const std::shared_ptr<const SourceFile>> sources,
                                    const ParseOptions& options);

/// The root of a file that is meant to hold one document, such as a config; absent if the file is
/// empty. Throws `FatalError` at the first thing that could not be read.
Node sole_root(const ParsedFile& file);

}  // namespace gpulint
