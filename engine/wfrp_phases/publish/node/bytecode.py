"""Runs inside Pyodide at build time. Reads /job/sources.zip and writes its bytecode to /job/bytecode.zip."""

import ast
import marshal
import re
import sys
from collections.abc import Iterator
from importlib.util import MAGIC_NUMBER, resolve_name
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

# No import statement names these: Python and Pyodide ask for them from C or JavaScript.
_ASKED_FOR = [
    *("_pylong", "copyreg", "inspect", "site", "traceback", "warnings"),
    *("_pyodide._future_helper", "_pyodide.jsbind", "pyodide.ffi"),
]

# The codecs of Unicode and of western text. The other hundred would add a tenth to the download.
_CODECS = re.compile(r"encodings\.(utf_.*|.*_escape|ascii|latin_1|cp1252|cp437|cp850|mac_roman)")

_NOTHING = b"def __getattr__(name):\n if name.startswith('__'): raise AttributeError(name)"

# Each start would load these and never use them, so each is replaced by the least that a start needs: Pyodide's event
# loop, package installer and help texts, coloured tracebacks, and the half of Jinja that compiles templates.
# A snapshot expects to find the two JavaScript objects that are imported here.
_STAND_INS = {
    "_colorize.py": b"class Plain(str):\n def __getattr__(self, _): return self\n"
    b"def get_theme(**_): return Plain()\ndef can_colorize(**_): return False",
    "asyncio/__init__.py": b"class InvalidStateError(Exception): ...\n" + _NOTHING,
    "pyodide/__init__.py": b"from pyodide_js._api import scheduleCallback",
    "pyodide/code.py": b"",
    "pyodide/_package_loader.py": b"from pyodide_js import loadedPackages\ndef init_loaded_packages(): ...\n"
    b"SITE_PACKAGES = DSO_DIR = NotImplemented",
    "_pyodide/docstring.py": b"def get_cmeth_docstring(function): return ''",
    **{f"jinja2/{part}.py": _NOTHING for part in ("bccache", "compiler", "lexer", "parser")},
}

# Libraries reach these only from within their self-tests, debuggers and code for networks, processes and archives.
# They ship all the same if the engine imports them, or if anything imports them as it loads.
_NOT_WORTH_FOLLOWING = re.compile(
    r"(_pyrepl|argparse|code|ctypes|doctest|email|getopt|gettext|importlib\.(metadata|readers|resources)|logging|pdb"
    r"|multiprocessing|pydoc|shutil|socket|statistics|subprocess|tarfile|tempfile|tracemalloc|unittest|urllib\.request"
    r"|xmlrpc|zipfile)\b"
)


def engine() -> None:
    _write(_sources("/job/sources.zip"))


def libraries() -> None:
    """Compiles what Pyodide's start and the names in /job/imports.txt can reach, of sources.zip and the stdlib."""
    sources = _sources(next(path for path in sys.path if path.endswith(".zip"))) | _sources("/job/sources.zip")
    sources = {file: source for file, source in sources.items() if not file.startswith("asyncio/")} | _STAND_INS
    files = {file.removesuffix(".py").removesuffix("/__init__").replace("/", "."): file for file in sources}
    waiting = [*_ASKED_FOR, *Path("/job/imports.txt").read_text().split()]
    waiting += [name for name in files if _CODECS.fullmatch(name) or files[name] in _STAND_INS]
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
    yield from (name for name in names if certain or not _NOT_WORTH_FOLLOWING.match(name))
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
            archive.writestr(ZipInfo(f"{file}c"), header + marshal.dumps(code), ZIP_DEFLATED, 9)
