#include <fmt/format.h>

#include <filesystem>
#include <memory>

#include "cli/command.hpp"
#include "harness/results/json.hpp"
#include "reports/badge.hpp"
#include "reports/html.hpp"
#include "reports/junit.hpp"
#include "spec/input/error.hpp"
#include "spec/input/files.hpp"
#include "spec/input/words.hpp"

namespace gradspec {
namespace {

struct ReportArguments {
  std::vector<std::string> files;
  std::string html;
  std::string junit;
  std::string badge;
};

struct Rendering {
  std::string path;
  std::function<std::string()> render;
};

bool is_same_file(const std::string& left, const std::string& right) {
  namespace fs = std::filesystem;
  std::error_code ignored;
  return fs::equivalent(left, right, ignored) ||
         fs::absolute(left, ignored).lexically_normal() ==
             fs::absolute(right, ignored).lexically_normal();
}

void check_outputs(const std::vector<Rendering>& outputs, std::vector<std::string> taken) {
  if (outputs.empty()) {
    throw InputError("nothing to write; add --html FILE, --junit FILE or --badge FILE");
  }
  for (const Rendering& output : outputs) {
    for (const std::string& other : taken) {
      if (is_same_file(output.path, other)) {
        throw InputError(
            {output.path},
            "this file is named twice and would be overwritten; give the report a file of its own");
      }
    }
    // `--html *.json` takes the first result file as the page's name.
    if (output.path.ends_with(".json")) {
      throw InputError(
          {output.path},
          "a report is not JSON, and would overwrite this; give it a name such as report.html");
    }
    check_writable(output.path);
    taken.push_back(output.path);
  }
}

int report(const ReportArguments& arguments) {
  std::vector<Results> kept;  // For JUnit and the badge; a page takes one file at a time.
  std::string page;
  std::vector<Rendering> outputs = {{arguments.html, [&] { return std::move(page); }},
                                    {arguments.junit, [&] { return to_junit(kept); }},
                                    {arguments.badge, [&] { return to_badge(kept); }}};
  std::erase_if(outputs, [](const Rendering& output) { return output.path.empty(); });
  check_outputs(outputs, arguments.files);
  const ResultsSource files = [&](const auto& visit) {
    for (const std::string& file : arguments.files) {
      Results results = read_results(file);
      visit(results);
      if (!arguments.junit.empty() || !arguments.badge.empty()) kept.push_back(std::move(results));
    }
  };
  if (arguments.html.empty()) {
    files([](const Results& /*results*/) {});
  } else {
    page = to_html_from(files);
  }
  for (const Rendering& output : outputs) {
    write_file(output.path, output.render());
    fmt::print("wrote {}\n", printable(output.path));
  }
  return 0;
}

}  // namespace

Command report_command() {
  const auto arguments = std::make_shared<ReportArguments>();
  return {
      .name = "report",
      .summary = "Turn result files into a web page, JUnit XML or a badge",
      .examples =
          "  gradspec report results/*.json --html report.html\n"
          "  gradspec report results.json --junit junit.xml --badge badge.svg",
      .options = {{"RESULTS", "", "Files from `run --out` and `fuzz --out`", &arguments->files,
                   true},
                  {"--html", "FILE", "Write one page that works offline", &arguments->html},
                  {"--junit", "FILE", "Write JUnit XML", &arguments->junit},
                  {"--badge", "FILE", "Write an SVG badge", &arguments->badge}},
      .run = [arguments] { return report(*arguments); },
  };
}

}  // namespace gradspec
