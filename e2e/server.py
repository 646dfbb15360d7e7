"""A static file server on loopback."""

from contextlib import contextmanager, suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread


class Files(SimpleHTTPRequestHandler):
    def __init__(self, *args, prefix, **options):
        self.prefix = prefix
        with suppress(ConnectionError):
            super().__init__(*args, **options)

    def send_head(self):
        if self.path == "/favicon.ico":
            self.send_response(204)
            return self.end_headers()
        if not self.path.startswith(self.prefix):
            return self.send_error(404)
        self.path = "/" + self.path.removeprefix(self.prefix)
        return super().send_head()

    def end_headers(self):
        self.send_header("Access-Control-Allow-Origin", "*")
        self.send_header("Cache-Control", "no-cache")
        super().end_headers()

    def log_message(self, *_):
        pass


@contextmanager
def serving(folder, prefix="/", handler=Files):
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(handler, directory=folder, prefix=prefix)) as server:
        Thread(target=server.serve_forever, args=[0.05], daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}{prefix}"
        finally:
            server.shutdown()
