// Builds trees from yaml-cpp's events. Its own tree takes 80 times the size of the text, and has no
// limits on aliases.
#include "spec/input/yaml.hpp"

#include <fmt/format.h>
#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/exceptions.h>
#include <yaml-cpp/parser.h>

#include <algorithm>
#include <array>
#include <map>
#include <set>
#include <sstream>

#include "spec/input/files.hpp"
#include "spec/input/words.hpp"
#include "spec/input/yaml_mistakes.hpp"

namespace gradspec::yaml {
namespace {

using Kind = Node::Kind;

constexpr const char* kTagPrefix = "tag:yaml.org,2002:";

// A finished node, with what a copy of it costs.
struct Tree {
  Node node;
  std::size_t values = 1;
  std::size_t text_bytes = 0;
  std::size_t depth = 0;
};

// A list or map that is still being read.
struct Open {
  Tree tree;
  YAML::anchor_t anchor = YAML::NullAnchor;
  std::optional<Node> key;
};

void refuse_duplicate_keys(const Node& map) {
  if (map.entries.size() < 2) return;
  std::map<std::string_view, int> lines;
  for (const Entry& entry : map.entries) {
    const auto [first, is_new] = lines.emplace(entry.key.scalar, entry.key.position.line);
    if (is_new) continue;
    entry.key.fail(
        fmt::format("duplicate key '{}', first on line {}; remove one, or put `- ` "
                    "before this one if it starts a new item",
                    excerpt(entry.key.scalar), first->second));
  }
}

// Puts the entries of the maps under `<<` in its place. A map's own keys win, then earlier maps'.
void expand_merge_key(Node& map) {
  const auto merge = std::ranges::find_if(map.entries, [](const Entry& entry) {
    return entry.key.scalar == "<<" && !entry.key.quoted;
  });
  if (merge == map.entries.end()) return;
  std::vector<Node> sources = std::move(merge->value.items);
  if (merge->value.kind != Kind::List) sources.push_back(std::move(merge->value));
  std::set<std::string> keys;
  for (const Entry& entry : map.entries) keys.insert(entry.key.scalar);
  std::vector<Entry> added;
  for (Node& source : sources) {
    if (source.kind != Kind::Map) merge->key.fail("'<<' must merge a map, or a list of maps");
    for (Entry& entry : source.entries) {
      if (keys.insert(entry.key.scalar).second) added.push_back(std::move(entry));
    }
  }
  map.entries.insert(map.entries.erase(merge), std::make_move_iterator(added.begin()),
                     std::make_move_iterator(added.end()));
}

// `?` stands for no tag, and `!` for text.
void refuse_unknown_tag(const Node& node, const std::string& tag) {
  constexpr std::array kTypes = {"str", "int", "float", "bool", "null", "seq", "map", "merge"};
  const auto is_its_type = [&](const char* type) { return tag == kTagPrefix + std::string(type); };
  if (tag == "?" || tag == "!" || std::ranges::any_of(kTypes, is_its_type)) return;
  node.fail(fmt::format("unknown tag '{}'; if it is text, put it in quotes", excerpt(tag)));
}

class Builder : public YAML::EventHandler {
 public:
  using Receiver = std::function<void(Node&&)>;

  // With `on_item`, the items of a document that is a list go there, and not into the list.
  Builder(Source& source, Receiver on_document, Receiver on_item)
      : source_(source),
        file_(std::make_shared<const std::string>(source.file())),
        on_document_(std::move(on_document)),
        on_item_(std::move(on_item)) {}

  std::size_t offset_of(const YAML::Mark& mark) const {
    return source_.original_offset(static_cast<std::size_t>(std::max(mark.pos, 0)));
  }

  const Node* innermost() const { return open_.empty() ? nullptr : &open_.back().tree.node; }

  // yaml-cpp starts a new document at whatever it cannot fit into the last, and may never pass it.
  void OnDocumentStart(const YAML::Mark& mark) override {
    const std::size_t offset = offset_of(mark);
    if (document_) {
      const std::string_view last = source_.text().substr(*document_, offset - *document_ + 3);
      const bool marked = last.ends_with("\n---") || last.find("\n...") != std::string_view::npos;
      if (!marked || offset == *document_) {
        refuse_stray_text(source_, offset,
                          "check the indentation, put `---` before a new document");
      }
    }
    document_ = offset;
    anchors_.clear();
  }

  void OnDocumentEnd() override {}

  // The mark is that of the next token, which may be lines away.
  void OnNull(const YAML::Mark& mark, YAML::anchor_t anchor) override {
    std::size_t offset = offset_of(mark);
    const bool item = !open_.empty() && open_.back().tree.node.kind == Kind::List;
    if (item && anchor == YAML::NullAnchor && !open_.back().tree.node.flow) {
      offset = std::min(offset, source_.text().substr(0, offset).rfind('-'));
    }
    Node node = start(Kind::Empty, offset);
    if (!open_.empty() && open_.back().key) node.position = open_.back().key->position;
    finish({std::move(node)}, anchor);
  }

  void OnAlias(const YAML::Mark& mark, YAML::anchor_t anchor) override {
    const Node alias = start(Kind::Empty, offset_of(mark));
    const auto found = anchors_.find(anchor);
    if (found == anchors_.end())
      alias.fail("recursive alias: it is inside the value that it names");
    const Tree& tree = found->second;
    if (open_.size() + tree.depth > kMaxDepth) alias.fail(too_deep_message());
    count_copy(tree, alias);
    values_ += tree.values - 1;
    if (values_ > kMaxValues) {
      alias.fail(fmt::format("aliases expand to more than the limit of {} values", kMaxValues));
    }
    finish(tree, YAML::NullAnchor);
  }

  void OnScalar(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor,
                const std::string& value) override {
    Node node = start(Kind::Scalar, offset_of(mark));
    refuse_unknown_tag(node, tag);
    node.quoted = tag == "!" || tag.ends_with(":str");
    node.scalar = value;
    std::erase(node.scalar, kNullShield);
    std::ranges::replace(node.scalar, kQuestionMark, '?');
    finish({.node = std::move(node), .text_bytes = value.size()}, anchor);
  }

  void OnSequenceStart(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor,
                       YAML::EmitterStyle::value style) override {
    open(start(Kind::List, offset_of(mark)), tag, anchor, style);
  }
  void OnMapStart(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor,
                  YAML::EmitterStyle::value style) override {
    open(start(Kind::Map, offset_of(mark)), tag, anchor, style);
  }
  void OnSequenceEnd() override { close(); }
  void OnMapEnd() override { close(); }

 private:
  Node start(Kind kind, std::size_t offset) {
    Node node{.kind = kind, .position = source_.position(offset), .file = file_};
    if (++values_ > kMaxValues) {
      node.fail(fmt::format("more than the limit of {} values in one item or file", kMaxValues));
    }
    return node;
  }

  // Long text counts as the number of values that would take the same memory.
  void count_copy(const Tree& tree, const Node& at) {
    copied_ += tree.values + tree.text_bytes / sizeof(Node);
    if (copied_ <= kMaxAliasValues) return;
    at.fail(fmt::format("this file's anchors and aliases copy more than the limit of {} values",
                        kMaxAliasValues));
  }

  void open(Node node, const std::string& tag, YAML::anchor_t anchor,
            YAML::EmitterStyle::value style) {
    refuse_unknown_tag(node, tag);
    if (open_.size() == kMaxDepth) node.fail(too_deep_message());
    node.flow = style == YAML::EmitterStyle::Flow;
    open_.push_back({{.node = std::move(node), .depth = 1}, anchor});
  }

  void close() {
    Open done = std::move(open_.back());
    open_.pop_back();
    refuse_duplicate_keys(done.tree.node);
    expand_merge_key(done.tree.node);
    finish(std::move(done.tree), done.anchor);
  }

  void finish(Tree tree, YAML::anchor_t anchor) {
    if (open_.empty()) {
      if (tree.node.kind != Kind::Empty) on_document_(std::move(tree.node));
      if (on_item_) values_ = 0;
      return;
    }
    if (anchor != YAML::NullAnchor) {
      count_copy(tree, tree.node);
      anchors_.emplace(anchor, tree);
    }
    Open& parent = open_.back();
    parent.tree.values += tree.values;
    parent.tree.text_bytes += tree.text_bytes;
    parent.tree.depth = std::max(parent.tree.depth, tree.depth + 1);
    if (parent.tree.node.kind == Kind::Map) {
      add_to_map(parent, std::move(tree.node));
    } else if (on_item_ && open_.size() == 1) {
      on_item_(std::move(tree.node));
      values_ = 0;
    } else {
      parent.tree.node.items.push_back(std::move(tree.node));
    }
  }

  static void add_to_map(Open& map, Node node) {
    if (map.key) {
      map.tree.node.entries.push_back({std::move(*map.key), std::move(node)});
      map.key.reset();
    } else {
      node.text("a key");
      map.key = std::move(node);
    }
  }

  Source& source_;
  std::shared_ptr<const std::string> file_;
  Receiver on_document_;
  Receiver on_item_;
  std::optional<std::size_t> document_;  // Where the last one started.
  std::vector<Open> open_;
  std::map<YAML::anchor_t, Tree> anchors_;
  std::size_t values_ = 0;
  std::size_t copied_ = 0;
};

void read(const std::string& text, const std::string& file, Builder::Receiver on_document,
          Builder::Receiver on_item) {
  const std::string decoded = decode_text(text, file);  // Text need not have come from a file.
  Source source(decoded, file);
  patch(source);
  std::istringstream stream(source.take_edited());
  Builder builder(source, std::move(on_document), std::move(on_item));
  try {
    YAML::Parser parser(stream);
    while (parser.HandleNextDocument(builder)) {
    }
  } catch (const YAML::Exception& error) {
    refuse_syntax(source, builder.offset_of(error.mark), error.msg, builder.innermost());
  }
}

}  // namespace

std::vector<Node> parse(const std::string& text, const std::string& file) {
  std::vector<Node> documents;
  read(
      text, file, [&](Node&& document) { documents.push_back(std::move(document)); }, nullptr);
  return documents;
}

Node read_document(const std::filesystem::path& path) {
  std::vector<Node> documents = parse(read_text(path), path.string());
  if (documents.empty()) throw InputError({path.string(), {1, 1}}, "this file is empty");
  if (documents.size() > 1) documents[1].fail("this file must hold one document; here is a second");
  return std::move(documents[0]);
}

void for_each_item(const std::string& text, const std::string& file, std::string_view what,
                   const std::function<void(const Node&)>& visit) {
  const auto require_list = [&](const Node& document) {
    if (document.kind == Kind::List || document.is_null()) return;
    document.fail(fmt::format("expected a list of {}; start each with `- `", what));
  };
  read(text, file, require_list, visit);
}

}  // namespace gradspec::yaml
