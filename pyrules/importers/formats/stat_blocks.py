"""Stat blocks written as text or as small tables, read into records."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import takewhile, zip_longest

from pyrules.importers.contents import Cells, Contents, Record
from pyrules.importers.fields import Field, field_of, is_vital, words_for
from pyrules.importers.files import title_of
from pyrules.importers.formats.blocks import BOLD, Block, Data, Grid, Line, Title
from pyrules.importers.formats.labels import is_label, labelled
from pyrules.importers.known import is_creature, is_size_and_type
from pyrules.importers.reading import Place
from pyrules.importers.rolls import read_roll
from pyrules.steps import Steps
from pyrules.text.cells import SIZED, tidy
from pyrules.text.plurals import singular
from pyrules.text.rows import read_name

_NAME_THEN_STATS = re.compile(
    r"(?:[-*+] )?\**([^\W\d][^:*]{1,50}?)[*.:—– -]+(?=\**(?:AC|HD|HP|LV|CR)\W{1,4}\d)"
)
_NAME_AND_THREAT = re.compile(r"(.+?)[ (—–-]+(?:CR|Creature|Level) (-?[\d/½¼]+)\)?", re.I)
_OF_STATS = re.compile(r" (?:\w+ characteristics|characteristics|statistics|stats|stat block)$", re.I)
_VARIETY = re.compile(r"giant|normal|common|large|small|huge|lesser|greater|young|adult|old|ancient", re.I)


def is_stat_block(details: Mapping[str, str]) -> bool:
    """It has a number for armour, hit points or the like, and at least one more stat. Or many scores."""
    labels = [
        label
        for label in details
        if is_label(label) and field_of(label) not in (Field.NAME, Field.DESCRIPTION)
    ]
    vitals = (details[label] for label in labels if is_vital(label))
    scores = sum(label.isupper() and len(label) < 4 and text.isdigit() for label, text in details.items())
    return scores > 6 or (len(labels) > 1 and any(re.match(r"\D{0,8}[\d½¼]", vital) for vital in vitals))


def is_part_of_block(block: Block) -> bool:
    """A table to roll on is not, nor is a table of several monsters."""
    if not isinstance(block, Grid):
        return not isinstance(block, Data)
    rows = [[cell.strip("*: ") for cell in row] for row in block.rows if any(row)]
    rolled = sum(bool(read_roll(row[0])) for row in rows) > 1
    listed = (
        bool(rows)
        and bool({Field.NAME, Field.MONSTER} & set(map(field_of, rows[0][:2])))
        and len(rows[0]) > 2
    )
    return not (rolled or listed or _is_side_by_side(rows, least=2))


def details_in(block: Block) -> Iterator[tuple[str, str]]:
    """Each label that a line or a small table has, with its text."""
    if isinstance(block, Line):
        yield from labelled(block.text)
    elif isinstance(block, Grid) and is_part_of_block(block):
        rows = [cells for row in block.rows if any(cells := [tidy(cell) for cell in row])]
        if (
            len(rows) == 2
            and sum(is_label(cell.strip("*:")) for cell in rows[0]) > 1
            and not labelled(rows[0][0])
        ):
            rows = [list(pair) for pair in zip_longest(*rows, fillvalue="")]
        for row in rows:
            if len(row) > 3 and all(re.fullmatch(r"[^\W\d]{2,12}", cell) for cell in row[:-1:2]):
                yield from zip(row[::2], row[1::2], strict=False)  # | STR | 3 | DEX | 8 |
            elif is_label(label := row[0].strip("*_: ")) and not labelled(row[0]):
                yield label, " ".join(filter(None, row[1:]))
            elif any(map(labelled, row)):
                yield from (pair for cell in row if cell for pair in labelled(cell) or [("", cell)])
            else:
                yield "", " ".join(filter(None, row)).strip("*")


def record_of_blocks(name: str, blocks: Iterable[Block]) -> Record:
    """A label that names no stat is a power, listed under the heading in force."""
    rated = _NAME_AND_THREAT.fullmatch(name)
    lines = {"Name": [rated[1]], "Threat": [rated[2]]} if rated else {"Name": [name]}
    part = ""
    for block in blocks:
        text = block.text if isinstance(block, Line | Title) else ""
        bare = text.strip("*_: ")
        if words_for("parts_of_a_block").match(bare[:40]) and len(bare) < 30:
            part = bare.capitalize() if field_of(bare) is Field.STATS else "Description"
        else:
            for label, words in list(details_in(block)) or [("", re.sub(r"^[-+*•▶] ", "", text))]:
                power = f"{label}. {words}" if label else words
                if not label and "Type" not in lines and is_size_and_type(words.strip("*_ ")):
                    lines["Type"] = [words.strip("*_ ")]
                elif isinstance(block, Grid) and not label and _OF_STATS.search(words):
                    lines["Name"] = [_OF_STATS.sub("", words)]
                elif label.lower() == "name" and len(lines) < 3 and not part:
                    lines["Name"] = [words.strip("\"' ")]
                elif is_label(label) and field_of(label) is not Field.NAME:
                    lines.setdefault(label, []).append(words.strip("*_ "))
                else:
                    lines.setdefault(part or ("Traits" if label else "Description"), []).append(power)
    return {label: "\n".join(filter(None, dict.fromkeys(texts))) for label, texts in lines.items()}


def with_name_headings(blocks: list[Block]) -> Steps[list[Block]]:
    """Where stat blocks follow each other with no headings, the lines that name them become headings."""
    marked: list[Block] = []
    seen: set[str] | None = None  # the vital stats since the last heading; None before the first
    for at, block in enumerate(blocks):
        yield at / len(blocks)
        if (
            isinstance(block, Title)
            and block.level == BOLD
            and "," in block.text
            and is_size_and_type(block.text)
        ):
            block = Line(block.text)
        if isinstance(block, Title):
            seen = set()
        elif isinstance(block, Line) and re.search(r"\d", block.text):
            named = _NAME_THEN_STATS.match(block.text)
            if named and not is_label(named[1]) and is_stat_block(dict(labelled(block.text[named.end() :]))):
                marked.append(Title(named[1], BOLD))
                block, seen = Line(block.text[named.end() :]), set()
            vitals = {label.lower() for label, _ in labelled(block.text) if is_vital(label)}
            if vitals and (seen is None or vitals & seen):
                _promote_name(marked)
                seen = set()
            seen = seen | vitals if seen is not None else None
        marked.append(block)
    return marked


def _promote_name(blocks: list[Block]) -> None:
    """The nearest line that gives a name and a Threat, or else that could be a name."""
    last = takewhile(lambda block: isinstance(block, Line), blocks[:-9:-1])
    texts = [block.text.strip("*_ ") for block in last if isinstance(block, Line)]
    names = [text for text in texts if _NAME_AND_THREAT.fullmatch(text[:80]) and not labelled(text)] or [
        text
        for text in texts
        if re.fullmatch(r"[^\W\d][^:;]{1,50}(?<![.,!?])", text)
        and not (is_size_and_type(text) or labelled(text) or words_for("parts_of_a_block").match(text))
    ]
    if names:
        blocks[-1 - texts.index(names[0])] = Title(names[0], BOLD)


def full_name(above: Sequence[str], name: str) -> str:
    """A variety, such as "Red", goes by the monster above it too: "Newt, Giant, Red"."""
    kind = "".join(above)
    said = singular(kind.lower().split(",")[0]) in name.lower()
    is_variety = _VARIETY.fullmatch(name) or (len(name.split()) < 3 and not is_creature(name))
    return (
        f"{kind}, {name}" if kind and not said and is_variety and is_creature(kind, singular=True) else name
    )


def _is_side_by_side(rows: Sequence[Sequence[str]], least: int) -> bool:
    """The stats run down the first column, and at least `least` other columns are monsters."""
    labels = [row[0].strip("*: ") for row in rows[:80] if row]
    stats = [row for row in rows[:80] if row and is_label(row[0].strip("*: "))]
    widths = [
        sum(map(bool, row[1:])) for row in stats if not labelled(row[0]) and not is_label("".join(row[2:3]))
    ]
    vital = any(is_vital(label) for label in labels[1:])
    return (
        vital
        and len(widths) > 2
        and len(stats) * 3 > len(labels)
        and sorted(widths)[len(widths) // 2] >= least
    )


def add_side_by_side(contents: Contents, place: Place, rows: list[Cells]) -> bool:
    """Takes a grid whose headings run down the side, and says whether it was one."""
    if len(rows) > 80 or not _is_side_by_side(rows, least=1):
        return False
    title = place.title or title_of(place.file)
    if len(rows[0]) == 1 and not is_label(rows[0][0]):
        title, rows = _OF_STATS.sub("", rows[0][0]), rows[1:]
    labels = [row[0].strip("*: ") for row in rows]
    columns = list(zip_longest(*(row[1:] for row in rows), fillvalue=""))
    for at, column in enumerate(columns):
        head = read_name(column[0])
        is_name = field_of(labels[0]) in (Field.NAME, Field.MONSTER) or not (
            is_label(labels[0]) or SIZED.match(head)
        )
        name = full_name([title], head) if is_name and head else f"{title} {at + 1}" if columns[1:] else title
        pairs = list(zip(labels, column, strict=True))[is_name:]
        lines = (Line(f"**{label}** {text}" if label else text) for label, text in pairs if text)
        contents.stat_blocks.append((place, record_of_blocks(name, lines)))
    return True
