"""The Foundry stand-in, from Python: a server, and one browser for each user who joins."""

import json
import subprocess
from pathlib import Path

from playwright.sync_api import expect

from e2e.browser import ROOT
from e2e.foundry.world import id_of, small_world

PASSPHRASE = "moth lantern quarry"
CARD = "#chat-log article.foreboding-card"


class Client:
    """One user's tab."""

    def __init__(self, page, name):
        self.page, self.name = page, name
        self.cards = page.locator(CARD)
        self.tracker = page.locator("#combat")
        self.screen, self.lore, self.guide, self.grid, self.secrets, self.dialog = (
            *(
                page.locator(f"#foreboding-{name}")
                for name in ("screen", "token", "guide", "grid", "secrets")
            ),
            page.locator("dialog.foreboding-dialog"),
        )

    def wait(self, condition, argument=None):
        self.page.wait_for_function(condition, arg=argument, polling=50)

    def joined(self):
        self.wait("window.game?.ready")
        return self

    def reload(self):
        self.page.reload()
        return self.joined()

    def tool(self, name):
        self.page.locator(f"[data-tool=foreboding-{name}]").click()

    def menu(self, name):
        self.page.locator(f"[data-menu={name}]").click()

    def card(self, message):
        return self.page.locator(f"#chat-log [data-message-id='{message}'] article")

    def token(self, name):
        return self.page.locator(f"[data-token='{id_of(name)}']")

    def nameplate(self, name):
        return self.token(name).locator(".nameplate")

    def run(self, script, argument=None):
        """Run statements in the tab, to their end. They see `argument`, and `token(name)` of the scene."""
        token = "const token = (name) => canvas.scene.tokens.getName(name);"
        self.page.evaluate(f"async (argument) => {{ {token} {script} }}", argument)

    def click_for_lore(self, name):
        self.tool("lore")
        self.token(name).click()

    def say(self, text):
        self.page.get_by_label("Chat", exact=True).fill(text)
        self.page.keyboard.press("Enter")

    def close_windows(self):
        self.page.evaluate("document.querySelectorAll('.window-header button').forEach((x) => x.click())")

    def send(self, command, **args):
        """Send a command as a macro would, and give its reply."""
        return self.page.evaluate("(a) => game.modules.get('foreboding').api.send(...a)", [command, args])

    def do(self, command, **args):
        reply = self.send(command, **args)
        assert not reply.get("refused"), reply
        return reply

    def told(self, text):
        """Wait for a notification."""
        self.wait("(text) => standIn.notices.some((notice) => notice.includes(text))", text)

    def set_passphrase(self, within=None):
        """Fill in the first-run form, and give the recovery file."""
        form = (within or self.secrets).locator("form[data-host=begin]").first
        form.get_by_label("Passphrase", exact=True).fill(PASSPHRASE)
        form.get_by_label("Passphrase again").fill(PASSPHRASE)
        with self.page.expect_download() as download:
            form.get_by_role("button").click()
        self.opened()
        return download.value.path()

    def trust_the_table(self):
        self.secrets.get_by_text("I trust my table").click()
        self.secrets.get_by_role("button", name="Begin without a passphrase").click()
        self.opened()

    def opened(self):
        expect(self.screen.get_by_role("button", name="Roll encounter")).to_be_visible()
        self.close_windows()

    def unlock(self, passphrase=PASSPHRASE):
        form = self.secrets.locator("form[data-host=unlock]")
        form.get_by_label("Passphrase").fill(passphrase)
        form.get_by_role("button").click()

    def drop(self, target, kind, uuid):
        """Drag a document from the sidebar."""
        data = self.page.evaluate_handle(
            "(text) => { const data = new DataTransfer(); data.setData('text/plain', text); return data; }",
            json.dumps({"type": kind, "uuid": uuid}),
        )
        target.dispatch_event("drop", {"dataTransfer": data})


class StandIn:
    """`module` is module.zip, unpacked. A `host` under .test is plain http; `module_host` another origin.

    `others` are the manifests of other packages to load, each with its `folder`.
    """

    def __init__(
        self,
        module,
        new_context,
        *,
        generation=14,
        world=None,
        prefix="/",
        host="127.0.0.1",
        module_host=None,
        others=(),
    ):
        self.new_context = new_context
        script = Path(__file__).parent / "stand-in" / "server.js"
        self.server = subprocess.Popen(
            ["node", script], cwd=ROOT, stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8"
        )
        options = {
            "module": str(module),
            "generation": generation,
            "prefix": prefix,
            "moduleHost": module_host,
            "others": list(others),
        }
        port = self.order("start", world=world or small_world(), **options)
        self.url = f"http://{host}:{port}{prefix}game"
        self.contexts = []

    def order(self, order, **options):
        print(json.dumps({"order": order, **options}), file=self.server.stdin, flush=True)
        return json.loads(self.server.stdout.readline())

    def browser(self):
        self.contexts.append(self.new_context(viewport={"width": 1440, "height": 900}))
        return self.contexts[-1]

    def join(self, name, context=None, theme="dark"):
        """In a new browser, or in a new tab of `context`."""
        page = (context or self.browser()).new_page()
        page.goto(f"{self.url}?user={id_of(name)}&theme={theme}")
        return Client(page, name).joined()

    def begin(self):
        """The GM joins and sets a passphrase."""
        gm = self.join("GM")
        self.recovery_file = gm.set_passphrase()
        return gm

    def documents(self, kind):
        return self.order("world")["documents"][kind]

    def blobs(self):
        """The entries of the newest campaign's compendium, each under its blob's name."""
        entries = self.order("world")["packs"][-1]["documents"]
        return [entry | {"name": entry["flags"]["foreboding"]["blob"]} for entry in entries]

    def received(self, name):
        """All that the server sent a player, as text."""
        return "\n".join(self.order("received", user=id_of(name)))

    def fault(self, kind, how):
        """Spoil the next write to a "pack" or of a kind of document: see `faults` in server.js."""
        self.order("fault", kind=kind, how=how)

    def wait_until_held(self, client):
        for _ in range(1200):
            if self.order("held"):
                return
            client.page.wait_for_timeout(50)
        raise TimeoutError("No write was held")

    def close(self):
        for context in self.contexts:
            context.close()
        self.server.communicate()
