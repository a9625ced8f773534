#include "harness/profile/snippets.hpp"

#include <fmt/format.h>

#include <map>

namespace gradspec {

void add_snippets(std::vector<Snippet>& snippets, const yaml::Node& profile) {
  static const std::map<std::string, std::string> kinds = {
      {"import", "statement"},        {"spellings", "statement"}, {"preload", "statement"},
      {"version", "expression"},      {"features", "expression"}, {"isolate", "expression"},
      {"hidden_state", "expression"}, {"errors", "pattern"},      {"graph_break", "statement"},
      {"absent", "expression"},       {"compile", "expression"},  {"callback", "expression"},
      {"tracer", "expression"},       {"refusals", "pattern"},    {"turn_on", "statement"},
      {"reset", "statement"}};
  for (const yaml::Entry& entry : profile.entries) {
    const auto kind = kinds.find(entry.key.scalar);
    if (kind == kinds.end()) continue;
    const auto add = [&](const yaml::Node& node) {
      if (node.kind != yaml::Node::Kind::Scalar || node.is_null()) return;
      Snippet& snippet = snippets.emplace_back(Snippet{kind->second, node.scalar, node.location()});
      if (kind->first == "spellings" || kind->first == "compile" || kind->first == "tracer")
        std::erase(snippet.text, '$');
    };
    add(entry.value);
    for (const yaml::Node& item : entry.value.items) add(item);
    for (const yaml::Entry& inner : entry.value.entries) add(inner.value);
  }
}

void refuse_named_snippet(const std::vector<Snippet>& snippets, const std::string& message) {
  for (std::size_t i = 0; i < snippets.size(); ++i) {
    const std::string name = fmt::format("snippet {} of the profile: ", i);
    if (const std::size_t at = message.find(name); at != std::string::npos) {
      const std::string rest = message.substr(at + name.size());
      throw InputError(snippets[i].location, rest.substr(0, rest.find('\n')));
    }
  }
}

}  // namespace gradspec
