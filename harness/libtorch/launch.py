"""Builds the adapter against this interpreter's libtorch, once, and then becomes it."""

from __future__ import annotations

import fcntl
import hashlib
import importlib.util
import json
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

SOURCES = Path(__file__).absolute().parent
JSON_HEADERS = SOURCES.parent / "include"  # gradspec brings its own copy of nlohmann/json.
OLDEST_TORCH = (2, 1)


class CannotStart(Exception):
    pass


def find_torch() -> Path:
    """The package's folder. Importing it would cost seconds at every start."""
    spec = importlib.util.find_spec("torch")
    if spec is None or spec.origin is None:
        raise CannotStart(
            f"{sys.executable} has no torch, whose libtorch the adapter is built with. "
            "Install it there, or name another interpreter with --python."
        )
    return Path(spec.origin).parent


def find_library(package: Path) -> Path:
    library = package / "lib" / "libtorch_cpu.so"
    if not library.exists():
        raise CannotStart(f"this torch has no C++ library: {library} is missing.")
    return library.resolve()


def find_headers(package: Path, library: Path) -> Path:
    """A wheel has them in the package, and conda beside its lib folder."""
    folders = [package / "include", library.parent.parent / "include"]
    for folder in folders:
        if (folder / "torch" / "csrc" / "api" / "include" / "torch" / "types.h").exists():
            return folder
    raise CannotStart(f"this torch has no C++ headers in {folders[0]} or {folders[1]}.")


def cached_adapter(library: Path) -> Path:
    """A path that changes whenever the sources, the library or the chosen compiler do."""
    status = library.stat()
    inputs = [str(library), status.st_size, status.st_mtime_ns, os.environ.get("CXX")]
    digest = hashlib.sha256(repr(inputs).encode())
    for source in sorted(SOURCES.iterdir()):
        if source.suffix in (".cpp", ".hpp", ".txt", ".py"):
            digest.update(source.read_bytes())
    cache = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache")
    return cache / "gradspec" / "libtorch" / f"adapter-{digest.hexdigest()[:16]}"


def tool_options() -> list[str]:
    needs = {
        "cmake": ["cmake"],
        "a C++20 compiler": (os.environ.get("CXX", "").split() or ["c++", "g++", "clang++"]),
        "make or ninja": ["make", "ninja"],
    }
    missing = [need for need, tools in needs.items() if not any(map(shutil.which, tools))]
    if missing:
        raise CannotStart(
            f"building the adapter needs {', '.join(missing)}. "
            "On Debian: apt-get install cmake g++ make"
        )
    options = ["-GNinja"] if shutil.which("ninja") else []
    if shutil.which("ccache"):
        options.append("-DCMAKE_CXX_COMPILER_LAUNCHER=ccache")
    return options


def torch_options(package: Path, library: Path) -> list[str]:
    headers = find_headers(package, library)
    try:
        torch = importlib.import_module("torch")
    except Exception as error:
        raise CannotStart(f"{sys.executable} cannot import torch: {error}") from error
    if tuple(int(part) for part in torch.__version__.split(".")[:2]) < OLDEST_TORCH:
        oldest = ".".join(map(str, OLDEST_TORCH))
        raise CannotStart(f"the adapter needs libtorch {oldest} or later, not {torch.__version__}.")
    return [
        f"-DTORCH_INCLUDE={headers}",
        f"-DTORCH_LIB={library.parent}",
        f"-DTORCH_CXX11_ABI={int(torch.compiled_with_cxx11_abi())}",
    ]


def build(adapter: Path, options: list[str]) -> None:
    log = adapter.with_suffix(".log")
    with tempfile.TemporaryDirectory(dir=adapter.parent) as folder, log.open("w") as output:
        configure = ["cmake", "-S", str(SOURCES), "-B", folder, *options]
        for command in (configure, ["cmake", "--build", folder]):
            done = subprocess.run(
                command, stdin=subprocess.DEVNULL, stdout=output, stderr=output, check=False
            )
            if done.returncode != 0:
                lines = log.read_text(errors="replace").splitlines()
                errors = [line for line in lines if "error" in line.lower()] or lines[-5:]
                raise CannotStart("\n".join([f"the build failed; see {log}", *errors[:5]]))
        Path(folder, "adapter").replace(adapter)
    log.unlink()


def ready_adapter() -> Path:
    package = find_torch()
    library = find_library(package)
    adapter = cached_adapter(library)
    if adapter.exists():
        return adapter
    adapter.parent.mkdir(parents=True, exist_ok=True)
    with adapter.with_suffix(".lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)  # Several jobs start at once, and one of them builds.
        if not adapter.exists():
            options = [*tool_options(), *torch_options(package, library)]
            print("Building the libtorch adapter, once.", file=sys.stderr, flush=True)
            build(adapter, [*options, f"-DJSON_INCLUDE={JSON_HEADERS}"])
    return adapter


def main() -> None:
    try:
        adapter = ready_adapter()
        os.execv(adapter, [str(adapter)])
    except (CannotStart, OSError) as error:
        print(json.dumps({"protocol": 1, "error": str(error)}), flush=True)
        sys.exit(1)


if __name__ == "__main__":
    main()
