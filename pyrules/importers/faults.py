"""What the GM should look at in a reading, and why one is empty."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence

from pyrules.encounters.grid import range_faults, range_text
from pyrules.errors import Refusal
from pyrules.i18n import _, ngettext
from pyrules.importers.contents import Contents, DataSheet
from pyrules.importers.fields import Field
from pyrules.importers.known import is_creature
from pyrules.importers.reading import ImportedTable, Reading
from pyrules.model import regions
from pyrules.model.bestiary import Monster
from pyrules.prep.limits import LONGEST_NAME, LONGEST_TEXT

_MOST_WARNINGS = 200
_NOT_LIMITED = (Field.NOTHING, Field.STATS, Field.DESCRIPTION)
_LISTS = (Field.FACTS, Field.TRUE_RUMORS, Field.FALSE_RUMORS, Field.FALSEHOODS)


def nothing_found(contents: Contents, reading: Reading) -> Refusal:
    sheet = next((sheet for sheet in contents.sheets if any(sheet.headings) and not sheet.in_prose), None)
    headings = ", ".join(filter(None, sheet.headings))[:200] if sheet else ""
    if sheet and not sheet.rows:
        cause = _("There are no rows under the headings {headings}.", headings=headings)
    elif faults := [one.why for one in reading.left_out if not one.minor] or contents.warnings:
        cause = faults[0]
    else:
        cause = _(
            "A table needs rows such as “1-2, Goblins”; a bestiary needs a Name column and another, such as "
            "Threat."
        )
    return Refusal(_("No table or monster was found. {cause}", cause=cause))


def faults(table: ImportedTable) -> list[str]:
    """Gaps, overlaps, and rows that the dice can't reach."""
    rows = tuple(regions.Row("", row.low, row.high) for row in table.rows)
    found = list(range_faults(regions.Table("", "", dice=table.dice, rows=rows)))
    if beyond := [range_text(row.low, row.high) for row in table.rows if not table.reaches(row)]:
        found.append(_("{dice} can't roll {numbers}.", dice=table.dice, numbers=", ".join(beyond[:20])))
    return found


def doubts(table: ImportedTable, names: set[str]) -> Iterator[str]:
    for missing in dict.fromkeys(row.table for row in table.rows if row.table and row.table not in names):
        yield _("It leads to the table {name}, which is missing.", name=missing)
    if table.encounters and table.dice_guessed and re.search(r"\+\d+$", table.dice):
        yield _("Its rolls start at {roll}, so a row may be missing.", roll=table.rows[0].low)
    if table.encounters and (rolls := [range_text(row.low, row.high) for row in table.rows if row.guessed]):
        listed = _listed(rolls)
        yield ngettext(
            "Row {rolls} was read by a guess.", "Rows {rolls} were read by a guess.", len(rolls), rolls=listed
        )


def overlong(sheet: DataSheet, fields: Sequence[Field]) -> Iterator[str]:
    """Names each column in which a text is past the limit, and so is cut."""
    for at, field in enumerate(fields):
        if field in _NOT_LIMITED:
            continue
        most = LONGEST_NAME if field is Field.NAME else LONGEST_TEXT
        long = [row[at] for row in sheet.rows if len(row[at]) > most]
        if field in _LISTS:
            long = [line for cell in long for line in cell.split("\n") if len(line) > most]
        if long:
            yield ngettext(
                "{count} text under {column} is cut at {most:,} characters: “{start}…”",
                "{count} texts under {column} are cut at {most:,} characters. The first is “{start}…”",
                len(long),
                column=sheet.headings[at][:60] or _(field),
                most=most,
                start=long[0][:40],
            )


def namesakes(monsters: list[Monster]) -> Iterator[str]:
    counts = Counter(monster.name for monster in monsters)
    if repeated := [f"{name} ({count})" for name, count in counts.items() if count > 1]:
        names = _listed(repeated)
        yield _("Duplicate names with different details are kept as separate monsters: {names}.", names=names)


def unproven(monsters: list[Monster], each_alone: bool) -> Iterator[str]:
    """Those with no Threat, no stats and no creature's name. In a list, the others may vouch for them."""
    sample = monsters if each_alone else monsters[:: len(monsters) // 30 + 1]
    bare = (one for one in sample if one.threat is None and not _has_vitals(one))
    names = [one.name for one in bare if not is_creature(one.name, singular=each_alone)]
    if names and (each_alone or len(names) > 0.7 * len(sample)):
        yield _("With no Threat or stats, these may be no monsters: {names}.", names=_listed(names))


def _has_vitals(monster: Monster) -> bool:
    return bool(re.search(r"\d", f"{monster.stats.armour} {monster.stats.hit_points}"))


def _listed(texts: list[str]) -> str:
    return ", ".join(texts[:20]) + "…" * (len(texts) > 20)


def capped(warnings: list[str]) -> tuple[str, ...]:
    distinct = list(dict.fromkeys(warnings))
    more = len(distinct) - _MOST_WARNINGS
    return (
        *distinct[:_MOST_WARNINGS],
        *([ngettext("And {count} more warning.", "And {count} more warnings.", more)] if more > 0 else []),
    )
