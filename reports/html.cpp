#include "reports/html.hpp"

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
std::string plain_text(const std::vector<Results>& results) {
  std::string text;
  for (const Results& each : results) {
    const auto* run = std::get_if<RunResults>(&each);
    text +=
        run != nullptr ? describe_run(*run, {}) : describe_fuzz(std::get<FuzzResults>(each), {});
    text += "\n" + std::string(80, '=') + "\n\n";
  }
  return text;
}

std::string title_for(const std::vector<Results>& results) {
  if (results.size() != 1) return "Grad-mode conformance";
  const auto name = [](const auto& either) { return to_string(either.implementation); };
  return "Grad-mode conformance of " + xml_safe(std::visit(name, results.front()));
}

}  // namespace

std::string to_html(const std::vector<Results>& results) {
  return fill_template("page.html",
                       {{"title", title_for(results)},
                        {"style", joined({"base.css", "overview.css", "failure.css"})},
                        {"plain_text", plain_text(results)},
                        {"data", page_data(results)},
                        {"script", joined({"data.js", "widgets.js", "overview.js", "trace.js",
                                           "failure.js", "causes.js", "cases.js", "fuzzing.js",
                                           "specification.js", "search.js", "main.js"})}});
}

}  // namespace gradspec
