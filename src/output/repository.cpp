#include "src/output/repository.hpp"

#include <fmt/core.h>

#include "src/workspace/repository.hpp"

namespace gpulint::output {
namespace {

/// FNV-1a, since `std::hash` differs between builds.
std::uint64_t stable_hash(std::string_view text) {
  std::uint64_t hash = 0xcbf29ce484222325;
  for (const char byte : text) hash = (hash ^ static_cast<unsigned char>(byte)) * 0x100000001b3;
  return hash;
}

}  // namespace

Repository::Repository() : paths_(repository_root(std::filesystem::current_path()).value_or(".")) {}

std::string Repository::path_of(const SourceFile& file) {
  const std::string& path = paths_.of(file);
  return path.starts_with("../") ? (paths_.base() / path).lexically_normal().string() : path;
}

std::string Repository::next_fingerprint(const Diagnostic& finding) {
  const auto [path, check, object, field] = identity_of(finding, paths_, usual_naming_of(finding));
  const std::uint64_t hash = stable_hash(fmt::format("{}\n{}\n{}\n{}", path, check, object, field));
  return fmt::format("{:016x}:{}", hash, ++occurrences_[hash]);
}

}  // namespace gpulint::output
