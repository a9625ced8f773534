#include "reports/html.hpp"

#include <algorithm>
#include <initializer_list>

#include "reports/markup.hpp"
#include "reports/page_data.hpp"
#include "reports/terminal.hpp"
#include "reports/wording.hpp"

namespace gradspec {
namespace {

std::string joined(std::initializer_list<const char*> names) {
  std::string text;
  for (const char* name : names) text += read_page_file(name) + "\n";
  return text;
}

// For a viewer that runs no scripts, as some CI servers' are.
std::string plain_text(const Results& results) {
  const auto* run = std::get_if<RunResults>(&results);
  const std::string text =
      run != nullptr ? describe_run(*run, {}) : describe_fuzz(std::get<FuzzResults>(results), {});
  return text + "\n" + std::string(80, '=') + "\n\n";
}

std::string title_for(const std::vector<Identity>& implementations) {
  if (implementations.size() != 1) return "Grad-mode conformance";
  return "Grad-mode conformance of " + xml_safe(to_string(implementations.front()));
}

}  // namespace

std::string to_html(const std::vector<Results>& results) {
  return to_html_from([&](const auto& visit) { std::ranges::for_each(results, visit); });
}

std::string to_html_from(const ResultsSource& source) {
  std::vector<Identity> implementations;
  std::string text;
  std::string data = page_data([&](const auto& visit) {
    source([&](const Results& each) {
      std::visit([&](const auto& either) { implementations.push_back(either.implementation); },
                 each);
      text += plain_text(each);
      visit(each);
    });
  });
  return fill_template("page.html",
                       {{"title", title_for(implementations)},
                        {"style", joined({"base.css", "overview.css", "failure.css"})},
                        {"plain_text", std::move(text)},
                        {"data", std::move(data)},
                        {"script", joined({"data.js", "widgets.js", "overview.js", "trace.js",
                                           "failure.js", "causes.js", "cases.js", "fuzzing.js",
                                           "specification.js", "search.js", "main.js"})}});
}

}  // namespace gradspec
