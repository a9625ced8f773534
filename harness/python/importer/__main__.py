"""Reads a line of tables, and then answers each line, a file's text, with that file's program."""

import json
import os
import sys

if __name__ == "__main__":
    sys.path.append(os.path.dirname(os.path.dirname(os.path.abspath(__file__))))
    from importer.module import translate
    from importer.tables import Tables

    tables = Tables(json.loads(sys.stdin.buffer.readline()))
    for line in sys.stdin.buffer:
        print(json.dumps(translate(json.loads(line), tables)), flush=True)
