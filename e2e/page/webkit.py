"""The system's WebKitGTK, over classic WebDriver. Playwright drives only its own patched build."""

import json
import os
import shutil
import signal
import socket
import subprocess
import time
from contextlib import contextmanager, suppress
from http.client import HTTPConnection

from e2e.browser import PATIENCE

DRIVER, XVFB = shutil.which("WebKitWebDriver"), shutil.which("xvfb-run")
PATIENCE_S = PATIENCE // 1000
UNTIL = """const [condition, done] = arguments;
(function look() {
    const found = eval(condition);
    if (found) done(found);
    else setTimeout(look, 30);
})();"""


class WebKit:
    def __init__(self, port):
        self.port, self.session = port, ""
        timeouts = {"script": PATIENCE_S * 1000}
        opened = self.send("", capabilities={"alwaysMatch": {"timeouts": timeouts}})
        self.session = "/" + opened["sessionId"]

    def send(self, path, method="POST", **body):
        connection = HTTPConnection("127.0.0.1", self.port, timeout=2 * PATIENCE_S)
        connection.request(method, f"/session{self.session}{path}", json.dumps(body))
        response = connection.getresponse()
        value = json.load(response)["value"]
        assert response.status == 200, value
        return value

    def open(self, url):
        self.send("/url", url=url)

    def run(self, script, *args):
        return self.send("/execute/sync", script=script, args=args)

    def until(self, condition):
        """Wait for a JavaScript expression to be truthy, and give its value."""
        return self.send("/execute/async", script=UNTIL, args=[condition])

    def find(self, selector):
        return next(iter(self.until(f"document.querySelector({json.dumps(selector)})").values()))

    def click(self, selector):
        self.send(f"/element/{self.find(selector)}/click")

    def type(self, selector, text):
        self.send(f"/element/{self.find(selector)}/value", text=text)


def _listens(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


@contextmanager
def webkit(home):
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    folders = {f"XDG_{kind}_HOME": str(home) for kind in ("DATA", "CACHE", "CONFIG")}
    command = [XVFB, "--auto-servernum", "--server-args=-screen 0 1400x1000x24", DRIVER, f"--port={port}"]
    with subprocess.Popen(command, env=os.environ | folders, start_new_session=True) as driver:
        try:
            while not _listens(port) and driver.poll() is None:
                time.sleep(0.05)
            browser = WebKit(port)
            yield browser
            browser.send("", "DELETE")
        finally:
            with suppress(ProcessLookupError):
                os.killpg(driver.pid, signal.SIGTERM)
