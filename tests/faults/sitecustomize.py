"""With this folder on PYTHONPATH, PLANTED_FAULT=NAME breaks the installed PyTorch in one way."""

import os

if name := os.environ.get("PLANTED_FAULT"):
    import planted_faults

    getattr(planted_faults, name)()
