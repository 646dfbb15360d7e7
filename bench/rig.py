"""One browser, and the large campaign and the starter open on each host, for the benches to share."""

from contextlib import ExitStack

from bench import hosts
from bench.campaigns import save_files

HOSTS = {"Page": hosts.page, "Foundry": hosts.foundry, "Python": hosts.python}
BROWSERS = ("Page", "Foundry")


class Rig(ExitStack):
    def __init__(self, browser):
        super().__init__()
        self.browser = browser
        self.restores = {}  # for each host of a pair: the time, and the longest task
        self._pairs = {}

    def pair(self, name):
        """A host with the large campaign, and one with the starter."""
        if name not in self._pairs:
            pair = self._pairs[name] = [self.enter_context(HOSTS[name](self.browser)) for _ in range(2)]
            self.restores[name] = [
                (hosts.load(host, file), host.longest_task())
                for host, file in zip(pair, save_files(), strict=True)
            ]
        return self._pairs[name]

    def fresh_pair(self, name):
        """The same, with nothing yet read or drawn."""
        pair = self.pair(name)
        for host in pair if name in BROWSERS else ():
            host.reopen()
        return pair
