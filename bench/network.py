"""A server like Foundry's or a static host's: it gzips code, and can share out a fixed bandwidth."""

import gzip
import io
import time
from functools import cache
from pathlib import Path
from threading import Lock

from e2e.server import Files

COMPRESSED = {".css", ".html", ".js", ".json", ".mjs", ".wasm"}


@cache
def body(path):
    content = path.read_bytes()
    return gzip.compress(content, 6) if path.suffix in COMPRESSED else content


def link(megabits):
    """A handler whose connections share one line. The server throttles, so workers are slowed too."""
    line = Lock()
    free_at = 0.0

    def wait_to_send(size):
        nonlocal free_at
        with line:
            free_at = sent_at = max(free_at, time.monotonic() - 0.02) + size * 8 / (megabits * 1e6)
        time.sleep(max(0, sent_at - time.monotonic()))

    class Link(Files):
        def send_head(self):
            path = Path(self.translate_path(self.path))
            path = path / "index.html" if path.is_dir() else path
            if not path.is_file():
                return super().send_head()
            self.send_response(200)
            self.send_header("Content-Type", self.guess_type(path))
            self.send_header("Content-Length", str(len(body(path))))
            if path.suffix in COMPRESSED:
                self.send_header("Content-Encoding", "gzip")
            self.end_headers()
            return io.BytesIO(body(path))

        def copyfile(self, source, output):
            while chunk := source.read(32_768):
                wait_to_send(len(chunk))
                output.write(chunk)

    return Link
