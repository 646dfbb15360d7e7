"""A stat block cut into the pieces that facts are read from."""

import re
from collections import defaultdict
from collections.abc import Iterator

from attrs import frozen

from pyrules.systems.defences import sort_out
from pyrules.systems.headings import Part

Block = defaultdict[Part, list[str]]  # each part's lines

LONGEST = 4000  # characters read of one ability or paragraph
_TITLED = re.compile(r"([^\W\d](?:[^.:,()]|\([^()]*\)){1,70}?)(?:\.|:(?! \d+$))(?: +(.*))?$")
_VERB = re.compile(r" (?:is|are|has|can|must|takes|makes) ")
_SENTENCE_END = re.compile(r"(?<!\bft)(?<!\bvs)(?<!\be\.g)(?<!\bi\.e)[.!?] +")
_SUFFERED = re.compile(r"weaknesses|susceptib|vulnerab|stake|^destroying|^fear of")
_CASTING = re.compile(r"spellcasting|spells$")
_STAT_LINE = re.compile(
    r"(?:variants?:.*|saving throws|treasure|alignment|xp|thac0|number appearing)\b[^.]*$"
)


@frozen
class Passage:
    """One ability, attack or paragraph, in lower case."""

    text: str
    titles: tuple[str, ...]
    sentences: tuple[str, ...]
    suffered: bool = False  # it tells what is done to the monster, and not what the monster does


def split_title(line: str) -> tuple[str, str]:
    """An ability's name and its description. A line that has no name is all description."""
    found = _TITLED.match(line)
    if (
        found
        and len(bare := re.sub(r"\([^()]*\)", "", found[1]).split()) <= 6
        and not _VERB.search(" ".join(bare))
    ):
        return found[1], found[2] or ""
    return "", line


def is_sentence(line: str) -> bool:
    return bool(_VERB.search(re.sub(r"\([^()]*\)", "", line)))


def passages(block: Block) -> list[Passage]:
    """The description counts only where no ability is spelled out. Otherwise it is mere colour (L23)."""
    attacks = (line for line in block[Part.ATTACKS] if split_title(line)[0] or not is_sentence(line))
    ruled = [*block[Part.ABILITIES], *attacks]
    found = [
        passage for line in (*ruled, *block[Part.DAMAGE], *block[Part.SENSES]) for passage in _read(line)
    ]
    if not any(all(split_title(line)) for line in ruled):
        found += (passage for line in block[Part.DESCRIPTION] for passage in _read(line, prose=True))
    return found


def _read(line: str, prose: bool = False) -> Iterator[Passage]:
    line = line[:LONGEST].lower()
    title, body = split_title(line)
    if _STAT_LINE.match(line):
        return
    if title and not re.match("immun|resist|vulnerab|only|unharmed", title):
        name = _bare(title)
        first, *rest = _SENTENCE_END.split("" if _CASTING.search(name) else body)
        yield Passage(line, (name,), (f"{title}: {first}", *rest), suffered=bool(_SUFFERED.search(name)))
    elif prose or _VERB.search(line) or re.match(r"(?:at will|cantrips|\d\w* level|\d/day)", line):
        yield Passage(line, (), tuple(_SENTENCE_END.split(line)))
    else:  # a list of names, such as "Improved grab, poison, web"
        for defence, item in sort_out([line]):
            if not defence:
                yield Passage(item, tuple(map(_bare, re.split(r" (?:or|and) (?=\d)", item))), (item,))


def _bare(title: str) -> str:
    """Without counts, dice and brackets: "2 x hug (2d8)" is "hug"."""
    return re.sub(r"\(.*|^(?:or |and )?[\d\s×x]*\b| [+\d].*", "", title).strip()
