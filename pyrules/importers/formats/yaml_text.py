"""YAML, read an event at a time, so that it can show progress and 1-2 or "No" stay as they were typed."""

import re
from typing import Any

from pyrules.errors import Refusal
from pyrules.i18n import _
from pyrules.importers.limits import DEEPEST, too_deep
from pyrules.steps import Steps

_KEY = re.compile(r"\s*(?:- )*[\"']?[a-z_][\w-]*[\"']?:(?: |$)")
_CONSTANTS = {"true": True, "false": False, "null": None, "~": None, "": None}
_MOST_REPEATED = 1_000_000  # values that aliases stand for


def is_yaml(text: str, name: str) -> bool:
    """A list such as "Road:" over "- Eel" reads either way, so it takes the name or lowercase keys."""
    if name.lower().endswith((".yml", ".yaml")):
        return True
    lines = [line for line in text[:5000].split("\n") if line.strip() and not line.startswith("#")]
    front_matter = re.match(r"---\n(?:.*\n)+?---", text[:20_000])
    shaped = all(re.match(r"[ -]|[^\s|<][^:\n]*:(?: |$)", line) for line in lines[:-1])
    return (
        shaped
        and not front_matter
        and sum(bool(_KEY.match(line)) for line in lines) >= max(2, len(lines) / 4)
    )


def parse_yaml(text: str) -> Steps[object]:
    """One document, or a list of several."""
    import yaml

    open_lists: list[list[Any]] = [[]]  # a mapping is its keys and values in turn, until it closes
    starts: list[tuple[str | None, int]] = []
    anchors: dict[str | None, tuple[object, int]] = {}
    count = repeated = 0
    try:
        for event in yaml.parse(re.sub(r"(?m)^\t+", lambda tabs: "  " * len(tabs[0]), text), yaml.SafeLoader):
            count += 1
            if isinstance(event, yaml.CollectionStartEvent):
                open_lists.append([])
                starts.append((event.anchor, count))
            elif isinstance(event, yaml.CollectionEndEvent):
                items, (anchor, start) = open_lists.pop(), starts.pop()
                open_lists[-1].append(_mapping(items) if isinstance(event, yaml.MappingEndEvent) else items)
                anchors[anchor] = open_lists[-1][-1], count - start
                yield event.end_mark.index / len(text) if event.end_mark else 0
            elif isinstance(event, yaml.ScalarEvent):
                open_lists[-1].append(event.value if event.style else _plain(event.value))
                anchors[event.anchor] = open_lists[-1][-1], 1
            elif isinstance(event, yaml.AliasEvent):
                value, size = anchors.get(event.anchor, (None, 0))
                open_lists[-1].append(value)
                count, repeated = count + size, repeated + size
            if len(open_lists) > DEEPEST or repeated > _MOST_REPEATED:
                raise too_deep()
    except yaml.YAMLError as error:
        mark, cause = getattr(error, "problem_mark", None), getattr(error, "problem", error)
        line = mark.line + 1 if mark else 1
        raise Refusal(
            _("The YAML is broken or cut off at line {line}: {cause}.", line=line, cause=cause)
        ) from None
    documents = [document for document in open_lists[0] if document is not None]
    return documents[0] if len(documents) == 1 else documents


def _plain(text: str) -> object:
    if re.fullmatch(r"-?(?:0|[1-9][0-9]{0,15})(\.[0-9]+)?", text):
        return float(text) if "." in text else int(text)
    return _CONSTANTS.get(text.lower(), text)


def _mapping(items: list[Any]) -> dict[str, Any]:
    """A key that stands twice is numbered, so that neither value is lost."""
    mapping: dict[str, Any] = {}
    for key, value in zip(map(str, items[::2]), items[1::2], strict=True):
        mapping[f"{key} ({len(mapping)})" if key in mapping else key] = value
    shared = mapping.pop("<<") if isinstance(mapping.get("<<"), dict) else {}
    return shared | mapping
