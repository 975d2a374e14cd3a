"""A static host that behaves as GitHub Pages does, and that a test can stop, redeploy or make fail."""

import threading
from contextlib import suppress
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import urlsplit


class Host:
    def __init__(self, sites):
        self.sites = sites
        """Built folders by the path that each is served at, such as "/wfrp/"."""
        self.requests = []
        self.cuts_off = lambda path: False
        """Says which downloads break half-way."""
        self.max_age = 600
        self.port = 0
        self._server = None

    def start(self):
        self._server = ThreadingHTTPServer(("127.0.0.1", self.port), _Handler)
        self._server.host = self
        self.port = self._server.server_port
        threading.Thread(target=self._server.serve_forever, args=(0.05,), daemon=True).start()
        return self

    def stop(self):
        if self._server:
            self._server.shutdown()
            self._server.server_close()
            self._server = None

    def url(self, path=None):
        return f"http://127.0.0.1:{self.port}{path or next(iter(self.sites))}"

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.stop()


class _Handler(SimpleHTTPRequestHandler):
    def handle(self):
        with suppress(ConnectionError):  # a page closed in mid-download
            super().handle()

    def translate_path(self, path):
        host = self.server.host
        host.requests.append(urlsplit(path).path)
        mount = max((mount for mount in host.sites if path.startswith(mount)), key=len, default=None)
        if mount is None:
            return ""
        self.directory = str(host.sites[mount])
        return super().translate_path(path[len(mount) - 1 :])

    def end_headers(self):
        self.send_header("Cache-Control", f"max-age={self.server.host.max_age}")
        super().end_headers()

    def copyfile(self, source, outputfile):
        content = source.read()
        outputfile.write(content[: len(content) // 2] if self.server.host.cuts_off(self.path) else content)

    def log_message(self, *_):
        pass
