"""Reading HTML in tests."""

import json
from html.parser import HTMLParser

from pyrules.engine.command import GM
from pyrules.protocol import view_context
from pyrules.views.screens import show
from tests.host import HOSTS


class Markup(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.html, self.elements, self.nodes = html, [], []
        self.feed(html)
        self.close()

    def handle_starttag(self, tag, attrs):
        self.elements.append((tag, dict(attrs)))

    def handle_data(self, data):
        self.nodes.append(data)

    @property
    def text(self):
        return " ".join("".join(self.nodes).split())

    def having(self, name):
        """The elements of one class."""
        return [attrs for _tag, attrs in self.elements if name in attrs.get("class", "").split()]

    def args(self, command):
        """The arguments of each control that sends this command, or asks the host for it."""
        return [
            json.loads(attrs.get("data-args", "{}"))
            for _tag, attrs in self.elements
            if command in (attrs.get("data-command"), attrs.get("data-host"))
        ]

    @property
    def commands(self):
        return {attrs["data-command"] for _tag, attrs in self.elements if "data-command" in attrs}


def screen(game, name, viewer=GM, host="page", **place):
    return Markup(show(view_context(game, viewer, {"screen": name, **place}, HOSTS[host])))
