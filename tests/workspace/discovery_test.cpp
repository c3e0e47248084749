#include "src/workspace/discovery.hpp"

#include <doctest/doctest.h>
#include <fmt/format.h>
#include <sys/stat.h>

#include <algorithm>
#include <ostream>

#include "gpulint/base/text.hpp"
#include "gpulint/workspace/limits.hpp"
#include "tests/support/files.hpp"
#include "tests/support/run.hpp"

namespace gpulint::test {
namespace {

namespace fs = std::filesystem;

std::string names_in(const Discovery& discovery, const Scratch& scratch) {
  std::vector<std::string> names;
  for (const auto& file : discovery.files) {
    names.push_back(fs::path(file.source->path()).lexically_relative(scratch.path()));
  }
  return join(names, " ");
}

}  // namespace

TEST_CASE("a walk finds YAML and JSON by any case of their extension, in order") {
  const Scratch scratch;
  for (const char* name : {"b.YML", "a.yaml", ".deploy/c.json", "modèles v2/d.yml", "notes.txt",
                           "node_modules/e.yaml"}) {
    scratch.write(name, "a: 1\n");
  }
  CHECK(names_in(discover({}, {scratch.path()}, {}), scratch) ==
        ".deploy/c.json a.yaml b.YML modèles v2/d.yml");
}

TEST_CASE("a walk follows .gitignore, also from above, but a named path is always read") {
  const Scratch scratch;
  scratch.write(".git/info/exclude", "local.yaml\n");
  scratch.write(".gitignore", "out/\n*.gen.yaml\n");
  scratch.write("app/.gitignore", "!kept.gen.yaml\n");
  for (const char* name :
       {"app/a.yaml", "app/b.gen.yaml", "app/kept.gen.yaml", "app/local.yaml", "app/out/c.yaml"}) {
    scratch.write(name, "a: 1\n");
  }
  const fs::path app = scratch.path() / "app";
  CHECK(names_in(discover({}, {app}, {}), scratch) == "app/a.yaml app/kept.gen.yaml");
  CHECK(names_in(discover({}, {app / "out", app / "b.gen.yaml"}, {}), scratch) ==
        "app/b.gen.yaml app/out/c.yaml");
}

TEST_CASE("a walk reads what Git tracks, whatever ignores it, and lists what it leaves out") {
  if (lacks_program("git")) return;
  for (const std::string setup : {"git init -q", "git init -q --object-format=sha256"}) {
    for (const std::string form : {"--index-version 2", "--index-version 4", "--split-index"}) {
      const Scratch scratch;
      for (const char* name :
           {"out/a.yaml", "out/b.yaml", "node_modules/c.yaml", ".venv/d.yaml", "e.yaml.j2"}) {
        scratch.write(name, "a: 1\n");
      }
      scratch.write(".gitignore", "out/\n");
      const std::string script = fmt::format(
          "{} && git add -f .gitignore out/a.yaml && git add -N node_modules && git update-index "
          "{} && ln -s out link",
          setup, form);
      CAPTURE(script);
      REQUIRE(run_program({"sh", "-c", script}, {.directory = scratch.path()}).status == 0);
      const Discovery discovery = discover({}, {scratch.path()}, {});
      CHECK(names_in(discovery, scratch) == "e.yaml.j2 node_modules/c.yaml out/a.yaml");
      std::vector<std::string> left_out;
      for (const auto& [path, reason] : discovery.left_out) {
        left_out.push_back(fmt::format("{}: {}", fs::path(path).filename().native(), reason));
      }
      std::ranges::sort(left_out);
      CHECK(join(left_out, "; ") ==
            ".venv: a tool's directory; b.yaml: ignored by Git; link: link to a directory");
    }
  }
}

TEST_CASE("a walk passes by pipes, devices and links to directories, and reports broken links") {
  const Scratch scratch;
  const fs::path real = scratch.write("real.yaml", "a: 1\n");
  REQUIRE(::mkfifo((scratch.path() / "pipe.yaml").c_str(), 0600) == 0);
  fs::create_symlink("/dev/null", scratch.path() / "device.yaml");
  fs::create_symlink(".", scratch.path() / "around");
  fs::create_symlink("real.yaml", scratch.path() / "alias.yaml");
  fs::create_symlink("loop.yaml", scratch.path() / "loop.yaml");

  const Discovery discovery = discover({}, {scratch.path(), real}, {});
  CHECK(names_in(discovery, scratch) == "real.yaml");
  REQUIRE(discovery.run_errors.size() == 1);
  CHECK(discovery.run_errors[0].path.ends_with("loop.yaml"));
}

TEST_CASE("a file that is missing or too large is a run error, and the others are read") {
  const Scratch scratch;
  fs::resize_file(scratch.write("huge.yaml", ""), limits::file_bytes + 1);
  scratch.write("pod.yaml", "a: 1\n");

  const Discovery discovery =
      discover({}, {scratch.path(), scratch.path() / "missing.yaml"}, {.jobs = 2});
  CHECK(names_in(discovery, scratch) == "pod.yaml");
  REQUIRE(discovery.run_errors.size() == 2);
  CHECK(discovery.run_errors[0].cause == "it is larger than the limit of 512 MiB for a file");
  CHECK(discovery.run_errors[1].cause == "cannot read it: No such file or directory");
}

}  // namespace gpulint::test
