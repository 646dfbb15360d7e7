"""A monster, from a row whose columns are known."""

import re
from collections.abc import Callable, Sequence

from attrs import evolve

from pyrules.dice import playable
from pyrules.i18n import _
from pyrules.importers.contents import DataSheet, Record
from pyrules.importers.fields import Field, field_of
from pyrules.model.bestiary import Frequency, Monster
from pyrules.prep.limits import LONGEST_NAME
from pyrules.prep.monster_cells import monster_from
from pyrules.systems.headings import Part, part_named
from pyrules.systems.stat_blocks import read_stat_block
from pyrules.text.amounts import read_numbers
from pyrules.text.cells import SIZED, blank, narrowed
from pyrules.text.dates import undated
from pyrules.text.links import without_links
from pyrules.text.threat import read_threat

Warn = Callable[[str], None]

_FREQUENCIES = {
    word: frequency
    for frequency, words in {
        Frequency.COMMON: "common c verycommon häufig commun commune común comune comum pospolity обычный",
        Frequency.UNCOMMON: "uncommon u uc ungewöhnlich peucommun pococomún noncomune incomum необычный",
        Frequency.RARE: "rare r selten raro rara rzadki редкий",
        Frequency.VERY_RARE: "veryrare vr vrare sehrselten trèsrare muyraro moltoraro muitoraro оченьредкий",
        Frequency.UNIQUE: "unique einzigartig único unico уникальный",
        Frequency.LOCAL: "local",
    }.items()
    for word in words.split()
}


def read_frequency(text: str) -> Frequency | None:
    first = re.split(r"[,(/;]| or ", text)[0]
    return _FREQUENCIES.get(re.sub(r"[\W_]|famous", "", first.lower()))


def threat_in(cell: str) -> float | None:
    """Also where a spreadsheet has made a date or an exponent of it."""
    text = narrowed(cell[:80]).strip("*_")
    if dated := undated(text):
        return dated[0] / dated[1] if dated[0] == 1 else dated[0]  # 1/4, or Hit Dice such as 2-2
    return read_threat(float(text) if re.fullmatch(r"\d(\.\d+)?[eE][-+]?\d\d?", text) else text)


def checked_number(dice: str, name: str, warn: Warn) -> str:
    if dice and not playable(dice):
        warn(_("{name}: “{dice}” is too large to roll, and was left out.", name=name, dice=dice[:60]))
    return playable(dice) if dice else ""


def read_monster(
    name: str, sheet: DataSheet, at: int, fields: Sequence[Field], warn: Warn
) -> tuple[Monster, Record]:
    """The monster, and what it had no use for. All that a record holds is offered to its stat block."""
    said: dict[Field, str] = {}
    rest: Record = dict(sheet.records[at]) if sheet.records else {}
    for heading, field, cell in zip(sheet.headings, fields, sheet.rows[at], strict=True):
        if blank(cell):
            continue
        if field in (Field.STATS, Field.DESCRIPTION):
            label = field.value if field_of(heading) in (Field.NOTHING, Field.EVENT) else heading
            rest[label] = cell if sheet.records or label not in rest else f"{rest[label]}\n{cell}"
        elif field is not Field.NOTHING:
            said[field] = f"{said[field]}\n{cell}" if field in said else cell
            if field is not Field.THREAT:
                rest.pop(heading, None)
            elif heading != field:
                rest[heading] = cell
    monster = read_stat_block(_described(name, said, warn), rest)
    unread = (Part.BOOKKEEPING,) if monster.stat_block else (Part.BOOKKEEPING, Part.OTHER, Part.SENSES)
    return monster, {label: text for label, text in rest.items() if part_named(label)[0] in unread}


def _described(name: str, said: dict[Field, str], warn: Warn) -> Monster:
    plain = {field: without_links(said.pop(field, ""))[0] for field in _PARSED}
    frequency, threat = read_frequency(plain[Field.FREQUENCY]), threat_in(plain[Field.THREAT])
    number, in_lair = read_numbers(plain[Field.NUMBER])
    for field, value in (
        (Field.FREQUENCY, frequency),
        (Field.THREAT, threat),
        (Field.NUMBER, number or None),
    ):
        if value is None and plain[field].strip("0 "):
            message = _("{name}: “{text}” is no {field}, and was left out.")
            warn(message.format(name=name, text=plain[field][:60], field=_(field)))
    in_lair = read_numbers(plain[Field.NUMBER_IN_LAIR])[0] or in_lair
    monster = monster_from({field.value: text for field, text in said.items()} | {"Name": name})
    return evolve(
        monster,
        threat=threat,
        frequency=frequency or Frequency.COMMON,
        famous=monster.famous or "famous" in plain[Field.FREQUENCY].lower(),
        type=_type(plain[Field.TYPE]),
        territory=plain[Field.TERRITORY].replace("\n", ", ")[:2000],
        number=checked_number(number, name, warn),
        number_in_lair=checked_number(in_lair, name, warn),
        guessed=() if frequency else ("frequency",),
    )


_PARSED = (Field.THREAT, Field.FREQUENCY, Field.TYPE, Field.TERRITORY, Field.NUMBER, Field.NUMBER_IN_LAIR)


def _type(text: str) -> str:
    """The Type alone, where a stat block has it with size, tags and alignment."""
    text = narrowed(text).replace("\n", ", ")[:LONGEST_NAME].rstrip(". ")
    text = text.lower() if text.isupper() else text
    return re.split(r" ?[(,]", SIZED.sub("", text, count=1))[0] if SIZED.match(text) else text
