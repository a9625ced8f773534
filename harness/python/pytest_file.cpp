#include "harness/python/pytest_file.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <cctype>

#include "harness/python/plain.hpp"
#include "harness/python/test_body.hpp"
#include "spec/input/files.hpp"

namespace gradspec::python {
namespace {

// Text for the inside of a docstring.
std::string escaped(std::string_view text) {
  const std::string literal = string_literal(text);
  return literal.substr(1, literal.size() - 2);
}

std::string unused_name(Words& used, const std::string& wanted) {
  std::string name = wanted;
  for (int number = 2; !used.insert(name).second; ++number)
    name = fmt::format("{}_{}", wanted, number);
  return name;
}

std::string mark_of(const ExportedTest& test) {
  if (!test.skip.empty())
    return fmt::format("@pytest.mark.skip(reason={})\n", string_literal(test.skip));
  if (test.xfail.empty()) return "";
  return fmt::format("@pytest.mark.xfail(strict=True, {}reason={})\n",
                     test.ends_pytest ? "run=False, " : "", string_literal(test.xfail));
}

std::string head_of(const ExportedTest& test, const std::string& name) {
  std::vector<std::string_view> clauses;
  for (const Clause clause : test.clauses) clauses.push_back(id_of(clause));
  const Case& subject = *test.subject;
  return fmt::format("{}def {}():\n    \"\"\"{}\n\n    Clause{}: {}\n    \"\"\"\n", mark_of(test),
                     name, escaped(subject.about.empty() ? subject.id : subject.about),
                     clauses.size() == 1 ? "" : "s", fmt::join(clauses, ", "));
}

std::string fixture(const Profile& profile, const Handshake& handshake) {
  const auto has = [&](Feature feature) { return handshake.features[index_of(feature)]; };
  // A release from before inference mode cannot use that to restore the mode.
  const bool isolates =
      !profile.isolate.empty() &&
      (has(Feature::InferenceMode) || !why_never(profile, Feature::InferenceMode).empty());
  std::string around = "yield\ncollect_garbage(names)\n";
  if (profile.is_compiler()) around += "forget_compilation()\ngc.collect()\n";
  if (isolates) around = fmt::format("with {}:\n{}", profile.isolate, indented(around));
  const bool starts_on = profile.turn_on.empty();
  if (has(Feature::SetMode))
    around += spell(profile.spellings, "set_mode", {bool_literal(starts_on)}) + "\n";
  std::string first = starts_on ? "" : profile.turn_on + "\n";
  if (isolates) first += "assert " + spell(profile.spellings, "grad_enabled") + "\n";
  // Compiled source may find its probes among the builtins, where another file has put its own.
  if (profile.is_compiler() && !profile.traces) first += "prepare_compiler()\n";
  return "@pytest.fixture(autouse=True)\ndef clean_start():\n" +
         indented("\"\"\"Keeps a test's mode and its garbage from the next.\"\"\"\n" + first +
                  "names = set(globals())\n"
                  "gc.freeze()  # So that a collection walks only what the test made.\n"
                  "gc.disable()\n" +
                  around + "gc.enable()\ngc.unfreeze()\n");
}

}  // namespace

std::string snake_case(std::string_view text) {
  std::string name;
  for (const char c : text) {
    const auto byte = static_cast<unsigned char>(c);
    if (std::isalnum(byte) != 0) {
      name += static_cast<char>(std::tolower(byte));
    } else if (!name.empty() && !name.ends_with('_')) {
      name += '_';
    }
  }
  if (name.ends_with('_')) name.pop_back();
  return name.empty() ? "case" : name;
}

std::string pytest_file(const Runtime& runtime, const Handshake& handshake,
                        std::span<const ExportedTest> tests) {
  const Profile& profile = runtime.profile();
  Words used;
  std::vector<std::string> names;
  for (const ExportedTest& test : tests)
    names.push_back(unused_name(used, "test_" + snake_case(test.subject->id)));
  const Runtime own = runtime.extended(
      fmt::format("{} clean_start pytestmark {}", kNamesInTests, fmt::join(names, " ")),
      read_text(data_folder() / "python" / "exported.py"));

  // Before the tests are defined, or the compiler would take them for helpers.
  const std::string set_up =
      (profile.is_compiler() ? "prepare_compiler()\nwatch_compiler()\n" : "") +
      std::string("pytestmark = pytest.mark.filterwarnings(\"ignore\")\n\n\n") +
      fixture(profile, handshake);
  std::string code = set_up;
  std::string text;
  for (std::size_t i = 0; i < tests.size(); ++i) {
    const ExportedTest& test = tests[i];
    const std::string body =
        test.skip.empty() ? test_body(own, test.subject->program, test.expected) : "";
    code += body;
    text += "\n\n" + head_of(test, names[i]) + indented(body);
  }

  Preamble preamble = preamble_of(own, code);
  preamble.modules.erase("pytest");
  std::string imports;
  for (const std::string& module : preamble.modules) imports += "import " + module + "\n";
  return fmt::format("{} for {} {}.\"\"\"\n\n{}{}\nimport pytest\n{}\n{}\n\n{}{}", kExportedHeader,
                     escaped(handshake.identity.name), escaped(handshake.identity.version), imports,
                     preamble.imports, fmt::join(lines_of(profile.imports), "\n"), preamble.helpers,
                     set_up, text);
}

}  // namespace gradspec::python
