#include "src/catalog/failures.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <string>

#include "gpulint/base/letters.hpp"
#include "gpulint/base/text.hpp"
#include "gpulint/catalog/table.hpp"

namespace gpulint::catalog {
namespace {

Failure read_failure(const Table::Row& row) {
  using Rank = Failure::Rank;
  static const std::map<std::string_view, Rank> ranks = {
      {"cause", Rank::Cause},        {"vague", Rank::Vague},   {"broad", Rank::Broad},
      {"gist", Rank::Gist},          {"effect", Rank::Effect}, {"notice", Rank::Notice},
      {"complaint", Rank::Complaint}};
  return {.id = row["id"],
          .title = row["title"],
          .fault = &fault_named(row["fault"]),
          .rank = ranks.at(row["rank"]),
          .check = row["check"],
          .also = row.list("also"),
          .symptoms = split(row["symptoms"], '|'),
          .conditions = split(row["when"], '|'),
          .cure = row["cure"],
          .command = row["run"],
          .ticket = row["ticket"]};
}

struct LineMarks {
  LineKind kind = LineKind::Plain;
  std::vector<std::string_view> marks;
};

LineMarks read_line_marks(const Table::Row& row) {
  static const std::map<std::string_view, LineKind> kinds = {
      {"frame", LineKind::Frame},         {"source", LineKind::Source},
      {"exception", LineKind::Exception}, {"error", LineKind::Error},
      {"warning", LineKind::Warning},     {"chatter", LineKind::Chatter}};
  return {kinds.at(row["kind"]), split(row["marks"], '|')};
}

}  // namespace

std::span<const Failure> failures() {
  static const auto all = [] {
    std::vector<Failure> rows;
    for (const Table::Row& topic : Table("failures.tsv")) {
      const std::string file = fmt::format("failures-{}.tsv", topic["topic"]);
      for (const Table::Row& row : Table(file)) rows.push_back(read_failure(row));
    }
    return rows;
  }();
  return all;
}

const std::map<std::string_view, std::vector<std::string_view>>& failure_terms() {
  static const auto terms = [] {
    std::map<std::string_view, std::vector<std::string_view>> by_name;
    for (const Table::Row& row : Table("failure-terms.tsv"))
      by_name[row["term"]] = split(row["wordings"], '|');
    return by_name;
  }();
  return terms;
}

LineKind marked_kind(std::string_view line) {
  static const std::vector<LineMarks> rows = read_table("line-marks.tsv", read_line_marks);
  std::string blurred(line);
  std::ranges::replace_if(blurred, is_digit, '0');
  const auto has = [&](std::string_view mark) { return contains(blurred, mark); };
  const auto row = std::ranges::find_if(
      rows, [&](const LineMarks& each) { return std::ranges::any_of(each.marks, has); });
  return row == rows.end() ? LineKind::Plain : row->kind;
}

std::span<const PassingFailure> passing_failures() {
  static const auto rows =
      read_table<PassingFailure>("passing-failures.tsv", [](const Table::Row& row) {
        return PassingFailure{split(row["line"], '|'), split(row["over"], '|'),
                              row["where"] == "later"};
      });
  return rows;
}

const Fault& fault_named(std::string_view name) {
  static const auto faults = [] {
    std::map<std::string_view, Fault> by_name;
    for (const Table::Row& row : Table("faults.tsv"))
      by_name[row["name"]] = {row["whose"], row["ticket"]};
    return by_name;
  }();
  return faults.at(name);
}

}  // namespace gpulint::catalog
