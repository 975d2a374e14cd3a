"""The service worker, with the list of all that it must keep, and the manifest that lets the site be installed."""

import json
from base64 import b64encode
from hashlib import sha256
from pathlib import Path
from urllib.parse import quote

from wfrp_phases.publish.bundle import FOLDER, Bundle
from wfrp_phases.site import files_in

SERVICE_WORKER = "offline.js"


def write_manifest(site: Path, name: str, description: str) -> None:
    icons = [
        {"src": f"assets/icons/icon-{size}.png", "sizes": f"{size}x{size}", "type": "image/png", "purpose": purpose}
        for size, purpose in ((192, "any"), (512, "any"), (512, "maskable"))
    ]
    manifest = {
        "name": name,
        "description": description,
        "start_url": "./",
        "scope": "./",
        "display": "standalone",
        "background_color": "#f7f0e1",
        "theme_color": "#8c1c18",
        "icons": icons,
    }
    (site / "manifest.webmanifest").write_text(json.dumps(manifest), "utf-8")


def write_service_worker(site: Path, bundle: Bundle, authoring: bool) -> None:
    """Call it last: it lists the files as they stand."""
    paths = (file.relative_to(site).as_posix() for file in files_in(site))
    stemmers = json.loads((site / "search/search_index.json").read_bytes())["config"]["lang"] != ["en"]
    files = [_entry(site, path, authoring) for path in paths if _wanted(path, stemmers)]
    listing = json.dumps({"authoring": authoring, "files": files}, separators=(",", ":"))
    code = (bundle.scripts / SERVICE_WORKER).read_text("utf-8")
    (site / SERVICE_WORKER).write_text(f"const SITE={listing};\n{code}", "utf-8")


def _wanted(path: str, stemmers: bool) -> bool:
    if path.startswith("assets/javascripts/lunr/"):
        return stemmers
    return not path.endswith(".map") and not path.startswith(("sitemap.", "CNAME", SERVICE_WORKER))


def _entry(site: Path, path: str, authoring: bool) -> dict[str, object]:
    content = (site / path).read_bytes()
    found = sha256(content)
    return {
        "url": quote(path, safe="/@!$&'()*+,;="),
        "size": len(content),
        "revision": None if path.startswith(FOLDER) else found.hexdigest()[:12],
        # A host caught between two versions then fails the download, where it would have mixed them. The authoring
        # server adds its reload script to each page, so no hash would match there.
        "integrity": "" if authoring else f"sha256-{b64encode(found.digest()).decode()}",
    }
