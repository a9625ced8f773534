#include "harness/importing/importer.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <nlohmann/json.hpp>

#include "harness/importing/expectation.hpp"
#include "harness/protocol/child.hpp"
#include "harness/python/runtime.hpp"
#include "spec/input/files.hpp"
#include "spec/input/words.hpp"
#include "spec/language/errors.hpp"
#include "spec/language/read_program.hpp"
#include "spec/language/statements.hpp"
#include "spec/language/wrappers.hpp"

namespace gradspec {
namespace {

using Json = nlohmann::ordered_json;
using yaml::Node;

constexpr std::size_t kMaxPythonBytes = std::size_t{1} << 20;
constexpr std::chrono::seconds kPatience{120};

Json tables() {
  Json tables = {{"handlers", handler_names()}, {"annotations", annotation_names()}};
  for (const StatementRow& row : statement_table()) {
    for (const Part& part : row.parts) {
      if (!part.choices.empty()) tables["choices"][std::string(part.key)] = part.choices;
    }
  }
  for (const WrapperForm& form : wrapper_forms()) tables["wrappers"].push_back(form.spelling);
  for (const FieldRow& row : field_table()) tables["fields"].push_back(row.name);
  for (const auto& [key, text] : load_profile("torch").spellings) tables["spellings"][key] = text;
  for (const char* name : {"torch", "torch-compile", "torch-script"})
    tables["runtimes"].push_back(python::Runtime(load_profile(name)).everything());
  return tables;
}

Position position_of(const Json& at) { return {at.at(0).get<int>(), at.at(1).get<int>()}; }

// The program as if it were YAML, so that one reader checks both.
Node node_of(const Json& value, const Node& place) {
  Node node{.position = place.position, .file = place.file};
  const auto at = value.is_object() ? value.find("place") : value.end();
  const bool is_statement = at != value.end() && at->is_array();
  if (is_statement) node.position = position_of(*at);
  if (value.is_array()) {
    node.kind = Node::Kind::List;
    for (const Json& item : value) node.items.push_back(node_of(item, node));
  } else if (value.is_object()) {
    if (!value.empty()) node.kind = Node::Kind::Map;
    for (const auto& entry : value.items()) {
      if (!is_statement || entry.key() != "place")
        node.entries.push_back({node_of(entry.key(), node), node_of(entry.value(), node)});
    }
  } else {
    node.kind = Node::Kind::Scalar;
    node.quoted = value.is_string();
    node.scalar = value.is_string() ? value.get<std::string>() : value.dump();
  }
  return node;
}

Datum datum_of(const Json& constant) {
  if (constant.is_boolean()) return constant.get<bool>();
  if (constant.is_number()) return constant.get<double>();
  if (constant.is_object()) return constant.at("text").get<std::string>();
  return {};
}

Observation observation_of(const Json& given) {
  using Claim = Observation::Claim;
  Observation made{.field = find_field(given.at("field").get<std::string>()).value_or(Field::Grad),
                   .is_whole = given.value("whole", false),
                   .is_printed = given.value("printed", false),
                   .compares_numbers = given.value("numeric", false),
                   .is_afresh = given.value("afresh", false),
                   .otherwise = given.value("otherwise", "")};
  for (const auto& [key, claim] : {std::pair("equals", Claim::Equals),
                                   {"identical", Claim::Identical},
                                   {"truth", Claim::Truth},
                                   {"present", Claim::Present},
                                   {"unreachable", Claim::Unreachable},
                                   {"assumed", Claim::Assumed}}) {
    if (!given.contains(key)) continue;
    made.claim = claim;
    made.values = {datum_of(given[key])};
  }
  if (given.contains("like")) {
    made.claim = Claim::Like;
    made.labels = {given["like"].get<std::string>()};
  }
  if (given.contains("items")) {
    made.claim = Claim::Items;
    made.labels = given.at("of").get<std::vector<std::string>>();
    for (const Json& item : given["items"]) made.values.push_back(datum_of(item));
  }
  return made;
}

struct Refusals : InputError {
  Refusals(const InputError& joined, std::vector<InputError> lines)
      : InputError(joined), each(std::move(lines)) {}

  std::vector<InputError> each;
};

[[noreturn]] void refuse(const Json& refusals, const std::string& file) {
  std::vector<InputError> errors;
  for (const Json& each : refusals) {
    errors.emplace_back(Location{file, position_of(each.at("at"))},
                        printable(each.at("text").get<std::string>()));
  }
  std::string message = errors.front().message();
  for (const InputError& error : std::span(errors).subspan(1))
    message += fmt::format("\n{}", error.what());
  throw Refusals({errors.front().location(), message}, errors);
}

std::string note_of(const Json& note, const std::string& file) {
  const auto lines = note.at("lines").get<std::vector<int>>();
  const auto others = std::span(lines).subspan(1);
  return fmt::format("{}: note: {}{}", to_string(Location{file, {lines.front()}}),
                     note.at("text").get<std::string>(),
                     others.empty()
                         ? ""
                         : fmt::format(" (also on line{} {})", others.size() > 1 ? "s" : "",
                                       fmt::join(others, ", ")));
}

}  // namespace

bool is_python_file(const std::filesystem::path& path) {
  std::error_code ignored;
  return glob_matches(".[pP][yY]", path.extension().string()) &&
         !std::filesystem::is_directory(path, ignored);
}

Importer::Importer(std::string interpreter) : interpreter_(std::move(interpreter)) {}

Importer::~Importer() = default;

std::string Importer::ask(const std::string& line) {
  if (child_ == nullptr) {
    const std::string program = (data_folder() / "python" / "importer" / "__main__.py").string();
    child_ = std::make_unique<Child>(std::vector<std::string>{interpreter_, "-I", "-B", program});
    child_->send(tables().dump() + "\n");
  }
  child_->send(line + "\n");
  const Heard heard = child_->listen(kPatience);
  if (heard.kind == Heard::Kind::Line && Json::accept(heard.text)) return std::string(heard.text);
  if (heard.kind == Heard::Kind::Interrupt) throw RunError("interrupted");
  const std::string ending = heard.kind == Heard::Kind::Ended ? child_->ending() : "gave no answer";
  const std::string last_words = child_->take_last_words();
  child_.reset();
  throw RunError(fmt::format(
      "cannot parse Python with {}: it {}{}\nGive --python an interpreter of version 3.8 or later.",
      printable(interpreter_), ending, last_words.empty() ? "" : "\n" + last_words));
}

ImportedCase Importer::parse(const std::string& text, const std::string& file) {
  const Json answer = Json::parse(ask(Json(text).dump()));
  if (answer.contains("refusals")) refuse(answer["refusals"], file);

  const Node place{.position = {1, 1}, .file = std::make_shared<const std::string>(file)};
  ImportedCase imported{{.id = printable(std::filesystem::path(file).stem().string()),
                         .about = answer.at("about").get<std::string>(),
                         .program = read_program(node_of(answer.at("program"), place)),
                         .location = place.location()}};
  for (const Json& note : answer.at("notes")) imported.notes.push_back(note_of(note, file));

  Observations observations;
  for (const auto& entry : answer.at("observations").items())
    observations[entry.key()] = observation_of(entry.value());
  add_expectation(imported, std::move(observations), answer.at("changes_numbers").get<bool>());
  return imported;
}

ImportedCase Importer::read(const std::filesystem::path& file) {
  return parse(read_text(file, kMaxPythonBytes), file.string());
}

std::optional<ImportedCase> Importer::read(const std::filesystem::path& file, Mistakes& mistakes) {
  std::optional<ImportedCase> imported;
  mistakes.attempt([&] {
    try {
      imported = read(file);
    } catch (const Refusals& refusals) {
      if (!mistakes.keeps_all()) throw;
      for (const InputError& line : refusals.each) mistakes.add(line);
    }
  });
  return imported;
}

}  // namespace gradspec
