"""A monster as a row of cells under headings, and back."""

import re
from collections.abc import Mapping
from functools import cache
from typing import Any
from zlib import crc32

from attrs import fields

from pyrules.dice import playable
from pyrules.model.bestiary import Falsehood, Frequency, Monster, Piece, Rumor, Sets, Signs, Stats
from pyrules.prep.drafting.fields import DRAFTABLE
from pyrules.prep.limits import LONGEST_NAME, LONGEST_TEXT, MOST_LINES
from pyrules.text.cells import ticked
from pyrules.text.names import slug
from pyrules.text.threat import read_threat

# Attributes, by what their cells hold. Each is headed by its name.
_TEXTS = ("type", "territory", "looks", "glimpse", "parts", "classic")
_LONG_TEXTS = ("stat_block", "description")
_DICE = ("number", "number_in_lair")
_FLAGS = ("famous", "npc", "untrackable", "clearable")
_WORDS = ("traits", "tags")
_MARKS = ("guessed", "drafted")
_NO_CLASSIC = "None"
_SIGNS = tuple(field.name for field in fields(Signs))
_STATS = tuple(field.name for field in fields(Stats))


@cache
def _heading(name: str) -> str:
    return "NPC" if name == "npc" else name.replace("_", " ").capitalize()


def cells_of(monster: Monster) -> dict[str, str]:
    """Threat is a decimal, since a spreadsheet would take 1/4 for a date."""
    cells = {
        "name": monster.name,
        "threat": "" if monster.threat is None else repr(float(monster.threat)).removesuffix(".0"),
        "frequency": monster.frequency.value,
        **{name: getattr(monster, name) for name in _TEXTS},
        "facts": "\n".join(monster.facts),
        "true_rumors": "\n".join(rumor.text for rumor in monster.rumors if rumor.true),
        "false_rumors": "\n".join(rumor.text for rumor in monster.rumors if not rumor.true),
        "falsehoods": "\n".join(f"{lie.piece}: {lie.text}" for lie in monster.falsehoods),
        **{name: getattr(monster, name) for name in _DICE},
        **{name: "\n".join(getattr(monster.signs, name)) for name in _SIGNS},
        **{name: "yes" * getattr(monster, name) for name in _FLAGS},
        "sets": "" if monster.sets is Sets.BY_RULE else monster.sets.value,
        "icon": monster.icon,
        **{name: ", ".join(getattr(monster, name)) for name in _WORDS},
        **{name: getattr(monster.stats, name) for name in _STATS},
        **{name: getattr(monster, name) for name in _LONG_TEXTS},
    }
    cells["classic"] = monster.classic or _NO_CLASSIC * ("classic" in monster.edited)
    headed = {
        _heading(name): text and "\n".join(" ".join(line.split()) for line in text.split("\n"))
        for name, text in cells.items()
    }
    marks = {name: ", ".join(_mark(one, headed) for one in getattr(monster, name)) for name in _MARKS}
    return headed | {_heading(name): text for name, text in marks.items()}


def _mark(name: str, cells: Mapping[str, str]) -> str:
    """Names a guess or a draft, with a check of its cells: what the GM rewrites is no longer one."""
    headings = ("True rumors", "False rumors") if name == "rumors" else (_heading(name),)
    words = " ".join(cells.get(heading, "") for heading in headings).split()
    return f"{name} {crc32(' '.join(words).encode()) % 0x10000:04x}"


def monster_from(cells: Mapping[str, str]) -> Monster:
    """The reverse of `cells_of`. Any heading but Name may be missing."""

    def text(name: str) -> str:
        return cells.get(_heading(name), "")

    def lines(name: str) -> tuple[str, ...]:
        return tuple(line[:LONGEST_TEXT] for line in text(name).split("\n") if line)[:MOST_LINES]

    stated = text("frequency").title()
    frequency = Frequency(stated) if stated in tuple(Frequency) else None
    sets = (text("sets") or cells.get("Sets of lore", "")).lower()
    plain: dict[str, Any] = {
        **{name: text(name)[:LONGEST_TEXT] for name in _TEXTS},
        **{name: text(name) for name in _LONG_TEXTS},
        **{name: playable(text(name)) for name in _DICE},
        **{name: ticked(text(name)) for name in _FLAGS},
        **{name: tuple(filter(None, text(name).split(", "))) for name in _WORDS},
    }
    marks = {
        name: [one for one in text(name).split(", ") if one == _mark(one[:-5], cells)] for name in _MARKS
    }
    guessed, drafted = (
        tuple(one[:-5] for one in marks[name] if one[:-5] in (*DRAFTABLE, "name")) for name in _MARKS
    )
    chosen = bool(plain["classic"]) and "classic" not in drafted
    plain["classic"] = plain["classic"].removeprefix(_NO_CLASSIC)
    return Monster(
        id=slug(text("name")),
        name=text("name")[:LONGEST_NAME],
        threat=read_threat(text("threat")),
        frequency=frequency or Frequency.COMMON,
        icon=text("icon") if re.fullmatch("[a-z0-9-]+", text("icon")) else "",
        facts=lines("facts"),
        rumors=tuple(
            Rumor(line, name == "true_rumors")
            for name in ("true_rumors", "false_rumors")
            for line in lines(name)
        ),
        falsehoods=tuple(map(_falsehood, lines("falsehoods"))),
        signs=Signs(*map(lines, _SIGNS)),
        stats=Stats(*map(text, _STATS)),
        sets=next((one for one in Sets if one.lower() == sets), Sets.BY_RULE),
        guessed=guessed if frequency else tuple(sorted({*guessed, "frequency"})),
        drafted=drafted,
        edited=("classic",) * chosen,
        **plain,
    )


def _falsehood(line: str) -> Falsehood:
    label, _colon, text = line.partition(": ")
    return Falsehood(Piece(label), text) if text and label in tuple(Piece) else Falsehood(Piece.FACT, line)
