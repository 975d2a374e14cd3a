"""Pyodide's JavaScript half, less the work that it does at each start for compiled packages. The engine loads none."""

import json
import re
from collections import Counter

_BINDING = re.compile(r'(\w+)=Module\["\1"\]=wasmExports\["\w+"\](?:\.value>>>0)?;')
_MENTIONS_OF_AN_UNUSED_EXPORT = 3  # its declaration, and two in its binding


def trimmed_glue(glue: str, loader: str) -> str:
    """Of some 8,500 WebAssembly exports, binds only the few hundred that `glue` and `loader` use."""
    mentions = Counter(re.findall(r"\w+", glue + loader))
    unused = {name for name in _BINDING.findall(glue) if mentions[name] == _MENTIONS_OF_AN_UNUSED_EXPORT}
    glue = _BINDING.sub(lambda binding: "" if binding[1] in unused else binding[0], glue)
    glue = re.sub(r"\b(\w+),", lambda declared: "" if declared[1] in unused else declared[0], glue)
    used = json.dumps(
        sorted({"__main_argc_argv", *re.findall(r'wasmExports(?:\["|\.)(\w+)', glue)}), separators=(",", ":")
    )
    exports = f"Object.fromEntries({used}.map(name=>[name,instance.exports[name]]).filter(pair=>pair[1]))"
    glue = _replace(glue, "wasmExports=instance.exports;", f"wasmExports={exports};")
    # Each of 274 WebGL functions would be wrapped in a WebAssembly module of its own.
    glue = _replace(glue, "entry.value=addFunction(", 'entry.value=symName.startsWith("emscripten_gl")?0:addFunction(')
    # This walk of the function table only lets a package share a function's address with Python.
    return _replace(glue, "updateTableMap(0,wasmTable.length)", "")


def _replace(glue: str, old: str, new: str) -> str:
    if glue.count(old) != 1:
        raise ValueError(f"This version of Pyodide does not have exactly one {old!r}: revise {__file__}.")
    return glue.replace(old, new)
