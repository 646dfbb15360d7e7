"""Each table's own name, its table for the night, and whether it is outdoors."""

import re
from collections import Counter
from collections.abc import Sequence

from attrs import evolve

from pyrules.i18n import _
from pyrules.importers.fields import words_for
from pyrules.importers.files import title_of
from pyrules.importers.reading import ImportedTable, Role
from pyrules.prep.limits import LONGEST_NAME
from pyrules.text.amounts import without_dice
from pyrules.text.names import slug

_LABEL = re.compile(r"^(?:sub|sous).?table(?:au)? \w{1,2} ?: (?=\w)", re.I)
_AROUND_A_TIME = r"(?i:\b(?:by|at|bei|de|du|la|di|w|during the) )?"


def named(tables: Sequence[ImportedTable]) -> list[ImportedTable]:
    """Namesakes go by the titles above them too. A table for the day and one for the night pair up."""
    paths = [_path(table) for table in tables]
    pairs = _day_and_night(tables, paths)
    for day, night in pairs.items():
        paths[day] = [*filter(None, map(_timeless, paths[day]))] or [_("Imported table")]
        paths[night] = [*paths[day][:-1], _("{name} by night", name=paths[day][-1])]
    names = _distinct(paths)
    roles = dict.fromkeys(pairs.values(), Role.NIGHT)
    return [
        evolve(
            table,
            name=names[at],
            role=roles.get(at, Role.REGION),
            night=names[pairs[at]] if at in pairs else "",
            outdoors=_is_outdoors(paths[at]),
        )
        for at, table in enumerate(tables)
    ]


def _path(table: ImportedTable) -> list[str]:
    """What it may be called, from its file to its column."""
    place = table.place
    parts = (title_of(place.file), *place.chapters, place.title, table.name)
    parts = parts if table.exported else tuple(_LABEL.sub("", without_dice(part)) for part in parts)
    return [*dict.fromkeys(reversed([part[:LONGEST_NAME] for part in parts if part]))][::-1] or [
        _("Imported table")
    ]


def _distinct(paths: list[list[str]]) -> list[str]:
    """The last part of each path, with the nearest part before it that tells namesakes apart."""
    namesakes: dict[str, list[list[str]]] = {}
    for path in paths:
        namesakes.setdefault(path[-1], []).append(path)
    depths = {
        name: next((back for back in range(2, 7) if len({"".join(p[-back:][:1]) for p in its}) > 1), 0)
        for name, its in namesakes.items()
    }
    seen: Counter[str] = Counter()
    names = []
    for path in paths:
        name, depth = path[-1], depths[path[-1]]
        if 0 < depth <= len(path):
            name = f"{path[-depth][: LONGEST_NAME // 2]}: {name}"[:LONGEST_NAME]
        seen[name] += 1
        names.append(name if seen[name] == 1 else f"{name} ({seen[name]})")
    return names


def _timeless(title: str) -> str:
    for time in ("day", "night"):
        title = re.sub(_AROUND_A_TIME + words_for(time).pattern, "", title, flags=re.I)
    return " ".join(title.replace("()", "").split()).strip(" ,:/-–—")


def _day_and_night(tables: Sequence[ImportedTable], paths: list[list[str]]) -> dict[int, int]:
    """For each table that has one, by position, the table whose name differs only in saying "night"."""
    days: dict[tuple[str, str], int] = {}
    nights: dict[tuple[str, str], int] = {}
    for at, (table, path) in enumerate(zip(tables, paths, strict=True)):
        own = path[-2:] if table.name == table.heading else path[-1:]
        by_night = words_for("night").search(" ".join(own)) and not words_for("day").search(own[-1])
        parts = list(dict.fromkeys(filter(None, map(_timeless, path))))
        key = slug(" ".join(parts[1:] or parts))
        (nights if by_night else days).setdefault((table.place.file if len(parts) > 1 else "", key), at)
    return {at: nights[key] for key, at in days.items() if key in nights}


def _is_outdoors(path: list[str]) -> bool:
    """By the nearest title that says."""
    for title in reversed(path):
        if outdoors := words_for("outdoors").search(title):
            indoors = words_for("indoors").search(title)
            return not indoors or (indoors[0][-1].isdigit() and outdoors.start() < indoors.start())
        if (indoors := words_for("indoors").search(title)) and not indoors[0][-1].isdigit():
            return False
    return False
