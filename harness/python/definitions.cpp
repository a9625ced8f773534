#include "harness/python/definitions.hpp"

#include <algorithm>
#include <cctype>
#include <span>

namespace gradspec::python {
namespace {

// A word, a string with its prefix, or one sign. It is a part of the source.
using Token = std::string_view;
using Tokens = std::span<const Token>;

bool is_word(char c) {
  const auto byte = static_cast<unsigned char>(c);
  return std::isalnum(byte) != 0 || c == '_' || byte >= 0x80;
}
bool is_quote(char c) { return c == '"' || c == '\''; }
bool is_name(Token token) { return std::ranges::all_of(token, is_word); }

std::size_t end_of_string(std::string_view source, std::size_t at) {
  const std::string three(3, source[at]);
  const std::string_view quote = source.substr(at, source.substr(at, 3) == three ? 3 : 1);
  for (at += quote.size(); at < source.size(); at += source[at] == '\\' ? 2 : 1) {
    if (source.substr(at, quote.size()) == quote) return at + quote.size();
  }
  return source.size();
}

Token token_at(std::string_view source, std::size_t start) {
  std::size_t end = start;
  while (end < source.size() && is_word(source[end])) ++end;
  if (end < source.size() && is_quote(source[end])) end = end_of_string(source, end);
  return source.substr(start, std::max<std::size_t>(end - start, 1));
}

// A statement starts at the margin, outside brackets, and not right after a decorator.
std::vector<std::vector<Token>> statements_in(std::string_view source) {
  std::vector<std::vector<Token>> statements;
  int brackets = 0;
  bool after_decorator = false;
  for (std::size_t at = 0; at < source.size();) {
    const char c = source[at];
    if (c == '#') {
      at = source.find('\n', at);
    } else if (std::isspace(static_cast<unsigned char>(c)) != 0) {
      ++at;
    } else {
      const bool is_continued = !statements.empty() && statements.back().back() == "\\";
      if (statements.empty() || (source[at - 1] == '\n' && brackets == 0 && !is_continued)) {
        if (!after_decorator) statements.emplace_back();
        after_decorator = c == '@';
      }
      if (c == '(' || c == '[' || c == '{') ++brackets;
      if (c == ')' || c == ']' || c == '}') --brackets;
      at += statements.back().emplace_back(token_at(source, at)).size();
    }
  }
  return statements;
}

std::string text_of(Tokens tokens) {
  return {tokens.front().data(), tokens.back().data() + tokens.back().size()};
}

Words names_used_by(Tokens tokens) {
  Words names;
  Token previous;
  for (const Token token : tokens) {
    const bool is_formatted = token.substr(0, token.find_first_of("\"'")).find('f') != Token::npos;
    if (is_name(token) ? previous != "." : is_formatted) names.merge(words_in(token));
    previous = token;
  }
  return names;
}

// `from a import b, c as d` becomes two, so that a script has only what it needs.
void add_imports(Tokens tokens, std::vector<Definition>& definitions) {
  const auto keyword = std::ranges::find(tokens, "import");
  if (keyword == tokens.end()) return;
  const std::string head = text_of({tokens.begin(), keyword + 1}) + " ";
  for (auto first = keyword + 1; first != tokens.end();) {
    const auto last = std::find_if(first, tokens.end(), [](Token token) {
      return token == "," || token == "(" || token == ")" || token == "\\";
    });
    if (const Tokens item(first, last); !item.empty()) {
      const Token name = std::ranges::count(item, "as") > 0 ? item.back() : item.front();
      definitions.push_back({std::string(name), head + text_of(item) + "\n", {}, true});
    }
    first = last == tokens.end() ? last : last + 1;
  }
}

std::string name_defined_by(Tokens tokens) {
  const Token first = tokens.front();
  if (first == "@" || first == "async" || first == "def" || first == "class") {
    const auto keyword = std::ranges::find_if(
        tokens, [](Token token) { return token == "def" || token == "class"; });
    return tokens.end() - keyword > 1 ? std::string(keyword[1]) : "";
  }
  const auto sign = std::find_if(tokens.begin() + 1, tokens.end(), [](Token token) {
    return token == "=" || token == ":" || token == "(";
  });
  const bool assigns = sign != tokens.end() && *sign != "(" && std::ranges::count(tokens, "=") > 0;
  if (!assigns || is_keyword(first) || first.starts_with("__")) return "";
  return text_of({tokens.begin(), sign});
}

}  // namespace

std::vector<Definition> definitions_in(std::string_view source) {
  std::vector<Definition> definitions;
  for (const Tokens tokens : statements_in(source)) {
    if (tokens.front() == "import" || tokens.front() == "from") {
      add_imports(tokens, definitions);
    } else if (std::string name = name_defined_by(tokens); !name.empty()) {
      definitions.push_back({std::move(name), text_of(tokens) + "\n", names_used_by(tokens)});
    }
  }
  return definitions;
}

}  // namespace gradspec::python
