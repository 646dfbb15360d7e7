"""Drives the built worker through its client, with no Foundry around it."""

from e2e.browser import ROOT

CLIENT = """async ([client, folder]) => {
  window.VERSION = "test";
  const { startPython } = await import(client);
  window.progress = [];
  window.startedAt = performance.now();
  window.python = await startPython(folder, (fraction) => progress.push(fraction));
  let sent = 0;
  const sender = { gm: true, characters: [] };
  window.send = (command, args = {}) =>
    python.call({ op: "send", id: `r${++sent}`, at: Date.now(), sender, command, args });
}"""


def start_python(page, serve, module_url):
    """As on The Forge: plain http, with the module's files on another origin."""
    if page.url == "about:blank":
        page.goto(serve(ROOT / "web" / "runtime", "/prefix/").replace("127.0.0.1", "foundry.test"))
    page.evaluate(CLIENT, [f"{page.url}client.js", f"{module_url}python/"])


def open_starter(page):
    """Returns the GM's screen."""
    return page.evaluate("""async () => {
      const host = { has_actors: true, has_scenes: true, has_chat: true };
      await python.call({ op: "open", host, blobs: {}, archive: [] });
      await send("begin", { name: "Test", starter: true });
      return (await python.call({ op: "view", viewer: { gm: true, characters: [] }, place: {} })).html;
    }""")
