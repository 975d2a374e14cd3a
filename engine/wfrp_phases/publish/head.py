"""The tags that tie a built page to the bundle."""

import re
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from wfrp_phases.publish.bundle import FOLDER, Bundle

THEME = Path(__file__).parent / "theme"

_templates = Environment(loader=FileSystemLoader(THEME), autoescape=True, undefined=StrictUndefined, trim_blocks=True)
_TOOL = re.compile(r'<div class="tool" data-tool="([\w-]+)"')
_THEME_SCRIPT = re.compile(r'<script src=("[^"]*assets/javascripts/bundle\.[^"]*")>')
_CHARSET = re.compile(r"<meta charset=[^>]*>")


def with_bundle(html: str, root: str, bundle: Bundle, authoring: bool) -> str:
    """`root` is the page's way to the site's root, ending in a slash."""
    tool = _TOOL.search(html)
    if tool:
        html = _THEME_SCRIPT.sub(r"<script>loadTheme(\1)", html)
    scripts = bundle.entries["tools"]
    context = {
        "root": root,
        "bundle": f"{root}{FOLDER}/",
        "authoring": authoring,
        "styles": bundle.entries["styles"],
        "script": scripts.get(tool[1], scripts["default"]) if tool else bundle.entries["script"],
        "worker": bundle.entries["worker"] if tool else "",
        "runtime": {part: {"name": name, "size": len(content)} for part, (name, content) in bundle.runtime.items()},
    }
    first, last = (_templates.get_template(name).render(context) for name in ("head-first.html", "head-last.html"))
    return _CHARSET.sub(lambda charset: charset[0] + first, html, count=1).replace("</head>", f"{last}</head>", 1)
