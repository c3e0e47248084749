#include "gpulint/document/parse.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

#include "gpulint/base/text.hpp"
#include "src/base/parallel.hpp"
#include "src/document/json_reader.hpp"
#include "src/document/refusal.hpp"
#include "src/document/size.hpp"
#include "src/document/yaml/stream.hpp"

namespace gpulint {
namespace {

/// So many bytes of documents are one thread's task: enough to hide the cost of handing it out.
constexpr std::uint32_t batch_bytes = 32 * 1024;

/// Documents of one file that follow each other, and what came of them.
struct Batch {
  std::vector<Span> pieces;
  ParsedFile parsed;
};

Span whole_text(const SourceFile& file) {
  return {0, static_cast<std::uint32_t>(file.text().size())};
}

void report_progress(const ParseOptions& options, Span done) {
  if (options.on_progress) options.on_progress(done.end - done.begin);
}

/// Whether the text opens as JSON does, and not as flow YAML or a template.
bool opens_as_json(std::string_view text) {
  text = trim(text);
  if (text.starts_with("//") || text.starts_with("/*")) return true;
  if (!text.starts_with('{') && !text.starts_with('[')) return false;
  const std::string_view inside = trim(text.substr(1));
  return inside.starts_with('"') || inside.starts_with('/') ||
         (text[0] == '[' && inside.starts_with('{'));
}

/// Returns whether the file is done with. If not, it is to be read as YAML, as kubectl would.
bool read_as_json(ParsedFile& parsed, const ParseOptions& options) {
  const SourceFile& file = *parsed.source;
  if (!opens_as_json(file.text())) return false;
  const bool has_separator = contains(file.text(), "\n---");
  try {
    if (!has_separator) require_allowed_size(file, whole_text(file), options, Syntax::Json);
    for (const Tree& tree : read_json(file)) tree.add_to(parsed);
    parsed.is_json = true;
  } catch (const LimitPassed& limit) {
    parsed.run_errors.push_back(limit.run_error_in(file));
  } catch (const SyntaxError& error) {
    if (has_separator) return false;
    parsed.json_problem = error.problem_in(whole_text(file));
    return false;
  }
  return true;
}

std::vector<Batch> batches_of(const std::shared_ptr<const SourceFile>& source) {
  std::vector<Batch> batches;
  for (const Span piece : split_documents(*source)) {
    if (batches.empty() || piece.begin - batches.back().pieces.front().begin >= batch_bytes) {
      batches.push_back({.parsed = {.source = source}});
    }
    batches.back().pieces.push_back(piece);
  }
  return batches;
}

/// Does all that cannot be shared between threads, and returns the rest.
std::vector<Batch> begin_file(ParsedFile& parsed, const ParseOptions& options) {
  const SourceFile& file = *parsed.source;
  const bool is_skipped =
      options.is_file_worth_parsing && !options.is_file_worth_parsing(file.text());
  if (is_skipped) parsed.unparsed_documents = 1;
  if (is_skipped || read_as_json(parsed, options)) {
    report_progress(options, whole_text(file));
    return {};
  }
  try {
    return batches_of(parsed.source);
  } catch (const LimitPassed& limit) {
    parsed.run_errors.push_back(limit.run_error_in(file));
    return {};
  }
}

template <typename Item>
void move_to_end(std::vector<Item>& from, std::vector<Item>& to) {
  to.insert(to.end(), std::make_move_iterator(from.begin()), std::make_move_iterator(from.end()));
}

void finish_file(ParsedFile& parsed, std::vector<Batch> batches) {
  for (Batch& batch : batches) {
    move_to_end(batch.parsed.roots, parsed.roots);
    move_to_end(batch.parsed.partial_roots, parsed.partial_roots);
    move_to_end(batch.parsed.syntax_problems, parsed.syntax_problems);
    move_to_end(batch.parsed.duplicate_keys, parsed.duplicate_keys);
    move_to_end(batch.parsed.unrendered, parsed.unrendered);
    move_to_end(batch.parsed.directives, parsed.directives);
    move_to_end(batch.parsed.run_errors, parsed.run_errors);
    move_to_end(batch.parsed.storage, parsed.storage);
    parsed.unparsed_documents += batch.parsed.unparsed_documents;
  }
  // If it is no YAML either, its author wants to hear what is wrong with it as JSON.
  if (parsed.json_problem && parsed.roots.empty()) {
    if (parsed.unrendered.empty()) {
      parsed.run_errors.clear();
      parsed.syntax_problems = {*parsed.json_problem};
    }
    parsed.json_problem.reset();
  }
}

/// The last value that begins at or before `offset`, among `count` that are in order.
template <typename Values>
Node last_entry_before(const Values& values, std::size_t count, std::uint32_t offset) {
  std::size_t low = 0;
  while (low < count) {
    const std::size_t middle = low + (count - low) / 2;
    if (values[middle].start_with_key() <= offset) {
      low = middle + 1;
    } else {
      count = middle;
    }
  }
  return low == 0 ? Node() : values[low - 1];
}

}  // namespace

bool ParsedFile::is_partial(Node node) const {
  const auto root =
      std::partition_point(partial_roots.begin(), partial_roots.end(),
                           [&](Node each) { return each.span().end <= node.span().begin; });
  return root != partial_roots.end() && node.is_within(*root);
}

Node ParsedFile::node_around(std::uint32_t offset) const {
  Node around;
  for (Node node = last_entry_before(roots, roots.size(), offset);
       node.is_written() && offset <= node.span().end;
       node = last_entry_before(node, node.size(), offset)) {
    around = node;
  }
  return around;
}

std::vector<ParsedFile> parse_files(std::span<const std::shared_ptr<const SourceFile>> sources,
                                    const ParseOptions& options) {
  std::vector<ParsedFile> files(sources.size());
  std::vector<std::vector<Batch>> batches(sources.size());
  parallel_for(sources.size(), options.jobs, [&](std::size_t index) {
    files[index].source = sources[index];
    batches[index] = begin_file(files[index], options);
  });

  std::vector<Batch*> tasks;
  for (std::vector<Batch>& of_file : batches) {
    for (Batch& batch : of_file) tasks.push_back(&batch);
  }
  parallel_for(tasks.size(), options.jobs, [&](std::size_t index) {
    Batch& batch = *tasks[index];
    for (const Span piece : batch.pieces) read_piece(piece, options, batch.parsed);
    report_progress(options, {batch.pieces.front().begin, batch.pieces.back().end});
  });

  for (std::size_t index = 0; index < files.size(); ++index) {
    finish_file(files[index], std::move(batches[index]));
  }
  return files;
}

ParsedFile parse_file(std::shared_ptr<const SourceFile> source, const ParseOptions& options) {
  return std::move(parse_files({&source, 1}, options).front());
}

Node sole_root(const ParsedFile& file) {
  const auto run_error_at = [&](Span span, const std::string& cause) {
    return FatalError({file.source->path(), file.source->position(span.begin).line, cause});
  };
  if (!file.run_errors.empty()) throw FatalError(file.run_errors.front());
  if (!file.syntax_problems.empty()) {
    const SyntaxProblem& problem = file.syntax_problems.front();
    throw run_error_at(problem.span, problem.cause + "; " + problem.cure);
  }
  if (!file.unrendered.empty()) {
    throw run_error_at(file.unrendered.front().first_mark, "this template is not rendered");
  }
  if (file.roots.size() > 1) {
    throw run_error_at(file.roots[1].span(), "a second document begins here; only one is expected");
  }
  return file.roots.empty() ? Node() : file.roots.front();
}

}  // namespace gpulint
