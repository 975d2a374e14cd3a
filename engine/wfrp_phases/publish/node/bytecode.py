"""Runs inside Pyodide at build time. Reads /job/sources.zip and writes its bytecode to /job/bytecode.zip."""

import sys

_AT_START = list(sys.modules)

import ast  # noqa: E402
import marshal  # noqa: E402
from collections.abc import Iterator  # noqa: E402
from importlib.util import MAGIC_NUMBER, resolve_name  # noqa: E402
from pathlib import Path  # noqa: E402
from zipfile import ZipFile, ZipInfo  # noqa: E402

# No import statement names these: the interpreter and the codec registry ask for them.
_IMPORTED_FROM_C = ["_pylong", "copyreg", "warnings", "traceback"]

# The standard library reaches these from its self-tests, debuggers and network code. They ship if the engine imports
# them itself.
_NOT_WORTH_FOLLOWING = {
    *("_pyrepl", "argparse", "code", "ctypes", "doctest", "email", "ftplib", "getopt", "http", "multiprocessing"),
    *("optparse", "pdb", "plistlib", "pydoc", "tarfile", "unittest", "urllib", "webbrowser", "xml"),
}


def engine() -> None:
    _write(_sources("/job/sources.zip"))


def libraries() -> None:
    """Compiles what Pyodide's start and the names in /job/imports.txt can reach, of sources.zip and the stdlib."""
    sources = _sources(next(path for path in sys.path if path.endswith(".zip"))) | _sources("/job/sources.zip")
    files = {file.removesuffix(".py").removesuffix("/__init__").replace("/", "."): file for file in sources}
    waiting = [*_AT_START, *_IMPORTED_FROM_C, *Path("/job/imports.txt").read_text().split()]
    waiting += [name for name in files if name.startswith("encodings.")]
    reached = {}
    while waiting:
        name = waiting.pop()
        if name in files and (file := files[name]) not in reached:
            reached[file] = sources[file]
            package = file.rpartition("/")[0].replace("/", ".")
            waiting += [name.rpartition(".")[0], *_imports(ast.parse(sources[file]), package, certain=True)]
    _write(reached)


def _imports(node: ast.AST, package: str, certain: bool) -> Iterator[str]:
    names = []
    if isinstance(node, ast.Import):
        names = [alias.name for alias in node.names]
    elif isinstance(node, ast.ImportFrom):
        module = resolve_name("." * node.level + (node.module or ""), package)
        names = [module, *(f"{module}.{alias.name}" for alias in node.names)]
    yield from (name for name in names if certain or name.partition(".")[0] not in _NOT_WORTH_FOLLOWING)
    for child in ast.iter_child_nodes(node):
        if not isinstance(child, ast.expr):
            yield from _imports(child, package, certain and not isinstance(node, ast.FunctionDef | ast.If))


def _sources(path: str) -> dict[str, bytes]:
    with ZipFile(path) as archive:
        return {name: archive.read(name) for name in archive.namelist() if name.endswith(".py")}


def _write(sources: dict[str, bytes]) -> None:
    header = MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)  # never checked against a source file (PEP 552)
    with ZipFile("/job/bytecode.zip", "w") as archive:
        for file, source in sorted(sources.items()):
            code = compile(source, file, "exec", dont_inherit=True, optimize=2)
            archive.writestr(ZipInfo(f"{file}c"), header + marshal.dumps(code))
