"""Every line, cell or entry of the input is used, or listed as left out.

Each made-up input has a different nonsense word in every part, and each word must be found in the reading.
"""

import json
import re
from itertools import count
from random import Random

import pytest
import yaml
from attrs import evolve

from pyrules.importers import read
from tests.importers.importing import workbook, zipped

ANCHOR = "d2,Encounter\n1,2d4 goblins\n2,Troll\n"  # so that no input is refused


class Maker:
    def __init__(self, seed):
        self.random, self.words = Random(seed), []

    def word(self):
        self.words.append("Zq" + "".join("bdfghklmnp"[int(digit)] for digit in str(len(self.words))) + "a")
        return self.words[-1]

    def any(self, *forms):
        return re.sub("@", lambda _at: self.word(), self.random.choice(forms))

    def row(self):
        return self.any(
            *("@", "2d4 @", "@ (1d6)", "1 ogre with 2d4 @", "A @ blows. It is @.", "Wolves, @ and hungry"),
            *("Roll on @", "Roll twice, and @ them all", "**@.** Then @", "Troll: @", "1d4 orcs or 1 @"),
        )

    def grid(self):
        kinds = {
            "Encounter": self.row,
            "Name": self.word,
            "CR": lambda: self.any("3", "1/4", "2", "@"),
            **dict.fromkeys(
                ("Notes", "Spoor", "Source", "Shoe", "Type", "Habitat"), lambda: self.any("@", "@ @", "")
            ),
            "Attacks": lambda: self.any("bite and @", ""),
            "Number": lambda: self.any("1d4", "2", "2d6", "@"),
        }
        headings = self.random.sample(sorted(kinds), self.random.randint(1, 4))
        rows = [[kinds[heading]() for heading in headings] for _row in range(self.random.randint(1, 5))]
        if self.random.random() < 0.7:
            rolls = (self.any(*[str(at)] * 5, "@", "") for at in count(1))
            headings, rows = ["d6", *headings], [[next(rolls), *row] for row in rows]
        return [headings, *rows]

    def sheet(self):
        stray = [[self.word()] for _row in range(self.random.randrange(2))]
        return [*self.grid(), *stray, *(self.grid() if self.random.random() < 0.3 else ())]

    def csv(self):
        return "\n".join(map("\t".join, self.sheet()))

    def xlsx(self):
        tabs = {"One": self.sheet(), "Two": self.sheet()}
        self.words = [word for word in self.words if word in str(tabs)]
        return workbook(**tabs)

    def lines(self):
        kind = self.random.randrange(6)
        if kind == 0:
            head, *body = self.grid()
            return ["| " + " | ".join(row) + " |" for row in (head, ["-"] * len(head), *body)]
        if kind == 1:
            return [self.any(*[f"{at}. {self.row()}"] * 4, "Then @ happens.") for at in range(1, 5)]
        if kind == 2:
            return [f"- {self.row()}" for _row in range(3)]
        if kind == 3:
            return [
                "**Armor Class** 12",
                "**Hit Dice** 3",
                self.any("***@.*** It does @.", "It is @.", "**Skills** @"),
            ]
        if kind == 4:
            return ["```statblock", "name: Eel", "cr: 1", self.any("desc: @", "shoe: @", "url: @"), "```"]
        return [self.any("Some @ prose.", "> A @ quotation", "7-9 @")]

    def markdown(self):
        front = self.any("", "", "---\ntags: @\n---\n")
        sections = (
            f"{self.any('## Fen', '', '**Moor**')}\n\n" + "\n".join(self.lines()) for _part in range(4)
        )
        return front + "\n\n".join(sections)

    def html(self):
        table = "".join("<tr>" + "".join(f"<td>{cell}" for cell in row) for row in self.grid())
        return f"<html><p>{self.word()}</p><table>{table}</table><ol><li>{self.row()}<li>{self.row()}</ol>"

    def value(self, depth=0):
        kind = self.random.randrange(2, 7) if depth else 2
        if kind <= 2:
            keys = self.random.sample(("monsters", "table", "extra", "items", "note", "rows"), 3)
            return {key: self.value(depth + 1) if depth < 2 else self.word() for key in keys}
        if kind == 3:
            head, *body = self.grid()
            return [dict(zip(head, row, strict=True)) for row in body]
        return self.grid() if kind == 4 else [self.row(), self.row()] if kind == 5 else self.word()

    def json(self):
        return json.dumps(self.value())

    def yaml(self):
        return yaml.safe_dump(self.value())


@pytest.mark.parametrize("form", ["csv", "xlsx", "markdown", "html", "json", "yaml"])
def test_every_part_is_used_or_listed(form):
    for seed in (*range(12 if form == "xlsx" else 60), 233, 635):
        maker = Maker(seed)
        data = getattr(maker, form)()
        words = maker.words if form == "xlsx" else [word for word in maker.words if word in data]
        reading = read(zipped({f"input.{form}": data, "anchor.csv": ANCHOR}))
        shown = repr(evolve(reading, tables=tuple(map(without_raw_words, reading.tables))))
        assert not {word for word in words if word.lower() not in shown.lower()}, (seed, data)


def without_raw_words(table):
    return evolve(table, rows=tuple(evolve(row, words="") for row in table.rows))
