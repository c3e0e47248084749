#include "src/fix/edit/edits.hpp"

#include <doctest/doctest.h>

#include <functional>

namespace gpulint {
namespace {

using Changes = std::vector<Change>;
const std::string refused = "(refused)";

/// The bytes after the changes to the first document, which the parser has confirmed.
std::string edited(std::string bytes, const std::function<Changes(Node)>& changes_to) {
  const ParsedFile file = parse_file(std::make_shared<const SourceFile>("f", std::move(bytes)));
  REQUIRE(!file.roots.empty());
  const Fix fix{.changes = changes_to(file.roots.front())};
  const std::optional<ParsedFile> fixed = with_fixes(file, std::vector{&fix});
  return fixed ? fixed->source->encode(fixed->source->text()) : refused;
}

std::string after_set(std::string bytes, const KeyPath& path, const std::string& value) {
  return edited(std::move(bytes),
                [&](Node root) { return Changes{change::set(root, path, value)}; });
}

std::string after_append(std::string bytes, const KeyPath& path, const std::string& value) {
  return edited(std::move(bytes),
                [&](Node root) { return Changes{change::append(root, path, value)}; });
}

/// A key that is a digit stands for an item.
Node below(Node node, const KeyPath& path) {
  for (const std::string& key : path) node = node.is_list() ? node[std::stoi(key)] : node[key];
  return node;
}

std::string after_remove(std::string bytes, const std::vector<KeyPath>& paths) {
  return edited(std::move(bytes), [&](Node root) {
    Changes changes;
    for (const KeyPath& path : paths) changes.push_back(change::remove(below(root, path)));
    return changes;
  });
}

std::string after_move(std::string bytes, const KeyPath& from, const KeyPath& to) {
  return edited(std::move(bytes),
                [&](Node root) { return Changes{change::move(below(root, from), root, to)}; });
}

/// Replaces the last `old` in the value of `a`.
std::string after_part(const std::string& bytes, std::string_view old, const std::string& text) {
  const auto begin = static_cast<std::uint32_t>(bytes.rfind(old));
  const Span part{begin, begin + static_cast<std::uint32_t>(old.size())};
  return edited(bytes,
                [&](Node root) { return Changes{change::replace_text(root["a"], part, text)}; });
}

TEST_CASE("a new item is quoted if all the others are") {
  CHECK(after_append("k: v\na: ['x', 'w']\n", {"a"}, "z") == "k: v\na: ['x', 'w', 'z']\n");
  CHECK(after_append("k: v\na:\n- \"x\"\n", {"a"}, "z") == "k: v\na:\n- \"x\"\n- \"z\"\n");
  CHECK(after_append("k: v\na: [x, '2']\n", {"a"}, "z") == "k: v\na: [x, '2', z]\n");
}

TEST_CASE("a replaced scalar keeps its quotes and its comment") {
  CHECK(after_set("a: 16GB  # big\n", {"a"}, "16Gi") == "a: 16Gi  # big\n");
  CHECK(after_set("a: '16GB'\n", {"a"}, "16Gi") == "a: '16Gi'\n");
  CHECK(after_set("a: \"8\"\n", {"a"}, "8") == "a: 8\n");
  CHECK(after_set("a: 8\nb: 'x'\n", {"a"}, "\"8\"") == "a: '8'\nb: 'x'\n");
  CHECK(after_set("a:  # none\nb: x\n", {"a"}, "1") == "a: 1  # none\nb: x\n");
  CHECK(after_set("a: |  # c\n  x\nb: x\n", {"a"}, "z") == "a: z  # c\nb: x\n");
}

TEST_CASE("a string is quoted only if it would be read as something else") {
  for (const std::string text :
       {"on", "1e3", "0x10", "1_000", "12:30", "::", "a: b", "*a", "", "~"}) {
    CHECK(after_set("a: x\n", {"a"}, json_string(text)) == "a: \"" + text + "\"\n");
  }
  for (const std::string text : {"16Gi", "/dev/shm", "--port=80", "0.0.0.0", "a:b", "-c"}) {
    CHECK(after_set("a: x\n", {"a"}, json_string(text)) == "a: " + text + "\n");
  }
}

TEST_CASE("missing parents are made in the file's indentation") {
  CHECK(after_set("a:\n    b: x\n", {"a", "c", "d"}, "1") ==
        "a:\n    b: x\n    c:\n        d: 1\n");
  CHECK(after_append("a:\n- x\n", {"b"}, "{k: 1, m: 2}") == "a:\n- x\nb:\n- k: 1\n  m: 2\n");
  CHECK(after_append("a:\n  -   k: x\n", {"a"}, "{k: 1, m: 2}") ==
        "a:\n  -   k: x\n  -   k: 1\n      m: 2\n");
  CHECK(after_set("a: [x]\n", {"b"}, "[p, q]") == "a: [x]\nb: [p, q]\n");
  CHECK(after_set("a: {}  # c\nz: x\n", {"a", "b"}, "1") == "a:  # c\n  b: 1\nz: x\n");
  CHECK(after_set("a:\nz: x\n", {"a", "b", "c"}, "1") == "a:\n  b:\n    c: 1\nz: x\n");
  CHECK(after_set("a: x\n", {"a", "b"}, "1") == refused);
}

TEST_CASE("changes that need the same new parent share it, and inner ones come first") {
  CHECK(edited("a:\n  b: x\n", [](Node root) {
          return Changes{change::set(root, {"c", "d"}, "1"), change::set(root, {"c", "e"}, "2"),
                         change::set(root["a"], {"f"}, "3")};
        }) == "a:\n  b: x\n  f: 3\nc:\n  d: 1\n  e: 2\n");
}

TEST_CASE("a new entry goes below the comments of the one before, and above those of the next") {
  CHECK(after_set("a:\n  b:\n    c: x\n    # d: 1\n\n# z\nz: x\n", {"a", "e"}, "1") ==
        "a:\n  b:\n    c: x\n    # d: 1\n  e: 1\n\n# z\nz: x\n");
  CHECK(after_set("a: |\n  x\n  # text\n---\nz: x\n", {"b"}, "1") ==
        "a: |\n  x\n  # text\nb: 1\n---\nz: x\n");
  CHECK(after_set("a: |+\n  x\n\nz: x\n", {"b"}, "1") == "a: |+\n  x\n\nz: x\nb: 1\n");
}

TEST_CASE("line ends and the encoding stay") {
  CHECK(after_set("a: x\r\n", {"b", "c"}, "1") == "a: x\r\nb:\r\n  c: 1\r\n");
  CHECK(after_set("a: x\rc: x\r", {"b"}, "1") == "a: x\rc: x\rb: 1\r");
  CHECK(after_set("a: x", {"b"}, "1") == "a: x\nb: 1");
  CHECK(after_set("\xEF\xBB\xBFk: x\n", {"k"}, "z") == "\xEF\xBB\xBFk: z\n");
  using namespace std::string_literals;
  CHECK(after_set("\xFF\xFEk\0:\0 \0x\0"s, {"k"}, "z") == "\xFF\xFEk\0:\0 \0z\0"s);
}

TEST_CASE("flow YAML stays flow") {
  CHECK(after_set("a: {b: x}\n", {"a", "c", "d"}, "1") == "a: {b: x, c: {d: 1}}\n");
  CHECK(after_set("a: { b: x }\n", {"a", "c", "d"}, "1") == "a: { b: x, c: { d: 1 } }\n");
  CHECK(after_append("a: [x]\n", {"a"}, "\"p,q\"") == "a: [x, \"p,q\"]\n");
  CHECK(after_append("a: [\n  x  # c\n]\n", {"a"}, "z") == "a: [\n  x,  # c\n  z\n]\n");
  CHECK(after_append("a: [\n  x,  # c\n]\n", {"a"}, "z") == "a: [\n  x,  # c\n  z,\n]\n");
}

TEST_CASE("JSON stays JSON") {
  CHECK(after_set(R"({"a":{}})", {"a", "b"}, "[x, 1]") == R"({"a":{"b":["x",1]}})");
  CHECK(after_set("{\n\t\"a\": 1\n}\n", {"b", "c"}, "x") ==
        "{\n\t\"a\": 1,\n\t\"b\": {\n\t\t\"c\": \"x\"\n\t}\n}\n");
  CHECK(after_append("{\n  \"a\": []\n}\n", {"a"}, "{b: true}") ==
        "{\n  \"a\": [\n    {\n      \"b\": true\n    }\n  ]\n}\n");
  CHECK(after_remove("{\n  \"a\": 1,\n  \"b\": 2\n}", {{"b"}}) == "{\n  \"a\": 1\n}");
  CHECK(after_remove("{\n  \"a\": 1,\n  \"b\": 2\n}", {{"a"}}) == "{\n  \"b\": 2\n}");
}

TEST_CASE("a removal leaves the comments") {
  CHECK(after_remove("a: 1\nb:  # one\n  c: '# no'  # two\nd: 1\n", {{"b"}}) ==
        "a: 1\n# one\n# two\nd: 1\n");
  CHECK(after_remove("a: 1\nb: 2\n", {{"a"}}) == "b: 2\n");
  CHECK(after_remove("a:\n  b: 1  # c\n", {{"a", "b"}}) == "a: {}\n# c\n");
  CHECK(after_remove("a: [x,  # c\n  z]\n", {{"a", "1"}}) == "a: [x # c\n  ]\n");
  CHECK(after_remove("a: [p, q, r, s]\n", {{"a", "0"}, {"a", "2"}, {"a", "3"}}) == "a: [q]\n");
}

TEST_CASE("a removal minds the dashes") {
  const std::string text = "a:\n- b: 1\n  c: 2\n  d: 3\n- x\n";
  CHECK(after_remove(text, {{"a", "0", "b"}, {"a", "0", "c"}}) == "a:\n- d: 3\n- x\n");
  CHECK(after_remove(text, {{"a", "0"}}) == "a:\n- x\n");
  CHECK(after_remove("a:\n- b: 1  # c\n  d: 3\n", {{"a", "0", "b"}}) == "a:\n-\n  # c\n  d: 3\n");
}

TEST_CASE("a replaced list keeps the text of the items that stay") {
  CHECK(after_set("a:\n- 'x'  # c\n- p q\n- z  # d\n", {"a"}, "[x, p, q, z]") ==
        "a:\n- 'x'  # c\n- p\n- q\n- z  # d\n");
  CHECK(after_set("a: [\"p q\", z]\n", {"a"}, "[p, q, z]") == "a: [\"p\", q, z]\n");
}

TEST_CASE("a moved entry takes its text and comments along") {
  CHECK(after_move("a:\n  b: x\nv:  # c\n- 'n': |\n    t\n", {"v"}, {"a"}) ==
        "a:\n  b: x\n  v:  # c\n  - 'n': |\n      t\n");
  CHECK(after_move("a:\n  b: x\n  v: 1\n", {"a", "v"}, {}) == "a:\n  b: x\nv: 1\n");
  CHECK(after_move("a: {b: x}\nv: 1  # c\n", {"v"}, {"a"}) == "a: {b: x, v: 1}\n# c\n");
  CHECK(after_move("a:\n  v:\n  - x\nv:\n- z\n", {"v"}, {"a"}) == "a:\n  v:\n  - x\n  - z\n");
  CHECK(after_move("a:\n  v: 1\nv: 2\n", {"v"}, {"a"}) == refused);
}

TEST_CASE("a key is renamed in place, or joins the one that is there") {
  const auto rename = [](Node root) { return Changes{change::rename(root["limit"], "limits")}; };
  CHECK(edited("'limit': 1\nz: x\n", rename) == "'limits': 1\nz: x\n");
  CHECK(edited("limit:\n  a: 1\nlimits:\n  b: 2\n", rename) == "limits:\n  b: 2\n  a: 1\n");
}

TEST_CASE("a part of a string is escaped for the string's style") {
  CHECK(after_part("a: run 1 x\n", "1", "2") == "a: run 2 x\n");
  CHECK(after_part("a: --host 0\n", "0", "::") == "a: \"--host ::\"\n");
  CHECK(after_part("a: 'it''s 0 0'\n", "0", "'z'") == "a: 'it''s 0 ''z'''\n");
  CHECK(after_part("a: \"\\u00e9\\\"\\n 0\"\n", "0", "\"") == "a: \"\\u00e9\\\"\\n \\\"\"\n");
  CHECK(after_part("a: >\n  0\n  x 0\n", "0", "1") == "a: >\n  0\n  x 1\n");
  CHECK(after_part("a: |\r\n  x\r\n    0\r\n", "0", "p\nq") == "a: |\r\n  x\r\n    p\r\n  q\r\n");
}

TEST_CASE("what an alias shares changes only if every place asks for it") {
  const std::string text = "a: &r\n  b: x\nc: *r\n";
  CHECK(after_set(text, {"a", "d"}, "1") == refused);
  CHECK(after_set(text, {"c", "b"}, "1") == refused);
  CHECK(edited(text, [](Node root) {
          return Changes{change::set(root["a"], {"d"}, "1"), change::set(root["c"], {"d"}, "1")};
        }) == "a: &r\n  b: x\n  d: 1\nc: *r\n");
  CHECK(after_set(text, {"e"}, "1") == text + "e: 1\n");
  CHECK(after_set("a: &r {b: x}\nc:\n  <<: *r\n", {"c", "d"}, "1") ==
        "a: &r {b: x}\nc:\n  <<: *r\n  d: 1\n");
}

}  // namespace
}  // namespace gpulint
