// Keeping users' text as text in XML, HTML and Markdown.
#pragma once

#include <map>
#include <string>
#include <string_view>

namespace gradspec {

// One line with only the characters that XML allows. It still needs its entities.
std::string xml_safe(std::string_view line);

// One line as a code span, where GitHub makes no link, mention or markup of it.
std::string markdown_code(std::string_view line);

// The same, for a cell of a table.
std::string markdown_cell(std::string_view line);

// A fenced block that its text cannot close.
std::string markdown_block(std::string_view text, std::string_view language);

// A file of reports/page.
std::string read_page_file(const std::string& name);

// That file as a template, in which {{name}} is escaped and {{{name}}} is not.
std::string fill_template(const std::string& name,
                          const std::map<std::string, std::string>& values);

}  // namespace gradspec
