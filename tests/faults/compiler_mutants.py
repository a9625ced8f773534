"""Changes one line of a module as it is imported. compiler_mutants.yaml has the changes."""

from importlib.machinery import SourceFileLoader
from pathlib import Path


def plant(file, after, old, new):
    get_code = SourceFileLoader.get_code

    def get_mutated_code(loader, module):
        if not loader.path.endswith(file):
            return get_code(loader, module)
        text = Path(loader.path).read_text(encoding="utf-8")
        place = text.index(old, text.index(after))
        mutated = text[:place] + new + text[place + len(old) :]
        return compile(mutated, loader.path, "exec", dont_inherit=True)

    SourceFileLoader.get_code = get_mutated_code
