from typing import Any

import torch


def compile_function(function: Any, fullgraph: bool) -> Any:
    return torch.compile(function, backend="eager", fullgraph=fullgraph)


def is_tracing() -> bool:
    return bool(torch.compiler.is_compiling())


def reset_compiler() -> None:
    torch.compiler.reset()
