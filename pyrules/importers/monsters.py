"""Monsters, from a sheet whose columns are known."""

import re
from collections import defaultdict
from collections.abc import Iterable

from pyrules.content.phrases.traits import traits_in
from pyrules.i18n import _
from pyrules.importers.columns import Mapping, is_export
from pyrules.importers.fields import Field
from pyrules.importers.old_cells import SIZED, blank, frequency, playable, threat, ticked
from pyrules.importers.old_rows import read_numbers
from pyrules.importers.reading import Warn
from pyrules.importers.sheets import Cells
from pyrules.model.bestiary import Falsehood, Frequency, Monster, Piece, Rumor, Sets, Signs, slug
from pyrules.prep.limits import LONGEST_NAME, LONGEST_TEXT, MOST_LINES
from pyrules.systems.facts import StatBlock, facts_of

_NO_SPEED = re.compile(r"\b[a-z]+:? 0\b", re.I)


class _Said:
    """What one row says of each field."""

    def __init__(self, row: Cells, fields: Mapping) -> None:
        self._cells: defaultdict[Field, list[str]] = defaultdict(list)
        for field, cell in zip(fields, row, strict=True):
            if cell and not blank(cell):
                self._cells[field].append(cell)

    def lines(self, field: Field) -> tuple[str, ...]:
        return tuple(
            line[:LONGEST_TEXT] for cell in self._cells.get(field, ()) for line in cell.split("\n") if line
        )[:MOST_LINES]

    def text(self, field: Field) -> str:
        return "\n".join(self._cells.get(field, ()))[:LONGEST_TEXT]

    def names(self, field: Field) -> list[str]:
        """Each line's label, without the description that follows it."""
        return [re.split(r"\. |: (?=\D)", line, maxsplit=1)[0] for line in self.lines(field)]


def read_monster(name: str, row: Cells, fields: Mapping, warn: Warn) -> Monster:
    said = _Said(row, fields)
    its_frequency = frequency(said.text(Field.FREQUENCY))
    its_threat = threat(said.text(Field.THREAT))
    for field, value in ((Field.FREQUENCY, its_frequency), (Field.THREAT, its_threat)):
        if value is None and (text := said.text(field)):
            warn(
                _(
                    "{name}: “{text}” is no {field}, and was left out.",
                    name=name,
                    text=text[:60],
                    field=_(field),
                )
            )
    number, in_lair = read_numbers(said.text(Field.NUMBER))
    in_lair = read_numbers(said.text(Field.NUMBER_IN_LAIR))[0] or in_lair
    block = _stat_block(said)
    told = facts_of(block, name) if block != _NO_BLOCK else ()
    return Monster(
        id=slug(name),
        name=name,
        threat=its_threat,
        frequency=its_frequency or Frequency.COMMON,
        famous=ticked(said.text(Field.FAMOUS)) or "famous" in said.text(Field.FREQUENCY).lower(),
        npc=ticked(said.text(Field.NPC)),
        type=said.text(Field.TYPE) if is_export(fields) else _type(said.text(Field.TYPE)),
        territory=", ".join(said.lines(Field.TERRITORY)),
        looks=said.text(Field.LOOKS),
        icon=said.text(Field.ICON) if re.fullmatch("[a-z0-9-]+", said.text(Field.ICON)) else "",
        facts=(*said.lines(Field.FACTS), *told),
        rumors=(
            *(Rumor(text, True) for text in said.lines(Field.TRUE_RUMORS)),
            *(Rumor(text, False) for text in said.lines(Field.FALSE_RUMORS)),
        ),
        falsehoods=tuple(map(_falsehood, said.lines(Field.FALSEHOODS))),
        parts=said.text(Field.PARTS),
        number=checked_number(number, name, warn),
        number_in_lair=checked_number(in_lair, name, warn),
        signs=Signs(*map(said.lines, (Field.LAIR, Field.SPOOR, Field.TRACKS, Field.TRACES))),
        untrackable=ticked(said.text(Field.UNTRACKABLE)),
        clearable=ticked(said.text(Field.CLEARABLE)),
        sets=next((sets for sets in Sets if sets.lower() == said.text(Field.SETS).lower()), Sets.BY_RULE),
        traits=_traits(said, told),
        guessed=() if its_frequency else ("frequency",),
    )


def checked_number(dice: str, name: str, warn: Warn) -> str:
    if dice and not playable(dice):
        warn(_("{name}: “{dice}” is too large to roll, and was left out.", name=name, dice=dice[:60]))
    return playable(dice) if dice else ""


def _type(text: str) -> str:
    """The Type alone, where a stat block has it with size, tags and alignment."""
    text = text.replace("\n", ", ")[:LONGEST_NAME]
    return re.split(r" ?[(,]", SIZED.sub("", text, count=1))[0] if SIZED.match(text) else text


def _falsehood(line: str) -> Falsehood:
    label, _colon, text = line.partition(": ")
    return Falsehood(Piece(label), text) if text and label in tuple(Piece) else Falsehood(Piece.FACT, line)


def _stat_block(said: _Said) -> StatBlock:
    speeds = (_NO_SPEED.sub("", line) for line in said.lines(Field.SPEED))
    powers: Iterable[str] = (*said.names(Field.ABILITIES), *said.names(Field.TRAITS))
    return StatBlock(
        attacks=said.names(Field.ATTACKS),
        immunities=said.lines(Field.IMMUNE),
        resistances=said.lines(Field.RESISTS),
        weaknesses=said.lines(Field.VULNERABLE),
        abilities=[*speeds, *said.lines(Field.SENSES), *powers],
    )


_NO_BLOCK = _stat_block(_Said((), ()))


def _traits(said: _Said, told: tuple[str, ...]) -> tuple[str, ...]:
    """Our own exports list them. In a stat block they are read from what it can do."""
    listed = re.split(r", |\n", said.text(Field.TRAITS))
    if told or not all(trait.isalpha() and trait.islower() for trait in listed):
        return traits_in(" ".join((*told, *said.names(Field.ABILITIES), *said.names(Field.TRAITS))))
    return tuple(listed)
