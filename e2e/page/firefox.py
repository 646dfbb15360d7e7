"""The system's Firefox, over WebDriver BiDi. Playwright drives only its own patched build."""

import json
import re
import shutil
import subprocess
from contextlib import contextmanager
from itertools import count

from websockets.sync.client import connect

FIREFOX = shutil.which("firefox-esr") or shutil.which("firefox")
OFF_THE_NETWORK = 'user_pref("network.dns.disabled", true);\nuser_pref("network.proxy.type", 0);\n'
PATIENCE_S = 120
FIND = """(selector) => new Promise(function look(found) {
    const element = document.querySelector(selector);
    if (element) found(element);
    else setTimeout(look, 50, found);
})"""


class Firefox:
    def __init__(self, socket):
        self.socket, self.ids, self.events = socket, count(), []
        self.send("session.new", capabilities={})
        self.send("session.subscribe", events=["log.entryAdded", "network.beforeRequestSent"])
        self.tab = self.send("browsingContext.create", type="tab")["context"]

    def send(self, method, **params):
        self.socket.send(json.dumps({"id": next(self.ids), "method": method, "params": params}))
        while (message := json.loads(self.socket.recv(PATIENCE_S)))["type"] == "event":
            self.events.append(message)
        assert message["type"] == "success", message
        return message["result"]

    def heard(self, method):
        return [event["params"] for event in self.events if event["method"] == method]

    def open(self, url):
        self.send("browsingContext.navigate", context=self.tab, url=url, wait="complete")

    def find(self, selector):
        """Wait for an element."""
        return self.send(
            "script.callFunction",
            functionDeclaration=FIND,
            arguments=[{"type": "string", "value": selector}],
            target={"context": self.tab},
            awaitPromise=True,
        )["result"]

    def click(self, selector):
        move = {"type": "pointerMove", "x": 0, "y": 0}
        origin = {"type": "element", "element": {"sharedId": self.find(selector)["sharedId"]}}
        steps = [
            move | {"origin": origin},
            *({"type": f"pointer{way}", "button": 0} for way in ("Down", "Up")),
        ]
        mouse = {"type": "pointer", "id": "mouse", "actions": steps}
        self.send("input.performActions", context=self.tab, actions=[mouse])


@contextmanager
def firefox(profile):
    (profile / "user.js").write_text(OFF_THE_NETWORK)
    command = [FIREFOX, "--headless", "--no-remote", "--profile", profile, "--remote-debugging-port=0"]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True) as process:
        try:
            address = next(found[0] for line in process.stderr if (found := re.search(r"ws://\S+", line)))
            with connect(f"{address}/session", proxy=None, max_size=None, ping_interval=None) as socket:
                yield Firefox(socket)
        finally:
            process.terminate()
