#include "spec/language/matrix.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "spec/input/words.hpp"
#include "spec/language/limits.hpp"

namespace gradspec {
namespace {

using yaml::Entry;
using yaml::Node;

// All of one case's variants together. A variable that is used many times multiplies like an alias.
constexpr int kMaxExpandedNodes = 500'000;

struct Variant {
  std::string suffix;
  std::map<std::string, const Node*> variables;
};

// One choice from each matrix.
using Choices = std::vector<const Entry*>;

Variant variant_of(const Choices& choices) {
  Variant variant;
  for (const Entry* choice : choices) {
    variant.suffix += "." + choice->key.scalar;
    for (const Entry& variable : choice->value.entries)
      variant.variables["$" + variable.key.scalar] = &variable.value;
  }
  return variant;
}

std::vector<Choices> multiply(const std::vector<Choices>& variants, const Node& axis) {
  const std::vector<Entry>& choices = axis.map("a matrix");
  if (choices.empty()) axis.fail("this matrix has no variant, so the case would never run");
  if (variants.size() * choices.size() > kMaxMatrixCases) {
    axis.fail(fmt::format("this matrix makes more than the limit of {} cases", kMaxMatrixCases));
  }
  std::vector<Choices> product;
  for (const Choices& variant : variants) {
    for (const Entry& choice : choices) {
      choice.value.map("a variant");
      product.emplace_back(variant).push_back(&choice);
    }
  }
  return product;
}

class Expansion {
 public:
  Node expand(const Node& node, const Variant& variant, int depth = 0) {
    if (++nodes_ > kMaxExpandedNodes) {
      node.fail(fmt::format("this matrix expands to more than the limit of {} values",
                            kMaxExpandedNodes));
    }
    if (text_bytes_ += node.scalar.size(); text_bytes_ > kMaxTextBytes) {
      node.fail(fmt::format("this matrix expands to more than the limit of {} MiB of text",
                            kMaxTextBytes >> 20));
    }
    if (is_variable(node)) {
      if (depth > kMaxVariableDepth)
        node.fail(fmt::format("'{}' stands for itself", printable(node.scalar)));
      return expand(look_up(node, variant), variant, depth + 1);
    }
    Node copy{node.kind, node.quoted, node.flow, node.position, node.file, node.scalar};
    for (const Node& item : node.items) {
      Node value = expand(item, variant, depth);
      if (is_variable(item) && value.kind == Node::Kind::List) {
        std::ranges::move(value.items, std::back_inserter(copy.items));
      } else {
        copy.items.push_back(std::move(value));
      }
    }
    for (const Entry& entry : node.entries) {
      Node key = expand(entry.key, variant, depth);
      key.text("a key");
      if (is_variable(entry.key) &&
          (node.find(key.scalar) != nullptr || copy.find(key.scalar) != nullptr)) {
        entry.key.fail(fmt::format("this makes the duplicate key '{}'", printable(key.scalar)));
      }
      copy.entries.push_back({std::move(key), expand(entry.value, variant, depth)});
    }
    return copy;
  }

 private:
  static constexpr int kMaxVariableDepth = 4;

  static bool is_variable(const Node& node) { return !node.quoted && node.scalar.starts_with('$'); }

  static const Node& look_up(const Node& node, const Variant& variant) {
    if (const auto found = variant.variables.find(node.scalar); found != variant.variables.end()) {
      return *found->second;
    }
    std::vector<std::string> names;
    for (const auto& [name, value] : variant.variables) names.push_back(name);
    node.fail(fmt::format("in the variant '{}': {}", printable(variant.suffix.substr(1)),
                          unknown_word("variable", node.scalar, names)));
  }

  int nodes_ = 0;
  std::size_t text_bytes_ = 0;
};

}  // namespace

void for_each_variant(const Node& written,
                      const std::function<void(const Node&, const std::string&)>& visit) {
  const Node* matrix = written.find("matrix");
  if (matrix == nullptr) return visit(written, "");

  std::vector<Choices> variants(1);
  if (matrix->items.empty()) variants = multiply(variants, *matrix);
  for (const Node& axis : matrix->items) variants = multiply(variants, axis);

  Node rest = written;
  std::erase_if(rest.entries, [](const Entry& entry) { return entry.key.scalar == "matrix"; });
  Expansion expansion;
  for (const Choices& choices : variants) {
    const Variant variant = variant_of(choices);
    visit(expansion.expand(rest, variant), variant.suffix);
  }
}

}  // namespace gradspec
