"""Copies of the rules with a table's own files added."""

import re
import shutil
from textwrap import dedent

from wfrp_phases.site import PROJECT


def rules_with(folder, files):
    """Our rules in `folder`/rules, and `files` by their path within it."""
    rules = folder / "rules"
    shutil.copytree(PROJECT / "rules", rules, dirs_exist_ok=True)
    for name, text in files.items():
        (rules / name).parent.mkdir(parents=True, exist_ok=True)
        (rules / name).write_bytes(text if isinstance(text, bytes) else dedent(text).lstrip("\n").encode())
    return rules


def guide_files():
    """The files that the guide to a table's own rules tells its reader to write, by their path within rules/."""
    guide = (PROJECT / "docs/guides/own-rules.md").read_text("utf-8")
    return dict(re.findall(r'```yaml title="rules/(.+?)"\n(.*?)```', guide, re.DOTALL))
