"""Turns a Python file into a case's program. It parses the file, and never runs it.

Whatever it is not sure to translate with the same meaning, it refuses. It must run on Python 3.8,
with the standard library alone.
"""
