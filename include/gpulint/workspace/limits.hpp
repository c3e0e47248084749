#pragma once

#include <cstddef>

/// The bounds on what is read. Each is far above what a cluster would take, and keeps the time and
/// memory that any input can cost in proportion to its size. `docs/inputs.md` lists them for users.
namespace gpulint::limits {

inline constexpr std::size_t mebibyte = std::size_t{1} << 20;

/// Leaves room for the snapshot of a large cluster, which is one document.
inline constexpr std::size_t file_bytes = 512 * mebibyte;
/// Of a manifest. The API server takes 3 MiB for one object, but a `List` holds many.
inline constexpr std::size_t document_bytes = 64 * mebibyte;

/// Each costs memory however small it is.
inline constexpr std::size_t documents_in_file = 250'000;

inline constexpr std::size_t nesting = 256;
/// A document may have one value for so many bytes of the size that it is allowed.
inline constexpr std::size_t bytes_per_value = 16;
/// These two bind only a snapshot, which is allowed to be much larger.
inline constexpr std::size_t values_in_document = 16'000'000;
inline constexpr std::size_t values_in_collection = document_bytes / bytes_per_value;

/// Brackets and commas in one YAML value. yaml-cpp holds a token for each until the value ends.
inline constexpr std::size_t flow_indicators = 400'000;

/// The values that aliases may add to a document: a free allowance, and so many more for each value
/// that is written out, up to a ceiling. kubectl draws its line at about the same ratio.
inline constexpr std::size_t aliased_values_free = 1'000;
inline constexpr std::size_t aliased_values_per_value = 100;
inline constexpr std::size_t aliased_values = 1'000'000;
/// A long text counts as one value for so many bytes.
inline constexpr std::size_t bytes_per_aliased_value = 128;

/// A repository is searched for what deploys a file. If it is larger, only the named files are
/// read.
inline constexpr std::size_t directories_surveyed = 100'000;
inline constexpr std::size_t directories_surveyed_without_git = 2'000;
/// The search passes over larger files. They are read if they are named, or listed by one that is.
inline constexpr std::size_t bytes_surveyed_in_file = 2 * mebibyte;

/// What overlays may make of their bases, in bytes of YAML: a free allowance, and so many more for
/// each byte that is written.
inline constexpr std::size_t built_bytes_free = 4 * mebibyte;
inline constexpr std::size_t built_bytes_per_byte = 100;
/// What its parents may make of one Flux Kustomization or Application.
inline constexpr std::size_t deployer_variants = 200;
/// Kustomizations within each other.
inline constexpr std::size_t build_depth = 100;

}  // namespace gpulint::limits
