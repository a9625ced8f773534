"""A file's syntax tree, as people save and paste it. Every line keeps its number."""

from __future__ import annotations

import ast
import re
import sys
import textwrap
import warnings

PROMPT = re.compile(r"\s*(>>>|\.\.\.)( |$)")
TYPE_PARAMETER = re.compile(r"^(\s*(?:async )?def \w+)\[T\]\(")


class Source:
    """Raises SyntaxError."""

    def __init__(self, text: str) -> None:
        self.lines = text.split("\n")
        self.is_session = False
        self.answers: dict[int, str] = {}  # The first line that the prompt printed after a line.
        self.generic_lines: set[int] = set()
        try:
            self.tree = self.parse()
        except SyntaxError:
            self.remove_fences()
            self.remove_prompts()
            self.remove_type_parameters()
            self.lines = textwrap.dedent("\n".join(self.lines)).split("\n")
            self.tree = self.parse()

    def parse(self) -> ast.Module:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            return ast.parse("\n".join(self.lines))

    def remove_fences(self) -> None:
        written = [at for at, line in enumerate(self.lines) if line.strip()]
        for at in written[:1] + written[-1:]:
            if self.lines[at].lstrip().startswith("```"):
                self.lines[at] = ""

    def remove_prompts(self) -> None:
        first = next((line for line in self.lines if line.strip()[:1] not in ("", "#")), "")
        self.is_session = first.lstrip().startswith(">>>")
        if not self.is_session:
            return
        typed = 0
        for at, line in enumerate(self.lines):
            prompt = PROMPT.match(line)
            self.lines[at] = line[prompt.end() :] if prompt else ""
            if prompt and prompt[1] == ">>>":
                typed = at + 1
            elif not prompt and line.strip():
                self.answers.setdefault(typed, line.strip())

    def remove_type_parameters(self) -> None:
        """gradspec prints `def f[T]()`, which only Python 3.12 and later can parse."""
        for at, line in enumerate(self.lines):
            if sys.version_info < (3, 12) and TYPE_PARAMETER.match(line):
                self.lines[at] = TYPE_PARAMETER.sub(r"\1   (", line)
                self.generic_lines.add(at + 1)

    def text_of(self, node: ast.expr | ast.stmt) -> str:
        """The start of a node as it is written."""
        line = self.lines[node.lineno - 1].encode()
        is_whole = node.end_lineno == node.lineno
        text = line[node.col_offset : node.end_col_offset if is_whole else None]
        written = text.decode(errors="replace")
        return written if is_whole and len(written) <= 60 else written[:57] + "..."
