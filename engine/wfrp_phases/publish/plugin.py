"""The MkDocs plugin: it only calls the plain functions beside it at the right moments."""

from pathlib import Path
from urllib.parse import urlsplit

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError
from mkdocs.livereload import LiveReloadServer
from mkdocs.plugins import BasePlugin, event_priority
from mkdocs.structure.files import File, Files, InclusionLevel
from mkdocs.structure.pages import Page

from wfrp_phases.publish.bundle import SOURCES, make_bundle, write_bundle
from wfrp_phases.publish.example_pages import example_pages
from wfrp_phases.publish.head import THEME, with_bundle
from wfrp_phases.publish.offline import write_manifest, write_service_worker
from wfrp_phases.rulebook.errors import Unreadable
from wfrp_phases.site import site_rulebook


class Plugin(BasePlugin):  # type: ignore[no-untyped-call,type-arg]
    authoring = False

    def on_startup(self, *, command: str, dirty: bool) -> None:
        self.authoring = command == "serve"

    @event_priority(100)  # ahead of the macros, so that a bad rule file or example is reported in one line
    def on_config(self, config: MkDocsConfig) -> None:
        config.theme.dirs.append(str(THEME))
        try:
            book = site_rulebook(_site(config))
            self.examples = example_pages(book, _site(config))
            self.bundle = make_bundle(Path(config.docs_dir, "assets"), book)
        except Unreadable as fault:
            raise PluginError(str(fault)) from None

    def on_serve(self, server: LiveReloadServer, /, *, config: MkDocsConfig, builder: object) -> None:
        server.watch(str(_site(config) / "rules"))

    def on_files(self, files: Files, /, *, config: MkDocsConfig) -> Files:
        bundled = tuple(f"assets/{folder}/" for folder in SOURCES)
        for path, page in self.examples.items():
            if path not in files.src_uris:  # an example may have a page of its own
                files.append(File.generated(config, path, content=page, inclusion=InclusionLevel.NOT_IN_NAV))
        return Files(file for file in files if not file.src_uri.startswith(bundled))

    def on_post_page(self, output: str, /, *, page: Page, config: MkDocsConfig) -> str:
        return with_bundle(output, "../" * page.url.count("/") or "./", self.bundle, self.authoring)

    def on_post_template(self, output_content: str, /, *, template_name: str, config: MkDocsConfig) -> str:
        return with_bundle(output_content, urlsplit(config.site_url or "/").path, self.bundle, self.authoring)

    @event_priority(-100)  # after search has written its index
    def on_post_build(self, *, config: MkDocsConfig) -> None:
        site = Path(config.site_dir)
        write_bundle(self.bundle, site)
        write_manifest(site, config.site_name, config.site_description or "")
        write_service_worker(site, self.bundle, self.authoring)


def _site(config: MkDocsConfig) -> Path:
    return Path(config.config_file_path).parent
