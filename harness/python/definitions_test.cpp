#include "harness/python/definitions.hpp"

#include <gmock/gmock.h>

namespace gradspec::python {
namespace {

using testing::ElementsAre;

std::vector<std::string> listed(std::string_view source) {
  std::vector<std::string> lines;
  for (const Definition& each : definitions_in(source))
    lines.push_back(each.name + "|" + each.text);
  return lines;
}

TEST(Definitions, AnImportGivesOneForEachName) {
  EXPECT_THAT(listed("import os.path, re as r  # why\nfrom a.b import (\n    c,\n    d as e,\n)\n"),
              ElementsAre("os|import os.path\n", "r|import re as r\n", "c|from a.b import c\n",
                          "e|from a.b import d as e\n"));
}

TEST(Definitions, TheMarginInsideOneDoesNotEndIt) {
  for (const std::string text : {
           "@first\n@second(\n1)\nasync def f():\n    pass\n",
           "def f():\n    '''\ndef g(): it's\n'''\n# A comment (\n    return 1\n",
           "f: 'dict[str, int]' = {\n    '#\\'(': 1,\n}\n",
           "f=1 + \\\n2\n",
           "class f:\r\n    x = 1\n",
       }) {
    EXPECT_THAT(listed(text + "\n\nlast = 0"), ElementsAre("f|" + text, "last|last = 0\n"));
  }
}

TEST(Definitions, OtherStatementsAreLeftOut) {
  EXPECT_THAT(
      listed("'''a = 1\nb = 2'''\nif c:\n    d = 3\nelse:\n    d = 4\nrun(e=5)\n__all__ = []"),
      ElementsAre());
}

TEST(Definitions, OnlyCodeUsesAName) {
  EXPECT_EQ(definitions_in("a = b.c('if d', f'{e}')  # g\n").at(0).uses, words_in("a b e f"));
}

}  // namespace
}  // namespace gradspec::python
