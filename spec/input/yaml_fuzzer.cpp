// Any bytes give a tree or a located error, and every scalar survives being written back.
#include <cstdint>
#include <cstdlib>

#include "spec/input/yaml.hpp"

namespace {

using gradspec::yaml::Node;

void require(bool holds) {
  if (!holds) std::abort();
}

void check(const Node& node) {
  require(node.position.line > 0 && node.position.column > 0);
  if (node.kind == Node::Kind::Scalar) {
    const std::string written = "- " + gradspec::yaml::quote(node.scalar);
    require(gradspec::yaml::parse(written, "written").at(0).items.at(0).scalar == node.scalar);
  }
  for (const Node& item : node.items) check(item);
  for (const gradspec::yaml::Entry& entry : node.entries) {
    check(entry.key);
    check(entry.value);
  }
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  std::vector<Node> documents;
  try {
    documents = gradspec::yaml::parse(std::string(data, data + size), "input");
  } catch (const gradspec::InputError& error) {
    require(error.location().position.line > 0 && error.location().position.column > 0);
  }
  for (const Node& document : documents) check(document);
  return 0;
}
