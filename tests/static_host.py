"""A static host as plain as the free ones: files under a path, compressed, with no rewriting."""

import gzip
from contextlib import suppress
from functools import cache
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import PurePosixPath
from threading import Thread
from urllib.parse import urlsplit

PATH = "/some/where/"
# An old nginx knows no more than these: not .mjs, nor .wasm.
TYPES = {
    ".html": "text/html",
    ".js": "text/javascript",
    ".png": "image/png",
    ".svg": "image/svg+xml",
}


@cache
def compressed(content):
    return gzip.compress(content, compresslevel=1 if len(content) > 2_000_000 else 6)


class StaticHost:
    """Serves `files`, which a test may replace, on a free loopback port."""

    types = TYPES

    def __init__(self, files):
        self.files, self.port, self.asked = files, 0, []

    def start(self):
        host, self.stopped = self, False

        class Handler(BaseHTTPRequestHandler):
            def do_GET(self):
                if host.stopped:  # A browser opens connections ahead, and one may still be waiting.
                    return
                path = urlsplit(self.path).path
                host.asked.append(path)
                name = path.removeprefix(PATH) + ("index.html" if path.endswith("/") else "")
                if f"{path}/" == PATH:
                    self.send_response(301)
                    self.send_header("location", PATH)
                    self.send_header("content-length", "0")
                    self.end_headers()
                    return
                if name not in host.files:
                    self.send_error(404)
                    return
                body = compressed(host.files[name])
                host.before_sending(body)
                self.send_response(200)
                self.send_header(
                    "content-type",
                    host.types.get(PurePosixPath(name).suffix, "application/octet-stream"),
                )
                self.send_header("content-encoding", "gzip")
                self.send_header("content-length", str(len(body)))
                with suppress(ConnectionError):  # The browser may have been closed meanwhile.
                    self.end_headers()
                    self.wfile.write(body)

            def do_HEAD(self):
                self.send_response(200)
                self.end_headers()

            def log_message(self, *_arguments):
                pass

        self.server = ThreadingHTTPServer(("127.0.0.1", self.port), Handler)
        self.port = self.server.server_address[1]
        self.url = f"http://127.0.0.1:{self.port}{PATH}"
        Thread(target=self.server.serve_forever, args=[0.05], daemon=True).start()
        return self

    def before_sending(self, body):
        """A benchmark waits here, as a network would."""

    def stop(self):
        self.stopped = True
        self.server.shutdown()
        self.server.server_close()

    __enter__ = start

    def __exit__(self, *_exception):
        self.stop()
