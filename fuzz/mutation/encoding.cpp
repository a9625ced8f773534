#include "fuzz/mutation/encoding.hpp"

#include <bit>

#include "spec/language/statements.hpp"

namespace gradspec::fuzz {
namespace {

// Keeps stray bytes, such as libFuzzer's own first input, from being taken for a program.
constexpr std::string_view kMagic = "gs1";

// Both directions follow this one description. `code` reads or writes what it is given.
template <typename Coder, typename S>
void code_part(Coder& code, S& statement, const Part& part) {
  switch (part.slot) {
    case Slot::Nothing: break;
    case Slot::Label:
    case Slot::Use:
    case Slot::Define: code(statement.name); break;
    case Slot::UseOther:
    case Slot::DefineOther: code(statement.other); break;
    case Slot::Target: code(statement.target); break;
    case Slot::Word: code(statement.word); break;
    case Slot::Guard:
    case Slot::GuardOrName: code(statement.guard); break;
    case Slot::Value:
    case Slot::Number: code(statement.value); break;
    case Slot::Args:
    case Slot::Pair: code(statement.args); break;
    case Slot::Kwargs: code(statement.kwargs); break;
    case Slot::Count: code(statement.count); break;
    case Slot::Flag: code(statement.*part.flag); break;
    case Slot::Reads: code(statement.reads); break;
    case Slot::Decorators: code(statement.decorators); break;
    case Slot::Params: code(statement.params); break;
    case Slot::KeywordOnly: code(statement.keyword_only); break;
    case Slot::Defaults: code(statement.defaults); break;
    case Slot::Annotations: code(statement.annotations); break;
    case Slot::Doc: code(statement.doc); break;
    case Slot::Body:
    case Slot::Methods: code(statement.body); break;
    case Slot::Handlers: code(statement.handlers); break;
    case Slot::Finally: code(statement.finally); break;
  }
}

template <typename Coder, typename T>
void code_members(Coder& code, T& value) {
  using Plain = std::remove_const_t<T>;
  if constexpr (std::is_same_v<Plain, Operand>) {
    code(value.kind);
    if (value.kind == Operand::Kind::Boolean || value.kind == Operand::Kind::Number)
      code(value.number);
    if (value.kind == Operand::Kind::Text || value.kind == Operand::Kind::Name) code(value.text);
  } else if constexpr (std::is_same_v<Plain, Binding>) {
    code(value.name);
    code(value.value);
  } else if constexpr (std::is_same_v<Plain, Wrapper>) {
    code(value.kind);
    code(value.arguments);
    code(value.bare);
    code(value.name);
  } else if constexpr (std::is_same_v<Plain, Handler>) {
    code(value.error);
    code(value.body);
  } else {
    code(value.op);
    if (static_cast<std::size_t>(value.op) >= statement_table().size()) return;
    for (const Part& part : row_of(value.op).parts) code_part(code, value, part);
  }
}

struct Writer {
  std::string bytes{kMagic};

  void number(std::uint64_t value) {
    for (; value >= 0x80; value >>= 7U) bytes += static_cast<char>(value | 0x80U);
    bytes += static_cast<char>(value);
  }
  // Round numbers end in zero bits, which this order leaves out.
  void operator()(double value) { number(std::rotl(std::bit_cast<std::uint64_t>(value), 16)); }
  void operator()(const FieldSet& fields) { number(fields.to_ullong()); }
  void operator()(const Wrapper::Arguments& all) { number(std::bit_cast<std::uint32_t>(all)); }
  void operator()(const std::string& text) {
    number(text.size());
    bytes += text;
  }
  template <typename T>
  void operator()(const std::vector<T>& items) {
    number(items.size());
    for (const T& item : items) (*this)(item);
  }
  template <typename T>
  void operator()(const std::optional<T>& item) {
    number(item ? 1 : 0);
    if (item) (*this)(*item);
  }
  template <typename T>
  void operator()(const T& value) {
    if constexpr (std::is_class_v<T>) {
      code_members(*this, value);
    } else {
      number(static_cast<std::uint64_t>(value));
    }
  }
};

struct Reader {
  std::string_view bytes;
  bool failed = false;

  std::uint64_t number() {
    std::uint64_t value = 0;
    for (unsigned shift = 0; shift < 64 && !bytes.empty(); shift += 7) {
      const auto byte = static_cast<unsigned char>(bytes.front());
      bytes.remove_prefix(1);
      value |= std::uint64_t{byte & 0x7fU} << shift;
      if (byte < 0x80) return value;
    }
    failed = true;
    return 0;
  }
  std::size_t length() {
    const std::uint64_t count = number();
    failed = failed || count > bytes.size();
    return failed ? 0 : count;
  }
  void operator()(double& value) { value = std::bit_cast<double>(std::rotr(number(), 16)); }
  void operator()(FieldSet& fields) { fields = number(); }
  void operator()(Wrapper::Arguments& all) {
    all = std::bit_cast<Wrapper::Arguments>(static_cast<std::uint32_t>(number()));
  }
  void operator()(std::string& text) {
    const std::size_t count = length();
    text = bytes.substr(0, count);
    bytes.remove_prefix(count);
  }
  template <typename T>
  void operator()(std::vector<T>& items) {
    items.resize(length());
    for (T& item : items) (*this)(item);
  }
  template <typename T>
  void operator()(std::optional<T>& item) {
    if (number() != 0) (*this)(item.emplace());
  }
  template <typename T>
  void operator()(T& value) {
    if constexpr (std::is_class_v<T>) {
      code_members(*this, value);
    } else {
      value = static_cast<T>(number());
    }
  }
};

}  // namespace

std::string encode(const Program& program) {
  Writer write;
  write.bytes.reserve(512);
  write(program.end_reads);
  write(program.body);
  return std::move(write.bytes);
}

std::optional<Program> decode(std::string_view bytes) {
  if (!bytes.starts_with(kMagic)) return std::nullopt;
  Reader read{bytes.substr(kMagic.size())};
  Program program;
  read(program.end_reads);
  read(program.body);
  if (read.failed || !read.bytes.empty()) return std::nullopt;
  return program;
}

}  // namespace gradspec::fuzz
