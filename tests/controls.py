"""The controls in a screen's HTML, worked as the binding works them."""

import json
from html.parser import HTMLParser

from tests.moves import UPLOAD, WORDS


class Controls(HTMLParser):
    """`commands` holds each name, its arguments and its form's fields. `places` holds where links lead."""

    def __init__(self, html):
        super().__init__()
        self.commands, self.places = [], []
        self._forms, self._open, self._field = {}, None, None
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        has = dict(attributes)
        if "disabled" in has:
            return
        fields = self._forms.setdefault(has["form"], []) if "form" in has else self._open
        if tag == "form":
            fields = self._open = self._forms.setdefault(has.get("id") or len(self._forms), [])
        args = json.loads(has.get("data-args", "{}"))
        if "data-command" in has:
            with_form = tag == "form" or has.get("type") == "submit"
            self.commands.append(
                (has["data-command"], args, fields if with_form and fields is not None else [])
            )
        if "data-show" in has:
            self.places.append(json.loads(has["data-show"]))
        if tag == "option" and self._field:
            self._field["options"].append(has.get("value", ""))
        elif "name" in has and fields is not None:
            self._field = has | {"tag": tag, "options": []}
            fields.append(self._field)

    def handle_data(self, data):
        if self._field and self._field["tag"] == "textarea":
            self._field["value"] = data

    def handle_endtag(self, tag):
        self._open = None if tag == "form" else self._open
        self._field = None if tag in ("textarea", "select") else self._field


def filled(random, args, fields):
    """A form's arguments, mostly as they stood."""
    args = dict(args)
    for field in fields:
        name, kind, value = field["name"], field.get("type"), field.get("value") or ""
        value = random.choice(field["options"]) if field["options"] else value
        if name.endswith("[]"):
            args.setdefault(name[:-2], []).extend(
                [value] if kind != "checkbox" or random.random() < 0.1 else []
            )
        elif kind == "checkbox":
            args[name] = ("checked" in field) != (random.random() < 0.1)
        elif kind == "file":
            args[name] = UPLOAD
        elif field["options"]:
            args[name] = value
        elif kind == "radio" or field["tag"] == "button":
            args[name] = value if name not in args or random.random() < 0.5 else args[name]
        else:
            typing = kind not in ("hidden", "number") and random.random() < (0.7 if len(fields) < 3 else 0.05)
            args[name] = random.choice(WORDS) if typing else value
    return args
