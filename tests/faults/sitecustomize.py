"""With this folder on PYTHONPATH, PLANTED_FAULT=NAME or MUTANT=NAME breaks PyTorch."""

import os

if name := os.environ.get("PLANTED_FAULT"):
    import planted_faults

    getattr(planted_faults, name)()

if name := os.environ.get("MUTANT"):
    import compiler_mutants

    compiler_mutants.plant(name)
