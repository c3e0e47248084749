#pragma once

#include "gpulint/analysis/diagnostic.hpp"
#include "gpulint/model/project.hpp"

// What becomes of findings between the checks and the report.
namespace gpulint {

/// Moves a finding in rendered text to the value that caused it, or else to its template's line.
void trace_to_sources(const Project& project, Diagnostics& findings);

/// Whether it has a location in a named file, or in one that a named file stands for.
bool is_of_interest(const Diagnostic& finding, const Project& project);
/// Whether it is among the workloads that the summary speaks of.
bool is_counted(const Object& object);

/// Sorts them, and keeps one of a mistake that several deployables share. A fix stays only if all
/// that hold its line ask for it.
void merge_repeats(const Project& project, Diagnostics& findings, bool keeps_alias_repeats);

}  // namespace gpulint
