#include "fuzz/mutation/plain_target.hpp"

#include <algorithm>

#include "fuzz/mutation/edits.hpp"
#include "fuzz/mutation/encoding.hpp"
#include "fuzz/mutation/mutations.hpp"
#include "spec/language/validate.hpp"
#include "spec/language/walk.hpp"

namespace gradspec::fuzz {
namespace {

std::string awkward_text(Random& random) {
  std::string text;
  for (std::size_t pieces = 1 + random.below(3); pieces > 0; --pieces) {
    text += random.one_of({"on", "null", "~",        "true",         "1e3",  "2.10", "-",  ": ",
                           " #", "'",    "\"",       "\\",           "\n",   "\t",   " ",  ",",
                           "[",  "}",    "&a",       "*a",           "?",    "$x",   "<<", "---",
                           "é",  "“",    "\xc2\x85", "\xef\xbb\xbf", "\x01", "a"});
  }
  return text;
}

void make_awkward(Program& program, Random& random) {
  int count = 0;
  rename_all(program, [&](const std::string& name) {
    return random.percent(30) ? awkward_text(random) + std::string(count++, 'z') : name;
  });
  for_each_statement(program.body, [&](Statement& statement) {
    if (statement.op == Op::Probe && random.percent(30)) statement.name = awkward_text(random);
    if (statement.doc) statement.doc = awkward_text(random);
    if (statement.value && statement.value->kind == Operand::Kind::Text)
      statement.value->text = awkward_text(random);
  });
}

}  // namespace

std::optional<Program> valid_program(const std::uint8_t* data, std::size_t size) {
  auto program = decode(std::string(data, data + size));
  return program && !find_problem(*program) ? program : std::nullopt;
}

std::size_t mutate_unchecked(std::uint8_t* data, std::size_t size, std::size_t room,
                             unsigned seed) {
  Random random(seed);
  Program program = valid_program(data, size).value_or(Program{});
  const auto all = mutations();
  random.pick(all).apply(program, random, {.compiler = true});
  if (random.percent(5)) make_awkward(program, random);
  const std::string bytes = encode(program);
  if (bytes.size() > room) return size;
  std::ranges::copy(bytes, data);
  return bytes.size();
}

}  // namespace gradspec::fuzz
