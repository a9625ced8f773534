#include "harness/profile/profile.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <boost/algorithm/string/replace.hpp>
#include <regex>

#include "harness/placing/placements.hpp"
#include "harness/profile/keys.hpp"
#include "spec/input/files.hpp"
#include "spec/input/words.hpp"
#include "spec/input/yaml.hpp"

namespace gradspec {
namespace {

namespace fs = std::filesystem;
using yaml::Entry;
using yaml::Node;

constexpr std::string_view kReference = "reference";
constexpr int kMaxExtends = 8;

fs::path bundled_folder() { return data_folder() / "implementations"; }

// A bundled name comes before a file of that name. `folder` is where a relative file is.
std::optional<fs::path> find_file(const std::string& name, const fs::path& folder) {
  const std::vector<std::string> bundled = bundled_profile_names();
  if (name != kReference && std::ranges::count(bundled, name) > 0)
    return bundled_folder() / (name + ".yaml");
  std::error_code error;
  const bool is_path =
      name.find_first_of("/.") != std::string::npos || fs::is_regular_file(folder / name, error);
  return is_path ? std::optional(folder / name) : std::nullopt;
}

std::string one_line(const Node& node, std::string_view what) {
  std::string text = node.text(what);
  while (text.ends_with('\n')) text.pop_back();
  if (text.empty() || text.find('\n') != std::string::npos)
    node.fail(fmt::format("{} must be one line of Python", what));
  return text;
}

std::string with_holes(const Node& node, std::string_view what,
                       const std::vector<std::string>& allowed) {
  const std::string text = node.is_null() ? "" : one_line(node, what);
  for (const std::string& hole : holes_in(text)) {
    if (std::ranges::count(allowed, hole) == 0)
      node.fail(unknown_word("placeholder", hole, allowed));
  }
  return text;
}

void read_spellings(Profile& profile, const Node& node) {
  std::vector<std::string> keys;
  for (const SpellingRow& row : spelling_table()) keys.emplace_back(row.key);
  node.map("'spellings'");
  node.allow_keys(keys, "'spellings'");
  for (const auto& [key, value] : node.entries) {
    profile.spellings.erase(key.scalar);
    if (value.is_null()) continue;
    profile.spellings[key.scalar] =
        with_holes(value, "a spelling", find_spelling(key.scalar)->holes);
  }
}

void read_by_feature(std::map<Feature, std::string>& texts, const Node& node,
                     std::string_view what) {
  for (const auto& [key, value] : node.map(what)) {
    const auto feature = find_feature(key.scalar);
    if (!feature) key.fail(unknown_word("feature", key.scalar, names_of(FeatureSet().set())));
    const auto flag = value.as_boolean();
    texts[*feature] = flag ? (*flag ? "True" : "False") : one_line(value, what);
  }
}

void read_errors(Profile& profile, const Node& node) {
  node.map("'errors'");
  node.allow_keys(error_kinds_of_profiles(), "'errors'");
  for (const auto& [key, value] : node.entries)
    profile.errors[key.scalar] = one_line(value, "a pattern");
}

void read_command(Profile& profile, const Node& node) {
  profile.kind = Profile::Kind::Command;
  profile.command.clear();
  for (const Node& word : node.list("'command'"))
    profile.command.push_back(word.text("a word of the command"));
  if (profile.command.empty()) node.fail("'command' needs a program, as in [./my-adapter]");
}

void read_tracer(Profile& profile, const Node& node) {
  profile.tracer = with_holes(node, "'tracer'", {"$function", "$inputs"});
  if (profile.tracer.find("$function") == std::string::npos)
    node.fail("'tracer' must use $function, as in torch.fx.symbolic_trace($function)");
  profile.compiler.clear();
  profile.graph_break.clear();
  profile.traces = false;
}

void read_placements(Profile& profile, const Node& node) {
  profile.placements.clear();
  for (const Node& each : node.list("'placements'")) {
    if (std::ranges::count(placement_names(), each.text("a placement")) == 0)
      each.fail(unknown_word("placement", each.scalar, placement_names()));
    profile.placements.push_back(each.scalar);
  }
}

void read_entry(Profile& profile, const Entry& entry) {
  const std::string& key = entry.key.scalar;
  const Node& value = entry.value;
  const std::string what = fmt::format("'{}'", key);
  if (key == "name") profile.name = value.text(what);
  if (key == "about") profile.about = value.text(what);
  if (key == "install") profile.install = value.text(what);
  if (key == "seconds") profile.seconds = value.number(what);
  if (key == "command") read_command(profile, value);
  if (key == "import") profile.imports = value.text(what);
  if (key == "version") profile.version = one_line(value, what);
  if (key == "spellings") read_spellings(profile, value);
  if (key == "features") read_by_feature(profile.conditions, value, what);
  if (key == "absent") read_by_feature(profile.absences, value, what);
  if (key == "preload") read_by_feature(profile.preloads, value, what);
  if (key == "errors") read_errors(profile, value);
  if (key == "backend") profile.backend = value.text(what);
  if (key == "graph_break") profile.graph_break = one_line(value, what);
  if (key == "compile") profile.compile = with_holes(value, what, {"$backend", "$fullgraph"});
  if (key == "tracer") read_tracer(profile, value);
  if (key == "placements") read_placements(profile, value);
  if (key == "refusals") {
    for (const Node& each : value.list(what))
      profile.refusals.push_back(one_line(each, "a pattern"));
  }
  if (key == "callback") profile.callback = one_line(value, what);
  if (key == "traces") profile.traces = value.boolean(what);
  if (key == "hidden_state") profile.hidden_state = value.is_null() ? "" : one_line(value, what);
  if (key == "reset") profile.reset = value.is_null() ? "" : value.text(what);
  if (key == "turn_on") profile.turn_on = value.is_null() ? "" : one_line(value, what);
  if (key == "isolate") profile.isolate = value.is_null() ? "" : one_line(value, what);
  if (profile.seconds <= 0 || profile.seconds > kMaxProfileSeconds)
    value.fail(fmt::format("'seconds' must be above 0 and at most {}", kMaxProfileSeconds));
}

void read_compiler(Profile& profile, const Node& node, const fs::path& folder) {
  if (profile.is_tracer()) node.fail("a profile has either a 'tracer' or a 'compiler'");
  profile.compiler = folder / node.text("'compiler'");
  std::error_code error;
  if (!fs::is_regular_file(profile.compiler, error))
    node.fail("'compiler' must name a Python file, by its path from this profile");
}

void validate_compiler_keys(const Profile& profile, const Node& root) {
  for (const std::string_view key : {"backend", "graph_break", "traces", "compile", "callback"}) {
    const Node* node = root.find(key);
    if (node != nullptr && profile.is_tracer())
      node->fail(fmt::format("'{}' has no meaning beside a 'tracer'", key));
  }
  for (const std::string_view key :
       {"backend", "graph_break", "traces", "compile", "callback", "refusals", "placements"}) {
    const Node* node = root.find(key);
    if (node != nullptr && !profile.is_compiler())
      node->fail(fmt::format("'{}' is for a compiler: write 'extends: torch-compile'", key));
  }
  if (const Node* node = root.find("backend"); node != nullptr && !profile.traces)
    node->fail("this compiler has no backends: write 'extends: torch-compile'");
  if (!profile.turn_on.empty() && (profile.is_compiler() || profile.kind != Profile::Kind::Python))
    root.fail("'turn_on' is for a Python framework in eager mode");
  if (profile.is_compiler() && profile.kind != Profile::Kind::Python)
    root.fail("a profile has either a 'command' or a 'compiler'");
}

void validate_profile(const Profile& profile, const Node& root) {
  validate_compiler_keys(profile, root);
  if (profile.name.empty()) root.fail("a profile needs a 'name'");
  if (profile.kind == Profile::Kind::Command) {
    if (!profile.imports.empty() || !profile.spellings.empty())
      root.fail("a profile has either a 'command', or 'import' and 'spellings'");
    return;
  }
  if (profile.imports.empty())
    root.fail(
        "a profile needs 'import' for a Python framework, 'command' for an adapter, or 'extends'");
  if (profile.version.empty())
    root.fail("a Python profile needs 'version', such as 'version: torch.__version__'");
  for (const std::string_view key : {"tensor", "set_mode"}) {
    if (profile.is_tracer() && !profile.spellings.contains(key))
      root.fail(fmt::format("a profile with a 'tracer' needs the spelling '{}'", key));
  }
  if (!profile.spellings.contains("grad_enabled"))
    root.fail("a Python profile needs the spelling 'grad_enabled'");
}

// A library on top of a framework has a version of its own, but the conditions that it inherits
// are still about the framework. One that takes the framework's place answers them itself.
void keep_inherited_release(Profile& profile, const Node& root) {
  const std::vector<std::string> names = dotted_names_in(profile.version);
  if (root.find("version") == nullptr || names.empty()) return;
  const Node* imports = root.find("import");
  const std::string module = names.front().substr(0, names.front().find('.'));
  const std::regex imports_it(fmt::format(R"((import|,) *{}\b(?![\w.]* as ))", module));
  if (imports != nullptr && !std::regex_search(imports->text("'import'"), imports_it)) return;
  for (auto* expressions : {&profile.conditions, &profile.absences}) {
    for (auto& [feature, text] : *expressions) text = with_release_spelled(profile, text);
  }
}

Profile read_profile(const fs::path& file, int depth) {
  const Node root = yaml::read_document(file);
  root.map("a profile");
  std::vector<std::string> keys;
  for (const ProfileKey& key : kProfileKeys) keys.emplace_back(key.name);
  root.allow_keys(keys, "a profile");
  Profile profile{.kind = Profile::Kind::Python};
  if (const Node* base = root.find("extends")) {
    const auto base_file = find_file(base->text("'extends'"), file.parent_path());
    if (!base_file && base->scalar == "reference")
      base->fail("the reference engine has no profile to extend");
    if (!base_file) base->fail(unknown_word("profile", base->scalar, bundled_profile_names()));
    if (depth >= kMaxExtends) base->fail("these profiles extend each other in a circle");
    profile = read_profile(*base_file, depth + 1);
    profile.name = file.stem().string();
    profile.about.clear();
    keep_inherited_release(profile, root);
  }
  if (root.find("command") != nullptr) profile.folder = fs::absolute(file).parent_path();
  // They would compile in the other compiler's way.
  if (root.find("compiler") != nullptr || root.find("tracer") != nullptr)
    profile.compile = profile.callback = "";
  for (const Entry& entry : root.entries) read_entry(profile, entry);
  if (const Node* compiler = root.find("compiler"))
    read_compiler(profile, *compiler, file.parent_path());
  validate_profile(profile, root);
  add_snippets(profile.snippets, root);
  return profile;
}

}  // namespace

std::string with_release_spelled(const Profile& profile, const std::string& expression) {
  return boost::replace_all_copy(
      expression, "release()",
      fmt::format(R"(tuple(map(int, re.findall(r"\d+", {})[:3])))", profile.version));
}

std::vector<std::string> bundled_profile_names() {
  std::vector<std::string> names;
  std::error_code error;
  for (const auto& entry : fs::directory_iterator(bundled_folder(), error)) {
    const fs::path& file = entry.path();
    if (file.extension() == ".yaml" && !file.stem().has_extension())
      names.push_back(file.stem().string());
  }
  std::ranges::sort(names);
  names.emplace(names.begin(), kReference);
  return names;
}

Profile load_profile(const std::string& name_or_file) {
  if (name_or_file == kReference) return {.name = name_or_file, .about = "gradspec's own engine."};
  const auto file = find_file(name_or_file, "");
  if (!file)
    throw InputError("--impl: " +
                     unknown_word("implementation", name_or_file, bundled_profile_names()));
  return read_profile(*file, 0);
}

}  // namespace gradspec
