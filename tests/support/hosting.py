"""Chromium, and plain static servers on loopback."""

import gzip
import time
from contextlib import contextmanager, suppress
from functools import cache, partial
from http.server import ThreadingHTTPServer
from pathlib import Path
from threading import Lock, Thread

from playwright.sync_api import sync_playwright

from sitebuild.serve import QuietHandler, static_server
from sitebuild.tools import browser


@contextmanager
def running(server):
    Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
    try:
        yield f"http://127.0.0.1:{server.server_port}/"
    finally:
        server.shutdown()
        server.server_close()


def hosted(folder):
    """Serves a folder, and gives its address."""
    return running(static_server(folder))


class PublicHost(ThreadingHTTPServer):
    """Like GitHub Pages, it compresses text and WebAssembly and lets files be cached for ten
    minutes. All its connections share one line, whose speed can be set."""

    def __init__(self, folder, bits_a_second=None):
        super().__init__(("127.0.0.1", 0), partial(_PublicHandler, directory=folder))
        self.bits_a_second, self.line = bits_a_second, Lock()
        self.sent = {}  # bytes, by the file's name
        self.gates = {}  # a file whose name starts with a key waits for that Event


class _PublicHandler(QuietHandler):
    def do_GET(self):  # noqa: N802
        path = Path(self.translate_path(self.path))
        path = path / "index.html" if path.is_dir() else path
        if not path.is_file():
            return self.send_error(404)
        for start, gate in self.server.gates.items():
            if path.name.startswith(start):
                gate.wait()
        compressed = path.suffix in (".html", ".js", ".mjs", ".json", ".wasm")
        content = _gzipped(path) if compressed else path.read_bytes()
        self.send_response(200)
        self.send_header("Content-Type", self.guess_type(path))
        self.send_header("Content-Length", str(len(content)))
        self.send_header("Cache-Control", "max-age=600")
        if compressed:
            self.send_header("Content-Encoding", "gzip")
        self.end_headers()
        self.server.sent[path.name] = len(content)
        with suppress(ConnectionError):
            return self._send(content)

    def _send(self, content):
        speed = self.server.bits_a_second
        step = speed // 80 if speed else len(content)  # a tenth of a second
        for start in range(0, len(content), step):
            part = content[start : start + step]
            if speed:
                with self.server.line:
                    time.sleep(8 * len(part) / speed)
            self.wfile.write(part)


@cache
def _gzipped(path):
    return gzip.compress(path.read_bytes(), 6)


@contextmanager
def chromium(*, light=True):
    """A light one opens a page with far less work: it is the headless shell, where that is
    installed, and it optimises only the WebAssembly that runs for long."""
    patient = ["--js-flags=--wasm-tiering-budget=500000000"] if light else []
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(
            executable_path=browser(light=light), args=["--disable-gpu", *patient]
        )
