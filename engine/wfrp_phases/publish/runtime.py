"""What the worker downloads: Pyodide, and the libraries, engine and rulebook, each ready to load.

They are separate files, named by their contents, so that a rule edit changes the rulebook's alone.
"""

import ast
import pickle
import zlib
from functools import partial
from hashlib import sha256
from importlib import import_module
from pathlib import Path
from zipfile import ZipFile

import click
from jinja2 import ModuleLoader, TemplateSyntaxError

from wfrp_phases.publish.cache import cached
from wfrp_phases.publish.npm import NODE_SCRIPTS, packages, run_node
from wfrp_phases.rulebook.errors import Unreadable
from wfrp_phases.rulebook.model import Rulebook
from wfrp_phases.site import PACKAGE, digest, files_in
from wfrp_phases.views.render import TEMPLATES, environment

LIBRARIES = ("jinja2", "markupsafe", "yaml")
NOT_IN_THE_BROWSER = ("cli", "publish", "site.py")


def runtime_files(book: Rulebook) -> dict[str, tuple[str, bytes]]:
    """The name and contents of each file, by the part that it plays in the worker."""
    pyodide = cached("pyodide", _toolchain(), partial(run_node, "trim.mjs"))
    engine = _engine()
    parts = {
        "wasm": (".wasm", (pyodide / "python.wasm").read_bytes()),
        "glue": (".js", (pyodide / "glue.js").read_bytes()),  # not every server knows .mjs
        "libraries": (".zip", (_libraries(engine / "imports.txt") / "bytecode.zip").read_bytes()),
        "engine": (".zip", (engine / "bytecode.zip").read_bytes()),
        "rulebook": (".bin", zlib.compress(pickle.dumps(book, protocol=5))),
    }
    return {
        part: (f"{part}-{sha256(content).hexdigest()[:12]}{suffix}", content)
        for part, (suffix, content) in parts.items()
    }


def _engine() -> Path:
    files = [file for file in files_in(PACKAGE, "*.py") if _runs_in_the_browser(file)]
    key = digest(PACKAGE, [*files, *files_in(Path(TEMPLATES))]) + _toolchain()
    return cached("engine", key, partial(_compile_engine, files))


def _runs_in_the_browser(file: Path) -> bool:
    return file.relative_to(PACKAGE).parts[0] not in (*NOT_IN_THE_BROWSER, "project")


def _compile_engine(files: list[Path], folder: Path) -> None:
    sources = {file.relative_to(PACKAGE.parent).as_posix(): file.read_bytes() for file in files}
    for name in environment.list_templates():
        sources[f"templates/{ModuleLoader.get_module_filename(name)}"] = _template_code(name).encode()
    imports = {name for file, source in sources.items() for name in _imports(ast.parse(source, file))}
    outside = sorted(name for name in imports if not name.startswith(PACKAGE.name))
    (folder / "imports.txt").write_text("\n".join(outside))
    _compile("engine", sources, folder)


def _template_code(name: str) -> str:
    try:
        return environment.compile(Path(TEMPLATES, name).read_text("utf-8"), name, raw=True, defer_init=True)
    except TemplateSyntaxError as fault:
        raise Unreadable(str(fault.message), file=f"{TEMPLATES}/{name}", line=fault.lineno) from None


def _imports(tree: ast.AST) -> set[str]:
    """Every module named by an import, however lazy."""
    names = set()
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            names |= {alias.name for alias in node.names}
        elif isinstance(node, ast.ImportFrom) and node.module:
            # Only these packages' members may be modules; leaving out the rest keeps the cache key steady.
            members = {f"{node.module}.{alias.name}" for alias in node.names}
            names |= {node.module, *filter(_is_module, members)}
    return names


def _is_module(name: str) -> bool:
    try:
        return not name.startswith(PACKAGE.name) and bool(import_module(name))
    except ImportError:
        return False


def _libraries(imports: Path) -> Path:
    homes = [Path(import_module(library).__path__[0]) for library in LIBRARIES]
    sources = {
        file.relative_to(home.parent).as_posix(): file.read_bytes() for home in homes for file in files_in(home, "*.py")
    }

    def make(folder: Path) -> None:
        click.echo("Preparing Python for the browser. This takes a few seconds, once.", err=True)
        (folder / "imports.txt").write_bytes(imports.read_bytes())
        _compile("libraries", sources, folder)

    key = sha256(b"".join([imports.read_bytes(), *sources.values()])).hexdigest()[:12] + _toolchain()
    return cached("libraries", key, make)


def _toolchain() -> str:
    return digest(PACKAGE, [Path(__file__), *files_in(NODE_SCRIPTS)]) + packages().parent.name


def _compile(job: str, sources: dict[str, bytes], folder: Path) -> None:
    with ZipFile(folder / "sources.zip", "w") as archive:
        for name, source in sources.items():
            archive.writestr(name, source)
    run_node("bytecode.mjs", folder, job)
    (folder / "sources.zip").unlink()
