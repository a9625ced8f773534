"""With this folder on PYTHONPATH, PLANTED_FAULT=NAME or MUTANT=JSON breaks PyTorch."""

import json
import os

if name := os.environ.get("PLANTED_FAULT"):
    import planted_faults

    getattr(planted_faults, name)()

if change := os.environ.get("MUTANT"):
    import compiler_mutants

    compiler_mutants.plant(*json.loads(change))
