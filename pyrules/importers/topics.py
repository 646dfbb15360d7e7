"""Whether a table is one of encounters, going by its titles and its rows."""

import re
from collections.abc import Sequence

from attrs import frozen

from pyrules.importers.contents import DataSheet
from pyrules.importers.fields import Field, field_of, words_for
from pyrules.importers.files import title_of
from pyrules.importers.reading import ImportedRow


@frozen
class Topic:
    """What a table's titles say that it is about."""

    encounters: bool  # by its own title or heading
    among_encounters: bool  # by that, a place in its title, or its chapter or file
    for_rolling: bool  # its own title names encounters or a place, and not just monsters
    other_things: bool  # treasure, weather or the like
    foreign: bool  # so the names that we know say little

    @property
    def expects_monsters(self) -> bool:
        return not self.other_things and (self.encounters or (self.foreign and self.among_encounters))

    def are_encounters(self, rows: Sequence[ImportedRow]) -> bool:
        told = _share(rows, sure=False) or sum(len(row.event.split()) > 5 for row in rows) * 2 > len(rows)
        return not self.other_things and (
            _share(rows, sure=True) >= 0.4 or bool(self.among_encounters and told)
        )

    def makes_a_table(self, rows: Sequence[ImportedRow], numbered: bool, alone: bool) -> bool:
        """Whether a list with no dice is meant to be rolled on. If `alone`, it is the whole import."""
        bare = sum(not row.note for row in rows) * 2 > len(rows)
        monsters = _share(rows, sure=not (alone or self.encounters)) >= 0.5 and (bare or numbered or alone)
        monsters = monsters or sum(bool(row.table) for row in rows) * 2 > len(rows)
        return (
            len(rows) > 1
            and (alone or not self.other_things)
            and (monsters or (self.encounters and (numbered or alone)) or (numbered and alone))
        )

    def is_only_a_list(self, rows: Sequence[ImportedRow]) -> bool:
        """Whether rows with no rolls might as well be a party, an index or some notes."""
        counted = sum("d" in row.number or bool(row.table) for row in rows)
        return not self.for_rolling and counted * 3 < len(rows)


def _share(rows: Sequence[ImportedRow], sure: bool) -> float:
    """Of the rows that bring monsters."""
    bring = (row.group and not row.guessed if sure else row.group or row.table for row in rows)
    return sum(map(bool, bring)) / len(rows)


def topic_of(sheet: DataSheet, heading: str, column: str, words: Sequence[str]) -> Topic:
    """`heading` sets the table apart from those beside it, and `column` heads its `words`."""
    place = sheet.place
    unnamed = not place.title and (field_of(column) is not Field.NOTHING or not column)
    own = " ".join((title_of(place.file) if unnamed else place.title, heading, column))
    around = " ".join((own, *place.chapters, title_of(place.file)))
    about = words_for("encounters", "monsters")
    return Topic(
        encounters=bool(about.search(own)),
        among_encounters=bool(about.search(around) or words_for("outdoors").search(own)),
        for_rolling=bool(words_for("encounters", "outdoors", "indoors", "towns").search(own)),
        other_things=bool(words_for("other_things").search(f"{heading} {place.title} {column}")),
        foreign=sum(bool(re.search(r"[^\W\0-\x7f]", text)) for text in (*words, *[around] * 9)) * 10
        > len(words),
    )
